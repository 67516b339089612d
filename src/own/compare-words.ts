import { isUtf8 } from 'node:buffer';
import { t } from '@vscode/l10n';
import type { Mismatch } from '../core/cases';
import { deceptiveCharacter, quotable, wordsOf } from '../core/output-text';
import { printedText, rawText } from '../judge/output';

const NUMBER = /^([+-]?(?:\d+\.?\d*|\.\d+))(?:e([+-]?\d+))?$/i;

/** Word by word and byte by byte, as most judges compare. `source` names where the answer comes from. */
export function compareWords(
  answer: Uint8Array,
  output: Uint8Array,
  source: string,
  tolerance?: number,
): Mismatch | undefined {
  if (Buffer.compare(answer, output) === 0) return undefined;
  const [right, printed] = [wordsOf(rawText(answer)), wordsOf(rawText(output))];
  const at = right.findIndex((word, index) => index >= printed.length || !matches(word, printed[index], tolerance));
  if (at < 0 && printed.length === right.length) return undefined;

  const deception = deceptiveCharacter(printedText(answer), printedText(output));
  if (deception) return { kind: 'text', sentence: deception };
  if (at < 0) {
    const extra = quoted(printed[right.length]);
    const sentence = t('The output differs from {0}: it goes on with "{1}" after that has ended.', source, extra);
    return { kind: 'text', sentence };
  }
  const [line, wanted] = [lineOfWord(rawText(answer), at), quoted(right[at])];
  if (at >= printed.length) {
    const sentence = t('The output differs from {0} on line {1}: it ends before "{2}".', source, line, wanted);
    return { kind: 'missing', sentence };
  }
  const sentence = t(
    'The output differs from {0} on line {1}: it has "{2}" in place of "{3}".',
    source,
    line,
    quoted(printed[at]),
    wanted,
  );
  const advice = t('Only one of the two is UTF-8. Save the source and the answer in the same encoding.');
  return { kind: 'value', sentence: isUtf8(answer) === isUtf8(output) ? sentence : `${sentence} ${advice}` };
}

function matches(right: string, printed: string, tolerance: number | undefined): boolean {
  if (right === printed || tolerance === undefined) return right === printed;
  const [wanted, given] = [NUMBER.exec(right), NUMBER.exec(printed)];
  if (!wanted || !given) return false;
  // Both are scaled down alike where a double could not hold the answer.
  const digits = wanted[1].replace(/^[+-]?0*|\..*/g, '').length + Number(wanted[2] ?? 0);
  const shift = Math.max(0, digits - 100);
  const [a, b] = [wanted, given].map(([, mantissa, exponent = '0']) =>
    Number(`${mantissa}e${Number(exponent) - shift}`),
  );
  // The last factor keeps rounding from deciding a difference of exactly the tolerance.
  return Math.abs(a - b) <= tolerance * Math.max(1, Math.abs(a)) * (1 + 1e-9);
}

/** Bytes that are not UTF-8 are spelled out, or two different words would look the same. */
function quoted(word: string): string {
  const bytes = Buffer.from(word, 'latin1');
  const spelled = (): string => word.replace(/[^ -~]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`);
  return quotable(isUtf8(bytes) ? bytes.toString() : spelled(), 40);
}

function lineOfWord(text: string, index: number): number {
  let count = 0;
  return text.split('\n').findIndex((line) => (count += wordsOf(line).length) > index) + 1;
}
