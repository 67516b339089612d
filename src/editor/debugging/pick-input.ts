import { basename } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { counterexampleOf } from '../../judge/report';
import { findProblem } from '../../problems/registry';
import type { DebugInput } from '../../setup/debuggee';
import { problemFor } from '../checking/environment';
import type { Solution } from '../checking/solution-store';
import { notify } from '../notifications';
import { withoutIcons } from '../plain-text';
import type { Debugging } from './debugging';

/** Offers the failing input and the samples. It does not ask if `index` names one, a sample is open, or there is only one. */
export async function debugOnPickedInput(debugging: Debugging, solution: Solution, index?: number): Promise<void> {
  const failure = solution.result && counterexampleOf(solution.result.report);
  const game = findProblem(solution.problemId);
  const samples = problemFor(solution).files?.samples ?? [];
  const items: { label: string; input: DebugInput }[] = [
    ...(failure ? [{ label: t('The failing input'), input: { text: failure.input } }] : []),
    ...(game ? [{ label: t('Sample'), input: { text: game.sample.input } }] : []),
    ...samples.map(({ input: path }) => ({ label: withoutIcons(basename(path)), input: { path } })),
  ];
  if (items.length === 0) return notify('information', t('There is no input to debug on yet. Add a sample first.'));
  const openPath = vscode.window.activeTextEditor?.document.uri.fsPath;
  const open = items.find(({ input }) => 'path' in input && input.path === openPath);
  const meant = index === undefined ? (items.length === 1 ? items[0] : open) : items.at(index);
  const picked = meant ?? (await vscode.window.showQuickPick(items, { placeHolder: t('Debug on which input?') }));
  if (picked) await debugging.start(solution, picked.input);
}
