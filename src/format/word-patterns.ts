import { t } from '@vscode/l10n';
import { quotable } from '../core/output-text';
import type { Int } from './integers';
import { withSingleSpaces } from './spaces';
import { DeadEnd } from './state';
import type { Expr, Letters } from './syntax';

/** Exact text, or else from low to high characters of an alphabet. */
interface PatternPart {
  readonly text: string | undefined;
  readonly alphabet: readonly string[];
  readonly low: number;
  readonly high: number;
}

export type Pattern = readonly PatternPart[];

/** The words of `"AC" | "WA"`, or of `"a-h"[1] + "1-8"[1]`. */
export class WordPatterns {
  /** A pattern that no word fits, as when its range of lengths is empty, is left out. */
  readonly patterns: readonly Pattern[];

  constructor(patterns: readonly (readonly (string | Letters)[])[], evaluate: (expr: Expr) => Int) {
    function partOf(part: string | Letters): PatternPart {
      if (typeof part === 'string') return { text: part, alphabet: [], low: part.length, high: part.length };
      const { alphabet, range } = part;
      const high = Math.min(Number(evaluate(range.high)), 2 ** 32);
      return { text: undefined, alphabet, low: Math.max(0, Number(evaluate(range.low))), high };
    }
    this.patterns = patterns
      .map((parts) => parts.map(partOf))
      .filter((parts) => parts.every(({ low, high }) => low <= high) && lengthsOf(parts)[1] > 0);
  }

  has(word: string): boolean {
    return this.patterns.some((pattern) => matches(pattern, word));
  }

  /** A word that does not fit is forced into the pattern that changes its length least. */
  pull(word: string): string {
    if (!/^ | $| {2}/.test(word) && this.has(word)) return word;
    if (this.patterns.length === 0) throw new DeadEnd();
    const change = (other: string): number => Math.abs(other.length - word.length);
    return this.patterns.map((pattern) => forced(pattern, word)).reduce((a, b) => (change(b) < change(a) ? b : a));
  }

  describe(): string {
    const textOf = ({ text, alphabet, low, high }: PatternPart): string =>
      text === undefined
        ? `"${quotable(alphabet.join(''), 12)}"[${low === high ? low : `${low}..${high}`}]`
        : `"${text}"`;
    return t('one of {0}', quotable(this.patterns.map((parts) => parts.map(textOf).join(' + ')).join(' | '), 80));
  }
}

export function lengthsOf(pattern: Pattern): [fewest: number, most: number] {
  return [pattern.reduce((sum, { low }) => sum + low, 0), pattern.reduce((sum, { high }) => sum + high, 0)];
}

/** The word with what does not fit replaced. Of an empty word, that makes the simplest one. */
export function forced(pattern: Pattern, word: string): string {
  let [later] = lengthsOf(pattern);
  // No word is empty, even if each of its parts may be.
  const source = word === '' && later === 0 ? (pattern.find(({ high }) => high > 0)?.alphabet[0] ?? '') : word;
  let result = '';
  for (const { text, alphabet, low, high } of pattern) {
    later -= low;
    const start = result.length;
    const most = Math.min(high, source.length - later - start);
    let letters = '';
    for (let at = 0; text === undefined && at < Math.max(low, most); at++) {
      const isLegal = alphabet.includes(source[start + at]);
      if (!isLegal && at >= low) break;
      letters += isLegal ? source[start + at] : alphabet[0];
    }
    result += text ?? withSingleSpaces(letters, alphabet);
  }
  return result;
}

/** Follows every place at which the parts so far can end. A regular expression could take exponential time. */
function matches(pattern: Pattern, word: string): boolean {
  let ends = [0];
  for (const { text, alphabet, low, high } of pattern) {
    const next: number[] = [];
    let reach = 0;
    for (const start of ends) {
      if (text !== undefined) {
        if (word.startsWith(text, start)) next.push(start + low);
        continue;
      }
      reach = Math.max(reach, start);
      while (reach < start + high && alphabet.includes(word[reach])) reach++;
      for (let end = Math.max(start + low, (next.at(-1) ?? -1) + 1); end <= reach; end++) next.push(end);
    }
    ends = next;
  }
  return ends.at(-1) === word.length;
}
