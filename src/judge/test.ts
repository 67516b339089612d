import { createHash } from 'node:crypto';
import type { InputModel, Growth, Measure } from '../core/cases';
import { encode } from '../core/decode';
import type { Legality } from '../core/doubts';
import { chunks } from '../core/lists';
import type { AnyRun } from '../core/runs';

/** One input to run a solution on. */
export interface Test<Case = unknown> {
  readonly name: string;
  readonly input: Uint8Array;
  readonly legality: Legality;
  /** Given if it is the user's file of this name, or is made from that. */
  readonly file?: 'as-it-is' | 'shrunk';
  /** Empty if no format has read it. It can then be shrunk only by its `offers`. */
  readonly cases: readonly Case[];
  /** Given if a file beside the input holds the answer. */
  readonly answer?: Uint8Array;
  /** A brute force that cannot answer it is at fault, and not merely slow. */
  readonly needsAnswer?: boolean;
  /** The user's own generator printed it. */
  readonly isFromGenerator?: boolean;
  /** Its sizes, where they cannot be taken from its cases. */
  readonly measures?: readonly Measure[];
  readonly offers?: Offers<Case>;
  /** Given if a warm runtime has made it. Tells whether a fresh process makes the same. */
  readonly isMadeAfresh?: () => Promise<boolean>;
  readonly growth?: Growth<Case>;
  /** Given if it is made to defeat one method, and says how. It is slow only as a whole, so it is not shrunk for that. */
  readonly ifSlow?: string;
  /** Each of its cases belongs in a teacher's set. */
  readonly isEssential?: boolean;
  /** To be said if it is run. */
  readonly remark?: string;
  /** Hears how the solution ran, so that later tests can follow from that. */
  readonly onRun?: (run: AnyRun) => void;
}

/** Whatever has made a test may know how to make smaller ones. */
export interface Offers<Case> {
  /** It asks `mayGoOn` before each try, since many tries may pass with nothing to offer. */
  smaller(mayGoOn: () => boolean): AsyncIterable<Test<Case>>;
  /** A note for the report, given if the offers are only other random inputs and not smaller forms of this one. */
  readonly caveat?: string;
}

export type Tests<Case> = Iterable<Test<Case>> | AsyncIterable<Test<Case>>;

/** The cases must be legal, as far as the model knows. */
export function testOf<Case>(
  model: Pick<InputModel<Case>, 'print' | 'legality'>,
  name: string,
  cases: readonly Case[],
): Test<Case> {
  return { name, input: encode(model.print(cases)), legality: model.legality, cases };
}

/** A test of other cases, which come from those of `source`. If that breaks a game's limits, so may this. */
export function derivedTest<Case>(model: InputModel<Case>, source: Test<Case>, cases: readonly Case[]): Test<Case> {
  const test: Test<Case> = { ...testOf(model, source.name, cases), file: source.file && 'shrunk' };
  const isOverLimits = source.legality !== 'sure' && source.legality.kind === 'over-limits' && !model.isLegal(cases);
  return isOverLimits ? { ...test, legality: source.legality } : test;
}

/** The test as files of at most `size` cases. */
export function piecesOf<Case>(model: InputModel<Case>, test: Test<Case>, size: number): Test<Case>[] {
  return [...chunks(test.cases, size)].map((cases) => derivedTest(model, test, cases));
}

/** Empty if no format has read it. */
export function measuresOf<Case>(
  { measures, cases }: Test<Case>,
  model: Pick<InputModel<Case>, 'measure'>,
): readonly Measure[] {
  return measures ?? (cases.length > 0 ? model.measure(cases) : []);
}

export function caseCountOf(test: Test): number {
  return Math.max(1, test.cases.length);
}

export function digest(content: Uint8Array | string): string {
  return createHash('sha1').update(content).digest('base64');
}
