import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Finding, FindingKind } from '../../core/findings';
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
      collection.set(
        document.uri,
        analysis?.reading.findings.map((finding) => diagnostic(analysis, finding)),
      );
    }),
    vscode.languages.registerCodeActionsProvider(
      '*',
      {
        provideCodeActions(document, range) {
          const analysis = inputs.current(document);
          const touched = analysis?.reading.findings.filter((candidate) =>
            analysis.range(candidate).intersection(range),
          );
          return analysis && touched?.flatMap((finding) => quickFixes(analysis, finding));
        },
      },
      { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
    ),
  );
}

function diagnostic(analysis: Analysis, finding: Finding): vscode.Diagnostic {
  const hint =
    analysis.betterFit && finding.kind !== 'note' ? ` ${t('This looks like {0} input.', analysis.betterFit.name)}` : '';
  const result = new vscode.Diagnostic(analysis.range(finding), finding.message + hint, SEVERITY[finding.kind]);
  result.source = 'Blocks Judge';
  return result;
}

function quickFixes(analysis: Analysis, finding: Finding): vscode.CodeAction[] {
  const { document, betterFit } = analysis;
  const action = (title: string, effect: Pick<vscode.CodeAction, 'edit' | 'command'>): vscode.CodeAction =>
    Object.assign(new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix), effect, {
      diagnostics: [diagnostic(analysis, finding)],
    });

  const commands: vscode.Command[] = [];
  if (finding.kind === 'note') commands.push(link(t('Rewrite as judge input'), 'rewriteInput', document.uri));
  else if (betterFit) commands.push(solveAsLink(betterFit, document.uri));
  const actions = commands.map((command) => action(command.title, { command }));

  if (finding.fix) {
    const edit = new vscode.WorkspaceEdit();
    for (const change of finding.fix.edits) edit.replace(document.uri, analysis.range(change), change.text);
    actions.push(action(finding.fix.title, { edit }));
  }
  return actions;
}
