// Times a test that was too slow at growing sizes, to tell the user what kind of slowness it is.
import { timeOf } from '../core/runs';
import type { CheckContext } from './context';
import { type Test, testOf } from './test';
import { type Timing, type Trend, trendOf } from './trend';
import { hasAnswered } from './trial';

const FIRST_SIZE = 4;
const SHORT_LIMIT_SECONDS = 0.6;
const MOST_STEPS = 16;
const REFINEMENTS = 3;

/** Undefined if the test has no sizes, or even the smallest is too slow. */
export async function measureGrowth(
  { timer, problem }: CheckContext,
  { name, growth }: Test,
): Promise<Trend | undefined> {
  if (!growth || growth.size <= FIRST_SIZE) return undefined;
  const shortLimit = Math.min(timer.seconds, SHORT_LIMIT_SECONDS);
  const timings: Timing[] = [];
  async function isInTime(size: number): Promise<boolean> {
    const trial = await timer.try(testOf(problem.model, name, growth?.at(size) ?? []), shortLimit);
    if (hasAnswered(trial)) timings.push({ size, ms: timeOf(trial.run) });
    return hasAnswered(trial);
  }

  const step = Math.max(1.3, (growth.size / FIRST_SIZE) ** (1 / MOST_STEPS));
  let tooSlow = FIRST_SIZE;
  while (tooSlow < growth.size && (await isInTime(tooSlow))) tooSlow = Math.min(Math.ceil(tooSlow * step), growth.size);
  for (let round = 0; round < REFINEMENTS && timings.length > 0; round++) {
    const last = timings[timings.length - 1];
    const middle = Math.floor((last.size + tooSlow) / 2);
    if (middle === last.size || last.ms > (shortLimit * 1000) / 3) break;
    if (!(await isInTime(middle))) tooSlow = middle;
  }
  return trendOf(timings, timer.seconds * 1000, growth.size);
}
