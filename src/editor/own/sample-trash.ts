// Deleted samples go to the system's trash. VS Code cannot fetch them from there, and a remote workspace has none,
// so the latest are also copied to the extension's storage, for Undo.
import { randomUUID } from 'node:crypto';
import { constants, copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { ignore } from '../../core/log';
import { answersBeside, nextSampleOf, stemOf, withEnding } from '../../own/files';

const MEMORY_KEY = 'deletedSamples';
const MOST_KEPT = 30;

/** The files of a sample, by their endings, such as `in` and `out`. */
export type SampleContents = ReadonlyMap<string, Uint8Array | string>;

interface Deleted {
  /** The name of the folder that holds the copies. */
  readonly id: string;
  /** The path of the sample's input. */
  readonly path: string;
  /** Without `in`, only its answer was deleted. */
  readonly endings: readonly string[];
}

export class SampleTrash {
  private readonly folder: string;

  constructor(
    private readonly memory: vscode.Memento,
    storage: vscode.Uri,
  ) {
    this.folder = join(storage.fsPath, 'deleted');
  }

  /** Deletes files of the sample at `path`. What is to come back is `contents`, which may differ from what is on disk. */
  async take(path: string, contents: SampleContents): Promise<void> {
    if (contents.size === 0) return;
    const deleted = { id: randomUUID(), path, endings: [...contents.keys()] };
    mkdirSync(join(this.folder, deleted.id), { recursive: true });
    for (const [ending, content] of contents) writeFileSync(join(this.folder, deleted.id, ending), content);
    await this.keepOnly([...this.all, deleted].slice(-MOST_KEPT));

    const { fs } = vscode.workspace;
    for (const [ending, content] of contents) {
      const file = vscode.Uri.file(withEnding(path, ending));
      if (!existsSync(file.fsPath)) continue;
      writeFileSync(file.fsPath, content);
      await fs.delete(file, { useTrash: true }).then(undefined, (error) => ignore(error) ?? fs.delete(file));
    }
  }

  /** The path of the file that `restore` would bring back. */
  latestOf(stem: string): string | undefined {
    const deleted = this.latest(stem);
    return deleted && withEnding(deleted.path, deleted.endings[0]);
  }

  /** A sample gets a new number if its own has been taken meanwhile. */
  async restore(stem: string): Promise<void> {
    const deleted = this.latest(stem);
    if (!deleted) return;
    const isTaken =
      deleted.endings.includes('in') && (existsSync(deleted.path) || answersBeside(deleted.path).length > 0);
    const path = isTaken ? nextSampleOf(stem) : deleted.path;
    for (const ending of deleted.endings)
      copyFileSync(join(this.folder, deleted.id, ending), withEnding(path, ending), constants.COPYFILE_EXCL);
    await this.keepOnly(this.all.filter(({ id }) => id !== deleted.id));
  }

  /** The latest comes last. */
  private get all(): Deleted[] {
    return this.memory.get(MEMORY_KEY, []);
  }

  /** An answer can come back only to its sample, and only while that has no other. */
  private latest(stem: string): Deleted | undefined {
    const hasPlace = ({ path, endings }: Deleted): boolean =>
      endings.includes('in') || (existsSync(path) && answersBeside(path).length === 0);
    const ofProblem = this.all.filter(({ path }) => stemOf(path) === stem);
    // An answer that was emptied before its sample was deleted must not land beside a new sample of that name.
    const isSuperseded = ({ path, endings }: Deleted, index: number): boolean =>
      !endings.includes('in') && ofProblem.slice(index + 1).some((later) => later.path === path);
    return ofProblem.findLast((deleted, index) => hasPlace(deleted) && !isSuperseded(deleted, index));
  }

  private async keepOnly(kept: readonly Deleted[]): Promise<void> {
    const dropped = this.all.filter(({ id }) => !kept.some((other) => other.id === id));
    await this.memory.update(MEMORY_KEY, kept);
    for (const { id } of dropped) rmSync(join(this.folder, id), { recursive: true, force: true });
  }
}
