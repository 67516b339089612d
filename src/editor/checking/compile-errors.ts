import { isAbsolute } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { compilerMessages } from '../../judge/compiler-messages';
import { detailsChoice, notify } from '../notifications';

/** Puts a compiler's messages in the Problems panel. */
export class CompileErrors implements vscode.Disposable {
  private readonly collection: vscode.DiagnosticCollection =
    vscode.languages.createDiagnosticCollection('blocks-judge-compiler');

  /** An empty log clears them. */
  set(solution: vscode.Uri, log: string = ''): void {
    const entries = compilerMessages(log)
      .filter(({ path }) => isAbsolute(path))
      .map(({ path, line, column, isWarning, text }): [vscode.Uri, vscode.Diagnostic[]] => {
        const at = new vscode.Position(Math.max(0, line - 1), Math.max(0, column - 1));
        const severity = isWarning ? vscode.DiagnosticSeverity.Warning : vscode.DiagnosticSeverity.Error;
        return [
          vscode.Uri.file(path),
          [Object.assign(new vscode.Diagnostic(new vscode.Range(at, at), text, severity), { source: 'Blocks Judge' })],
        ];
      });
    // A linker names no line.
    if (log && entries.length === 0)
      entries.push([solution, [new vscode.Diagnostic(new vscode.Range(0, 0, 0, 0), log.slice(0, 2000))]]);
    this.collection.clear();
    this.collection.set(entries);
  }

  dispose(): void {
    this.collection.dispose();
  }
}

export function announceCompileError(log: string): void {
  void vscode.commands.executeCommand('workbench.actions.view.problems');
  notify('error', t('Compile Error'), detailsChoice(t('Show details'), log));
}
