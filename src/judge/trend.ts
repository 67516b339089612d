// Tells what kind of slowness a row of timings shows.

/** No sensible solution is slower than about n⁶. A time that doubles with each box looks like n¹⁰ and more. */
const STEEPEST_POWER = 7.5;
/** Below this, or below half the start-up time, a difference is noise. */
const NOISE_MS = 4;
/** A trend needs a time that is this many times the noise. */
const TELLING_NOISES = 5;

export interface Timing {
  readonly size: number;
  readonly ms: number;
}

export type Trend =
  | { readonly kind: 'exponential'; readonly from: Timing; readonly to: Timing }
  /** `size` is where the time would reach the limit. */
  | { readonly kind: 'polynomial'; readonly size: number }
  /** Quick up to `size`, and then no answer at all. */
  | { readonly kind: 'abrupt'; readonly size: number };

/** Takes the timings in order of size. `failedSize` is known to be too slow. */
export function trendOf(timings: readonly Timing[], limitMs: number, failedSize: number): Trend | undefined {
  const to = timings.at(-1);
  if (!to) return undefined;
  const startUpMs = Math.min(...timings.map(({ ms }) => ms));
  const noiseMs = Math.max(NOISE_MS, startUpMs / 2);
  // Work that is lost in the noise was at most that much, so the growth is at least what this gives.
  const work = ({ ms }: Timing): number => Math.max(ms - startUpMs, noiseMs);
  const isTelling = work(to) >= TELLING_NOISES * noiseMs;
  const from = isTelling ? timings.findLast((timing) => work(timing) <= work(to) / 3) : undefined;
  if (!from) return { kind: 'abrupt', size: to.size };

  const power = Math.log(work(to) / work(from)) / Math.log(to.size / from.size);
  if (power > STEEPEST_POWER) return { kind: 'exponential', from, to };
  const reach = to.size * ((limitMs - startUpMs) / work(to)) ** (1 / power);
  // A test that its own trend says should have been easy has hit something else.
  if (reach > 2 * failedSize) return { kind: 'abrupt', size: to.size };
  return { kind: 'polynomial', size: Number(Math.max(to.size, Math.min(reach, failedSize * 0.9)).toPrecision(2)) };
}
