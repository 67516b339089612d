// Ways to pick a value from a range. Mistakes hide in particular ones, whatever the sizes.
import type { Random } from '../../core/random';
import { type Int, add, between, clamp, divide, greatest, int, least, multiply, subtract } from '../integers';

/** One token to be picked: the `position`th of `length` in its array or column. */
export interface Slot {
  readonly low: Int;
  readonly high: Int;
  readonly position: number;
  readonly length: number;
}

type Pick = (random: Random, slot: Slot) => Int;

/** Where 32-bit and 64-bit integers and doubles give out, alone or when squared or added. */
const BOUNDARIES: readonly Int[] = [
  46_341,
  2 ** 30,
  2 ** 31,
  2 ** 32,
  3_037_000_500,
  int(2n ** 53n),
  int(2n ** 62n),
  int(2n ** 63n),
];

/** One of the `count` values nearest to 0. */
function nearZero(count: number): Pick {
  return (random, { low, high }) => {
    const start = greatest(low, least(-Math.floor(count / 2), subtract(high, count - 1)));
    return between(random, start, least(high, add(start, count - 1)));
  };
}

const along = ({ low, high, position, length }: Slot): Int =>
  divide(multiply(subtract(high, low), position), Math.max(1, length - 1));

export const SCALES = {
  pair: nearZero(2),
  tiny: nearZero(3),
  small: nearZero(11),
  medium: nearZero(201),
  any: (random, { low, high }) => between(random, low, high),
  /** As often short as long. */
  anyLength(random, slot) {
    const reach = int(10n ** BigInt(random.int(1, String(greatest(slot.high, subtract(0, slot.low))).length)));
    const center = clamp(0, slot.low, slot.high);
    return between(random, greatest(slot.low, subtract(center, reach)), least(slot.high, add(center, reach)));
  },
  low: (_, { low }) => low,
  high: (_, { high }) => high,
  nearHigh: (random, { low, high }) => greatest(low, subtract(high, random.int(0, 2))),
  ends: (random, { low, high }) =>
    clamp(random.int(0, 1) ? add(low, random.int(0, 1)) : subtract(high, random.int(0, 1)), low, high),
  boundaries: (random, { low, high }) =>
    clamp(add(multiply(random.pick(BOUNDARIES), low < 0 ? random.pick([1, -1]) : 1), random.int(-2, 1)), low, high),
  alternating: (_, { low, high, position }) => (position % 2 ? high : low),
  rising: (_, slot) => add(slot.low, along(slot)),
  falling: (_, slot) => subtract(slot.high, along(slot)),
} satisfies Record<string, Pick>;

export type Scale = keyof typeof SCALES;
