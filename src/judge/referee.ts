import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { timeOf } from '../core/runs';
import type { Test } from './exam';
import { type Attempt, type Trial, hasAnswered } from './trial';

/** Past this, runs compete for memory and caches more than they gain. */
export const LANES: number = Math.min(availableParallelism(), 8);

const SHORTEST_LEASH_SECONDS = 0.1;
/** An input of this size takes much memory, so no other is made while it runs. */
const LARGE_INPUT_BYTES = 1 << 20;

export interface Pace {
  /** How many runs may go at once. */
  readonly lanes: number;
  /** The time for each. */
  readonly seconds: number;
  /** Whether the runs may be warm, since what they find will be confirmed. */
  readonly isRough?: boolean;
  /** Whether that is left to the caller, who only needs the last of many failures. */
  readonly confirmsLater?: boolean;
}

/** Tries one program on tests, alone or side by side. */
export class Referee {
  /** The longest that it has taken to answer. */
  private slowestMs: number = 0;

  constructor(
    private readonly attempt: Attempt,
    /** The time limit. */
    readonly seconds: number,
    private readonly signal: AbortSignal,
  ) {}

  async try(
    test: Test,
    seconds: number = this.seconds,
    signal: AbortSignal = this.signal,
    { isRough, confirmsLater }: Partial<Pace> = {},
  ): Promise<Trial> {
    const first = await this.attempt(test, seconds, signal, isRough);
    const trial = first.confirm && !confirmsLater ? await first.confirm(signal) : first;
    if (hasAnswered(trial)) this.slowestMs = Math.max(this.slowestMs, timeOf(trial.run));
    return trial;
  }

  /** A time that is well above what the program has needed so far, and at least `share` of the limit. */
  leash(share: number): number {
    return Math.min(this.seconds, Math.max(this.seconds * share, (3 * this.slowestMs) / 1000, SHORTEST_LEASH_SECONDS));
  }

  /** Runs a test that took too long again, alone and with the whole limit, unless the first run leaves no doubt. */
  async retimed(trial: Trial, pace: Pace): Promise<Trial> {
    const wasFair = pace.lanes === 1 && pace.seconds === this.seconds;
    const isClear = wasFair && trial.run.stoppedFor !== undefined;
    return trial.fault !== 'time-limit' || isClear ? trial : this.try(trial.test);
  }

  /**
   * Runs tests side by side, and returns the first one in order that `isWanted`. No run is left
   * going when it returns. Tests that were started but not judged are handed back as `unjudged`.
   */
  async findFirst(
    tests: Iterator<Test> | AsyncIterator<Test>,
    pace: Pace,
    isWanted: (trial: Trial) => boolean,
  ): Promise<{ found?: Trial; unjudged: Test[] }> {
    const rest = new AbortController();
    const signal = AbortSignal.any([this.signal, rest.signal]);
    setMaxListeners(0, signal);
    const started: { test: Test; trial: Promise<Trial> }[] = [];
    try {
      for (;;) {
        signal.throwIfAborted();
        while (started.length < pace.lanes && started.every(({ test }) => test.input.length < LARGE_INPUT_BYTES)) {
          const next = await tests.next();
          if (next.done) break;
          const trial = this.try(next.value, pace.seconds, signal, pace);
          // Its failure is met when its turn comes.
          trial.catch(() => undefined);
          started.push({ test: next.value, trial });
        }
        const trial = await started.shift()?.trial;
        if (!trial || isWanted(trial)) return { found: trial, unjudged: started.map(({ test }) => test) };
      }
    } finally {
      rest.abort();
      await Promise.allSettled(started.map(({ trial }) => trial));
    }
  }
}
