// Works out which fields a part of a sentence speaks of.
import { type StatedComparison, namesOf } from './chains';
import { type DraftField, fieldsNamed, measureOf } from './fields';
import { type Formula, apply, isName, negated, plus, replaced } from './formula';
import { FILLER } from './phrases/doubts';
import { everywhere } from './phrases/phrase';
import type { Sentence } from './sentences';

/** All that is known of a problem once its shape is. */
export interface KnownProblem {
  readonly sentences: readonly Sentence[];
  readonly fields: readonly DraftField[];
}

/** The place of an element in its list. */
export const INDEX = 'i';

const NAME = /(?<![\w"'])[A-Za-z]\w*(?:\[[^\]]*\])?(?![\w"']|-?th)/g;
const ANY_FILLER = everywhere(FILLER);
const AS_SIZE =
  /^\)? ?(?:[个行列]|(?:[\w-]+ ){0,3}?(?:integers|numbers|lines|characters|letters|strings|symbols|digits)\b)/;

interface Mention {
  readonly fields: readonly DraftField[];
  readonly start: number;
  readonly end: number;
}

/** A name that only gives a size, as in "n integers", is no mention. */
export function mentionsIn(text: string, fields: readonly DraftField[]): Mention[] {
  return [...text.matchAll(NAME)].flatMap(({ 0: word, index: start }) => {
    const end = start + word.length;
    const named = fieldsNamed(word.replace(/\[.*/, ''), fields);
    const after = text.slice(end, end + 60);
    const isSize =
      (AS_SIZE.test(after) && !/^ (is|are|and|consists?|contains?|of|has|will)\b/.test(after)) ||
      /(length|长度为) ?$/.test(text.slice(0, start));
    const isSingle = named.every((field) => !field.isMany && !field.isWord);
    return named.length > 0 && !(isSize && isSingle) ? [{ fields: named, start, end }] : [];
  });
}

/** The names that end the text, but for words of no weight. */
export function fieldsAtEnd(text: string, fields: readonly DraftField[]): DraftField[] {
  const mentions = mentionsIn(text, fields);
  const last = mentions.at(-1);
  if (!last || /\p{L}/u.test(text.slice(last.end).replace(ANY_FILLER, ''))) return [];
  const isJoined = (index: number): boolean =>
    /^[ ,|]*(and|和|与)?[ |]*$/.test(text.slice(mentions[index - 1].end, mentions[index].start));
  const first = mentions.findLastIndex((_, index) => index === 0 || !isJoined(index));
  return mentions.slice(first).flatMap((mention) => mention.fields);
}

/** The names that start the text, as in "Each of S and T is a string of…", if it has no others. */
export function fieldsAtStart(text: string, fields: readonly DraftField[]): DraftField[] {
  const mentions = mentionsIn(text, fields);
  const verbAt = text.search(/\b(is|are|has|have|consists?|contains?)\b|[是为由]/);
  const isSubject = verbAt > 0 && mentions.every(({ end }) => end <= verbAt);
  return isSubject ? fieldsAtEnd(text.slice(0, verbAt), fields) : [];
}

/** What a sentence speaks of when it names nothing: the last line that was brought in, or else any of the candidates. */
export function fieldsInFocus(
  sentence: Sentence,
  candidates: readonly DraftField[],
  { sentences }: KnownProblem,
): DraftField[] {
  const placeOf = ({ item }: DraftField): number => (item.sentence ? sentences.indexOf(item.sentence) : Infinity);
  const earlier = candidates.filter((field) => placeOf(field) <= sentences.indexOf(sentence));
  const isOfAll =
    sentence.role !== 'input' ||
    /\b(both|all|each|every)( of)?( the)? (strings?|words?)|\bstrings\b/i.test(sentence.text);
  if (isOfAll || earlier.length === 0) return [...candidates];
  const own = earlier.filter(({ item }) => item.sentence === sentence);
  return own.length > 0 ? own : earlier.filter(({ line }) => line === earlier.at(-1)?.line);
}

/** The same in the format's names, or nothing if it speaks of something that is not in the input. */
export function bound(stated: StatedComparison, context: KnownProblem): StatedComparison[] | undefined {
  const comparison = inDigits(stated, context.fields);
  const meanings = namesOf(comparison).map((name) => meaningsOf(name, context));
  if (meanings.some(({ length }) => length === 0)) return undefined;
  return Array.from({ length: Math.max(0, ...meanings.map(({ length }) => length)) }, (_, turn) => {
    const bind = (formula: Formula): Formula =>
      replaced(formula, (part) => {
        const name = typeof part === 'string' ? part : part.operator === 'abs' ? part.operands[0] : '0';
        const options = isName(name) ? meaningsOf(name, context) : [];
        const meaning = options.at(turn % options.length);
        return name === part || (typeof meaning === 'string' && meaning.startsWith('len(')) ? meaning : undefined;
      });
    return withoutMagnitude({ ...comparison, left: bind(comparison.left), right: bind(comparison.right) });
  }).flat();
}

/** A number that is written as a word is bounded by its length: x <= 10^500 becomes len(x) <= 500. */
function inDigits(comparison: StatedComparison, fields: readonly DraftField[]): StatedComparison {
  const { left, right } = comparison;
  const isNumeral = (side: Formula): boolean =>
    isName(side) && fieldsNamed(side, fields).some((field) => field.isNumeral);
  const digitsOf = (side: Formula): string | undefined => {
    const [, digits, zeros = '0'] = (typeof side === 'string' && /^(\d+)(?:e(\d+))?$/.exec(side)) || [];
    return digits && String(digits.length + Number(zeros));
  };
  const [least, most] = [isNumeral(right) && digitsOf(left), isNumeral(left) && digitsOf(right)];
  if (least) return { left: least, relation: '<=', right };
  return most ? { left, relation: '<=', right: plus(most, -1) } : comparison;
}

function meaningsOf(name: string, { fields, sentences }: KnownProblem): Formula[] {
  const named = fieldsNamed(name, fields);
  if (named.length > 0) return [...new Set(named.map(measureOf))];
  if (name === INDEX) return [INDEX];
  const words = fields.filter(({ isWord }) => isWord);
  const measured = words.filter(({ item }) => item.length === name);
  if (measured.length > 0) return measured.map(measureOf);
  const isLength = ({ text }: Sentence): boolean => /(?:length|长度为) ?([A-Za-z])\b/.exec(text)?.[1] === name;
  if (words.length === 1 && sentences.some(isLength)) return words.map(measureOf);
  const factors = /^(?!a[nst]|b[ey]|i[fnst]|[dnst]o|o[fnr])[A-Za-z]{2}$/.test(name)
    ? [...name].flatMap((letter) => fieldsNamed(letter, fields).slice(0, 1))
    : [];
  return factors.length === 2 ? [apply('*', ...factors.map(measureOf))] : [];
}

/** |x| <= 9 is two bounds. */
function withoutMagnitude(comparison: StatedComparison): StatedComparison[] {
  const { left, relation, right } = comparison;
  if (left === '0' && relation === '<=' && typeof right !== 'string' && right.operator === 'abs') return [];
  if (typeof left === 'string' || left.operator !== 'abs' || !relation.startsWith('<')) return [comparison];
  return [
    { left: negated(right), relation, right: left.operands[0] },
    { left: left.operands[0], relation, right },
  ];
}
