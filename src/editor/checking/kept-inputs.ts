// Input files that stand beside a solution.
import { readdir, stat, writeFile } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Test } from '../../core/exam';
import { wordsOf } from '../../core/output-text';
import { gameTest, isLegal } from '../../problems/exam';
import { MAX_TEXT_LENGTH } from '../../problems/pasted/size-limits';
import type { Problem } from '../../problems/problem';
import { oversizedText, valuesOf } from '../../problems/read';
import { inputSuffix, problemOfFileName } from '../../problems/registry';
import { readText } from '../../runner/sources';
import type { SolverPool } from '../../worker/solver-pool';
import { notify } from '../notifications';
import { readCurrent } from './source-watcher';

export interface KeptInputs {
  readonly saved: Test[];
  readonly own: Test[];
  /** A sentence for each file that was left out. */
  readonly skipped: string[];
}

/** Illegal input is left out, since a right program may fail on it. */
export async function loadKeptInputs(
  solution: vscode.Uri,
  problem: Problem,
  solvers: SolverPool,
  signal: AbortSignal,
): Promise<KeptInputs> {
  const kept: KeptInputs = { saved: [], own: [], skipped: [] };
  for (const { name, text } of await inputsBeside(solution, problem)) {
    const reading =
      text === undefined ? oversizedText() : await solvers.run('read', { problemId: problem.id, text }, signal);
    const cases = valuesOf(reading);
    const fault = reading.findings.find(({ kind }) => kind === 'error' || kind === 'limit');
    if (cases.length > 0 && isLegal(problem, cases))
      (name.startsWith(failurePrefix(solution)) ? kept.saved : kept.own).push(gameTest(problem, { name, cases }));
    else if (fault || cases.length > 0)
      kept.skipped.push(t('{0} was not run: {1}', name, fault?.message ?? t("It breaks the judge's limits.")));
  }
  return kept;
}

/** The file beside the solution that already holds this failing input. */
export async function findKept(solution: vscode.Uri, problem: Problem, input: string): Promise<vscode.Uri | undefined> {
  const wanted = wordsOf(input).join(' ');
  const files = await inputsBeside(solution, problem, failurePrefix(solution));
  const twin = files.find(({ text }) => wordsOf(text ?? '').join(' ') === wanted);
  return twin && vscode.Uri.joinPath(solution, '..', twin.name);
}

/** Saves a failing input beside its solution, once, under a name that is not taken. Tells the user if it cannot. */
export async function keepInput(
  solution: vscode.Uri,
  problem: Problem,
  input: string,
): Promise<vscode.Uri | undefined> {
  for (let number = 1; ; number++) {
    const known = await findKept(solution, problem, input);
    if (known) return known;
    const path = join(dirname(solution.fsPath), `${failurePrefix(solution)}${number}${inputSuffix(problem)}`);
    try {
      await writeFile(path, input, { flag: 'wx' });
      return vscode.Uri.file(path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') continue;
      notify('error', t('The input could not be saved beside the solution.'));
      return undefined;
    }
  }
}

export function isKeptFor(solution: vscode.Uri, file: vscode.Uri): boolean {
  return file.fsPath.startsWith(join(dirname(solution.fsPath), failurePrefix(solution)));
}

/** A file that is too large has no text. One that cannot be read counts as empty. */
async function inputsBeside(
  solution: vscode.Uri,
  problem: Problem,
  prefix: string = '',
): Promise<{ name: string; text?: string }[]> {
  const folder = dirname(solution.fsPath);
  const names = await readdir(folder).catch((): string[] => []);
  const wanted = names.filter((name) => name.startsWith(prefix) && problemOfFileName(name) === problem);
  const textOf = async (path: string): Promise<string | undefined> =>
    (await stat(path)).size > MAX_TEXT_LENGTH ? undefined : readText(path, readCurrent);
  return Promise.all(wanted.map(async (name) => ({ name, text: await textOf(join(folder, name)).catch(() => '') })));
}

function failurePrefix(solution: vscode.Uri): string {
  return `${parse(solution.fsPath).name}.failure-`;
}
