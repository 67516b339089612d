// All that the judge knows about a problem.
import type { Limits } from './limits';

export interface Exam<Case = unknown> {
  readonly limits: Limits;
  /** To be said if the limits are not the judge's own, unless the user has set both. */
  readonly limitsRemark?: string;
  readonly oracle: Oracle<Case>;
  /** Whether the oracle can answer an input that it has not seen. */
  readonly knowsAnswers: boolean;
  /** An input to run in place of all the stages. */
  readonly given?: Test<Case>;
  readonly cases: CaseKit<Case>;
  /** The search for a mistake, cheapest first. The seed decides every test and their order. */
  stages(seed: number): Stage<Case>[];
  /** Of a game: what the panel needs to replay a case. */
  replayKey?(testCase: Case): string;
  /** What the user should know about the result, such as what could not be checked. Asked at the end. */
  remarks?(): string[];
}

/** One input file. */
export interface Test<Case = unknown> {
  readonly name: string;
  readonly input: string;
  /** Given where the answer is known beforehand. */
  readonly expected?: string;
  /** Without them, the test cannot be shrunk. */
  readonly cases?: readonly Case[];
  readonly growth?: Growth<Case>;
  /** Its answer is not worth working out. */
  readonly isOnlyTimed?: boolean;
  /** It is known to break the statement, so a failure on it proves nothing. */
  readonly isIllegal?: boolean;
  /** Given where the test is costly, and is only made when its turn comes. There may turn out to be none. */
  make?(signal: AbortSignal): Promise<Test<Case> | undefined>;
  /** To be said if the solution is too slow only on tests like this one. */
  readonly caveat?: string;
}

/** The same test at other sizes, to see how the time grows. */
export interface Growth<Case> {
  readonly size: number;
  at(size: number): readonly Case[];
  /** A size in words, such as "200 boxes". */
  describe(size: number): string;
}

export const STAGE_IDS = ['saved', 'sample', 'own', 'small', 'random', 'sanitized', 'extremes'] as const;
export type StageId = (typeof STAGE_IDS)[number];

export interface Stage<Case = unknown> {
  readonly id: StageId;
  /** These run whatever the budget. */
  readonly core: readonly Test<Case>[];
  /** These extend the search, for as long as the budget lasts. */
  readonly more?: Iterable<Test<Case>>;
  /** The part of the remaining budget that it may use, and how many tests it gives the sanitized copy, where those are unusual. */
  readonly share?: number;
  readonly toSanitize?: number;
}

export interface Oracle<Case> {
  expect(test: Test<Case>, signal: AbortSignal): Promise<Expectation>;
  compare(test: Test<Case>, expected: string, actual: string, signal: AbortSignal): Promise<Mismatch | undefined>;
  /** Of a game: the best play of a case, as sentences. */
  prove?(testCase: Case, signal: AbortSignal): Promise<string[]>;
  /** Of a game: the known wrong idea that explains this output, if further answers bear it out. */
  hint?(failing: readonly Case[], output: string, ask: Ask<Case>): Promise<string | undefined>;
  /** Called before the solution is blamed. Throws Trouble if the oracle's own answer cannot be trusted. */
  vouch?(test: Test<Case>, signal: AbortSignal): Promise<void>;
}

/** What the solution prints for these cases, if it ends normally. */
export type Ask<Case> = (cases: readonly Case[]) => Promise<string | undefined>;

/** With `unknown`, only crashes and limits can be judged. With `illegal`, nothing can. */
export type Expectation = { readonly output: string } | 'unknown' | 'illegal';

export interface Mismatch {
  /** Shrinking keeps to one kind, so that what is said of the small input was true of the first. */
  readonly kind: 'value' | 'missing' | 'text' | 'spacing';
  readonly sentence: string;
  /** The first case with a wrong value, counted from 0. */
  readonly wrongCase?: number;
}

export interface ShrinkPass<Case> {
  /** Cases of lower size, the boldest first. They are legal if `testCase` is. */
  simpler(testCase: Case): Iterable<Case>;
}

export interface CaseKit<Case> {
  /** The most cases to put in one file, and how many the limits are taken to cover. */
  readonly perFile: { readonly most: number; readonly timed: number };
  readonly shrinkPasses: readonly ShrinkPass<Case>[];
  /** For what must change in several cases at once. They keep the number of cases. */
  readonly filePasses?: readonly ShrinkPass<readonly Case[]>[];
  print(cases: readonly Case[]): string;
  /** Whether the statement allows these cases in one file. */
  isLegal(cases: readonly Case[]): boolean;
  size(testCase: Case): number;
  /** Small cases, the most telling first. */
  small(): Iterable<Case>;
}

export function testOf<Case>(kit: Pick<CaseKit<Case>, 'print'>, name: string, cases: readonly Case[]): Test<Case> {
  return { name, input: kit.print(cases), cases };
}

export function caseCountOf(test: Test): number {
  return test.cases?.length ?? 1;
}
