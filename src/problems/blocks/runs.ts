/** A row with its equal neighbors merged. */
export interface Runs {
  readonly count: number;
  readonly color: readonly number[];
  readonly length: readonly number[];
  /** The next run of the same color, or `count` if there is none. */
  readonly next: Int32Array;
  /** How many boxes of the same color stand to the right. */
  readonly boxesAfter: Int32Array;
}

export function toRuns(row: readonly number[]): Runs {
  const color: number[] = [];
  const length: number[] = [];
  for (let box = 0; box < row.length; box++) {
    if (box > 0 && row[box] === row[box - 1]) {
      length[length.length - 1]++;
    } else {
      color.push(row[box]);
      length.push(1);
    }
  }

  const count = color.length;
  const next = new Int32Array(count);
  const boxesAfter = new Int32Array(count);
  const nearest = new Map<number, number>();
  for (let run = count - 1; run >= 0; run--) {
    const following = nearest.get(color[run]) ?? count;
    next[run] = following;
    boxesAfter[run] = following < count ? boxesAfter[following] + length[following] : 0;
    nearest.set(color[run], run);
  }
  return { count, color, length, next, boxesAfter };
}
