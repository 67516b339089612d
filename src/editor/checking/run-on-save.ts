import * as vscode from 'vscode';
import { digestOf } from '../../worker/snapshot';
import type { Panel } from '../panel/panel';
import { Subscriber } from '../subscriber';
import type { CheckRunner } from './check-runner';
import type { Solution, SolutionStore } from './solution-store';
import { type SourceWatcher, readCurrent } from './source-watcher';

/** Checks again, quietly, when a file is saved: during a continuous run, or by hand while its result is on show. */
export class RunOnSave extends Subscriber {
  private readonly continuousRuns: Set<(solution: Solution) => boolean> = new Set();
  /** One save is reported twice, by the editor and by the file system. */
  private readonly savedDigests: Map<string, string> = new Map();
  /** The solution to check once the document that is being saved is on disk. */
  private readonly due: WeakMap<vscode.TextDocument, vscode.Uri> = new WeakMap();
  private readonly savedForTests: WeakSet<vscode.TextDocument> = new WeakSet();

  constructor(
    private readonly store: SolutionStore,
    private readonly checker: CheckRunner,
    sources: SourceWatcher,
    panel: Panel,
  ) {
    super();
    this.subscriptions.push(
      sources.onDidChange(({ path, isSaved }) => isSaved && this.continuousRuns.size > 0 && this.onSaved(path)),
      // Auto Save would run code that is half written.
      vscode.workspace.onWillSaveTextDocument(({ document, reason }) => {
        if (reason !== vscode.TextDocumentSaveReason.Manual) return;
        const shown = panel.visibleSolution;
        const solution = shown && store.dependingOn(document.uri.fsPath).find(({ uri }) => uri.toString() === shown);
        if (solution) this.due.set(document, solution.uri);
      }),
      vscode.workspace.onDidSaveTextDocument((document) => {
        if (!this.savedForTests.delete(document)) this.check(this.due.get(document));
        this.due.delete(document);
      }),
    );
  }

  during(token: vscode.CancellationToken, isWanted: (solution: Solution) => boolean): void {
    this.continuousRuns.add(isWanted);
    token.onCancellationRequested(() => {
      this.continuousRuns.delete(isWanted);
      this.savedDigests.clear();
    });
  }

  /** VS Code saves every file just after the Testing view has started a run, and that must not start another. */
  expectSavingForTests(): void {
    if (!vscode.workspace.getConfiguration('testing').get('saveBeforeTest')) return;
    for (const document of vscode.workspace.textDocuments) if (document.isDirty) this.savedForTests.add(document);
  }

  private async onSaved(path: string): Promise<void> {
    if (this.store.dependingOn(path).length === 0) return;
    const digest = await digestOf(path, readCurrent);
    if (this.savedDigests.get(path) === digest) return;
    this.savedDigests.set(path, digest);
    for (const solution of this.store.dependingOn(path)) {
      if ([...this.continuousRuns].some((isWanted) => isWanted(solution))) this.check(solution.uri);
    }
  }

  private check(uri: vscode.Uri | undefined): void {
    const solution = this.store.get(uri);
    if (solution && vscode.workspace.isTrusted) void this.checker.check(solution.uri, solution.problemId);
  }
}
