import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Inputs } from './inputs';

/** Dims the text that was not read as input, so that nothing is dropped unseen. */
export function registerDimming(inputs: Inputs): vscode.Disposable {
  const dimmed = vscode.window.createTextEditorDecorationType({ opacity: '0.5' });
  function draw(editor: vscode.TextEditor): void {
    const analysis = inputs.current(editor.document);
    // The old marks move with the text until the new ones are known.
    if (analysis && !analysis.isRead) return;
    const marks = analysis?.reading.skipped.map((skipped) => ({
      range: analysis.range(skipped),
      hoverMessage: t('Not read as input.'),
    }));
    editor.setDecorations(dimmed, marks ?? []);
  }
  return vscode.Disposable.from(
    dimmed,
    vscode.window.onDidChangeVisibleTextEditors((editors) => editors.forEach(draw)),
    inputs.onDidChange((document) =>
      vscode.window.visibleTextEditors.filter((editor) => editor.document === document).forEach(draw),
    ),
  );
}
