import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { ignore } from '../core/log';
import type { Test } from './test';
import type { AnyTrial } from './trial';

/** Past this, runs compete for memory and caches more than they gain. */
export const LANES: number = Math.min(availableParallelism(), 8);

/** An input of this size takes much memory, so no other is made while it runs. */
const LARGE_INPUT_BYTES = 1 << 20;

export interface Hunt {
  readonly lanes: number;
  readonly signal: AbortSignal;
  attempt(this: void, test: Test, signal: AbortSignal): Promise<AnyTrial>;
  /** Hears of each trial, in the order of the tests. */
  isWanted(this: void, trial: AnyTrial): boolean;
}

/**
 * Runs tests side by side, and returns the first trial in order that is wanted. No run is left going when it returns.
 * Tests that were started but not judged are handed back as `unjudged`.
 */
export async function findFirst(
  tests: Iterator<Test> | AsyncIterator<Test>,
  { lanes, attempt, isWanted, ...hunt }: Hunt,
): Promise<{ found?: AnyTrial; unjudged: Test[] }> {
  const rest = new AbortController();
  const signal = AbortSignal.any([hunt.signal, rest.signal]);
  setMaxListeners(0, signal);
  const started: { test: Test; trial: Promise<AnyTrial> }[] = [];
  try {
    for (;;) {
      signal.throwIfAborted();
      while (started.length < lanes && started.every(({ test }) => test.input.length < LARGE_INPUT_BYTES)) {
        const next = await tests.next();
        if (next.done) break;
        const trial = attempt(next.value, signal);
        // A rejection is thrown below, when this trial is awaited. Until then it must not count as unhandled.
        trial.catch(ignore);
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
