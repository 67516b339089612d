// Changes to samples from the result view. What is typed goes straight to the files, so the page has nothing to lose.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import pLimit, { type LimitFunction } from 'p-limit';
import * as vscode from 'vscode';
import { answersBeside, nextSampleOf, stemOf, withEnding } from '../../own/files';
import { replacement, unsavedAt } from '../documents';
import { Observable } from '../subscriber';

interface Deleted {
  /** Of its input. */
  readonly path: string;
  /** By the file's ending. */
  readonly contents: ReadonlyMap<string, Uint8Array | string>;
}

export class SampleFiles extends Observable {
  private readonly inTurn: LimitFunction = pLimit(1);
  /** The latest comes last. */
  private readonly deleted: Deleted[] = [];

  /** A blank answer is no answer. */
  write(path: string, part: 'input' | 'answer', typed: string): Promise<void> {
    const text = typed.trim() === '' ? '' : `${typed.trimEnd()}\n`;
    return this.change(async () => {
      writeFileSync(path, '', { flag: 'a' });
      const answers = answersBeside(path);
      if (part === 'input') await replaceText(path, text);
      else if (text === '') for (const answer of answers) rmSync(answer);
      else
        for (const answer of answers.length > 0 ? answers : [withEnding(path, 'out')]) await replaceText(answer, text);
    });
  }

  delete(path: string): Promise<void> {
    return this.change(() => {
      const files = [path, ...answersBeside(path)].filter(existsSync);
      const contentOf = (file: string): Uint8Array | string => unsavedAt(file)?.getText() ?? readFileSync(file);
      this.deleted.push({ path, contents: new Map(files.map((file) => [file.replace(/^.*\./, ''), contentOf(file)])) });
      for (const file of files) rmSync(file);
    });
  }

  /** The sample of this problem that `undo` would bring back. */
  lastDeleted(stem: string): Deleted | undefined {
    return this.deleted.findLast(({ path }) => stemOf(path) === stem);
  }

  /** It gets a new number if its own has been taken meanwhile. */
  undo(stem: string): Promise<void> {
    return this.change(() => {
      const deleted = this.lastDeleted(stem);
      if (!deleted) return;
      const isTaken = existsSync(deleted.path) || answersBeside(deleted.path).length > 0;
      const path = isTaken ? nextSampleOf(stem) : deleted.path;
      for (const [ending, content] of deleted.contents)
        writeFileSync(withEnding(path, ending), content, { flag: 'wx' });
      this.deleted.splice(this.deleted.indexOf(deleted), 1);
    });
  }

  /** Settles once all that was asked for has been written. */
  settled(): Promise<void> {
    return this.inTurn(() => undefined);
  }

  private change(act: () => void | Promise<void>): Promise<void> {
    return this.inTurn(act).finally(() => this.changed.fire());
  }
}

/** Through its editor if that has unsaved text, which would otherwise come back. */
export async function replaceText(path: string, text: string | Buffer): Promise<void> {
  const document = unsavedAt(path);
  if (!document) return writeFileSync(path, text);
  await vscode.workspace.applyEdit(replacement(document, text.toString()));
  await document.save();
}
