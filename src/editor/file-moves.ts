import * as vscode from 'vscode';
import { Subscriber } from './subscriber';

/** On a busy machine, a rename is reported long after the old file has gone. One that fails is never reported. */
const LONGEST_RENAME_MS = 60_000;

/** A file or folder has a new address, or none. */
export interface FileMove {
  readonly from: vscode.Uri;
  readonly to?: vscode.Uri;
}

export function isTouched(uri: vscode.Uri | undefined, { from }: FileMove): boolean {
  return uri !== undefined && `${uri.toString()}/`.startsWith(`${from.toString()}/`);
}

/** Where `uri` is after the move: itself if the move did not touch it, and undefined if it is gone. */
export function afterMove(uri: vscode.Uri, { from, to }: FileMove): vscode.Uri | undefined {
  if (!isTouched(uri, { from })) return uri;
  return to?.with({ path: to.path + uri.path.slice(from.path.length) });
}

/** False only if it is known to be gone, so that a disconnected drive does not cost what is remembered. */
async function mayExist(uri: vscode.Uri): Promise<boolean> {
  if (uri.scheme !== 'file') return true;
  const isMissing = (path: vscode.Uri): Thenable<boolean> =>
    vscode.workspace.fs.stat(path).then(
      () => false,
      (error: vscode.FileSystemError) => error.code === 'FileNotFound',
    );
  const root = vscode.workspace.getWorkspaceFolder(uri)?.uri ?? vscode.Uri.joinPath(uri, '..');
  return !(await isMissing(uri)) || isMissing(root);
}

/** One event for all that changes an address: renaming, deleting, and saving or closing an untitled document. */
export class FileMoves extends Subscriber {
  private readonly moved: vscode.EventEmitter<FileMove> = new vscode.EventEmitter();
  private readonly copied: vscode.EventEmitter<Required<FileMove>> = new vscode.EventEmitter();
  /** The file that each untitled document has been saved as. */
  private readonly savedAs: WeakMap<vscode.TextDocument, vscode.Uri> = new WeakMap();
  private renaming: { readonly moves: readonly FileMove[]; readonly deadline: number } | undefined;
  readonly onDidMove: vscode.Event<FileMove> = this.moved.event;
  /** Save As has filled a file with a document's text. */
  readonly onDidCopy: vscode.Event<Required<FileMove>> = this.copied.event;

  constructor() {
    super();
    const deletions = vscode.workspace.createFileSystemWatcher('**', true, true, false);
    this.subscriptions.push(
      this.moved,
      this.copied,
      deletions,
      deletions.onDidDelete((uri) => this.noteDeletion(uri)),
      vscode.workspace.onDidDeleteFiles(({ files }) => files.forEach((from) => this.moved.fire({ from }))),
      vscode.workspace.onWillRenameFiles(({ files }) => {
        const moves = files.map(({ oldUri, newUri }) => ({ from: oldUri, to: newUri }));
        this.renaming = { moves, deadline: Date.now() + LONGEST_RENAME_MS };
      }),
      vscode.workspace.onDidRenameFiles(({ files }) => {
        this.renaming = undefined;
        for (const { oldUri, newUri } of files) this.moved.fire({ from: oldUri, to: newUri });
      }),
      vscode.workspace.onDidChangeTextDocument((event) => this.noticeSaveAs(event)),
      vscode.workspace.onDidCloseTextDocument((document) => {
        // A change of language also fires this event.
        if (document.isClosed && document.isUntitled)
          this.moved.fire({ from: document.uri, to: this.savedAs.get(document) });
      }),
    );
  }

  /** Waits a moment, since some programs save by deleting a file and writing it again. */
  noteDeletion(uri: vscode.Uri): void {
    setTimeout(() => void this.forgetIfGone(uri), 1000);
  }

  /** For what was deleted while the extension was not running. */
  async forgetIfGone(uri: vscode.Uri): Promise<void> {
    if (await mayExist(uri)) return;
    if (await this.mayBeRenamed(uri)) this.noteDeletion(uri);
    else this.moved.fire({ from: uri });
  }

  /** Whether a rename that is still to be reported would explain why the file is gone. */
  private async mayBeRenamed(uri: vscode.Uri): Promise<boolean> {
    const { moves = [], deadline = 0 } = this.renaming ?? {};
    const move = moves.find((candidate) => isTouched(uri, candidate));
    if (!move?.to || Date.now() > deadline) return false;
    const [destination] = await Promise.allSettled([vscode.workspace.fs.stat(move.to)]);
    return destination.status === 'fulfilled';
  }

  /** VS Code has no event for it. It shows as a file whose whole text is replaced by that of the active document. */
  private noticeSaveAs({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (document.isUntitled || contentChanges.length !== 1 || contentChanges[0].rangeOffset > 0) return;
    const [{ text }] = contentChanges;
    const original = vscode.workspace.textDocuments.find(
      (other) =>
        other !== document &&
        (other.isUntitled || other === vscode.window.activeTextEditor?.document) &&
        other.lineCount === document.lineCount &&
        text !== '' &&
        other.getText().replaceAll('\r', '') === text.replaceAll('\r', ''),
    );
    if (!original) return;
    this.savedAs.set(original, document.uri);
    this.copied.fire({ from: original.uri, to: document.uri });
  }
}
