// What the judge needs from the editor: trust and settings.
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { ifPossible, logError } from '../../core/log';
import { ExplainedError } from '../../core/errors';
import type { CheckRequest } from '../../judge/check';
import { DEFAULT_BUDGET_SECONDS } from '../../judge/report';
import { type Toolchains, languageOf, toolchainsWith } from '../../runner/toolchains';
import { type ProblemRef, identify, problemOf } from '../../setup/identify';
import { KeptInputs } from '../../setup/kept-inputs';
import type { Circumstances } from '../../worker/judge-process';
import { notify } from '../notifications';
import { pickFile } from '../prompts';
import { readCurrent } from './source-watcher';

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

/** What a job is told of the editor. */
export function circumstancesFor(scope?: vscode.Uri): Circumstances {
  const dirty = vscode.workspace.textDocuments.filter(({ isDirty, uri }) => isDirty && uri.scheme === 'file');
  return {
    toolchains: chosenToolchains(scope),
    unsaved: Object.fromEntries(dirty.map((document) => [document.uri.fsPath, document.getText()])),
    translations: vscode.l10n.bundle,
  };
}

/** Every check starts here, so none runs in an untrusted workspace whichever way it was asked for. */
export function settingsFor(file: vscode.Uri): Pick<CheckRequest, 'limits' | 'budgetSeconds'> {
  if (!vscode.workspace.isTrusted) throw new ExplainedError(untrusted());
  const settings = vscode.workspace.getConfiguration('blocksJudge', file);
  function positive(name: string): number | undefined {
    const value = settings.get(name);
    return typeof value === 'number' && value > 0 ? Math.min(value, 100_000) : undefined;
  }
  return {
    limits: { seconds: positive('timeLimit'), megabytes: positive('memoryLimit') },
    budgetSeconds: positive('timeBudget') ?? DEFAULT_BUDGET_SECONDS,
  };
}

/** A faulty setting is left for the check to report. */
export function toolchainsFor(scope?: vscode.Uri): Toolchains {
  return ifPossible(() => chosenToolchains(scope)) ?? toolchainsWith();
}

function chosenToolchains(scope?: vscode.Uri): Toolchains {
  return toolchainsWith(vscode.workspace.getConfiguration('blocksJudge', scope).get('toolchains'));
}

export function problemFor({ uri, problemId }: { uri: vscode.Uri; problemId: string }): ProblemRef {
  return problemOf(uri.fsPath, problemId, toolchainsFor(uri));
}

/** Finds the solution's problem by the editor's settings, and by its unsaved text. */
export function identifyCurrent(solution: vscode.Uri, chosenId?: string): Promise<ProblemRef | undefined> {
  return identify(solution.fsPath, chosenId, toolchainsFor(solution), readCurrent);
}

export function keptInputsFor(solution: { uri: vscode.Uri; problemId: string }): KeptInputs {
  return new KeptInputs(solution.uri.fsPath, problemFor(solution), readCurrent);
}

export function reportUnsaved(error: unknown): undefined {
  logError(error);
  notify('error', t('The input could not be saved beside the solution.'));
}

export function isSourceFile(uri: vscode.Uri): boolean {
  return languageOf(uri.path, toolchainsFor(uri)) !== undefined;
}

/** Returns whether one was chosen. The dialog opens on `suggested`. */
export async function chooseCompiler(named?: string, suggested?: string): Promise<boolean> {
  const language =
    named ?? (await vscode.window.showQuickPick(Object.keys(toolchainsWith()), { placeHolder: t('Which language?') }));
  const defaultUri = suggested === undefined ? undefined : vscode.Uri.file(suggested);
  const chosen = language && (await pickFile({ title: t('Choose a compiler…'), defaultUri }));
  if (language && chosen) await setCompiler(language, chosen.fsPath);
  return Boolean(language && chosen);
}

/** Sets only the compiler's path, so that all the flags stay. */
export async function setCompiler(language: string, path: string): Promise<void> {
  const settings = vscode.workspace.getConfiguration('blocksJudge');
  const { globalValue, workspaceValue } = settings.inspect<Record<string, object>>('toolchains') ?? {};
  // The workspace's entry would hide the user's.
  const isLocal = workspaceValue?.[language] !== undefined;
  const table = isLocal ? workspaceValue : globalValue;
  await settings.update('toolchains', { ...table, [language]: { ...table?.[language], compiler: path } }, !isLocal);
}

function untrusted(): string {
  return t('Checking compiles and runs code, so it needs a trusted workspace. Solving and replay work without trust.');
}
