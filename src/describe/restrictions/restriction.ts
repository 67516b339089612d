// A restriction is a few wordings, each beside its examples, and a way to read them.
// No restriction depends on the order of the others: all are matched against the whole sentence.
import type { ClaimContent } from '../claims';
import type { Sentence } from '../sentences';
import type { KnownProblem } from '../subjects';

/** From `start` up to `end`, in a sentence's plain notation. */
export interface SentenceSpan {
  readonly start: number;
  readonly end: number;
}

/** Where a wording has matched. */
export interface Spot extends SentenceSpan {
  readonly sentence: Sentence;
  readonly context: KnownProblem;
  /** What its groups have caught. */
  readonly captures: readonly string[];
  /** The sentence up to here, without what has been understood. */
  readonly before: string;
  /** The end of that: from the last semicolon, or from the "and" after the last restriction. */
  readonly clause: string;
  readonly after: string;
}

export interface Understanding {
  readonly contents: readonly ClaimContent[];
  readonly isWeak?: boolean;
  /** More of the sentence that is understood along with the wording, such as the noun that is its subject. */
  readonly alsoMeant?: readonly (RegExp | string)[];
}

/**
 * The sentence is added to a small problem of that kind, from test/support/small-problems.js.
 * The draft must then have the text `gives`, which it lacks without the sentence, and no doubt.
 */
export type RestrictionExample = readonly [
  problem: 'list' | 'words' | 'points' | 'graph' | 'links' | 'number' | 'numeral',
  sentence: string,
  gives: string,
];

export interface Restriction {
  readonly wordings: readonly (readonly [
    pattern: RegExp,
    example: RestrictionExample,
    ...more: RestrictionExample[],
  ])[];
  /** Undefined if it is not clear what the words are about. They then stay unread. */
  read(spot: Spot): Understanding | undefined;
}

const OPERAND = /(?:\d+(?:\.\d+)?(?:e\d+)?[a-z]?|[a-z]\d?(?:_i)?)(?![\w'])/.source;

/** Catches a short formula, with the spaces around it. */
export const FORMULA = new RegExp(String.raw` ?((?<!\w)(?:- ?)?${OPERAND}(?: ?[-+*/^] ?${OPERAND}){0,4}) ?`);
