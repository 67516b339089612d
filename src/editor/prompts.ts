import { dirname } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { formatsIn, stemOf } from '../own/files';
import { ownProblemId } from '../own/problem-id';
import type { BuiltInProblem } from '../problems/problem';
import { findProblem, problems } from '../problems/registry';
import { withoutIcons } from './plain-text';

const builtIn = problems.map(({ id, name, origin }) => ({ id, label: name, description: origin }));

export async function pickProblem(): Promise<BuiltInProblem | undefined> {
  return findProblem(await pickId(builtIn));
}

/** The id of a problem beside the solution, of a built-in one, or of a new one with the solution's name. */
export function pickProblemFor(solution: vscode.Uri): Promise<string | undefined> {
  const beside = formatsIn(dirname(solution.fsPath)).map((id) => ({
    id,
    label: withoutIcons(id),
    description: t('in this folder'),
  }));
  const another = {
    id: ownProblemId(stemOf(solution.fsPath)),
    label: t('Another problem'),
    description: t('start from its sample'),
  };
  return pickId(beside.length > 0 ? [another, ...beside, ...builtIn] : [...builtIn, another]);
}

export async function pickFile(options?: vscode.OpenDialogOptions): Promise<vscode.Uri | undefined> {
  return (await vscode.window.showOpenDialog(options))?.[0];
}

export function pickFolder(title: string, defaultUri?: vscode.Uri): Promise<vscode.Uri | undefined> {
  return pickFile({ title, defaultUri, canSelectFolders: true, canSelectFiles: false });
}

async function pickId(items: readonly (vscode.QuickPickItem & { id: string })[]): Promise<string | undefined> {
  // The walkthrough moves the focus just after it runs a command.
  return (await vscode.window.showQuickPick(items, { placeHolder: t('Which problem?'), ignoreFocusOut: true }))?.id;
}
