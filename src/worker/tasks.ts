import { replay, solveCase } from '../core/play';
import type { Answer, Solution } from '../core/problem';
import { type Reading, read } from '../core/read';
import { betterFit, possibleFits, soundFits } from '../problems/recognize';
import { problemById } from '../problems/registry';

const REPORT_EVERY_MS = 100;

/** Hands over the answers found since the last call. */
export type ReportAnswers = (answers: Answer[]) => void;

/** The work that the solver thread does. Arguments and results are plain data. */
export const tasks = {
  read({ problemId, text }: { problemId: string; text: string }): Reading & { betterFitId?: string } {
    const problem = problemById(problemId);
    const reading = read(problem, text);
    return { ...reading, betterFitId: betterFit(problem, reading, text)?.id };
  },

  soundFits({ text }: { text: string }): string[] {
    return soundFits(text).map(({ id }) => id);
  },

  possibleFits({ text }: { text: string }): string[] {
    return possibleFits(text).map(({ id }) => id);
  },

  answer({ problemId, cases }: { problemId: string; cases: readonly unknown[] }, report: ReportAnswers): Answer[] {
    const problem = problemById(problemId);
    const answers: Answer[] = [];
    let reported = 0;
    let reportedAt = -Infinity;
    for (const testCase of cases) {
      answers.push(solveCase(problem, testCase).answer);
      if (Date.now() - reportedAt < REPORT_EVERY_MS && answers.length < cases.length) continue;
      report(answers.slice(reported));
      reported = answers.length;
      reportedAt = Date.now();
    }
    return answers;
  },

  solve({
    problemId,
    testCase,
    played,
  }: {
    problemId: string;
    testCase: unknown;
    played: readonly unknown[];
  }): Solution {
    const problem = problemById(problemId);
    return problem.solve(replay(problem, testCase, played));
  },
};

export type TaskName = keyof typeof tasks;
export type Request<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type Result<Name extends TaskName> = ReturnType<(typeof tasks)[Name]>;

export interface ToWorker {
  readonly name: TaskName;
  readonly request: unknown;
}

export type FromWorker = { readonly answers: Answer[] } | { readonly result: unknown };
