import type { Int } from '../integers';

/** Gives, for any value, how many different ones of these are lower. */
export function ranksOf(values: readonly Int[]): (value: Int) => number {
  const isPlain = values.every((value) => typeof value === 'number');
  const sorted = isPlain ? new Float64Array(values).sort() : values.toSorted((a, b) => (a < b ? -1 : 1));
  const different = sorted.filter((value, index) => value !== sorted[index - 1]);
  return (value) => {
    let [low, high] = [0, different.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (different[middle] < value) low = middle + 1;
      else high = middle;
    }
    return low;
  };
}
