// All that the judge knows about a problem.
import { createHash } from 'node:crypto';
import type { CaseKit, Growth, Mismatch } from '../core/cases';
import { encode } from '../core/decode';
import type { Limits } from '../core/limits';
import type { NamedFiles, Runner } from '../core/runs';
import { Trouble } from '../core/trouble';
import type { Investigation } from './investigate';
import type { Referee } from './referee';
import type { Report, StageId } from './report';
import type { Trial } from './trial';

export interface Exam<Case = unknown> {
  /** These are raised for slower languages. */
  readonly usualLimits: Limits;
  /** These take their place, and hold in every language. */
  readonly statedLimits: Partial<Limits>;
  /** Given if the solution must use these in place of its standard streams. */
  readonly files?: NamedFiles;
  /** Whether the user could say that it must. */
  readonly mayNameFiles: boolean;
  /** Connects a program to its files or its interactor, where it does not just read and print. */
  readonly wiring?: (run: Runner) => Runner;
  readonly oracle: Oracle<Case>;
  readonly kit: CaseKit<Case>;
  /** The whole search for a mistake. The solution's `sources` may suggest inputs. */
  stages(seed: number, sources?: readonly string[]): Stage<Case>[];
  /** The stage that runs one input of the user's. */
  stageFor(given: Given): Stage<Case>;
  /** What to say if a limit is our guess. `fixed` are those that the problem or the user has set. */
  limitsRemarks(fixed: Partial<Limits>): string[];
  /** Adds what only this problem can tell to a finished report. */
  annotate?(report: Report, seen: Investigation, referee: Referee): Promise<Report>;
}

/** An input file. That of a game has been read already, since it may be pasted text. */
export interface Given {
  readonly path: string;
  readonly cases?: readonly unknown[];
}

export interface Test<Case = unknown> {
  readonly name: string;
  readonly input: Uint8Array;
  /** With none, it cannot be shrunk. */
  readonly cases: readonly Case[];
  /** From a file of answers. */
  readonly answer?: Uint8Array;
  readonly growth?: Growth<Case>;
  /** To be said if it is run. */
  readonly remark?: string;
  /** Hears how it went, so that later tests can follow from it. */
  readonly onTrial?: (trial: Trial) => void;
}

export type Tests<Case> = Iterable<Test<Case>> | AsyncIterable<Test<Case>>;

/** How the judge treats a stage. */
export interface Policy {
  /** Its runs are short, so they go side by side. Long runs would distort each other's times. */
  readonly isLight: boolean;
  /** Its inputs are ours. Only answers to such inputs can earn Accepted. */
  readonly isGenerated: boolean;
  /** Each of its tests is run, whatever has failed, and gets its own place in the report. */
  readonly isListed: boolean;
  /** It runs the sanitized copy. */
  readonly isSanitized: boolean;
  /** How many of its first tests the sanitized copy runs too. */
  readonly toSanitize: number;
  /** How many of its tests a teacher's set may get. */
  readonly toExport: number;
  /** Before it starts, the sanitized copy spends a share of the budget on its `more`. */
  readonly sharesWithSanitized: boolean;
  /** The part of the remaining budget after which it starts none of `more`. */
  readonly share: number;
  /** Its `more` is meant to go on until that time is up, so it is never said to be cut short. */
  readonly isEndless: boolean;
  readonly shrinkSeconds: number;
  /** What a broken limit calls for. An input that is large on purpose would only shrink to the borderline. */
  readonly overLimit: 'report' | 'shrink' | 'measure';
}

export interface Stage<Case = unknown> extends Policy {
  /** Only a label. */
  readonly id: StageId;
  /** These run whatever the budget. Each call starts afresh, and makes the tests as they are wanted. */
  core(): Tests<Case>;
  /** These extend the search, for as long as the budget lasts. */
  more?(): Tests<Case>;
  /** Hears how each test went. It may throw Trouble. */
  onTrial?(trial: Trial): void;
  /** Called if it has passed. Says what it could not cover, or throws Trouble. */
  conclude?(): string[] | Promise<string[]>;
}

export interface Oracle<Case = unknown> {
  /** Only a rough answer may come from a warm run. */
  answer(test: Test<Case>, signal: AbortSignal, isRough?: boolean): Answer | Promise<Answer>;
  judge(
    test: Test<Case>,
    output: Uint8Array,
    answer: Uint8Array | undefined,
    signal: AbortSignal,
  ): Judgement | Promise<Judgement>;
  /** Whether it can judge an input that it has not seen. */
  canJudgeAny(): boolean | Promise<boolean>;
  /** False if the input is known to break the statement, so that a failure on it proves nothing. */
  admits(test: Test<Case>): boolean;
  /** Called before the solution is blamed for its output. Throws Trouble if the answer cannot be trusted. */
  vouch?(test: Test<Case>, signal: AbortSignal): Promise<void>;
}

/** The Trouble with just some answers. An oracle that has thrown it takes those as unknown from then on. */
export class UnsoundAnswer extends Trouble {}

/** With `illegal`, nothing can be judged. */
export type Answer = Uint8Array | 'unknown' | 'illegal';

export type Judgement = 'right' | 'unknown' | Mismatch;

export function testOf<Case>(kit: Pick<CaseKit<Case>, 'print'>, name: string, cases: readonly Case[]): Test<Case> {
  return { name, input: encode(kit.print(cases)), cases };
}

export function caseCountOf(test: Test): number {
  return Math.max(1, test.cases.length);
}

export function digest(content: Uint8Array | string): string {
  return createHash('sha1').update(content).digest('base64');
}
