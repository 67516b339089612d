import type { Solution } from '../../core/problem';
import { Chains } from './chains';
import { Gains } from './gains';
import { type Click, type Position, pointsFor } from './rules';
import { type Runs, toRuns } from './runs';

/**
 * The highest final score from a position, and the clicks that reach it.
 *
 * A play splits the runs into one-color groups that do not cross. docs/algorithms.md gives the
 * recurrence and the reason that each pruning is exact. Gains are 32-bit and run numbers 16-bit,
 * which holds for the 5,000 boxes that the reader admits.
 */
export function solve(position: Position): Solution<Click> {
  const runs = toRuns(position.row.map((box) => box.color));
  const gains = new Gains(runs.count);
  const chains = new Chains(runs, gains);
  for (let first = runs.count - 1; first >= 0; first--) {
    chains.startAt(first);
    for (let last = runs.next[first]; last < runs.count; last = runs.next[last]) {
      gains.offerGroup(first, last, chains.extendTo(last));
    }
    gains.finishRow(first);
  }

  const moves = bestClicks(runs, gains, chains);
  const score = runs.length.reduce((sum, length) => sum + pointsFor(length), position.score);
  return { answer: score + gains.of(0, runs.count), moves };
}

function bestClicks(runs: Runs, gains: Gains, chains: Chains): Click[] {
  const clicks: Click[] = [];

  function bestGroup(first: number, end: number): number[] {
    const best = gains.of(first, end);
    if (best === gains.of(first + 1, end)) return [first];
    chains.startAt(first);
    let last = runs.next[first];
    while (chains.extendTo(last) + gains.of(last + 1, end) < best) last = runs.next[last];
    return chains.bestEndingOn(last);
  }

  function clear(first: number, end: number, boxesBefore: number): void {
    while (first < end) {
      const color = runs.color[first];
      let count = 0;
      for (const run of bestGroup(first, end)) {
        clear(first, run, boxesBefore + count);
        count += runs.length[run];
        first = run + 1;
      }
      clicks.push({ box: boxesBefore + 1, color, count, points: pointsFor(count) });
    }
  }

  clear(0, runs.count, 0);
  return clicks;
}
