import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Action, CaseContent } from '../../webview/messages';
import { existingDocument } from '../documents';
import { type FileMove, type FileMoves, afterMove } from '../file-moves';
import type { Inputs } from '../inputs/inputs';
import type { CasePlace } from '../panel/memory';
import type { Screen } from '../panel/panel';
import { Observable } from '../subscriber';
import { baseName } from '../views';
import { followCase } from './follow-case';

/** One case of an input, followed through edits. It holds the case itself, so the game outlives the document. */
export class CaseScreen extends Observable implements Screen {
  readonly title: string = t('Optimal moves');
  /** Every case of the input, as it was when this one was last found there. */
  private keys: readonly string[] = [];
  /** Stands in place of the game, with the cases that can be chosen meanwhile. */
  private notice: { text: string; keys: readonly string[] } | undefined;

  constructor(
    private place: CasePlace,
    private readonly inputs: Inputs,
    fileMoves: FileMoves,
  ) {
    super();
    this.subscriptions.push(
      inputs.onDidChange((document) => this.follow(document)),
      fileMoves.onDidMove((move) => this.followMove(move)),
    );
    for (const document of vscode.workspace.textDocuments) this.follow(document);
    void this.findDocument();
  }

  content(): CaseContent {
    const { uri, problemId, caseIndex, caseKey } = this.place;
    const shared = { kind: 'case', problemId, documentName: baseName(vscode.Uri.parse(uri)) } as const;
    if (this.notice) return { ...shared, caseCount: this.notice.keys.length, notice: this.notice.text };
    return { ...shared, caseCount: this.keys.length, game: { problemId, caseIndex, caseKey } };
  }

  act(action: Action): void {
    const keys = this.notice?.keys ?? this.keys;
    if (action.type === 'select' && action.caseIndex < keys.length) this.settle(keys, action.caseIndex);
  }

  saved(): { place: CasePlace } {
    return { place: this.place };
  }

  private async findDocument(): Promise<void> {
    const document = await existingDocument(vscode.Uri.parse(this.place.uri));
    if (document) this.follow(document);
  }

  private follow(document: vscode.TextDocument): void {
    if (this.place.isDetached || document.uri.toString() !== this.place.uri) return;
    const analysis = this.inputs.analyze(document);
    if (!analysis) return this.setNotice(undefined);
    if (!analysis.isRead || (analysis.keys === this.keys && !this.notice)) return;
    const { keys, problem, status } = analysis;
    if (status === 'invalid')
      return this.setNotice({ text: t('The input has an error. The moves come back when it is mended.'), keys: [] });

    const isSameProblem = problem.id === this.place.problemId;
    if (!isSameProblem && keys.length === 0) return;
    const caseIndex = isSameProblem ? followCase(this.place, keys, this.keys) : 0;
    this.place = { ...this.place, problemId: problem.id };
    if (caseIndex !== undefined) this.settle(keys, caseIndex);
    else this.setNotice({ text: t('Case {0} is no longer in the input.', this.place.caseIndex + 1), keys });
  }

  private followMove(move: FileMove): void {
    const uri = vscode.Uri.parse(this.place.uri);
    const destination = afterMove(uri, move);
    if (destination === uri || this.place.isDetached) return;
    // Another document may take the name of one that is gone.
    this.place = destination ? { ...this.place, uri: destination.toString() } : { ...this.place, isDetached: true };
    this.setNotice(undefined);
    if (destination) void this.findDocument();
  }

  private settle(keys: readonly string[], caseIndex: number): void {
    this.keys = keys;
    this.place = { ...this.place, caseIndex, caseKey: keys[caseIndex], caseCount: keys.length };
    this.setNotice(undefined);
  }

  private setNotice(notice: CaseScreen['notice']): void {
    this.notice = notice;
    this.changed.fire();
  }
}
