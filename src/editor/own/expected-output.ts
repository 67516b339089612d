import { parse } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { Trouble, type TroubleDetails } from '../../core/trouble';
import { solveWithBruteForce } from '../../own/solve';
import { readInputFile } from '../../own/subject';
import { mayRun, toolchainsFor } from '../checking/environment';
import { readCurrent } from '../checking/source-watcher';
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
  const options = { toolchains: toolchainsFor(document.uri), readSource: readCurrent, signal: stopper.signal };
  try {
    const input = await readInputFile(document.uri.fsPath, readCurrent);
    const output = await showIfSlow(t('Running your brute force'), stopper, () =>
      solveWithBruteForce(files, input, options),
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
