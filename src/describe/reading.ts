// Reads the restrictions out of a sentence, and keeps track of which parts of it were understood.
import type { Claim } from './claims';
import { everywhere } from './phrases/phrase';
import { CONDITION, KIND_OF_QUERY, SOME_VALUES } from './phrases/scope';
import { chainGroupsIn, isOfIndexes, readChains } from './restrictions/comparisons';
import { GRAPH_TRAITS } from './restrictions/graphs';
import { LIMITS } from './restrictions/limits';
import type { Restriction, SentenceSpan, Spot, Understanding } from './restrictions/restriction';
import { TRAITS } from './restrictions/traits';
import { VALUES } from './restrictions/values';
import type { Sentence } from './sentences';
import type { KnownProblem } from './subjects';

export const RESTRICTIONS: readonly Restriction[] = [...LIMITS, ...TRAITS, ...VALUES, ...GRAPH_TRAITS];

const WORDINGS = RESTRICTIONS.flatMap((restriction) =>
  restriction.wordings.map(([{ source }]) => ({ restriction, pattern: new RegExp(source, 'gi') })),
);
const ORDINALS: readonly string[] = ['first', 'second', 'third', 'fourth'];
const QUOTED_WORD = /"(\w{2,20})"/g;

export interface SentenceReading {
  readonly sentence: Sentence;
  readonly claims: readonly Claim[];
  readonly understood: readonly SentenceSpan[];
}

/** A place where something may be read. */
interface Match extends SentenceSpan {
  readonly captures: readonly string[];
  /** The wording restricts nothing, so it does not matter under which condition it stands. */
  readonly isEmpty?: boolean;
  read(spot: Spot): (Understanding & { isUnderstood?: boolean }) | undefined;
}

/** From left to right. A wording that lies within a longer one is part of that, as "decreasing" is in "non-decreasing". */
export function readingOf(sentence: Sentence, context: KnownProblem): SentenceReading {
  const { text, role } = sentence;
  const kind = kindOfQueryIn(text, context);
  const claims: Claim[] = [];
  const understood: SentenceSpan[] = kind ? [kind] : [];
  const matches = matchesIn(text, context);
  for (const match of matches) {
    const { start, end, captures, isEmpty } = match;
    const isPart = matches.some(
      (other) => other.start <= start && end <= other.end && other.end - other.start > end - start,
    );
    if (isPart || understood.some((span) => span.start < end && start < span.end)) continue;
    if (!isEmpty && isConditional(text, match)) continue;

    const before = unreadOf(text.slice(0, start), understood);
    const clause = unreadOf(text.slice(0, start), [
      { start: 0, end: clauseStart(text, start, understood) },
      ...understood,
    ]);
    const found = match.read({ sentence, context, start, end, captures, before, clause, after: text.slice(end) });
    if (!found) continue;
    const isWeak = found.isWeak === true || role === 'story';
    claims.push(...found.contents.map((content) => ({ ...content, sentence, isWeak, opening: kind?.opening })));
    if (found.isUnderstood !== false)
      understood.push({ start, end }, ...(found.alsoMeant ?? []).flatMap((words) => spansOf(words, text, start)));
  }
  return { sentence, claims, understood };
}

/** The text with a space in the place of each span. */
export function unreadOf(text: string, understood: readonly SentenceSpan[]): string {
  const isUnread = (at: number): boolean => !understood.some(({ start, end }) => start <= at && at < end);
  return text.replace(/[^]/g, (character, at: number) => (isUnread(at) ? character : ' ')).replace(/ +/g, ' ');
}

/** A word is one of those that the input section quotes, if the samples have no other. */
export function quotedChoices({ fields, sentences }: KnownProblem): Claim[] {
  const told = sentences.filter(({ role, text }) => role !== 'story' && text.search(QUOTED_WORD) >= 0);
  const values = [...new Set(told.flatMap(({ text }) => [...text.matchAll(QUOTED_WORD)].map(([, word]) => word)))];
  return fields
    .filter(
      ({ isWord, tokens }) =>
        isWord && values.length > 1 && tokens.length > 0 && tokens.every((token) => values.includes(token)),
    )
    .map((field) => ({ kind: 'choice', values, field, sentence: told[0], isWeak: true }));
}

function matchesIn(text: string, context: KnownProblem): Match[] {
  const inSigns = chainGroupsIn(text).map((group): Match => {
    const isEmpty = isOfIndexes(group, context);
    return { ...group, captures: [], isEmpty, read: (spot) => (isEmpty ? { contents: [] } : readChains(group, spot)) };
  });
  const inWords = WORDINGS.flatMap(({ restriction, pattern }) =>
    [...text.matchAll(pattern)].map(({ 0: whole, index: start, ...groups }): Match => {
      const captures = Object.entries(groups).flatMap(([key, value]) =>
        /^\d+$/.test(key) && typeof value === 'string' ? value : [],
      );
      return { start, end: start + whole.length, captures, read: (spot) => restriction.read(spot) };
    }),
  );
  return [...inSigns, ...inWords].sort((a, b) => a.start - b.start);
}

/** What holds only "if" something else does, or only "for some" values, cannot be written as a plain rule. */
function isConditional(text: string, { start, end }: SentenceSpan): boolean {
  const before = text.slice(0, start).split(/[;(]/).at(-1) ?? '';
  const isOfSome = SOME_VALUES.test(before) || SOME_VALUES.test(text.slice(end).split(/[,;]/)[0]);
  return CONDITION.test(before) || isOfSome || /^,? ?(if|when|unless)\b/.test(text.slice(end));
}

function clauseStart(text: string, at: number, understood: readonly SentenceSpan[]): number {
  const afterRestrictions = understood
    .filter(({ end }) => end <= at)
    .map(({ end }) => end + (/^ ?(,? ?(and|且)|,)/.exec(text.slice(end, at))?.[0].length ?? -end));
  const afterMarks = [...text.slice(0, at).matchAll(/;|, and that|[^ -~],(?=[^ ])/g)].map(
    ({ 0: mark, index }) => index + mark.length,
  );
  return Math.max(0, ...afterRestrictions, ...afterMarks);
}

/** The last match before `at`, or else the first after it. */
function spansOf(words: RegExp | string, text: string, at: number): SentenceSpan[] {
  const pattern = typeof words === 'string' ? new RegExp(words.replace(/\W/g, '\\$&')) : words;
  const spans = [...text.matchAll(everywhere(pattern))].map(({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
  }));
  const nearest = spans.findLast(({ end }) => end <= at) ?? spans.at(0);
  return nearest ? [nearest] : [];
}

/** As in "For queries of the second type, 1 <= x <= n". */
function kindOfQueryIn(text: string, { fields }: KnownProblem): (SentenceSpan & { opening: string }) | undefined {
  const match = KIND_OF_QUERY.exec(text);
  const name = match?.slice(1).find((group) => group !== undefined);
  const kinds = fields.find(({ line }) => line.opening !== undefined)?.part.lines ?? [];
  const opening = name && kinds.at(ORDINALS.includes(name) ? ORDINALS.indexOf(name) : Number(name) - 1)?.opening;
  return match && opening ? { start: match.index, end: match.index + match[0].length, opening } : undefined;
}
