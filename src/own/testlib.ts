// How a checker or an interactor that follows testlib gives its ruling.
import { t } from '@vscode/l10n';
import { encode } from '../core/decode';
import { quotable } from '../core/output-text';
import type { AnyRun } from '../core/runs';
import { exceptionOf } from '../judge/diagnosis/exceptions';
import { printedText, rawText } from '../judge/output';

export const FULL_MARKS = Infinity;
const POINTS_CODE = 7;

/** 0 for a rejection. Undefined if the program itself has failed. */
export function testlibMarks(run: AnyRun, language: string | undefined): number | undefined {
  // An exception also ends with 1 or 2.
  if (run.stoppedFor || run.signal || exceptionOf(run.stderr, language)) return undefined;
  const points = /^\s*points\s+(\d+\.?\d*)/.exec(run.stderr)?.[1];
  if (points !== undefined) return Number(points);
  const isRejected = [1, 2, POINTS_CODE].includes(run.code ?? 0) || /^\s*partially correct/.test(run.stderr);
  return isRejected ? 0 : run.code === 0 ? FULL_MARKS : undefined;
}

/** The start of what a helper printed, which is the reason for its ruling. */
export function firstWordsOf({ stderr, stdout }: AnyRun): string {
  return quotable((stderr || printedText(stdout)).trim().split(/\r?\n/)[0], 200) || t('(no reason given)');
}

/** It has the shape of the output, so that it is read without crashing. */
export function rubbishLike(output: Uint8Array, sign: number): Uint8Array {
  let count = 0;
  const text = rawText(output).trim() || '0';
  const replaced = text.replace(/\S+/g, (word) =>
    /^-?\d/.test(word) ? String(sign * (987_654_321 - 79 * count++)) : '?',
  );
  return encode(`${replaced}\n`);
}
