import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import type { Test } from '../core/exam';
import { timeOf } from '../core/runs';
import { type Attempt, type Trial, hasAnswered, voidTrial } from './trial';

/** Past this, runs compete for memory and caches more than they gain. */
export const LANES: number = Math.min(availableParallelism(), 8);

const SHORTEST_LEASH_SECONDS = 0.1;

export interface Pace {
  /** How many runs may go at once. */
  readonly lanes: number;
  /** The time for each. */
  readonly seconds: number;
}

/** Tries one program on tests, alone or side by side. */
export class Referee<Case = unknown> {
  /** The start of what the first noisy run wrote. */
  firstStderr: string | undefined;
  /** The longest that it has taken to answer. */
  private slowestMs: number = 0;

  constructor(
    private readonly attempt: Attempt<Case>,
    /** The time limit. */
    readonly seconds: number,
    private readonly signal: AbortSignal,
    private readonly observe?: (trial: Trial<Case>) => void,
  ) {}

  async try(test: Test<Case>, seconds: number = this.seconds, signal: AbortSignal = this.signal): Promise<Trial<Case>> {
    const made = test.make ? await test.make(signal) : test;
    if (!made) return voidTrial(test);
    const trial = await this.attempt(made, seconds, signal);
    if (trial.run.stderr !== '') this.firstStderr ??= trial.run.stderr;
    if (hasAnswered(trial)) this.slowestMs = Math.max(this.slowestMs, timeOf(trial.run));
    this.observe?.(trial);
    return trial;
  }

  /** A time that is well above what the program has needed so far, and at least `share` of the limit. */
  leash(share: number): number {
    return Math.min(this.seconds, Math.max(this.seconds * share, (3 * this.slowestMs) / 1000, SHORTEST_LEASH_SECONDS));
  }

  /** Runs a test that took too long again, alone and with the whole limit, unless the first run leaves no doubt. */
  async retimed(trial: Trial<Case>, pace: Pace): Promise<Trial<Case>> {
    const wasFair = pace.lanes === 1 && pace.seconds === this.seconds;
    const isClear = wasFair && trial.run.stoppedFor !== undefined;
    return trial.fault !== 'time-limit' || isClear ? trial : this.try(trial.test);
  }

  /**
   * Runs tests side by side, and returns the first one in order that `isWanted`. No run is left
   * going when it returns. Tests that were started but not judged are handed back as `unjudged`.
   */
  async findFirst(
    tests: Iterator<Test<Case>>,
    { lanes, seconds }: Pace,
    isWanted: (trial: Trial<Case>) => boolean,
  ): Promise<{ found?: Trial<Case>; unjudged: Test<Case>[] }> {
    const rest = new AbortController();
    const cancel = (): void => rest.abort();
    this.signal.throwIfAborted();
    this.signal.addEventListener('abort', cancel);
    setMaxListeners(0, rest.signal);
    const started: { test: Test<Case>; trial: Promise<Trial<Case>> }[] = [];
    try {
      for (;;) {
        while (started.length < lanes) {
          const next = tests.next();
          if (next.done) break;
          const trial = this.try(next.value, seconds, rest.signal);
          // Its failure is met when its turn comes.
          trial.catch(() => undefined);
          started.push({ test: next.value, trial });
        }
        const trial = await started.shift()?.trial;
        if (!trial || isWanted(trial)) return { found: trial, unjudged: started.map(({ test }) => test) };
      }
    } finally {
      this.signal.removeEventListener('abort', cancel);
      cancel();
      await Promise.allSettled(started.map(({ trial }) => trial));
    }
  }
}
