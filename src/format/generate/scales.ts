// Ways to pick a value from a range. Mistakes hide in particular ones, whatever the sizes.
import type { Random } from '../../core/random';
import { type Int, add, between, clamp, divide, greatest, int, least, multiply, subtract } from '../integers';

export type Pick = (random: Random, low: Int, high: Int, turn: Turn) => Int;

/** The token to be picked is the `position`th of `length` in its array or column. */
export interface Turn {
  readonly position: number;
  readonly length: number;
}

/** Where 32-bit and 64-bit integers and doubles give out, alone or when squared or added. */
const BOUNDARIES = [46_341n, 2n ** 30n, 2n ** 31n, 2n ** 32n, 3_037_000_500n, 2n ** 53n, 2n ** 62n, 2n ** 63n].map(int);

/** One of the `count` values nearest to 0. */
function nearZero(count: number): Pick {
  return (random, low, high) => {
    const start = greatest(low, least(-Math.floor(count / 2), subtract(high, count - 1)));
    return between(random, start, least(high, add(start, count - 1)));
  };
}

function along(span: Int, { position, length }: Turn): Int {
  const steps = Math.max(1, length - 1);
  return typeof span === 'number'
    ? Math.min(span, Math.floor((span * position) / steps))
    : divide(multiply(span, position), steps);
}

export const SCALES = {
  pair: nearZero(2),
  tiny: nearZero(3),
  small: nearZero(11),
  medium: nearZero(201),
  any: between,
  /** The number of digits is drawn first, so that 7 is as likely to come as a number of nine digits. */
  anyLength: (random, low, high) => {
    const reach = int(10n ** BigInt(random.int(1, String(greatest(high, subtract(0, low))).length)));
    const center = clamp(0, low, high);
    return between(random, greatest(low, subtract(center, reach)), least(high, add(center, reach)));
  },
  low: (_, low) => low,
  high: (_, __, high) => high,
  nearHigh: (random, low, high) => greatest(low, subtract(high, random.int(0, 2))),
  ends: (random, low, high) =>
    clamp(random.int(0, 1) ? add(low, random.int(0, 1)) : subtract(high, random.int(0, 1)), low, high),
  boundaries: (random, low, high) =>
    clamp(add(multiply(random.pick(BOUNDARIES), low < 0 ? random.pick([1, -1]) : 1), random.int(-2, 1)), low, high),
  alternating: (_, low, high, { position }) => (position % 2 ? high : low),
  rising: (_, low, high, turn) => add(low, along(subtract(high, low), turn)),
  falling: (_, low, high, turn) => subtract(high, along(subtract(high, low), turn)),
} satisfies Record<string, Pick>;

export type Scale = keyof typeof SCALES;

export function pickBy(scale: Scale | Pick): Pick {
  return typeof scale === 'function' ? scale : SCALES[scale];
}
