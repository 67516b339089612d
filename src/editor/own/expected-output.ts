import { parse } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { Trouble, type TroubleDetails } from '../../core/trouble';
import { runJob } from '../../worker/judge-process';
import { circumstancesFor, mayRun } from '../checking/environment';
import { targetDocument } from '../documents';
import { detailsChoice, notify, showIfSlow } from '../notifications';
import { documentOf } from '../views';
import { problemOfInput } from './inspections';

/** Runs the brute force on an input, and shows its answer beside that. */
export async function showBruteForceOutput(uri?: vscode.Uri): Promise<void> {
  const document = mayRun() ? await targetDocument(uri) : undefined;
  const files = document && problemOfInput(document);
  if (!document || !files) return;
  const stopper = new AbortController();
  try {
    const { result: output } = await showIfSlow(t('Running your brute force'), stopper, () =>
      runJob('solve', { files, path: document.uri.fsPath }, circumstancesFor(document.uri), stopper.signal),
    );
    const shown = await documentOf(`${parse(document.uri.fsPath).name}.expected.out`, output);
    await vscode.window.showTextDocument(shown, { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true });
  } catch (error) {
    if (!stopper.signal.aborted)
      notify('error', t('Your brute force gave no answer.'), detailsChoice(t('Show details'), troubleText(error)));
  }
}

function troubleText(error: unknown): string {
  const { location, log, stderr }: TroubleDetails = error instanceof Trouble ? error.details : {};
  return [(error as Error).message, location && `${location.file}:${location.line}`, log, stderr]
    .filter(Boolean)
    .join('\n\n');
}
