import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { answerText, printedAnswers, wrongCases } from '../../problems/output';
import type { Analysis } from '../inputs/analysis';
import { link } from '../commands';
import type { LensAddition } from '../inputs/lenses';
import { withoutIcons } from '../plain-text';
import { solutionBehind } from '../views';
import { watchSource } from './source-watch';

const LONGEST_SHOWN = 24;

/**
 * The user's own answers, shown in the lenses. They belong to one analysis, so an edit to the
 * input drops them, and so does a change to the file that they came from.
 */
export class Marks implements LensAddition, vscode.Disposable {
  private readonly printed: WeakMap<Analysis, (string | undefined)[]> = new WeakMap();
  private readonly watches: Map<string, vscode.Disposable> = new Map();
  private readonly changed: vscode.EventEmitter<void> = new vscode.EventEmitter();
  readonly onDidChange: vscode.Event<void> = this.changed.event;

  /** Returns how many cases differ. */
  set(analysis: Analysis, output: string, source?: vscode.Uri): number {
    const printed = printedAnswers(output, analysis.keys.length);
    this.printed.set(analysis, printed);
    const key = analysis.document.uri.toString();
    this.watches.get(key)?.dispose();
    if (source?.scheme === 'file')
      this.watches.set(
        key,
        watchSource(source, () => this.printed.delete(analysis) && this.changed.fire()),
      );
    this.changed.fire();
    return wrongCases(printed, analysis.answers()).length;
  }

  header({ document }: Analysis): vscode.Command[] {
    return solutionBehind(document.uri) ? [link(t('Keep this input'), 'keepFailingInput', document.uri)] : [];
  }

  suffix(analysis: Analysis, caseIndex: number): string {
    const printed = this.printed.get(analysis);
    if (!printed) return '';
    const word = printed[caseIndex];
    const shown = word === undefined ? t('(nothing)') : withoutIcons(word.slice(0, LONGEST_SHOWN));
    return ` · ${t('yours: {0}', shown)} ${word === answerText(analysis.answer(caseIndex) ?? null) ? '✓' : '✗'}`;
  }

  dispose(): void {
    this.changed.dispose();
    for (const watch of this.watches.values()) watch.dispose();
  }
}
