import * as vscode from 'vscode';
import { type LineMessage, type Place, type Report, codeOf, twinsOf } from '../../judge/report';
import { titleOf } from '../../judge/wording';
import { openDocumentAt } from '../documents';
import { diagnostic } from '../findings';
import type { SolutionStore } from './solution-store';

const { Error: ERROR, Warning: WARNING } = vscode.DiagnosticSeverity;

/** Marks the lines that the results name: compile errors, warnings and the faulty line. */
export function registerSolutionDiagnostics(store: SolutionStore): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection('blocks-judge-solution');
  let drawn: readonly unknown[] = [];
  function draw(hasTextChanged: boolean): void {
    const reports = store.all().flatMap(({ result }) => result?.report ?? []);
    if (!hasTextChanged && reports.length === drawn.length && reports.every((report) => drawn.includes(report))) return;
    drawn = reports;
    collection.clear();
    collection.set(reports.flatMap(entriesOf));
  }
  const onText = ({ uri }: vscode.TextDocument): void => {
    if (store.dependingOn(uri.fsPath).length > 0) draw(true);
  };
  draw(true);
  return vscode.Disposable.from(
    collection,
    store.onDidChange(() => draw(false)),
    vscode.workspace.onDidOpenTextDocument(onText),
    vscode.workspace.onDidChangeTextDocument(({ document }) => onText(document)),
  );
}

/** Where a reported line is now. Undefined once the user has changed it. */
export function currentRangeOf({ file, line, code, among: [index, count] = [0, 1] }: Place): vscode.Range | undefined {
  const document = openDocumentAt(vscode.Uri.file(file));
  if (!document || code === undefined) return new vscode.Range(line - 1, 0, line - 1, 0);
  const lines = document.getText().split(/\r\n?|\n/);
  const twins = twinsOf(code, lines.map(codeOf));
  // With one line of that text more or fewer, it is not clear which is which.
  const at =
    twins.length === count ? twins[index] : twins.length > count ? twins.find((twin) => twin === line - 1) : undefined;
  if (at === undefined) return undefined;
  const { range, firstNonWhitespaceCharacterIndex: indent } = document.lineAt(at);
  return range.with(range.start.translate(0, indent));
}

function entriesOf(report: Report): [vscode.Uri, vscode.Diagnostic[]][] {
  const { location, notes, warnings } = report;
  const fault = location ? [{ ...location, text: `${titleOf(report)}: ${notes.slice(0, 2).join(' ')}` }] : [];
  const errors = report.verdict === 'compile-error' ? report.errors : fault;
  const entry = (message: LineMessage, severity: vscode.DiagnosticSeverity): [vscode.Uri, vscode.Diagnostic[]][] => {
    const range = currentRangeOf(message);
    return range ? [[vscode.Uri.file(message.file), [diagnostic(range, message.text, severity)]]] : [];
  };
  const severity = report.verdict === 'inconclusive' && report.suspected ? WARNING : ERROR;
  return [
    ...errors.flatMap((error) => entry(error, severity)),
    ...warnings.flatMap((warning) => entry(warning, WARNING)),
  ];
}
