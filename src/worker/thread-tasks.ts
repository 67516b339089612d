import { replay } from '../core/play';
import type { Answer, Play } from '../core/game';
import { type LogLine } from '../core/log';
import { type Description, type PastedPage, describe } from '../describe/describe';
import { inspectFormat } from '../format/inspect';
import { tokenize } from '../problems/pasted/tokenize';
import { type Reading, readPasted } from '../problems/read';
import { betterFit, possibleFits, soundFits } from '../problems/recognize';
import { problemById } from '../problems/registry';

const REPORT_EVERY_MS = 100;

/** Hands over the answers found since the last call. */
export type ReportAnswers = (answers: Answer[]) => void;

interface ReadRequest {
  readonly problemId: string;
  readonly text: string;
  readonly isExcerpt?: boolean;
}

interface PlayRequest {
  readonly problemId: string;
  readonly testCase: unknown;
  readonly played: readonly unknown[];
}

/** The work that the solver thread does. Arguments and results are plain data. */
export const tasks = {
  inspectFormat,

  describe({ statement, samples }: { statement: PastedPage; samples: readonly string[] }): Description {
    return describe(statement, samples);
  },

  read({ problemId, text, isExcerpt }: ReadRequest): Reading & { betterFitId?: string } {
    const problem = problemById(problemId);
    const pasted = tokenize(text, isExcerpt);
    const reading = readPasted(problem, pasted);
    return { ...reading, betterFitId: betterFit(problem, reading, pasted)?.id };
  },

  soundFits({ text }: { text: string }): string[] {
    return soundFits(tokenize(text)).map(({ id }) => id);
  },

  possibleFits({ text }: { text: string }): string[] {
    return possibleFits(tokenize(text)).map(({ id }) => id);
  },

  answer({ problemId, cases }: { problemId: string; cases: readonly unknown[] }, report: ReportAnswers): Answer[] {
    const problem = problemById(problemId);
    const answers: Answer[] = [];
    let reported = 0;
    let reportedAt = -Infinity;
    for (const testCase of cases) {
      answers.push(problem.game.answer(testCase));
      if (Date.now() - reportedAt < REPORT_EVERY_MS && answers.length < cases.length) continue;
      report(answers.slice(reported));
      reported = answers.length;
      reportedAt = Date.now();
    }
    return answers;
  },

  bestPlay({ problemId, testCase, played }: PlayRequest): Play {
    const { game } = problemById(problemId);
    return game.bestPlay(replay(game, testCase, played));
  },
};

export type TaskName = keyof typeof tasks;
export type TaskRequest<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type TaskResult<Name extends TaskName> = ReturnType<(typeof tasks)[Name]>;

export interface ToWorker {
  readonly name: TaskName;
  readonly request: unknown;
}

export type FromWorker = { readonly answers: Answer[] } | { readonly log: LogLine } | { readonly result: unknown };
