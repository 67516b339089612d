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
import { detailsChoice, notify, showIfSlow } from './notifications';
import { pickProblem } from './prompts';

/** Writes tests into a new folder: for the user's own problem if one of its files is in front, or else for a game. */
export async function exportTests(named?: Problem): Promise<void> {
  const uri = vscode.window.activeTextEditor?.document.uri;
  const own = !named && uri?.scheme === 'file' ? ownProblemOf(uri.fsPath, toolchainsFor(uri)) : undefined;
  if (own && hasAnyFile(own.files)) return mayRun() ? write(own, basename(own.files.stem), uri) : undefined;
  const { id } = named ?? (await pickProblem()) ?? {};
  if (id) await write({ id }, id);
}

async function write(problem: ProblemRef, name: string, scope?: vscode.Uri): Promise<void> {
  const title = t('Where shall the folder of tests go?');
  const defaultUri = vscode.workspace.workspaceFolders?.[0].uri;
  const [parent] =
    (await vscode.window.showOpenDialog({ title, defaultUri, canSelectFolders: true, canSelectFiles: false })) ?? [];
  if (!parent) return;
  const folder = unusedPath(join(parent.fsPath, `${name}-tests`));
  const stopper = new AbortController();
  try {
    const { result } = await showIfSlow(t('Writing the tests'), stopper, () =>
      runJob('writeTests', { problem, folder, seed: freshSeed() }, circumstancesFor(scope), stopper.signal),
    );
    notify('information', testSetText(result), {
      title: t('Open the first'),
      run: () => vscode.window.showTextDocument(vscode.Uri.file(join(folder, '1.in'))),
    });
  } catch (error) {
    if (!stopper.signal.aborted)
      notify('error', t('The tests could not be written.'), detailsChoice(t('Show details'), (error as Error).message));
  }
}

function unusedPath(wanted: string): string {
  let path = wanted;
  for (let copy = 2; existsSync(path); copy++) path = `${wanted}-${copy}`;
  return path;
}
