import { parse } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Report } from '../../judge/check';
import { diffSides, headline, reportText } from '../../judge/report-text';
import { inputSuffix } from '../../problems/registry';
import { runCommand } from '../commands';
import type { Inputs } from '../inputs/inputs';
import { notify, stderrChoices } from '../notifications';
import { solutionBehind, textView } from '../views';
import { announceCompileError } from './compile-errors';
import type { Marks } from './marks';
import type { CheckedSolution } from './solutions';

const RESULT_SUFFIX = '.check-result.txt';

/** Brings the result of a check that the user asked for before their eyes. */
export async function presentOutcome(
  report: Report,
  { uri, problem }: CheckedSolution,
  inputs: Inputs,
  marks: Marks,
): Promise<void> {
  const { verdict, counterexample: failure, compilerLog, stderr } = report;
  if (compilerLog !== undefined) return announceCompileError(compilerLog);
  const choices = stderrChoices(stderr);
  if (!failure) return notify('information', headline(report), ...choices);

  const { name } = parse(uri.fsPath);
  const input = textView(`${name}.failing${inputSuffix(problem)}`, failure.input, uri);
  const viewColumn = columnShowing((shown) => solutionBehind(shown) !== undefined) ?? vscode.ViewColumn.Beside;
  const { document } = await vscode.window.showTextDocument(input, { viewColumn });
  await showResultBelow(report, name);
  const analysis = await inputs.finished(document);
  if (analysis && verdict === 'wrong-answer') marks.set(analysis, failure.actual, uri);

  if (!failure.isLegal) return notify('warning', headline(report), ...choices);
  const replay = { title: t('Show optimal moves'), run: () => runCommand('showMoves', input, failure.wrongCase ?? 0) };
  const keep = { title: t('Keep this input'), run: () => runCommand('keepFailingInput', input) };
  // A diff has no room for the notes. Those on a wrong answer quote nothing of the user's but digits.
  const notes = diffSides(report) ? failure.notes : [];
  notify('warning', [headline(report), ...notes].join(' · '), replay, keep, ...choices);
}

/** The diff, or the report where there are not two outputs to compare. It takes the place of the last one. */
async function showResultBelow(report: Report, name: string): Promise<void> {
  const viewColumn = columnShowing(({ path }) => path.endsWith(RESULT_SUFFIX));
  if (!viewColumn) await vscode.commands.executeCommand('workbench.action.newGroupBelow');
  const view = (text: string): vscode.Uri => textView(name + RESULT_SUFFIX, text);
  const sides = diffSides(report);
  if (sides) {
    const title = `${t('Expected output')} ↔ ${t('Your output')}`;
    await vscode.commands.executeCommand('vscode.diff', view(sides.expected), view(sides.actual), title, {
      viewColumn,
    });
  } else {
    await vscode.window.showTextDocument(view(reportText(report, undefined)), { viewColumn });
  }
}

function columnShowing(matches: (uri: vscode.Uri) => boolean): vscode.ViewColumn | undefined {
  const isMatch = ({ input }: vscode.Tab): boolean =>
    (input instanceof vscode.TabInputText && matches(input.uri)) ||
    (input instanceof vscode.TabInputTextDiff && matches(input.modified));
  return vscode.window.tabGroups.all.find(({ tabs }) => tabs.some(isMatch))?.viewColumn;
}
