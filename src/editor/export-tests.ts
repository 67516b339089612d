import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { freshSeed } from '../core/random';
import { testSetText } from '../homework/test-set';
import { hasAnyFile } from '../own/files';
import { safeName } from '../own/importing/write-problem';
import type { BuiltInProblem } from '../problems/problem';
import { type ProblemRef, ownProblemOf } from '../setup/identify';
import { runJob } from '../worker/judge-process';
import { circumstancesFor, mayRun, problemFor, toolchainsFor } from './checking/environment';
import { notify, runTask } from './notifications';
import type { Panel } from './panel/panel';
import type { Parts } from './parts';
import { pickFolder, pickProblem } from './prompts';

/** Writes tests into a new folder, for the problem of the input, the file or the result in front. Failing those, it asks. */
export async function exportTests({ store, inputs }: Parts, panel: Panel, named?: BuiltInProblem): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  const gameId = named?.id ?? panel.placeInFocus?.problemId ?? (document && inputs.analyze(document)?.problem.id);
  if (gameId) return write({ id: gameId });
  const result = panel.visibleSolution === undefined ? undefined : vscode.Uri.parse(panel.visibleSolution);
  for (const uri of [document?.uri, result]) {
    if (uri?.scheme !== 'file') continue;
    const solution = store.get(uri);
    const problem = solution ? problemFor(solution) : ownProblemOf(uri.fsPath, toolchainsFor(uri));
    if (!problem.files) return write(problem, uri);
    if (hasAnyFile(problem.files)) return mayRun() ? write(problem, uri) : undefined;
  }
  const { id } = (await pickProblem()) ?? {};
  if (id) await write({ id });
}

async function write(problem: ProblemRef, file?: vscode.Uri): Promise<void> {
  const parent = await pickFolder(
    t('Where shall the folder of tests go?'),
    vscode.workspace.workspaceFolders?.[0]?.uri,
  );
  if (!parent) return;
  // A plain name can stand in a notification.
  const name = problem.files ? safeName(basename(problem.files.stem), 'problem') : problem.id;
  const folder = unusedPath(join(parent.fsPath, `${name}-tests`));
  const task = { title: t('Writing the tests'), failure: t('The tests could not be written.') };
  const written = await runTask(task, (signal) =>
    runJob(
      'writeTests',
      { problem, solution: file?.fsPath, folder, seed: freshSeed() },
      circumstancesFor(file),
      signal,
    ),
  );
  if (!written) return;
  notify('information', testSetText(written.result, basename(folder)), {
    title: t('Open the first'),
    run: () => vscode.window.showTextDocument(vscode.Uri.file(join(folder, '1.in'))),
  });
}

function unusedPath(wanted: string): string {
  let path = wanted;
  for (let copy = 2; existsSync(path); copy++) path = `${wanted}-${copy}`;
  return path;
}
