/** Still below every real gain after the 2 that finishRow adds. */
const NO_GROUP = -9;

/**
 * For every stretch of runs, how much more its best play scores than clicking each run alone.
 * Rows are filled from the last run to the first. Memory is O(runs²).
 */
export interface Gains {
  /** Old gains need no clearing: each is written before it is read, and an empty stretch's stays 0. */
  reset(runCount: number): void;
  /** The gain of the runs from `first` up to, but not including, `end`. */
  of(first: number, end: number): number;
  /** Offers the row of `first` its best group that closes on run `last`. */
  offerGroup(first: number, last: number, gain: number): void;
  /** Writes the row of `first`, once all its groups have been offered. */
  finishRow(first: number): void;
}

// A closure and not a class, because V8 then compiles the tables' addresses into the loops.
export function createGains(mostRuns: number): Gains {
  const cells = ((mostRuns + 1) * (mostRuns + 2)) / 2;
  const table = new Int32Array(cells);
  const rowOffset = new Int32Array(mostRuns + 1);
  for (let run = 0; run < mostRuns; run++) rowOffset[run + 1] = rowOffset[run] + mostRuns - run;
  /** For the row in hand: the best gain, by stretch end, when its first run is not clicked alone. */
  const grouped = new Int32Array(mostRuns + 1).fill(NO_GROUP);
  /** For each run, the ends of the stretches in which it is worth closing a group on it. */
  const ends = new Uint16Array(cells);
  const endsLimit = new Int32Array(mostRuns + 1);
  let runCount = 0;

  function reset(count: number): void {
    runCount = count;
    endsLimit[count] = 0;
  }

  function of(first: number, end: number): number {
    return table[rowOffset[first] + end];
  }

  function offerGroup(first: number, last: number, gain: number): void {
    grouped[last + 1] = gain;
    // If the next run would rather reach back into this stretch, no best play splits here.
    const next = last + 2;
    if (next > runCount || gain < max(grouped[next], of(first + 1, next))) return;

    const rest = rowOffset[last + 1];
    for (let index = endsLimit[last + 1], limit = endsLimit[last]; index < limit; index++) {
      const end = ends[index];
      grouped[end] = max(grouped[end], gain + table[rest + end]);
    }
  }

  function finishRow(first: number): void {
    const row = rowOffset[first];
    const rest = rowOffset[first + 1];
    let endCount = endsLimit[first + 1];
    let bestGrouped = NO_GROUP;
    let previousAlone = 0;
    for (let end = first + 1, limit = runCount; end <= limit; end++) {
      const alone = table[(rest + end) | 0];
      bestGrouped = max(bestGrouped, grouped[end]);
      grouped[end] = NO_GROUP;
      table[(row + end) | 0] = max(bestGrouped, alone);
      // Keep this end if going on to a later run loses even with one more box attached,
      // and the stretch gains more than the one just shorter. Both tests are sign bits.
      ends[endCount] = end;
      endCount = (endCount + (((bestGrouped + 2 - alone) & (previousAlone - alone)) >>> 31)) | 0;
      previousAlone = alone;
    }
    endsLimit[first] = endCount;
  }

  /** Math.max compiles to a branch, which these loops mispredict. */
  function max(a: number, b: number): number {
    const lead = (b - a) | 0;
    return (a + (lead & ~(lead >> 31))) | 0;
  }

  return { reset, of, offerGroup, finishRow };
}
