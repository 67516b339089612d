// Changes to samples from the result view. What is typed goes straight to the files, so the page has nothing to lose.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import pLimit, { type LimitFunction } from 'p-limit';
import * as vscode from 'vscode';
import { answersBeside, withEnding } from '../../own/files';
import { replacement, unsavedAt } from '../documents';
import type { FileMoves } from '../file-moves';
import { Observable } from '../subscriber';
import type { SampleContents, SampleTrash } from './sample-trash';

export class SampleFiles extends Observable {
  private readonly inTurn: LimitFunction = pLimit(1);
  /** An answer that is emptied key by key must come back as it was before the first key, and not as its last letter. */
  private answerBeforeTyping: { readonly path: string; readonly contents: SampleContents } | undefined;

  constructor(
    readonly trash: SampleTrash,
    private readonly fileMoves: FileMoves,
  ) {
    super();
  }

  /** Empty lines stay, since a program may have to read them. */
  writeInput(path: string, typed: string): Promise<void> {
    return this.change(() => replaceText(path, withLastLineBreak(typed)));
  }

  /** A blank answer is no answer, so its files go to the trash. */
  writeAnswer(path: string, typed: string, isFirstKey: boolean = true): Promise<void> {
    return this.change(async () => {
      writeFileSync(path, '', { flag: 'a' });
      const answers = answersBeside(path);
      if (isFirstKey || this.answerBeforeTyping?.path !== path)
        this.answerBeforeTyping = { path, contents: contentsOf(answers) };
      if (typed.trim() === '') {
        const before = this.answerBeforeTyping.contents;
        return answers.length > 0 ? this.trash.take(path, before.size > 0 ? before : contentsOf(answers)) : undefined;
      }
      for (const answer of answers.length > 0 ? answers : [withEnding(path, 'out')])
        await replaceText(answer, withLastLineBreak(typed));
    });
  }

  delete(path: string): Promise<void> {
    return this.change(async () => {
      await this.trash.take(path, contentsOf([path, ...answersBeside(path)].filter(existsSync)));
      // The watcher would tell of it only after a second, and a new sample may have its name by then.
      await this.fileMoves.forgetIfGone(vscode.Uri.file(path));
    });
  }

  undo(stem: string): Promise<void> {
    return this.change(() => this.trash.restore(stem));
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

function withLastLineBreak(text: string): string {
  return text === '' || text.endsWith('\n') ? text : `${text}\n`;
}

function contentsOf(files: readonly string[]): SampleContents {
  return new Map(files.map((file) => [file.replace(/^.*\./, ''), unsavedAt(file)?.getText() ?? readFileSync(file)]));
}
