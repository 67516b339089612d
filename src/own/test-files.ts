// Reads an input, and the answer that stands beside it.
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { t } from '@vscode/l10n';
import { ExplainedError } from '../core/errors';
import type { Test } from '../judge/test';
import { rawText } from '../judge/output';
import { type ReadSource, readBytes } from '../runner/sources';
import { compareWords } from './compare';
import { answersBeside } from './files';
import type { TestFiles } from './test-folder';

const MOST_FILE_MEGABYTES = 128;

export async function readInputFile(path: string, read: ReadSource): Promise<Uint8Array> {
  if (sizeOf(path) > MOST_FILE_MEGABYTES << 20)
    throw new ExplainedError(t('{0} is over the size limit of {1} MB.', basename(path), MOST_FILE_MEGABYTES));
  return withPlainLineEnds(await readBytes(path, read));
}

/** A judge's files have Unix line ends, and a line break after the last line. */
export function withPlainLineEnds(bytes: Uint8Array): Uint8Array {
  const text = rawText(bytes).replace(/\r\n?/g, '\n');
  return Buffer.from(text === '' || text.endsWith('\n') ? text : `${text}\n`, 'latin1');
}

/** Throws an ExplainedError if it has two answers that disagree. */
export async function readTest(
  { name, input: path, answers: paths }: TestFiles,
  read: ReadSource,
): Promise<Test<never>> {
  const input = await readInputFile(path, read);
  // Beside a.in, a.out is often the compiled program.
  const [answer, other] = (await Promise.all(paths.map((file) => readInputFile(file, read)))).filter(
    (bytes) => !bytes.includes(0),
  );
  if (other && compareWords(answer, other, ''))
    throw new ExplainedError(
      t(
        '{0} and {1} disagree, so it is not clear which is the answer. Keep one of them.',
        ...paths.map((file) => basename(file)),
      ),
    );
  return { name, file: 'as-it-is', input, legality: 'sure', cases: [], answer };
}

export function testFilesAt(path: string): TestFiles {
  return { name: basename(path), input: path, answers: answersBeside(path) };
}

/** 0 if it is not there. */
export function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}
