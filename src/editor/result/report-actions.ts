// Takes a part of the report to an editor, the clipboard or the debugger.
import { parse } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { SourceLine } from '../../core/errors';
import { type Report, compilerLogOf, counterexampleOf } from '../../judge/report';
import { shownOutput } from '../../judge/wording';
import { printedAnswers } from '../../problems/output';
import { findProblem, inputSuffix } from '../../problems/registry';
import type { ReportAction, ResultText } from '../../webview/messages';
import { currentRangeOf } from '../checking/diagnostics';
import { copyText } from '../notifications';
import { documentOf } from '../views';
import type { ShownSolution } from './shown-solution';

export async function actOnReport(shown: ShownSolution, action: ReportAction): Promise<void> {
  const { report } = shown;
  if (!report) return;
  const failure = counterexampleOf(report);
  switch (action.type) {
    case 'copyInput':
      return failure && copyText(failure.input, t('Copied the input.'));
    case 'debug':
      return failure && shown.debug({ text: failure.input });
    case 'goTo':
      return goTo(shown, report, action);
    case 'open':
      return open(shown, report, action.text);
  }
}

/** The page may name only a line that the report has. */
async function goTo(shown: ShownSolution, report: Report, { file, line }: SourceLine): Promise<void> {
  const places = [report.location, ...report.warnings, ...('errors' in report ? report.errors : [])];
  const place = places.find((candidate) => candidate?.file === file && candidate.line === line);
  if (!place) return;
  const document = await vscode.workspace.openTextDocument(vscode.Uri.file(file));
  const { start } = currentRangeOf(place) ?? new vscode.Range(line - 1, 0, line - 1, 0);
  const selection = new vscode.Range(start, start);
  await vscode.window.showTextDocument(document, { viewColumn: shown.sourceColumn, selection });
}

async function open(shown: ShownSolution, report: Report, text: ResultText): Promise<void> {
  const { uri, parts, sourceColumn: viewColumn } = shown;
  const documentFor = (suffix: string, content: string = ''): Promise<vscode.TextDocument> =>
    documentOf(parse(uri.fsPath).name + suffix, content, uri);
  const { input, expected, actual = '' } = counterexampleOf(report) ?? {};
  if (text === 'output' && expected !== undefined) {
    const [right, printed] = await Promise.all(
      [expected, actual].map((side) => documentFor('.output.txt', shownOutput(report, side))),
    );
    const title = `${t('Expected output')} ↔ ${t('Your output')}`;
    return vscode.commands.executeCommand('vscode.diff', right.uri, printed.uri, title, { viewColumn });
  }
  const game = findProblem(report.problemId);
  const [suffix, content] = {
    input: [`.failing${game ? inputSuffix(game) : '.txt'}`, input],
    output: ['.output.txt', actual],
    stderr: ['.stderr.txt', report.stderr],
    log: ['.compiler.txt', compilerLogOf(report)],
  }[text];
  const { document } = await vscode.window.showTextDocument(await documentFor(suffix ?? '', content), { viewColumn });

  // The failing input of a game gets the solution's answers beside ours.
  const analysis = report.verdict === 'wrong-answer' ? await parts.inputs.finished(document) : undefined;
  const snapshot = shown.solution?.result?.snapshot;
  if (!analysis || !snapshot) return;
  const marks = printedAnswers(actual, analysis.keys.length).map((printed) => ({ printed }));
  await parts.marks.set(analysis, marks, snapshot);
}
