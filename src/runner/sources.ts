import { t } from '@vscode/l10n';
import { closeSync, openSync, readSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { decode, encode, withoutByteOrderMark } from '../core/decode';
import { ExplainedError } from '../core/errors';

/** A file's bytes as saved, or an editor's unsaved text. */
export type SourceContent = Uint8Array | string;
export type ReadSource = (path: string) => Promise<SourceContent>;

export interface SourceFile {
  /** Its path from the build folder, with forward slashes. */
  readonly name: string;
  /** The user's file. */
  readonly path: string;
  readonly text: string;
}

export const readSaved: ReadSource = (path) => readFile(path);

export async function readText(path: string, read: ReadSource = readSaved): Promise<string> {
  return textOf(await readContent(path, read));
}

export async function readBytes(path: string, read: ReadSource = readSaved): Promise<Uint8Array> {
  return bytesOf(await readContent(path, read));
}

export function readContent(path: string, read: ReadSource): Promise<SourceContent> {
  return read(path).catch(({ code }: NodeJS.ErrnoException) => {
    if (code === 'ENOENT') throw new ExplainedError(t('The file {0} is not there.', path));
    throw new ExplainedError(
      code === 'EISDIR' ? t('{0} is not a file.', path) : t('The file {0} cannot be read.', path),
    );
  });
}

export function readStart(path: string, mostBytes: number): Buffer {
  const [file, bytes] = [openSync(path, 'r'), Buffer.alloc(mostBytes)];
  try {
    return bytes.subarray(0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

export function textOf(content: SourceContent): string {
  return typeof content === 'string' ? content : decode(content);
}

/** The file as a judge would have it: as saved, but in plain UTF-8 if it is unsaved or has a byte-order mark. */
export function bytesOf(content: SourceContent): Uint8Array {
  return typeof content === 'string' ? encode(content) : withoutByteOrderMark(content);
}
