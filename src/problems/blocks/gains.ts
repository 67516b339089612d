/** Still below every real gain after the 2 that finishRow adds. */
const NO_GROUP = -9;

/**
 * For every stretch of runs, how much more its best play scores than clicking each run alone.
 * Rows are filled from the last run to the first. Memory is O(runs²).
 */
export class Gains {
  private readonly table: Int32Array;
  private readonly rowOffset: Int32Array;
  /** For the row in hand: the best gain, by stretch end, when its first run is not clicked alone. */
  private readonly grouped: Int32Array;
  /** For each run, the ends of the stretches in which it is worth closing a group on it. */
  private readonly ends: Uint16Array;
  private readonly endsLimit: Int32Array;

  constructor(private readonly runCount: number) {
    const cells = ((runCount + 1) * (runCount + 2)) / 2;
    this.table = new Int32Array(cells);
    this.ends = new Uint16Array(cells);
    this.endsLimit = new Int32Array(runCount + 1);
    this.grouped = new Int32Array(runCount + 1).fill(NO_GROUP);
    this.rowOffset = new Int32Array(runCount + 1);
    for (let run = 0; run < runCount; run++) {
      this.rowOffset[run + 1] = this.rowOffset[run] + runCount - run;
    }
  }

  /** The gain of the runs from `first` up to, but not including, `end`. */
  of(first: number, end: number): number {
    return this.table[this.rowOffset[first] + end];
  }

  /** Offers the row of `first` its best group that closes on run `last`. */
  offerGroup(first: number, last: number, gain: number): void {
    const { table, ends, grouped } = this;
    grouped[last + 1] = gain;
    // If the next run would rather reach back into this stretch, no best play splits here.
    const next = last + 2;
    if (next > this.runCount || gain < max(grouped[next], this.of(first + 1, next))) return;

    const rest = this.rowOffset[last + 1];
    for (let index = this.endsLimit[last + 1], limit = this.endsLimit[last]; index < limit; index++) {
      const end = ends[index];
      grouped[end] = max(grouped[end], gain + table[rest + end]);
    }
  }

  /** Writes the row of `first`, once all its groups have been offered. */
  finishRow(first: number): void {
    const { table, ends, grouped, runCount } = this;
    const row = this.rowOffset[first];
    const rest = this.rowOffset[first + 1];
    let endCount = this.endsLimit[first + 1];
    let bestGrouped = NO_GROUP;
    let previousAlone = 0;
    for (let end = first + 1; end <= runCount; end++) {
      const alone = table[rest + end];
      bestGrouped = max(bestGrouped, grouped[end]);
      table[row + end] = max(bestGrouped, alone);
      // Keep this end if going on to a later run loses even with one more box attached,
      // and the stretch gains more than the one just shorter. Both tests are sign bits.
      ends[endCount] = end;
      endCount += ((bestGrouped + 2 - alone) & (previousAlone - alone)) >>> 31;
      previousAlone = alone;
    }
    this.endsLimit[first] = endCount;
    grouped.fill(NO_GROUP, first);
  }
}

/** Math.max compiles to a branch, which these loops mispredict. */
function max(a: number, b: number): number {
  const lead = (b - a) | 0;
  return (a + (lead & ~(lead >> 31))) | 0;
}
