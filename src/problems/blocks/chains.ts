import type { Gains } from './gains';
import type { Runs } from './runs';

/** A jump to a run from an earlier one of its color, over all that stands between. */
interface Link {
  readonly from: number;
  readonly gapGain: number;
  /** A chain with more boxes than this does at least as well by a path that skips less. */
  readonly maxBoxes: number;
}

/**
 * The ways to gather runs of one color into a group that starts at a given run.
 *
 * A chain with k boxes and gain g is worth g + 2ky once y more boxes join it: a line in y.
 * Each run keeps the upper envelope of the chains that end on it, in order of size.
 */
export class Chains {
  private readonly boxes: number[] = [];
  private readonly gain: number[] = [];
  private readonly lastRun: number[] = [];
  private readonly parent: number[] = [];
  private count: number = 0;

  private readonly envelopeStart: Int32Array;
  private readonly envelopeEnd: Int32Array;
  /** For each run, the links into it that can win, nearest first. */
  private readonly links: Link[][];

  // The chains that could be extended to the run in hand, and their gains if they are.
  private readonly offered: number[] = [];
  private readonly offeredGain: number[] = [];
  private offerCount: number = 0;

  constructor(
    private readonly runs: Runs,
    private readonly gains: Gains,
  ) {
    this.envelopeStart = new Int32Array(runs.count);
    this.envelopeEnd = new Int32Array(runs.count);
    this.links = runs.length.map((): Link[] => []);
  }

  /** Forgets all chains and begins new ones. Every later run must have been a start before. */
  startAt(first: number): void {
    this.boxes[0] = this.runs.length[first];
    this.gain[0] = 0;
    this.lastRun[0] = first;
    this.parent[0] = -1;
    this.count = 1;
  }

  /** Extends the chains to the next run of their color, and returns the best gain there. */
  extendTo(run: number): number {
    const { boxes, gain, offered, offeredGain, envelopeStart, envelopeEnd } = this;
    const first = this.lastRun[0];
    const links = this.links[run];
    const pairGain = 2 * this.runs.length[run];
    const mostToJoin = 2 * this.runs.boxesAfter[run];

    let count = 0;
    let bestNow = 0;
    let bestNowGain = -1;
    let bestLater = 0;
    let bestLaterGain = -1;
    let index = 0;
    for (; index < links.length && links[index].from > first; index++) {
      const { from, gapGain, maxBoxes } = links[index];
      for (let chain = envelopeStart[from], end = envelopeEnd[from]; chain < end; chain++) {
        const size = boxes[chain];
        if (size > maxBoxes) break;
        const now = gain[chain] + size * pairGain + gapGain;
        const later = now + size * mostToJoin;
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
    const gapGain = this.gains.of(first + 1, run);
    const direct = boxes[0] * pairGain + gapGain;
    if (direct > bestNowGain) {
      const lead = direct - bestNowGain - 1;
      const spare = count === 0 ? 0xffff : (lead / (2 * (boxes[offered[bestNow]] - boxes[0]))) | 0;
      const isNew = index === links.length;
      if (spare > 0 && isNew) links.push({ from: first, gapGain, maxBoxes: boxes[0] + spare });
      if (direct + boxes[0] * mostToJoin > bestLaterGain) bestLater = count;
      bestNow = count;
      offered[count] = 0;
      offeredGain[count++] = direct;
    }

    this.offerCount = count;
    envelopeStart[run] = this.count;
    this.keep(bestNow, run);
    if (boxes[offered[bestLater]] > boxes[offered[bestNow]]) {
      this.keepBetween(bestNow, bestLater, run);
      this.keep(bestLater, run);
    }
    envelopeEnd[run] = this.count;
    return offeredGain[bestNow];
  }

  /** The runs of the best chain that ends on `run`, from left to right. */
  bestEndingOn(run: number): number[] {
    const members: number[] = [];
    for (let chain = this.envelopeStart[run]; chain >= 0; chain = this.parent[chain]) {
      members.push(this.lastRun[chain]);
    }
    return members.reverse();
  }

  private keep(offer: number, run: number): void {
    const chain = this.count++;
    this.boxes[chain] = this.boxes[this.offered[offer]] + this.runs.length[run];
    this.gain[chain] = this.offeredGain[offer];
    this.lastRun[chain] = run;
    this.parent[chain] = this.offered[offer];
  }

  /** Keeps the offers that rise above the point where two lines of the envelope cross. */
  private keepBetween(small: number, large: number, run: number): void {
    const { boxes, offered, offeredGain } = this;
    const extraBoxes = boxes[offered[large]] - boxes[offered[small]];
    const lostGain = offeredGain[small] - offeredGain[large];
    let best = small;
    let bestHeight = offeredGain[small] * extraBoxes + boxes[offered[small]] * lostGain;
    for (let offer = 0; offer < this.offerCount; offer++) {
      const height = offeredGain[offer] * extraBoxes + boxes[offered[offer]] * lostGain;
      if (height > bestHeight) {
        bestHeight = height;
        best = offer;
      }
    }
    if (best === small) return;
    this.keepBetween(small, best, run);
    this.keep(best, run);
    this.keepBetween(best, large, run);
  }
}
