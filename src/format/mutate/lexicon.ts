// The words and numbers that a problem seems to care about.
import { withoutComments } from '../../core/code';
import { wordsOf } from '../../core/output-text';
import { type Int, int } from '../integers';

const MOST_TEXT = 100_000;
const MOST_ENTRIES = 300;
const LONGEST_WORD = 40;
const QUOTED = /"((?:\\.|[^"\\\n])*)"|'((?:\\.|[^'\\\n])*)'/g;
/** Escapes, and the fields of scanf and printf. */
const NOT_TEXT = /\\.|%[\d.*]*(?:ll|l|I64)?[a-z]/g;
const NUMBER = /(?<![\w.])(\d{1,30})(?:(?:e|\s*\*\*\s*)(\d\d?))?/g;

export interface Lexicon {
  readonly words: readonly string[];
  readonly numbers: readonly Int[];
}

export function lexiconOf(sources: readonly string[], samples: readonly string[]): Lexicon {
  const code = sources.map((source) => withoutComments(source.slice(0, MOST_TEXT))).join('\n');
  const text = samples.join('\n').slice(0, MOST_TEXT);
  const words = [...code.split(/[;:{}]\s/).flatMap(wordsQuotedIn), ...wordsOf(text)];
  const numbers = [code, text].flatMap((part) => [...part.matchAll(NUMBER)].map(numberOf));
  return {
    words: [...new Set(words.filter(({ length }) => length <= LONGEST_WORD))].slice(0, MOST_ENTRIES),
    numbers: [...new Set(numbers)].slice(0, MOST_ENTRIES),
  };
}

/** A program often spells a word by comparing one character after another. */
function wordsQuotedIn(statement: string): string[] {
  const quoted = [...statement.matchAll(QUOTED)].map(([, double, single]) => (double ?? single).replace(NOT_TEXT, ' '));
  const spelled = quoted.filter(({ length }) => length === 1);
  return wordsOf([...quoted, spelled.join(''), spelled.toReversed().join('')].join(' '));
}

function numberOf([whole, digits, exponent = '0']: RegExpMatchArray): Int {
  const [base, power] = [BigInt(digits), BigInt(exponent)];
  return int(whole.includes('**') ? base ** power : base * 10n ** power);
}
