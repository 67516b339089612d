// The cases that an input is made of, as far as the judge must handle them.
import type { AnswerDoubt, Legality } from './doubts';
import type { MarkedText } from './marked-text';

export interface InputModel<Case> {
  /** The most cases to put in one file, and how many the limits are taken to cover. */
  readonly perFile: { readonly most: number; readonly timed: number };
  readonly shrinkPasses: readonly ShrinkPass<Case>[];
  /** For what must change in several cases at once. They keep the number of cases. */
  readonly filePasses?: readonly ShrinkPass<readonly Case[]>[];
  /** The file in pieces whose counts are at most `size`. An empty one only shows that work is going on. */
  pieces?(cases: readonly Case[], size: number): Iterable<readonly Case[]>;
  print(cases: readonly Case[]): string;
  /** Whether the statement allows these cases in one file, as far as the model knows it. */
  isLegal(cases: readonly Case[]): boolean;
  /** How sure it is that a file which `isLegal` allows is really legal. */
  readonly legality: Legality;
  /** The sizes and the highest values in a file. Every file gives the same names, in the same order. */
  measure(cases: readonly Case[]): Measure[];
  size(testCase: Case): number;
  /** Small cases, the most telling first. */
  small(): Iterable<Case>;
}

export interface ShrinkPass<Case> {
  /** Cases of lower size, the boldest first. They are legal if `testCase` is. */
  simpler(testCase: Case): Iterable<Case>;
}

/** The highest value that a name of the statement has in one input. */
export interface Measure {
  readonly name: string;
  readonly value: number | bigint;
  /** Whether the size of the input depends on it. */
  readonly isCount: boolean;
}

/** The same file at other sizes, to see how the time grows. */
export interface Growth<Case> {
  readonly size: number;
  at(size: number): readonly Case[];
  /** A size in words, such as "200 boxes". */
  describe(size: number): string;
  /** To be said if the solution is too slow only near the full size. */
  readonly caveat?: string;
}

/** The first test with a wrong output, in a sample that holds many. Long texts are cut short. */
export interface WrongTest {
  /** Counted from 1. */
  readonly number: number;
  readonly count: number;
  readonly input: string;
  readonly expected: MarkedText;
  readonly actual: MarkedText;
  /** False if only the numbers of lines suggest that the sample is a row of tests. */
  readonly isSure: boolean;
}

export interface Mismatch {
  /** Shrinking keeps to one kind, so that what is said of the small input was true of the first. */
  readonly kind: 'value' | 'missing' | 'text' | 'spacing';
  readonly sentence: string;
  /** The first case with a wrong value, counted from 0. */
  readonly wrongCase?: number;
  /** The words of the output that differ, counted from 0. */
  readonly wrongWords?: readonly number[];
  readonly wrongTest?: WrongTest;
  /** How far off a decimal is. Shrinking keeps this too. */
  readonly degree?: number;
  /** Given if the output may be right all the same. */
  readonly doubt?: AnswerDoubt;
}
