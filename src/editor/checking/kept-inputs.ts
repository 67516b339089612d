// Input files that stand beside a solution.
import { readdir, stat, writeFile } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { NamedFile } from '../../core/game';
import type { Problem } from '../../problems/problem';
import { MAX_TEXT_LENGTH } from '../../problems/pasted/size-limits';
import { oversizedText, valuesOf } from '../../problems/read';
import { inputSuffix, problemOfFileName } from '../../problems/registry';
import type { SolverPool } from '../../worker/solver-pool';
import { notify } from '../notifications';
import { targetDocument } from '../documents';
import { solutionBehind } from '../views';
import { currentText } from './environment';

export interface KeptInputs {
  readonly saved: NamedFile[];
  readonly own: NamedFile[];
  /** A sentence for each file that was left out. */
  readonly skipped: string[];
}

/** Illegal input is left out, since a right program may fail on it. */
export async function loadKeptInputs(
  solution: vscode.Uri,
  problem: Problem,
  solver: SolverPool,
  signal: AbortSignal,
): Promise<KeptInputs> {
  const folder = dirname(solution.fsPath);
  const kept: KeptInputs = { saved: [], own: [], skipped: [] };
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const { name } = entry;
    if (entry.isDirectory() || problemOfFileName(name) !== problem) continue;
    const uri = vscode.Uri.file(join(folder, name));
    const reading =
      (await stat(uri.fsPath)).size > MAX_TEXT_LENGTH
        ? oversizedText()
        : await solver.run('read', { problemId: problem.id, text: await currentText(uri) }, signal);
    const fault = reading.findings.find(({ kind }) => kind === 'error' || kind === 'limit');
    if (fault) kept.skipped.push(t('{0} was not run: {1}', name, fault.message));
    else if (reading.cases.length > 0)
      (name.startsWith(failurePrefix(solution)) ? kept.saved : kept.own).push({ name, cases: valuesOf(reading) });
  }
  return kept;
}

/** Saves a failing input beside its solution, under a name that is not taken. */
export async function keepFailingInput(uri?: vscode.Uri): Promise<void> {
  const document = await targetDocument(uri);
  if (!document) return;
  const solution = solutionBehind(document.uri);
  const problem = problemOfFileName(document.uri.path);
  if (!solution || !problem) return notify('information', t('Open the failing input of a check first.'));

  for (let number = 1; ; number++) {
    const path = join(dirname(solution.fsPath), `${failurePrefix(solution)}${number}${inputSuffix(problem)}`);
    try {
      await writeFile(path, document.getText(), { flag: 'wx' });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') continue;
      return notify('error', t('The input could not be saved beside the solution.'));
    }
    const viewColumn = vscode.window.visibleTextEditors.find((editor) => editor.document === document)?.viewColumn;
    await vscode.window.showTextDocument(vscode.Uri.file(path), { viewColumn, preview: false });
    return;
  }
}

function failurePrefix(solution: vscode.Uri): string {
  return `${parse(solution.fsPath).name}.failure-`;
}
