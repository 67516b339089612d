import type { Play } from '../../core/game';
import { type Chains, createChains } from './chains';
import { type Gains, createGains } from './gains';
import { type Click, JUDGE_MAX_BOXES, type Position, type Row, pointsFor } from './rules';
import { Runs, countRuns } from './runs';

/** One set of tables serves every row of the judge's size, since allocating would cost as much as solving. */
const shared: Tables = tablesFor(JUDGE_MAX_BOXES, JUDGE_MAX_BOXES);

interface Tables {
  readonly runs: Runs;
  readonly gains: Gains;
  readonly chains: Chains;
}

export function bestScore(row: Row): number {
  return scoreOf(filledFor(row));
}

/** The highest final score from a position, and the clicks that reach it. */
export function bestPlay({ row, score }: Position): Play<Click> {
  const tables = filledFor(row.map((box) => box.color));
  return { answer: score + scoreOf(tables), moves: bestClicks(tables) };
}

function tablesFor(mostRuns: number, mostBoxes: number): Tables {
  const runs = new Runs(mostRuns);
  const gains = createGains(mostRuns);
  return { runs, gains, chains: createChains(mostRuns, mostBoxes, runs, gains) };
}

/**
 * A play splits the runs into one-color groups that do not cross. docs/algorithms.md gives the
 * recurrence and the reason that each pruning is exact. Gains are 32-bit and run numbers 16-bit,
 * which holds for the 5,000 boxes that the reader admits.
 */
function filledFor(row: Row): Tables {
  const runCount = countRuns(row);
  const tables = row.length <= JUDGE_MAX_BOXES ? shared : tablesFor(runCount, row.length);
  const { runs, gains, chains } = tables;
  runs.load(row);
  gains.reset(runCount);
  chains.reset();
  const { next } = runs;
  for (let first = runCount - 1; first >= 0; first--) {
    chains.startAt(first);
    for (let last = next[first]; last < runCount; last = next[last]) {
      gains.offerGroup(first, last, chains.extendTo(last));
    }
    gains.finishRow(first);
  }
  return tables;
}

function scoreOf({ runs, gains }: Tables): number {
  let score = gains.of(0, runs.count);
  for (let run = 0; run < runs.count; run++) score += pointsFor(runs.length[run]);
  return score;
}

function bestClicks({ runs, gains, chains }: Tables): Click[] {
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
