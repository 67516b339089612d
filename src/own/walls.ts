// Finds the sizes at which a brute force stops answering, since an answer from beyond them proves nothing.
// A loop up to `1LL << n` runs out of time from about n = 30 on, but at n = 63 it ends at once, with a wrong answer.
import type { Measure } from '../core/cases';

/** Enough to show where answers lie. A search of hours needs no more memory. */
const MOST_ANSWERS = 5000;

type Sizes = readonly number[];

/** Two sizes that ran out of time, with no answer between them. One alone may be about that one input. */
interface Wall {
  readonly from: Sizes;
  readonly to: Sizes;
}

/** Most walls stand at some count, whatever the values are. Others need a value too, as with a loop up to `1 << k`. */
export class Walls {
  private readonly byCounts: WallsOfSize = new WallsOfSize(({ isCount }) => isCount);
  private readonly byAll: WallsOfSize = new WallsOfSize(() => true);

  noteAnswer(measures: readonly Measure[]): void {
    this.byCounts.noteAnswer(measures);
    this.byAll.noteAnswer(measures);
  }

  noteTimeout(measures: readonly Measure[]): void {
    this.byCounts.noteTimeout(measures);
    this.byAll.noteTimeout(measures);
  }

  hide(measures: readonly Measure[]): boolean {
    return this.byCounts.hide(measures) || this.byAll.hide(measures);
  }
}

class WallsOfSize {
  private readonly answered: Map<string, Sizes> = new Map();
  private readonly timeouts: Sizes[] = [];
  private walls: Wall[] = [];

  /** A size is made of the measures that `counts` accepts. */
  constructor(private readonly counts: (measure: Measure) => boolean) {}

  noteAnswer(measures: readonly Measure[]): void {
    const size = this.sizeOf(measures);
    if (this.answered.size < MOST_ANSWERS) this.answered.set(size.join(), size);
    this.walls = this.walls.filter((wall) => !breaks(size, wall));
  }

  noteTimeout(measures: readonly Measure[]): void {
    const size = this.sizeOf(measures);
    for (const other of this.timeouts) {
      const wall = isBelow(other, size) ? { from: other, to: size } : { from: size, to: other };
      const stands = isBelow(wall.from, wall.to) && ![...this.answered.values()].some((each) => breaks(each, wall));
      if (stands) this.walls.push(wall);
    }
    this.timeouts.push(size);
  }

  hide(measures: readonly Measure[]): boolean {
    const size = this.sizeOf(measures);
    return this.walls.some(({ to }) => isBelow(to, size));
  }

  private sizeOf(measures: readonly Measure[]): Sizes {
    return measures.filter(this.counts).map(({ value }) => Number(value));
  }
}

function breaks(answered: Sizes, { from, to }: Wall): boolean {
  return isWithin(from, answered) && !isBelow(to, answered);
}

function isWithin(inner: Sizes, outer: Sizes): boolean {
  return inner.length === outer.length && inner.every((value, index) => value <= outer[index]);
}

function isBelow(lower: Sizes, higher: Sizes): boolean {
  return isWithin(lower, higher) && !isWithin(higher, lower);
}
