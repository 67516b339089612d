import * as vscode from 'vscode';
import { digestOf } from '../../worker/snapshot';
import type { Panel } from '../panel/panel';
import type { Checker } from './checker';
import type { Solution, SolutionStore } from './solution-store';
import { type SourceWatcher, readCurrent } from './source-watcher';

/** Saving all files sends their events one by one. */
const PAUSE_MS = 300;

/** Checks again, quietly, when a file is saved: during a continuous run, or by hand while its result is on show. */
export class RunOnSave implements vscode.Disposable {
  private readonly continuousRuns: Set<(solution: Solution) => boolean> = new Set();
  /** One save is reported twice, by the editor and by the file system. */
  private readonly savedDigests: Map<string, string> = new Map();
  private readonly timers: Map<string, NodeJS.Timeout> = new Map();
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly store: SolutionStore,
    private readonly checker: Checker,
    sources: SourceWatcher,
    panel: Panel,
  ) {
    this.listeners = vscode.Disposable.from(
      sources.onDidChange(({ path, isSaved }) => isSaved && this.continuousRuns.size > 0 && this.onSaved(path)),
      // Auto Save would run code that is half written.
      vscode.workspace.onWillSaveTextDocument(({ document, reason }) => {
        const shown = panel.visibleScreen;
        if (reason !== vscode.TextDocumentSaveReason.Manual || !shown || !('solution' in shown)) return;
        const solution = store.dependingOn(document.uri.fsPath).find(({ uri }) => uri.toString() === shown.solution);
        if (solution && (solution.isStale || document.isDirty)) this.schedule(solution.uri);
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

  dispose(): void {
    this.listeners.dispose();
    this.timers.forEach((timer) => clearTimeout(timer));
  }

  private async onSaved(path: string): Promise<void> {
    const digest = await digestOf(path, readCurrent);
    if (this.savedDigests.get(path) === digest) return;
    this.savedDigests.set(path, digest);
    for (const solution of this.store.dependingOn(path)) {
      if ([...this.continuousRuns].some((isWanted) => isWanted(solution))) this.schedule(solution.uri);
    }
  }

  private schedule(uri: vscode.Uri): void {
    const check = (): void => {
      const solution = this.store.get(uri);
      if (solution && vscode.workspace.isTrusted) void this.checker.check(uri, solution.problemId);
    };
    clearTimeout(this.timers.get(uri.toString()));
    this.timers.set(uri.toString(), setTimeout(check, PAUSE_MS));
  }
}
