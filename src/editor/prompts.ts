import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Problem } from '../core/problem';
import { problems } from '../problems/registry';
import { notify } from './notifications';

/** Asks, unless a link has already named the problem. */
export async function pickProblem(id?: unknown): Promise<Problem | undefined> {
  const named = problems.find((problem) => problem.id === id);
  if (named) return named;
  const items = problems.map((problem) => ({ label: problem.name, description: problem.origin, problem }));
  // The walkthrough moves the focus just after it runs a command.
  return (await vscode.window.showQuickPick(items, { placeHolder: t('Which problem?'), ignoreFocusOut: true }))
    ?.problem;
}

/** The document that a lens or menu named, or else the active one. */
export async function targetDocument(uri?: unknown): Promise<vscode.TextDocument | undefined> {
  if (uri instanceof vscode.Uri) return vscode.workspace.openTextDocument(uri);
  const document = vscode.window.activeTextEditor?.document;
  if (!document) notify('information', t('Open a text file first. Input can be up to 16 MB.'));
  return document;
}
