import * as vscode from 'vscode';
import type { Solver } from '../worker/solver';
import { Analysis } from './analysis';
import type { Assignment, Assignments } from './assignments';

/** Keeps one analysis for the current version of each open input document. */
export class Inputs implements vscode.Disposable {
  private readonly analyses: Map<vscode.TextDocument, Analysis> = new Map();
  private readonly changed: vscode.EventEmitter<vscode.TextDocument> = new vscode.EventEmitter();
  private readonly listeners: vscode.Disposable;
  readonly onDidChange: vscode.Event<vscode.TextDocument> = this.changed.event;

  constructor(
    private readonly assignments: Assignments,
    private readonly solver: Solver,
  ) {
    const analyzeVisible = (): void =>
      vscode.window.visibleTextEditors.forEach(({ document }) => this.analysisOf(document));
    this.listeners = vscode.Disposable.from(
      vscode.window.onDidChangeVisibleTextEditors(analyzeVisible),
      vscode.workspace.onDidChangeTextDocument((event) => {
        if (event.contentChanges.length === 0) return;
        assignments.follow(event);
        if (this.analyses.has(event.document)) this.restart(event.document);
      }),
      vscode.workspace.onDidCloseTextDocument((document) => {
        // A change of language also fires this event.
        if (!document.isClosed) return;
        if (document.isUntitled) assignments.forget(document);
        if (this.analyses.has(document)) this.restart(document);
      }),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('blocksJudge.inputFiles'))
          vscode.workspace.textDocuments.forEach((document) => this.restart(document));
      }),
    );
    analyzeVisible();
  }

  /** Undefined if the user has not asked for answers in this document. */
  analysisOf(document: vscode.TextDocument): Analysis | undefined {
    if (!this.analyses.has(document) && !document.isClosed && this.assignments.get(document)) this.restart(document);
    return this.analyses.get(document);
  }

  /** Waits for the analysis, through any edits made meanwhile. */
  async finished(document: vscode.TextDocument): Promise<Analysis | undefined> {
    let analysis: Analysis | undefined;
    do {
      analysis = this.analysisOf(document);
      await analysis?.done;
    } while (analysis !== this.analysisOf(document));
    return analysis;
  }

  /** Undefined switches answers off. */
  assign(document: vscode.TextDocument, assignment: Assignment | undefined): void {
    this.assignments.set(document, assignment);
    this.restart(document);
  }

  restart(document: vscode.TextDocument): void {
    const previous = this.analyses.get(document);
    previous?.stop();
    const assignment = document.isClosed ? undefined : this.assignments.get(document);
    const announce = (): void => this.changed.fire(document);
    if (assignment) this.analyses.set(document, new Analysis(document, assignment, this.solver, announce, previous));
    else this.analyses.delete(document);
    announce();
  }

  dispose(): void {
    this.listeners.dispose();
    this.changed.dispose();
    for (const analysis of this.analyses.values()) analysis.stop();
  }
}
