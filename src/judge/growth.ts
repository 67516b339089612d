// Times a test that was too slow at growing sizes, to tell the user what kind of slowness it is.
import { timeOf } from '../core/runs';
import { type Test, testOf } from './exam';
import type { Examination } from './examination';
import { hasAnswered } from './trial';

const FIRST_SIZE = 4;
const LEASH_SECONDS = 0.6;
const MOST_STEPS = 16;
const REFINEMENTS = 3;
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

/** Undefined if the test has no sizes, or even the smallest is too slow. */
export async function measureGrowth({ timer, exam }: Examination, { name, growth }: Test): Promise<Trend | undefined> {
  if (!growth || growth.size <= FIRST_SIZE) return undefined;
  const leash = Math.min(timer.seconds, LEASH_SECONDS);
  const timings: Timing[] = [];
  async function isInTime(size: number): Promise<boolean> {
    const trial = await timer.try(testOf(exam.kit, name, growth?.at(size) ?? []), leash);
    if (hasAnswered(trial)) timings.push({ size, ms: timeOf(trial.run) });
    return hasAnswered(trial);
  }

  const step = Math.max(1.3, (growth.size / FIRST_SIZE) ** (1 / MOST_STEPS));
  let tooSlow = FIRST_SIZE;
  while (tooSlow < growth.size && (await isInTime(tooSlow))) tooSlow = Math.min(Math.ceil(tooSlow * step), growth.size);
  for (let round = 0; round < REFINEMENTS && timings.length > 0; round++) {
    const last = timings[timings.length - 1];
    const middle = Math.floor((last.size + tooSlow) / 2);
    if (middle === last.size || last.ms > (leash * 1000) / 3) break;
    if (!(await isInTime(middle))) tooSlow = middle;
  }
  return trendOf(timings, timer.seconds * 1000, growth.size);
}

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
