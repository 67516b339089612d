// A notification turns [text](command:…) into a live link, so none may quote a user's text.
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { documentOf } from './views';

const SLOW_MS = 700;

/** Runs `work`, and offers progress and a Cancel button once it has taken a noticeable time. */
export async function showIfSlow<Result>(
  title: string,
  controller: AbortController,
  work: (report: (message: string) => void) => Promise<Result>,
): Promise<Result> {
  let shown: vscode.Progress<{ message?: string }> | undefined;
  const working = work((message) => shown?.report({ message }));
  const timer = setTimeout(() => {
    void vscode.window.withProgress(
      { title, location: vscode.ProgressLocation.Notification, cancellable: true },
      (progress, token) => {
        shown = progress;
        token.onCancellationRequested(() => controller.abort());
        return Promise.allSettled([working]);
      },
    );
  }, SLOW_MS);
  return working.finally(() => clearTimeout(timer));
}

export interface Choice {
  readonly title: string;
  run(): unknown;
}

/** Does not wait for the user. */
export function notify(level: 'information' | 'warning' | 'error', message: string, ...choices: Choice[]): void {
  const { showInformationMessage, showWarningMessage, showErrorMessage } = vscode.window;
  const show = { information: showInformationMessage, warning: showWarningMessage, error: showErrorMessage }[level];
  void show(message, ...choices).then((choice) => choice?.run());
}

/** Puts text of any origin where it stays plain, behind a button. */
export function detailsChoice(title: string, details: string): Choice {
  return {
    title,
    run: async () =>
      vscode.window.showTextDocument(await documentOf(`${title}.txt`, details), vscode.ViewColumn.Beside),
  };
}

export function showBriefly(message: string): void {
  vscode.window.setStatusBarMessage(message, 3000);
}

export async function copyText(text: string, confirmation: string): Promise<void> {
  await vscode.env.clipboard.writeText(text);
  showBriefly(confirmation);
}

export function reportSolverFailure(error: unknown): void {
  notify(
    'error',
    t('The solver stopped unexpectedly. It starts afresh when you solve again.'),
    detailsChoice(t('Show details'), String(error)),
  );
}
