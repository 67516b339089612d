// What differs in the editor between a built-in problem and one of the user's own.
import { basename } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Stage } from '../../core/exam';
import type { NamedFile } from '../../core/game';
import type { Subject } from '../../judge/check';
import type { Counterexample } from '../../judge/report';
import { HELPERS, type ProblemFiles } from '../../own/files';
import { isOwnProblem } from '../../own/problem-id';
import { ownProblemOf } from '../../own/recognize';
import { addSample, findSample } from '../../own/samples';
import { ownSubject } from '../../own/subject';
import { type GameSolver, subjectOf } from '../../problems/exam';
import type { Problem } from '../../problems/problem';
import { inputSuffix, problemById } from '../../problems/registry';
import type { SolverPool } from '../../worker/solver-pool';
import { notify } from '../notifications';
import { toolchainsFor } from './environment';
import { findKept, keepInput, loadKeptInputs } from './kept-inputs';
import { readCurrent } from './source-watcher';

/** One input to run alone: cases of a game, or the path of a file for the user's own problem. */
export type Given = NamedFile | string;

export interface Preparation {
  readonly subject: Subject;
  readonly userStages?: readonly Stage[];
  /** About files that were left out. */
  readonly remarks?: readonly string[];
  /** Files that are not there, but would change the result if they were. */
  readonly absent?: readonly string[];
}

export interface ProblemKind {
  readonly name: string;
  /** For the name of a failing input's document. */
  readonly inputSuffix: string;
  /** Only of the user's own problem. */
  readonly files?: ProblemFiles;
  prepare(given: Given | undefined, solvers: SolverPool, signal: AbortSignal): Promise<Preparation>;
  findKept(input: string): Promise<vscode.Uri | undefined>;
  /** Keeps an input once. Tells the user if it cannot. */
  keep(failure: Pick<Counterexample, 'input' | 'expected'>): Promise<vscode.Uri | undefined>;
}

export function kindOf({ uri, problemId }: { uri: vscode.Uri; problemId: string }): ProblemKind {
  return isOwnProblem(problemId) ? ownKind(uri, problemId) : gameKind(uri, problemById(problemId));
}

function gameKind(solution: vscode.Uri, problem: Problem): ProblemKind {
  return {
    name: problem.name,
    inputSuffix: inputSuffix(problem),
    async prepare(given, solvers, signal) {
      const solver = threadedSolver(problem, solvers, signal);
      if (typeof given === 'object') return { subject: subjectOf(problem, solver, given) };
      const { saved, own, skipped } = await loadKeptInputs(solution, problem, solvers, signal);
      const userStages: Stage[] = [
        { id: 'saved', core: saved },
        { id: 'own', core: [], more: own },
      ];
      return { subject: subjectOf(problem, solver), userStages, remarks: skipped };
    },
    findKept: (input) => findKept(solution, problem, input),
    keep: ({ input }) => keepInput(solution, problem, input),
  };
}

function ownKind(solution: vscode.Uri, problemId: string): ProblemKind {
  const toolchains = toolchainsFor(solution);
  const files = ownProblemOf(solution.fsPath, problemId, toolchains);
  const extensions = Object.values(toolchains).flatMap((toolchain) =>
    toolchain.extensions.filter((ending) => ending === ending.toLowerCase()),
  );
  const helpers = HELPERS.filter((role) => files.helpers[role].length === 0).flatMap((role) =>
    extensions.map((ending) => `${files.stem}.${role}${ending}`),
  );
  const absent = [...helpers, ...(files.format ? [] : [`${files.stem}.format`])];
  const uriOf = (path: string | undefined): vscode.Uri | undefined =>
    path === undefined ? undefined : vscode.Uri.file(path);
  return {
    name: t('problem {0}', basename(files.stem)),
    inputSuffix: '.txt',
    files,
    prepare: (given) =>
      Promise.resolve({ subject: ownSubject(files, typeof given === 'string' ? given : undefined), absent }),
    findKept: async (input) => uriOf(await findSample(files, input, readCurrent)),
    async keep({ input, expected }) {
      try {
        return uriOf((await findSample(files, input, readCurrent)) ?? (await addSample(files, input, expected)));
      } catch {
        return void notify('error', t('The input could not be saved beside the solution.'));
      }
    },
  };
}

/** It takes the whole check's signal, since ending a thread for each dropped run would cost more than its answer. */
export function threadedSolver({ id: problemId }: Problem, solvers: SolverPool, signal: AbortSignal): GameSolver {
  // In turn, or each run that asked at the same moment would start a thread of its own.
  let last: Promise<unknown> = Promise.resolve();
  return {
    answers(cases) {
      const turn = last.then(() => solvers.run('answer', { problemId, cases }, signal));
      last = Promise.allSettled([turn]);
      return turn;
    },
    bestPlay: (testCase) => solvers.run('bestPlay', { problemId, testCase, played: [] }, signal),
  };
}
