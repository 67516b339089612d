// Guesses at what a line that does not parse was meant to be. A guess is offered only if it parses, so each may be bold.
import { distance } from 'fastest-levenshtein';
import { withPlainPunctuation } from './lexer';
import { KEYWORDS } from './names';
import { settingNameOf } from './settings';

const NAME = String.raw`[\p{L}_][\p{L}\p{N}_]*(?:\[[^\]]*\])?`;
const ITEM_START = String.raw`(?<=^\s*|,\s*)`;
/** Up to the next comma that is not inside brackets. */
const VALUES = String.raw`(?:[^,()[\]]|\([^)]*\)|\[[^\]]*\])+`;
const BOUND = String.raw`-?[\p{L}\p{N}_^*.]+`;
const SMALL_POWER = /(?<!\w|\d\.)(?:10\s*\^\s*[({]?|1e)-(\d\d?)[)}]?/g;
const SPELLED_WORDS = [...KEYWORDS, ...'where step len and compare files answers inputs'.split(' ')];

/** Each leaves a line as it is if it does not apply. They build on each other, in this order. */
const REPAIRS: readonly ((line: string) => string)[] = [
  // s: 'a-z'[5]
  (line) => line.replace(/['‘`]([^'’`"]*)['’`]/g, '"$1"'),
  // n = 1..100, and n in 1..100
  (line) => line.replace(pattern(String.raw`${ITEM_START}(${NAME})\s*(?:=(?!=)|∈|\sin\s)\s*(?![^[]*\])`), '$1: '),
  // n in [1, 100]
  (line) => line.replace(pattern(String.raw`${ITEM_START}(${NAME})\s*(?:=|∈|\sin\s)\s*(?=\[|")`), '$1: '),
  // n: [1, 100], and n: [1..100]
  (line) => line.replace(/(?<=:\s*)\[\s*([^,\]]+?)\s*(?:,|\.\.)\s*([^,\]]+?)\s*\]/g, '$1..$2'),
  // n: 1-100, n: 1~100, n: 1...100, and n: 1 to 100
  (line) => line.replace(pattern(String.raw`(?<=:\s*)(-?\d+)\s*(?:[-~…]|\.{3}|\sto\s)\s*(${BOUND})(?!\.\.)`), '$1..$2'),
  // n, m: 1..100
  (line) => line.replace(pattern(String.raw`${ITEM_START}(${NAME}(?:\s*,\s*${NAME})+)\s*:\s*(${VALUES})`), forEachName),
  withSmallPowers,
];

/** The line as it may have been meant, the least changed first. The line must come without its comment. */
export function* repairsOf(line: string): Generator<string> {
  let repaired = withPlainPunctuation(line);
  yield* respellings(repaired);
  for (const repair of REPAIRS) {
    const before = repaired;
    repaired = repair(before);
    if (repaired !== before) yield* [repaired, ...respellings(repaired)];
  }
}

/** With one word put right, as `repaet` to `repeat`. A swap of two letters is a distance of 2. */
function* respellings(line: string): Generator<string> {
  for (const { 0: word, index } of line.matchAll(/[a-z]{3,}/gi)) {
    const most = word.length > 3 ? 2 : 0;
    const gapTo = (keyword: string): number => distance(word.toLowerCase(), keyword);
    const near = SPELLED_WORDS.includes(word) ? [] : SPELLED_WORDS.filter((keyword) => gapTo(keyword) <= most);
    for (const keyword of near.sort((a, b) => gapTo(a) - gapTo(b)))
      yield line.slice(0, index) + keyword + line.slice(index + word.length);
  }
}

function forEachName(_: string, names: string, values: string): string {
  return names
    .split(/\s*,\s*/)
    .map((name) => `${name}: ${values.trim()}`)
    .join(', ');
}

/** A tolerance takes 10^-6 as 1e-6. A range takes it as 0.000001, and then needs a point in its other bound too. */
function withSmallPowers(line: string): string {
  if (settingNameOf(line)) return line.replace(SMALL_POWER, '1e-$1');
  const decimals = line.replace(SMALL_POWER, (_, places: string) => `0.${'1'.padStart(Number(places), '0')}`);
  return decimals === line
    ? line
    : decimals.replace(/(?<=\d\.\d+\.\.-?\d+)(?![\d.])|(?<=:\s*-?\d+)(?=\.\.-?\d+\.\d)/g, '.0');
}

function pattern(source: string): RegExp {
  return new RegExp(source, 'gu');
}
