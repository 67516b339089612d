import { dirname } from 'node:path';
import * as vscode from 'vscode';
import { type ReadSource, readSaved } from '../../runner/sources';
import { type Snapshot, digestOf } from '../../worker/snapshot';
import { unsavedAt } from '../documents';
import type { FileMoves } from '../file-moves';
import { Observable } from '../subscriber';

export interface SourceChange {
  readonly path: string;
  /** False for an edit that is not on disk yet. */
  readonly isSaved: boolean;
}

/** The editor's text where that is unsaved. */
export const readCurrent: ReadSource = async (path) => unsavedAt(path)?.getText() ?? readSaved(path);

export async function isCurrent(snapshot: Snapshot): Promise<boolean> {
  const matches = Object.entries(snapshot).map(
    async ([path, digest]) => (await digestOf(path, readCurrent)) === digest,
  );
  return (await Promise.all(matches)).every(Boolean);
}

/** Tells of changes in the folders of the files that results depend on. */
export class SourceWatcher extends Observable<SourceChange> {
  private readonly interests: Map<object, ReadonlySet<string>> = new Map();
  private readonly watchers: Map<string, vscode.Disposable> = new Map();

  constructor(private readonly fileMoves: FileMoves) {
    super();
    this.subscriptions.push(
      { dispose: () => this.watchers.forEach((watcher) => void watcher.dispose()) },
      vscode.workspace.onDidSaveTextDocument(({ uri }) => this.tell(uri, true)),
      vscode.workspace.onDidChangeTextDocument(({ document }) => this.tell(document.uri, false)),
      // Closing without saving brings the saved text back.
      vscode.workspace.onDidCloseTextDocument(({ uri }) => this.tell(uri, false)),
    );
  }

  /** Replaces the paths that `owner` wants to hear of. */
  watch(owner: object, paths: readonly string[]): void {
    this.interests.set(owner, new Set(paths));
    const folders = new Set([...this.interests.values()].flatMap((wanted) => [...wanted].map((path) => dirname(path))));
    for (const [folder, watcher] of this.watchers) {
      if (folders.delete(folder)) continue;
      watcher.dispose();
      this.watchers.delete(folder);
    }
    for (const folder of folders) this.watchers.set(folder, this.watcherOf(folder));
  }

  private watcherOf(folder: string): vscode.Disposable {
    const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(vscode.Uri.file(folder), '*'));
    watcher.onDidChange((uri) => this.tell(uri, true));
    watcher.onDidCreate((uri) => this.tell(uri, true));
    watcher.onDidDelete((uri) => {
      this.tell(uri, false);
      this.fileMoves.noteDeletion(uri);
    });
    return watcher;
  }

  private tell({ scheme, fsPath: path }: vscode.Uri, isSaved: boolean): void {
    if (scheme === 'file' && this.watchers.has(dirname(path))) this.changed.fire({ path, isSaved });
  }
}
