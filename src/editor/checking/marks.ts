import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { quotable } from '../../core/output-text';
import { answerText } from '../../problems/output';
import type { Mark } from '../../setup/game-marks';
import type { Snapshot } from '../../worker/snapshot';
import type { Analysis } from '../inputs/analysis';
import { withoutIcons } from '../plain-text';
import { Observable } from '../subscriber';
import { type SourceWatcher, isCurrent } from './source-watcher';

interface Marked {
  readonly analysis: Analysis;
  readonly marks: readonly Mark[];
  readonly snapshot: Snapshot;
}

/**
 * The user's own answers, shown in the lenses. They belong to one analysis, so an edit to the
 * input drops them, and so does a change to the files that they came from.
 */
export class Marks extends Observable {
  private readonly byDocument: Map<vscode.TextDocument, Marked> = new Map();

  constructor(private readonly sources: SourceWatcher) {
    super();
    this.subscriptions.push(
      vscode.workspace.onDidCloseTextDocument(
        (document) => document.isClosed && this.byDocument.delete(document) && this.commit(),
      ),
      sources.onDidChange(({ path }) => {
        for (const marked of this.byDocument.values()) if (path in marked.snapshot) void this.dropIfStale(marked);
      }),
    );
  }

  async set(analysis: Analysis, marks: readonly Mark[], snapshot: Snapshot): Promise<void> {
    if (!(await isCurrent(snapshot))) return;
    this.byDocument.set(analysis.document, { analysis, marks, snapshot });
    this.commit();
  }

  suffix(analysis: Analysis, caseIndex: number): string {
    const marked = this.byDocument.get(analysis.document);
    const mark = marked?.analysis === analysis ? marked.marks[caseIndex] : undefined;
    if (!mark) return '';
    if (mark.fault) return ` · ${t('yours: {0}', mark.fault)} ✗`;
    const shown = mark.printed === undefined ? t('(nothing)') : withoutIcons(quotable(mark.printed));
    return ` · ${t('yours: {0}', shown)} ${mark.printed === answerText(analysis.answer(caseIndex) ?? null) ? '✓' : '✗'}`;
  }

  private async dropIfStale(marked: Marked): Promise<void> {
    const { document } = marked.analysis;
    if ((await isCurrent(marked.snapshot)) || this.byDocument.get(document) !== marked) return;
    this.byDocument.delete(document);
    this.commit();
  }

  private commit(): void {
    this.sources.watch(
      this,
      [...this.byDocument.values()].flatMap(({ snapshot }) => Object.keys(snapshot)),
    );
    this.changed.fire();
  }
}
