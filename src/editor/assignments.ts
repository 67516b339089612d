import * as vscode from 'vscode';
import type { Span } from '../core/findings';
import type { Problem } from '../core/problem';
import { problemOfFileName, problems } from '../problems/registry';

/** The problem that a document, or a part of it, is input for. */
export interface Assignment {
  readonly problem: Problem;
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
    const stored = this.stored(document);
    if (stored?.selection && stored.selection.documentLength !== lengthOf(document)) return undefined;
    const problem = stored ? problems.find(({ id }) => id === stored.problemId) : problemByName(document);
    return problem && { problem, selection: stored?.selection };
  }

  isSwitchedOff(document: vscode.TextDocument): boolean {
    const stored = this.stored(document);
    return stored !== undefined && stored.problemId === undefined;
  }

  set(document: vscode.TextDocument, assignment: Assignment | undefined): void {
    const selection = assignment?.selection && { ...assignment.selection, documentLength: lengthOf(document) };
    this.store(document, { problemId: assignment?.problem.id, selection });
  }

  forget(document: vscode.TextDocument): void {
    if (this.stored(document)) this.store(document, undefined);
  }

  /** Keeps a solved selection around the same text. Typing at either edge goes inside it. */
  follow({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    const stored = this.stored(document);
    if (!stored?.selection) return;
    let { start, end, documentLength } = stored.selection;
    for (const { rangeOffset, rangeLength, text } of contentChanges) {
      const growth = text.length - rangeLength;
      const changeEnd = rangeOffset + rangeLength;
      if (rangeOffset < start) start = changeEnd <= start ? start + growth : rangeOffset;
      if (rangeOffset <= end) end = changeEnd <= end ? end + growth : rangeOffset + text.length;
      documentLength += growth;
    }
    this.store(document, { ...stored, selection: { start, end, documentLength } });
  }

  private stored(document: vscode.TextDocument): Stored | undefined {
    return this.memory.get<Stored>(`input:${document.uri.toString()}`);
  }

  private store(document: vscode.TextDocument, stored: Stored | undefined): void {
    void this.memory.update(`input:${document.uri.toString()}`, stored);
  }
}

function problemByName(document: vscode.TextDocument): Problem | undefined {
  const globs = vscode.workspace
    .getConfiguration('blocksJudge', document)
    .get<Record<string, string>>('inputFiles', {});
  const match = Object.keys(globs).find((glob) =>
    [glob, `**/${glob}`].some((pattern) => vscode.languages.match({ pattern }, document) > 0),
  );
  return problemOfFileName(document.uri.path) ?? problems.find(({ id }) => match !== undefined && id === globs[match]);
}

export function lengthOf(document: vscode.TextDocument): number {
  return document.offsetAt(new vscode.Position(document.lineCount, 0));
}
