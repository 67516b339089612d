// Output is bytes. It becomes text in one way to be compared, and in another to be shown.
import { tidy, wordsOf } from '../core/output-text';
import type { AnyRun } from '../core/runs';

/** A character for each byte, so that nothing is lost whatever the encoding. */
export function rawText(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
}

/** A byte-order mark stays, since a judge would see it. */
export function printedText(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
}

export function isBlank(bytes: Uint8Array): boolean {
  return bytes.every((byte) => byte <= 32);
}

/** A key of how a run ended and what it printed, by which two runs are compared. */
export function resultOf({ code, signal, stdout, dialogue }: AnyRun): string {
  return `${code} ${signal} ${dialogue?.rejection ?? tidy(rawText(stdout))}`;
}

export function printedBy({ stdout, dialogue }: AnyRun): Uint8Array {
  return dialogue?.said ?? stdout;
}

/** Whether the answer to a file of cases is just their single answers in a row, each with its number or all without. */
export function addsUp(singles: readonly Uint8Array[], whole: Uint8Array): boolean {
  const texts = singles.map(rawText);
  // A 1 that stands alone on its line is an answer.
  const numbered = texts.map((text, index) =>
    text.replace(/^(?!1[ \t\r]*(?:\n|$))([^\d\n]*)1\b/, (_, label: string) => label + (index + 1)),
  );
  const wanted = wordsOf(rawText(whole)).join(' ');
  return [texts, numbered].some((parts) => wordsOf(parts.join('\n')).join(' ') === wanted);
}
