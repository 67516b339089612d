import { t } from '@vscode/l10n';
import type { Mismatch } from '../core/exam';
import { deceptiveCharacter, quotable, wordsOf } from '../core/output-text';

const NUMBER = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;

/** Token by token, as most judges compare. `source` names where the expected output comes from. */
export function compareTokens(
  expected: string,
  actual: string,
  source: string,
  tolerance?: number,
): Mismatch | undefined {
  if (expected === actual) return undefined;
  const [right, printed] = [wordsOf(expected), wordsOf(actual)];
  const at = right.findIndex((word, index) => index >= printed.length || !matches(word, printed[index], tolerance));
  if (at < 0 && printed.length === right.length) return undefined;

  const deception = deceptiveCharacter(expected, actual);
  if (deception) return { kind: 'text', sentence: deception };
  if (at < 0)
    return {
      kind: 'text',
      sentence: t(
        'The output differs from {0}: it goes on with "{1}" after that has ended.',
        source,
        quotable(printed[right.length]),
      ),
    };
  const line = lineOfToken(expected, at);
  return at < printed.length
    ? {
        kind: 'value',
        sentence: t(
          'The output differs from {0} on line {1}: it has "{2}" in place of "{3}".',
          source,
          line,
          quotable(printed[at], 40),
          quotable(right[at], 40),
        ),
      }
    : {
        kind: 'missing',
        sentence: t(
          'The output differs from {0} on line {1}: it ends before "{2}".',
          source,
          line,
          quotable(right[at]),
        ),
      };
}

function matches(right: string, printed: string, tolerance: number | undefined): boolean {
  if (right === printed || tolerance === undefined || !NUMBER.test(right) || !NUMBER.test(printed))
    return right === printed;
  // The last factor keeps rounding from deciding a difference of exactly the tolerance.
  return Math.abs(Number(right) - Number(printed)) <= tolerance * Math.max(1, Math.abs(Number(right))) * (1 + 1e-9);
}

function lineOfToken(text: string, index: number): number {
  let count = 0;
  return text.split('\n').findIndex((line) => (count += wordsOf(line).length) > index) + 1;
}
