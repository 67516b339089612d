import { parse } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Report } from '../../judge/check';
import { headline } from '../../judge/report-text';
import { inputSuffix } from '../../problems/registry';
import { runCommand } from '../command-ids';
import type { Inputs } from '../inputs';
import { type Choice, detailsChoice, notify } from '../notifications';
import { textView } from '../views';
import { announceCompileError } from './compile-errors';
import type { Marks } from './marks';
import type { CheckedSolution } from './solutions';

/** Brings the result of a check that the user asked for before their eyes. */
export async function presentOutcome(
  report: Report,
  { uri, problem }: CheckedSolution,
  inputs: Inputs,
  marks: Marks,
): Promise<void> {
  const { verdict, counterexample: failure, compilerLog, stderr } = report;
  if (compilerLog !== undefined) return announceCompileError(compilerLog);
  const choices: Choice[] = stderr ? [detailsChoice(t('Standard error'), stderr)] : [];
  if (!failure) return notify('information', headline(report), ...choices);

  const input = textView(`${parse(uri.fsPath).name}.failing${inputSuffix(problem)}`, failure.input, uri);
  const isOpen = (editor: vscode.TextEditor): boolean => editor.document.uri.toString() === uri.toString();
  // The diff opens as a peek inside the solution's editor.
  const viewColumn = vscode.window.visibleTextEditors.find(isOpen)?.viewColumn;
  await vscode.window.showTextDocument(uri, { viewColumn, selection: new vscode.Range(0, 0, 0, 0) });
  if (failure.isLegal) await vscode.commands.executeCommand('testing.openOutputPeek');
  const { document } = await vscode.window.showTextDocument(input, {
    viewColumn: vscode.ViewColumn.Beside,
    preserveFocus: true,
  });
  const analysis = await inputs.finished(document);
  if (analysis && verdict === 'wrong-answer') marks.set(analysis, failure.actual, uri);

  if (!failure.isLegal) return notify('warning', headline(report), ...choices);
  const replay = { title: t('Show optimal moves'), run: () => runCommand('showMoves', input, failure.wrongCase ?? 0) };
  const keep = { title: t('Keep this input'), run: () => runCommand('keepFailingInput', input) };
  // A diff has no room for the notes. Those on a wrong answer quote nothing of the user's but digits.
  const notes = verdict === 'wrong-answer' || verdict === 'presentation-error' ? failure.notes : [];
  notify('warning', [headline(report), ...notes].join(' · '), replay, keep, ...choices);
}
