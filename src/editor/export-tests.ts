import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { freshSeed } from '../core/random';
import { testSetText } from '../homework/test-set';
import { hasAnyFile } from '../own/files';
import type { Problem } from '../problems/problem';
import { type ProblemRef, ownProblemOf } from '../subjects/identify';
import { runJob } from '../worker/judge-process';
import { circumstancesFor, mayRun, toolchainsFor } from './checking/environment';
import { notify, runTask } from './notifications';
import { pickFolder, pickProblem } from './prompts';

/** Writes tests into a new folder: for the user's own problem if one of its files is in front, or else for a game. */
export async function exportTests(named?: Problem): Promise<void> {
  const uri = vscode.window.activeTextEditor?.document.uri;
  const own = !named && uri?.scheme === 'file' ? ownProblemOf(uri.fsPath, toolchainsFor(uri)) : undefined;
  if (own && hasAnyFile(own.files)) return mayRun() ? write(own, basename(own.files.stem), uri) : undefined;
  const { id } = named ?? (await pickProblem()) ?? {};
  if (id) await write({ id }, id);
}

async function write(problem: ProblemRef, name: string, scope?: vscode.Uri): Promise<void> {
  const parent = await pickFolder(
    t('Where shall the folder of tests go?'),
    vscode.workspace.workspaceFolders?.[0]?.uri,
  );
  if (!parent) return;
  const folder = unusedPath(join(parent.fsPath, `${name}-tests`));
  const task = { title: t('Writing the tests'), failure: t('The tests could not be written.') };
  const written = await runTask(task, (signal) =>
    runJob('writeTests', { problem, folder, seed: freshSeed() }, circumstancesFor(scope), signal),
  );
  if (!written) return;
  notify('information', testSetText(written.result), {
    title: t('Open the first'),
    run: () => vscode.window.showTextDocument(vscode.Uri.file(join(folder, '1.in'))),
  });
}

function unusedPath(wanted: string): string {
  let path = wanted;
  for (let copy = 2; existsSync(path); copy++) path = `${wanted}-${copy}`;
  return path;
}
