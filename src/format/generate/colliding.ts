// Lists of integers that collide in the standard hash tables, which hash an integer to itself.
import { listOf } from '../../core/lists';
import { type Int, add, between, divide, multiply, subtract } from '../integers';
import type { Pick } from './scales';

/** With fewer keys in one chain, a table is hardly slower. */
const FEWEST_KEYS = 500;
const LARGEST_PYTHON_TABLE = 2 ** 17;
/** A set of Python looks at so many slots in a row before it jumps. */
const SET_STRIDE = 10;

/** The value at each position of a list of this length. Undefined if the range has no room for it. */
export type Collider = (low: Int, high: Int, length: number) => ((position: number) => Int) | undefined;

/** `onCollision` hears that some list has had room. The others are random. */
export function pickingBy(collider: Collider, onCollision: () => void): Pick {
  const known = new Map<string, ReturnType<Collider>>();
  return (random, low, high, { position, length }) => {
    if (length < FEWEST_KEYS) return between(random, low, high);
    const key = `${low} ${high} ${length}`;
    // A range that moves with each element is no use, and would fill the map.
    if (!known.has(key) && known.size < 20) known.set(key, collider(low, high, length));
    const value = known.get(key)?.(position);
    if (value === undefined) return between(random, low, high);
    onCollision();
    return value;
  };
}

/**
 * For C++, whose tables have a prime number of buckets, and grow through `bucketCounts`. Multiples of one such prime share
 * a bucket. Where there are too few of them for the table to grow that far, other keys come first.
 */
export function inBuckets(bucketCounts: readonly number[]): Collider {
  return (low, high, length) => {
    const options = bucketCounts.map((prime, place) => {
      const first = multiply(add(divide(subtract(low, 1), prime), 1), prime);
      const needed = (bucketCounts[place - 1] ?? 0) + 1;
      const keys = Math.min(prime, length, Number(divide(subtract(high, first), prime)) + 1);
      const others = Math.max(0, needed - keys);
      return {
        prime,
        first,
        keys,
        others,
        cost: needed > length || keys < FEWEST_KEYS ? 0 : keys * (length - others - keys / 2),
      };
    });
    const best = options.toSorted((a, b) => b.cost - a.cost).at(0);
    if (!best?.cost) return undefined;
    const { prime, first, keys, others } = best;
    return (position) =>
      position < others ? add(first, position + 1) : add(first, multiply((position - others) % keys, prime));
  };
}

/**
 * For CPython. The first key takes the slot of the key 1, the next ones fill the slots that are tried after that one,
 * and then 1 comes again and again.
 */
export function alongProbes(table: 'dict' | 'set'): Collider {
  return (low, high, length) => {
    // A dict doubles when it is two thirds full, and a set grows fourfold at three fifths.
    const [growth, leastFill] = table === 'dict' ? [2, 0.34] : [4, 0.16];
    let size = LARGEST_PYTHON_TABLE;
    while (size > FEWEST_KEYS && (size + 1 > high || size * leastFill > length / 2)) size /= growth;
    const count = Math.ceil(size * (table === 'dict' ? leastFill : Math.min(0.55, length / 2 / size)));
    if (low > 1 || count < FEWEST_KEYS) return undefined;

    const slots = new Set<number>();
    for (let slot = 1; slots.size < count; slot = (5 * slot + 1) % size) {
      const stride = table === 'set' && slot + SET_STRIDE <= size ? SET_STRIDE : 1;
      for (const near of listOf(stride, (step) => slot + step)) slots.add(near);
    }
    const keys = [...slots].map((slot) => (slot <= 1 ? size + slot : slot));
    return (position) => keys.at(position) ?? 1;
  };
}
