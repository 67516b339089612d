import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Problem } from '../problems/problem';
import { problems } from '../problems/registry';

export async function pickProblem(): Promise<Problem | undefined> {
  const items = problems.map((problem) => ({ label: problem.name, description: problem.origin, problem }));
  // The walkthrough moves the focus just after it runs a command.
  return (await vscode.window.showQuickPick(items, { placeHolder: t('Which problem?'), ignoreFocusOut: true }))
    ?.problem;
}
