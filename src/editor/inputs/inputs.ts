import * as vscode from 'vscode';
import type { ThreadPool } from '../../worker/thread-pool';
import { type FileMove, type FileMoves, isTouched } from '../file-moves';
import { Observable } from '../subscriber';
import { Analysis } from './analysis';
import type { Assignment, Assignments } from './assignments';

/** Keeps one analysis for the current version of each open input document. */
export class Inputs extends Observable<vscode.TextDocument> {
  private readonly analyses: Map<vscode.TextDocument, Analysis> = new Map();

  constructor(
    private readonly assignments: Assignments,
    private readonly threads: ThreadPool,
    fileMoves: FileMoves,
  ) {
    super();
    const analyzeVisible = (): void =>
      vscode.window.visibleTextEditors.forEach(({ document }) => this.analyze(document));
    this.subscriptions.push(
      vscode.window.onDidChangeVisibleTextEditors(analyzeVisible),
      vscode.workspace.onDidChangeTextDocument((event) => {
        if (event.contentChanges.length === 0) return;
        assignments.follow(event);
        if (this.analyses.has(event.document)) this.restart(event.document, 'edit');
      }),
      vscode.workspace.onDidCloseTextDocument((document) => {
        if (document.isClosed && this.analyses.has(document)) this.restart(document);
      }),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('blocksJudge.inputFiles'))
          vscode.workspace.textDocuments.forEach((document) => this.restart(document));
      }),
      // The edit that fills the copy must not shift its selection, so this waits for the other listeners.
      fileMoves.onDidCopy(({ from, to }) =>
        queueMicrotask(() => {
          assignments.copy(from, to);
          this.restartUnder(to);
        }),
      ),
      fileMoves.onDidMove((move) => this.followMove(move)),
    );
    for (const uri of assignments.uris()) void fileMoves.forgetIfGone(uri);
    analyzeVisible();
  }

  /** Undefined if the document has no answers, or has not been analyzed yet. */
  current(document: vscode.TextDocument): Analysis | undefined {
    return this.analyses.get(document);
  }

  /** Starts the analysis if there is none. Undefined if the user has not asked for answers in this document. */
  analyze(document: vscode.TextDocument): Analysis | undefined {
    if (!this.analyses.has(document) && !document.isClosed && this.assignments.get(document)) this.restart(document);
    return this.current(document);
  }

  /** Waits for the analysis, through any edits made meanwhile. */
  async finished(document: vscode.TextDocument): Promise<Analysis | undefined> {
    let analysis: Analysis | undefined;
    do {
      analysis = this.analyze(document);
      await analysis?.done;
    } while (analysis !== this.current(document));
    return analysis;
  }

  /** Undefined switches answers off. */
  assign(document: vscode.TextDocument, assignment: Assignment | undefined): void {
    this.assignments.set(document, assignment);
    this.restart(document);
  }

  restart(document: vscode.TextDocument, cause: 'edit' | 'request' = 'request'): void {
    const previous = this.analyses.get(document);
    // What the user has cancelled starts again only when they ask.
    const staysStopped = cause === 'edit' && previous?.wasCancelled === true;
    previous?.dispose();
    const assignment = document.isClosed ? undefined : this.assignments.get(document);
    const onProgress = (): void => this.changed.fire(document);
    const analysis = assignment && new Analysis(document, assignment, this.threads, onProgress, previous, staysStopped);
    if (analysis) this.analyses.set(document, analysis);
    else this.analyses.delete(document);
    onProgress();
  }

  override dispose(): void {
    super.dispose();
    for (const analysis of this.analyses.values()) analysis.dispose();
  }

  private followMove(move: FileMove): void {
    this.assignments.move(move);
    this.restartUnder(move.from);
    if (move.to) this.restartUnder(move.to);
  }

  /** For the file, or all in the folder, that is on show or has an analysis. */
  private restartUnder(uri: vscode.Uri): void {
    const visible = vscode.window.visibleTextEditors.map(({ document }) => document);
    for (const document of new Set([...this.analyses.keys(), ...visible])) {
      if (isTouched(document.uri, { from: uri })) this.restart(document);
    }
  }
}
