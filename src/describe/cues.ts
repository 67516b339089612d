// Scans a sentence of the input section for the phrases that tell its layout.
import { chainsIn, namesOf } from './chains';
import { type Formula, apply, formulaOf, namesIn, plus, valueOf } from './formula';
import * as phrases from './phrases/layout';
import { everywhere } from './phrases/phrase';

type Meaning =
  /** "The next line" has no rows, "the next n lines" has, and "each line" keeps those that came before. */
  | { readonly kind: 'line'; readonly rows?: Formula; readonly keepsRows?: boolean }
  /** "n integers". It is joined if it follows a word like "and". */
  | { readonly kind: 'values'; readonly count?: Formula; readonly noun: string; readonly isJoined: boolean }
  /** "of length n", which in Chinese comes before its noun. */
  | { readonly kind: 'length'; readonly length?: Formula; readonly isBeforeNoun: boolean }
  | { readonly kind: 'verb' }
  /** Any other word, since it may be a name. */
  | { readonly kind: 'word'; readonly name: string; readonly size?: Formula };

export type Cue = Meaning & {
  /** Whether it stands in the part that says what the values mean. */
  readonly isInDescription: boolean;
  /** Whether only a comma or an "and" parts it from the cue before. */
  readonly isAdjacent: boolean;
};

type Groups = Partial<Record<string, string>>;

type CueName = keyof typeof phrases.LAYOUT_CUES;

const PATTERNS = Object.entries(phrases.LAYOUT_CUES).map(
  ([cue, phrase]) => [cue as CueName, everywhere(phrase)] as const,
);

/** From left to right. At one place the longest counts, and any other word before a name. */
function* matchesIn(text: string): Generator<{ cue: CueName; match: RegExpExecArray }> {
  for (let at = 0; ;) {
    const found = PATTERNS.flatMap(([cue, pattern]) => {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      return match ? [{ cue, match }] : [];
    });
    const [next] = found.sort((a, b) => a.match.index - b.match.index || b.match[0].length - a.match[0].length);
    if (!next) return;
    yield next;
    at = next.match.index + next.match[0].length;
  }
}

export function cuesIn(sentence: string): Cue[] {
  const text = withoutChains(sentence);
  const cues: Cue[] = phrases.SEQUEL.test(text) ? [{ kind: 'line', isInDescription: false, isAdjacent: false }] : [];
  let end = 0;
  for (const { cue, match } of matchesIn(text)) {
    const { 0: phrase, index, groups = {} } = match;
    const [before, after] = [text.slice(0, index), text.slice(index + phrase.length)];
    const isInDescription = phrases.DESCRIPTION_START.test(before.replace(phrases.LINE_LABEL, ''));
    const meaning = meaningOf(cue, groups, before, after);
    // The "n rows" of "— the size of a table of n rows" are not lines of the input.
    const isNew = cue === 'line' || phrases.FOLLOWING.test(before.slice(-16) + phrase + after.slice(0, 8));
    if (phrase === 'and' || (meaning.kind === 'line' && isInDescription && !isNew)) continue;
    cues.push({ ...meaning, isInDescription, isAdjacent: phrases.LIST_JOINT.test(text.slice(end, index)) });
    end = index + phrase.length;
  }
  return cues;
}

function meaningOf(cue: CueName, groups: Groups, before: string, after: string): Meaning {
  if (cue === 'name') return { kind: 'word', name: groups.name ?? '', size: formulaOf(groups.size) };
  if (cue === 'verb') return { kind: 'verb' };
  if (cue === 'length') return { kind: 'length', length: formulaOf(groups.length), isBeforeNoun: /^ ?的/.test(after) };
  if (cue === 'span') return { kind: 'line', rows: spanOf(groups.from ?? groups.first, groups.to ?? groups.last) };
  if (cue === 'rows') return { kind: 'line', rows: countOf(groups.rowCount ?? groups.chineseRowCount) };
  if (cue === 'line' || cue === 'row') return { kind: 'line', keepsRows: cue === 'row' };
  const [count, noun] = [countOf(groups.count ?? groups.chineseCount), groups.noun ?? groups.chineseNoun ?? ''];
  return { kind: 'values', count, noun, isJoined: phrases.JOINT.test(before) };
}

/** A chain that follows "an integer" directly, as in "an integer 1 <= n <= 9", leaves its names behind. */
function withoutChains(text: string): string {
  return chainsIn(text)
    .reduceRight((rest, { start, end, comparisons }) => {
      const names = /(integers?|整数)( separated by \w+( \w+)?)?:? ?$/.test(text.slice(0, start))
        ? new Set(comparisons.flatMap(namesOf))
        : [];
      return rest.slice(0, start) + [...names].join(', ') + rest.slice(end);
    }, text)
    .replace(/\([ ,;]*\)/g, '');
}

function countOf(text: string = ''): Formula | undefined {
  const word = text.toLowerCase();
  if (Object.hasOwn(phrases.NUMBER_WORDS, word)) return String(phrases.NUMBER_WORDS[word]);
  return formulaOf(text) ?? formulaOf(text.replace(/[()]/g, ''));
}

/** The number of lines from one to another, as from 2 to n+1. It is simplified by trying values. */
function spanOf(first: string | undefined, last: string | undefined): Formula | undefined {
  const [from, to] = [countOf(first), countOf(last)];
  if (from === undefined || to === undefined) return undefined;
  const span = plus(apply('-', to, from), 1);
  const names = namesIn(span);
  const trials = [3, 7].map((factor) => new Map(names.map((name) => [name, name.charCodeAt(0) * factor])));
  const isSpan = (formula: Formula): boolean =>
    trials.every((values) => valueOf(formula, values) === valueOf(span, values));
  return names.flatMap((name) => [name, plus(name, -1)]).find(isSpan) ?? span;
}
