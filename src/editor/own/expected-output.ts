import { parse } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { runJob } from '../../worker/judge-process';
import { circumstancesFor, mayRun } from '../checking/environment';
import { targetDocument } from '../documents';
import { runTask } from '../notifications';
import { documentOf } from '../views';
import { problemOfInput } from './inspections';

/** Runs the brute force on an input, and shows its answer beside that. */
export async function showBruteForceOutput(uri?: vscode.Uri): Promise<void> {
  const document = mayRun() ? await targetDocument(uri) : undefined;
  const files = document && problemOfInput(document);
  if (!document || !files) return;
  const path = document.uri.fsPath;
  const task = { title: t('Running your brute force'), failure: t('Your brute force gave no answer.') };
  const solved = await runTask(task, (signal) =>
    runJob('solve', { files, path }, circumstancesFor(document.uri), signal),
  );
  if (!solved) return;
  const shown = await documentOf(`${parse(path).name}.expected.out`, solved.result);
  await vscode.window.showTextDocument(shown, { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true });
}
