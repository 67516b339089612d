import type { Gains } from './gains';
import type { Runs } from './runs';

/**
 * The ways to gather runs of one color into a group that starts at a given run.
 *
 * A chain with k boxes and gain g is worth g + 2ky once y more boxes join it: a line in y.
 * Each run keeps the upper envelope of the chains that end on it, in order of size.
 */
export interface Chains {
  /** Forgets the last row. */
  reset(): void;
  /** Forgets all chains and begins new ones. Every later run must have been a start before. */
  startAt(first: number): void;
  /** Extends the chains to the next run of their color, and returns the best gain there. */
  extendTo(run: number): number;
  /** The runs of the best chain that ends on `run`, from left to right. */
  bestEndingOn(run: number): number[];
}

// A closure for the same reason as createGains.
export function createChains(mostRuns: number, mostBoxes: number, runs: Runs, gains: Gains): Chains {
  const { length: runLength, boxesAfter } = runs;

  // The chains of one envelope differ in size, and at most every second run has an envelope.
  const mostChains = ((mostRuns + 1) >> 1) * mostBoxes;
  const boxes = new Int32Array(mostChains);
  const gain = new Int32Array(mostChains);
  const lastRun = new Int32Array(mostChains);
  const parent = new Int32Array(mostChains);
  const envelopeStart = new Int32Array(mostRuns);
  const envelopeEnd = new Int32Array(mostRuns);
  let chainCount = 0;

  // A link is a jump to a run from an earlier one of its color, over all that stands between.
  // Each run has a stretch of these arrays for the links into it that can win, nearest first.
  const linksStart = new Int32Array(mostRuns + 1);
  for (let run = 0; run < mostRuns; run++) linksStart[run + 1] = linksStart[run] + (run >> 1);
  const linksEnd = new Int32Array(mostRuns + 1);
  const linkFrom = new Int32Array(linksStart[mostRuns]);
  const linkGapGain = new Int32Array(linksStart[mostRuns]);
  /** A chain with more boxes than this does at least as well by a path that skips less. */
  const linkMaxBoxes = new Int32Array(linksStart[mostRuns]);

  // The chains that could be extended to the run in hand, and their gains if they are.
  const offered = new Int32Array(mostChains);
  const offeredGain = new Int32Array(mostChains);

  function startAt(first: number): void {
    boxes[0] = runLength[first];
    gain[0] = 0;
    lastRun[0] = first;
    parent[0] = -1;
    chainCount = 1;
  }

  function extendTo(run: number): number {
    const first = lastRun[0];
    const pairGain = 2 * runLength[run];
    const mostToJoin = 2 * boxesAfter[run];

    let count = 0;
    let bestNow = 0;
    let bestNowGain = -1;
    let bestLater = 0;
    let bestLaterGain = -1;
    let link = linksStart[run];
    const linkLimit = linksEnd[run];
    for (; link < linkLimit && linkFrom[link] > first; link++) {
      const from = linkFrom[link];
      const gapGain = linkGapGain[link];
      const maxBoxes = linkMaxBoxes[link];
      for (let chain = envelopeStart[from], end = envelopeEnd[from]; chain < end; chain++) {
        const size = boxes[chain];
        if (size > maxBoxes) break;
        const now = (gain[chain] + Math.imul(size, pairGain) + gapGain) | 0;
        const later = (now + Math.imul(size, mostToJoin)) | 0;
        if (now > bestNowGain) {
          bestNowGain = now;
          bestNow = count;
        }
        if (later > bestLaterGain) {
          bestLaterGain = later;
          bestLater = count;
        }
        offered[count] = chain;
        offeredGain[count++] = now;
      }
    }

    // The direct link has the fewest boxes, so if it does not win now it never will.
    const gapGain = gains.of(first + 1, run);
    const direct = boxes[0] * pairGain + gapGain;
    if (direct > bestNowGain) {
      const lead = direct - bestNowGain - 1;
      const spare = count === 0 ? 0xffff : (lead / (2 * (boxes[offered[bestNow]] - boxes[0]))) | 0;
      if (spare > 0 && link === linkLimit) {
        linkFrom[link] = first;
        linkGapGain[link] = gapGain;
        linkMaxBoxes[link] = boxes[0] + spare;
        linksEnd[run]++;
      }
      if (direct + boxes[0] * mostToJoin > bestLaterGain) bestLater = count;
      bestNow = count;
      offered[count] = 0;
      offeredGain[count++] = direct;
    }

    envelopeStart[run] = chainCount;
    keep(bestNow, run);
    const extraBoxes = boxes[offered[bestLater]] - boxes[offered[bestNow]];
    if (count > 2) keepBetween(bestNow, bestLater, count, run);
    if (extraBoxes > 0) keep(bestLater, run);
    envelopeEnd[run] = chainCount;
    return offeredGain[bestNow];
  }

  function keep(offer: number, run: number): void {
    const chain = chainCount++;
    boxes[chain] = boxes[offered[offer]] + runLength[run];
    gain[chain] = offeredGain[offer];
    lastRun[chain] = run;
    parent[chain] = offered[offer];
  }

  /** Keeps the offers that rise above the point where two lines of the envelope cross. */
  function keepBetween(small: number, large: number, offerCount: number, run: number): void {
    const extraBoxes = boxes[offered[large]] - boxes[offered[small]];
    if (extraBoxes < 2) return;
    const lostGain = offeredGain[small] - offeredGain[large];
    let best = small;
    let bestHeight = offeredGain[small] * extraBoxes + boxes[offered[small]] * lostGain;
    for (let offer = 0; offer < offerCount; offer++) {
      const height = offeredGain[offer] * extraBoxes + boxes[offered[offer]] * lostGain;
      if (height > bestHeight) {
        bestHeight = height;
        best = offer;
      }
    }
    if (best === small) return;
    keepBetween(small, best, offerCount, run);
    keep(best, run);
    keepBetween(best, large, offerCount, run);
  }

  function bestEndingOn(run: number): number[] {
    const members: number[] = [];
    for (let chain = envelopeStart[run]; chain >= 0; chain = parent[chain]) members.push(lastRun[chain]);
    return members.reverse();
  }

  return { reset: () => linksEnd.set(linksStart), startAt, extendTo, bestEndingOn };
}
