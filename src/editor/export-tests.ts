import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { freshSeed } from '../core/random';
import { testSetText, writeTestSet } from '../homework/test-set';
import type { Subject } from '../judge/check';
import { filesOf, hasAnyFile, stemOf } from '../own/files';
import { ownSubject } from '../own/subject';
import { subjectOf } from '../problems/exam';
import type { Problem } from '../problems/problem';
import type { SolverPool } from '../worker/solver-pool';
import { mayRun, toolchainsFor } from './checking/environment';
import { threadedSolver } from './checking/problem-kinds';
import { readCurrent } from './checking/source-watcher';
import { detailsChoice, notify, showIfSlow } from './notifications';
import { pickProblem } from './prompts';

/** Writes tests into a new folder: for the user's own problem if one of its files is in front, or else for a game. */
export async function exportTests(solvers: SolverPool, named?: Problem): Promise<void> {
  const uri = vscode.window.activeTextEditor?.document.uri;
  const toolchains = toolchainsFor(uri);
  const files = !named && uri?.scheme === 'file' ? filesOf(stemOf(uri.fsPath), toolchains) : undefined;
  const stopper = new AbortController();
  const { signal } = stopper;

  async function write(subject: Subject, name: string): Promise<void> {
    const title = t('Where shall the folder of tests go?');
    const defaultUri = vscode.workspace.workspaceFolders?.[0].uri;
    const [parent] =
      (await vscode.window.showOpenDialog({ title, defaultUri, canSelectFolders: true, canSelectFiles: false })) ?? [];
    if (!parent) return;
    const folder = unusedPath(join(parent.fsPath, `${name}-tests`));
    try {
      const written = await showIfSlow(t('Writing the tests'), stopper, () =>
        writeTestSet({ subject, folder, seed: freshSeed(), toolchains, readSource: readCurrent, signal }),
      );
      notify('information', testSetText(written), {
        title: t('Open the first'),
        run: () => vscode.window.showTextDocument(vscode.Uri.file(join(folder, '1.in'))),
      });
    } catch (error) {
      if (!signal.aborted)
        notify(
          'error',
          t('The tests could not be written.'),
          detailsChoice(t('Show details'), (error as Error).message),
        );
    }
  }

  if (files && hasAnyFile(files)) return mayRun() ? write(ownSubject(files), basename(files.stem)) : undefined;
  const problem = named ?? (await pickProblem());
  if (problem) await write(subjectOf(problem, threadedSolver(problem, solvers, signal)), problem.id);
}

function unusedPath(wanted: string): string {
  let path = wanted;
  for (let copy = 2; existsSync(path); copy++) path = `${wanted}-${copy}`;
  return path;
}
