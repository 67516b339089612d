import type { Row } from './rules';

/** A row with its equal neighbors merged. */
export class Runs {
  count: number = 0;
  readonly color: Float64Array;
  readonly length: Int32Array;
  /** The next run of the same color, or `count` if there is none. */
  readonly next: Int32Array;
  /** How many boxes of the same color stand to the right. */
  readonly boxesAfter: Int32Array;

  constructor(mostRuns: number) {
    this.color = new Float64Array(mostRuns);
    this.length = new Int32Array(mostRuns);
    this.next = new Int32Array(mostRuns);
    this.boxesAfter = new Int32Array(mostRuns);
  }

  load(row: Row): void {
    const { color, length, next, boxesAfter } = this;
    let count = 0;
    for (let box = 0; box < row.length; box++) {
      if (box > 0 && row[box] === row[box - 1]) {
        length[count - 1]++;
      } else {
        color[count] = row[box];
        length[count++] = 1;
      }
    }
    for (let run = count - 1; run >= 0; run--) {
      let following = run + 1;
      while (following < count && color[following] !== color[run]) following++;
      next[run] = following;
      boxesAfter[run] = following < count ? boxesAfter[following] + length[following] : 0;
    }
    this.count = count;
  }
}

export function countRuns(row: Row): number {
  let count = Math.min(row.length, 1);
  for (let box = 1; box < row.length; box++) if (row[box] !== row[box - 1]) count++;
  return count;
}
