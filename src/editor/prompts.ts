import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { OWN_PROBLEM_ID } from '../own/subject';
import type { Problem } from '../problems/problem';
import { findProblem, problems } from '../problems/registry';

const builtIn = problems.map(({ id, name, origin }) => ({ id, label: name, description: origin }));

export async function pickProblem(): Promise<Problem | undefined> {
  return findProblem(await pickId(builtIn));
}

/** The id of a built-in problem, or that of the user's own. */
export function pickAnyProblem(): Promise<string | undefined> {
  return pickId([
    ...builtIn,
    { id: OWN_PROBLEM_ID, label: t('Another problem'), description: t('start from its sample') },
  ]);
}

async function pickId(items: readonly (vscode.QuickPickItem & { id: string })[]): Promise<string | undefined> {
  // The walkthrough moves the focus just after it runs a command.
  return (await vscode.window.showQuickPick(items, { placeHolder: t('Which problem?'), ignoreFocusOut: true }))?.id;
}
