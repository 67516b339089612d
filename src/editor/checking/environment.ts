// What the judge needs from the editor: trust, settings and the current text of files.
import { readFile } from 'node:fs/promises';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { decode } from '../../core/decode';
import type { BuildRequest } from '../../judge/build';
import { DEFAULT_BUDGET_SECONDS } from '../../judge/budget';
import { SetupError, type Toolchains, toolchainsWith } from '../../judge/toolchains';
import { detailsChoice, notify } from '../notifications';

/** Tells the user why, if not. */
export function mayRun(solution?: vscode.Uri): boolean {
  if (!vscode.workspace.isTrusted) {
    notify('warning', untrusted(), {
      title: t('Manage Workspace Trust'),
      run: () => vscode.commands.executeCommand('workbench.trust.manage'),
    });
    return false;
  }
  if (solution && solution.scheme !== 'file') {
    notify('information', t('Save the solution as a file on this computer first.'));
    return false;
  }
  return true;
}

/** Every build starts here, so nothing runs in an untrusted workspace whichever way it was asked for. */
export function buildRequest(solution: vscode.Uri, signal: AbortSignal): BuildRequest {
  if (!vscode.workspace.isTrusted) throw new SetupError(untrusted());
  return {
    path: solution.fsPath,
    readSource: (path) => currentText(vscode.Uri.file(path)),
    toolchains: toolchainsFor(solution),
    limits: { seconds: positiveSetting('timeLimit', solution), megabytes: positiveSetting('memoryLimit', solution) },
    signal,
  };
}

export function toolchainsFor(scope?: vscode.Uri): Toolchains {
  return toolchainsWith(vscode.workspace.getConfiguration('blocksJudge', scope).get('toolchains'));
}

export function budgetSeconds(solution: vscode.Uri): number {
  return positiveSetting('timeBudget', solution) ?? DEFAULT_BUDGET_SECONDS;
}

export async function currentText(uri: vscode.Uri): Promise<string> {
  const unsaved = vscode.workspace.textDocuments.find(
    (document) => document.isDirty && document.uri.toString() === uri.toString(),
  );
  return unsaved?.getText() ?? decode(await readFile(uri.fsPath));
}

export function reportCannotRun(error: unknown): void {
  const details = detailsChoice(t('Show details'), error instanceof Error ? error.message : String(error));
  const settings = {
    title: t('Open settings'),
    run: () => vscode.commands.executeCommand('workbench.action.openSettings', 'blocksJudge.toolchains'),
  };
  if (!(error instanceof SetupError)) return notify('error', t('The solution could not be run.'), details);
  // The details name the missing program, which may come from a setting.
  details.run();
  notify('error', t('The solution could not be run: a compiler is missing or not set up.'), settings);
}

function positiveSetting(name: string, scope: vscode.Uri): number | undefined {
  const value = vscode.workspace.getConfiguration('blocksJudge', scope).get(name);
  return typeof value === 'number' && value > 0 ? Math.min(value, 100_000) : undefined;
}

function untrusted(): string {
  return t('Checking compiles and runs code, so it needs a trusted workspace. Solving and replay work without trust.');
}
