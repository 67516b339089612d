import * as vscode from 'vscode';
import type { Span } from '../../core/findings';
import type { BuiltInProblem } from '../../problems/problem';
import { findProblem, problemOfFileName } from '../../problems/registry';
import { lengthOf } from '../documents';
import { type FileMove, afterMove } from '../file-moves';

const KEY_PREFIX = 'input:';

/** The problem that a document, or a part of it, is input for. */
export interface Assignment {
  readonly problem: BuiltInProblem;
  readonly selection?: Span;
}

/** Without `problemId`, the user has switched answers off. */
interface Stored {
  readonly problemId?: string;
  /** The length tells whether the file was changed behind our back. */
  readonly selection?: Span & { readonly documentLength: number };
}

/** Remembers, for the workspace, which documents the user wants answered. */
export class Assignments {
  constructor(private readonly memory: vscode.Memento) {}

  get(document: vscode.TextDocument): Assignment | undefined {
    const stored = this.stored(document.uri);
    const isStale = stored?.selection && stored.selection.documentLength !== lengthOf(document);
    const choice = isStale ? undefined : stored;
    const problem = choice ? findProblem(choice.problemId) : problemByName(document);
    return problem && { problem, selection: choice?.selection };
  }

  isSwitchedOff(document: vscode.TextDocument): boolean {
    const stored = this.stored(document.uri);
    return stored !== undefined && stored.problemId === undefined;
  }

  set(document: vscode.TextDocument, assignment: Assignment | undefined): void {
    const selection = assignment?.selection && { ...assignment.selection, documentLength: lengthOf(document) };
    this.store(document.uri, { problemId: assignment?.problem.id, selection });
  }

  uris(): vscode.Uri[] {
    const keys = this.memory.keys().filter((key) => key.startsWith(KEY_PREFIX));
    return keys.map((key) => vscode.Uri.parse(key.slice(KEY_PREFIX.length)));
  }

  copy(from: vscode.Uri, to: vscode.Uri): void {
    const stored = this.stored(from);
    if (stored) this.store(to, stored);
  }

  move(move: FileMove): void {
    for (const uri of this.uris()) {
      const destination = afterMove(uri, move);
      if (destination === uri) continue;
      // A saved untitled document was copied before its file was formatted.
      if (destination && uri.scheme !== 'untitled') this.copy(uri, destination);
      this.store(uri, undefined);
    }
  }

  /** Keeps a solved selection around the same text. Typing at either edge goes inside it. */
  follow({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    const stored = this.stored(document.uri);
    if (!stored?.selection) return;
    let { start, end, documentLength } = stored.selection;
    for (const { rangeOffset, rangeLength, text } of contentChanges) {
      const growth = text.length - rangeLength;
      const changeEnd = rangeOffset + rangeLength;
      if (rangeOffset < start) start = changeEnd <= start ? start + growth : rangeOffset;
      if (rangeOffset <= end) end = changeEnd <= end ? end + growth : rangeOffset + text.length;
      documentLength += growth;
    }
    this.store(document.uri, { ...stored, selection: { start, end, documentLength } });
  }

  private stored(uri: vscode.Uri): Stored | undefined {
    return this.memory.get<Stored>(KEY_PREFIX + uri.toString());
  }

  private store(uri: vscode.Uri, stored: Stored | undefined): void {
    void this.memory.update(KEY_PREFIX + uri.toString(), stored);
  }
}

function problemByName(document: vscode.TextDocument): BuiltInProblem | undefined {
  const globs = vscode.workspace
    .getConfiguration('blocksJudge', document)
    .get<Record<string, string>>('inputFiles', {});
  const match = Object.keys(globs).find((glob) =>
    [glob, `**/${glob}`].some((pattern) => vscode.languages.match({ pattern }, document) > 0),
  );
  return problemOfFileName(document.uri.path) ?? findProblem(match && globs[match]);
}
