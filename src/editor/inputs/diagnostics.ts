import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Finding, FindingKind } from '../../core/findings';
import { diagnostic, quickFix, registerQuickFixes } from '../findings';
import type { Analysis } from './analysis';
import { link, solveAsLink } from '../commands';
import type { Inputs } from './inputs';

const SEVERITY: Record<FindingKind, vscode.DiagnosticSeverity> = {
  error: vscode.DiagnosticSeverity.Error,
  limit: vscode.DiagnosticSeverity.Warning,
  warning: vscode.DiagnosticSeverity.Warning,
  note: vscode.DiagnosticSeverity.Information,
};

/** Shows the reader's findings, with their quick fixes. */
export function registerDiagnostics(inputs: Inputs): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection('blocks-judge-input');
  return vscode.Disposable.from(
    collection,
    inputs.onDidChange((document) => {
      const analysis = inputs.current(document);
      const diagnostics = analysis?.reading.findings.map((finding) => diagnosticOf(analysis, finding));
      collection.set(document.uri, diagnostics);
    }),
    registerQuickFixes('*', (document, range) => {
      const analysis = inputs.current(document);
      return analysis?.reading.findings
        .filter((finding) => analysis.range(finding).intersection(range))
        .flatMap((finding) => fixesOf(analysis, finding));
    }),
  );
}

function diagnosticOf(analysis: Analysis, finding: Finding): vscode.Diagnostic {
  const hint =
    analysis.betterFit && finding.kind !== 'note' ? ` ${t('This looks like {0} input.', analysis.betterFit.name)}` : '';
  return diagnostic(analysis.range(finding), finding.message + hint, SEVERITY[finding.kind]);
}

function fixesOf(analysis: Analysis, finding: Finding): vscode.CodeAction[] {
  const { document, betterFit } = analysis;
  const diagnostics = [diagnosticOf(analysis, finding)];
  const command =
    finding.kind === 'note'
      ? link(t('Rewrite as judge input'), 'rewriteInput', document.uri)
      : betterFit && solveAsLink(betterFit, document.uri);
  const fixes = command ? [quickFix(command.title, { command, diagnostics })] : [];
  if (finding.fix) {
    const edit = new vscode.WorkspaceEdit();
    for (const change of finding.fix.edits) edit.replace(document.uri, analysis.range(change), change.text);
    fixes.push(quickFix(finding.fix.title, { edit, diagnostics }));
  }
  return fixes;
}
