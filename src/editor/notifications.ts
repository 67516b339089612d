// A notification turns [text](command:…) into a live link, so none may quote a user's text.
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { logError } from '../core/log';
import { errorText } from '../core/errors';
import { documentOf } from './views';

const SLOW_MS = 700;

interface Task {
  readonly title: string;
  readonly failure: string;
  /** For a task that is also cancelled from elsewhere. */
  readonly controller?: AbortController;
}

/**
 * Runs `work`, and offers progress and a Cancel button once it has taken a noticeable time.
 * Undefined if it was cancelled, or if it failed: then the user has been told `failure`.
 */
export async function runTask<Result>(
  { title, failure, controller = new AbortController() }: Task,
  work: (signal: AbortSignal, report: (message: string) => void) => Promise<Result>,
): Promise<Result | undefined> {
  let shown: vscode.Progress<{ message?: string }> | undefined;
  // It may also throw before it returns a promise.
  const working = (async () => work(controller.signal, (message) => shown?.report({ message })))();
  const timer = setTimeout(() => {
    const options = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
    void vscode.window.withProgress(options, (progress, token) => {
      shown = progress;
      token.onCancellationRequested(() => controller.abort());
      return Promise.allSettled([working]);
    });
  }, SLOW_MS);
  try {
    return await working;
  } catch (error) {
    if (controller.signal.aborted) return undefined;
    logError(error);
    notify('error', failure, detailsButton(t('Show details'), errorText(error)));
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

export interface NotificationButton {
  readonly title: string;
  run(): unknown;
}

/** Does not wait for the user. */
export function notify(
  level: 'information' | 'warning' | 'error',
  message: string,
  ...choices: NotificationButton[]
): void {
  const { showInformationMessage, showWarningMessage, showErrorMessage } = vscode.window;
  const show = { information: showInformationMessage, warning: showWarningMessage, error: showErrorMessage }[level];
  void show(message, ...choices).then((choice) => choice?.run());
}

/** Puts text of any origin where it stays plain, behind a button. */
export function detailsButton(title: string, details: string): NotificationButton {
  return {
    title,
    run: async () =>
      vscode.window.showTextDocument(await documentOf(`${title}.txt`, details), vscode.ViewColumn.Beside),
  };
}

export function statusItem(id: string): vscode.StatusBarItem {
  return Object.assign(vscode.window.createStatusBarItem(id, vscode.StatusBarAlignment.Left), { name: 'Blocks Judge' });
}

export function showBriefly(message: string): void {
  vscode.window.setStatusBarMessage(message, 3000);
}

export async function copyText(text: string, confirmation: string): Promise<void> {
  await vscode.env.clipboard.writeText(text);
  showBriefly(confirmation);
}

export function solverTask(title: string, controller: AbortController): Task {
  return { title, controller, failure: t('The solver stopped unexpectedly. It starts afresh when you solve again.') };
}
