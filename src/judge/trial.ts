import type { Mismatch } from '../core/cases';
import { type AnyRun, type Measured, endedNormally } from '../core/runs';
import { type Evidence, answerDoubtOf } from './evidence';
import type { Test } from './test';
import { type Fault, isOverLimit } from './verdicts';

/** One run of a solution on one test, judged with any care. */
export interface AnyTrial extends Evidence {
  readonly test: Test;
  readonly run: AnyRun;
  /** Undefined if the right answer is not known. */
  readonly answer?: Uint8Array;
  /** Its output was judged, and found right. */
  readonly isRight?: boolean;
  /** Tells faults of one verdict apart. Shrinking keeps it. */
  readonly kind?: string;
  readonly mismatch?: Mismatch;
  /** The input was left out as illegal, or the run shows nothing either way. */
  readonly isVoid?: boolean;
}

/** A trial with full care. Only this can go into a report, and it cannot hold a warm run. */
export interface Trial extends AnyTrial {
  readonly care: 'full';
  readonly run: Measured;
}

export interface FailedTrial extends Trial {
  readonly fault: Fault;
}

export function isConfirmed(trial: AnyTrial): trial is Trial {
  return trial.care === 'full' && !trial.run.isWarm;
}

export function hasFailed(trial: Trial): trial is FailedTrial {
  return trial.fault !== undefined;
}

/** Whether the program ran to its end, with no output that is surely wrong. It may still have broken a limit. */
export function hasAnswered(trial: AnyTrial): boolean {
  const { fault, run } = trial;
  return fault === undefined || answerDoubtOf(trial) !== undefined || (isOverLimit(fault) && endedNormally(run));
}
