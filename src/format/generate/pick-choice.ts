// Picks a number of a field that may have choices or a step.
import type { Random } from '../../core/random';
import { type Int, add, divide, greatest, least, multiply, subtract } from '../integers';
import type { Loop } from '../loop';
import { type NumberChoices, roundedDown, roundedUp } from '../number-choices';
import type { Interval } from './narrowing';
import type { Pick } from './scales';

/** Moves both ends to legal numbers. An interval that lies in a gap gives the next one above, if there is one. */
export function onChoices(interval: Interval, choices: NumberChoices | undefined): Interval {
  if (!choices || interval[0] > interval[1]) return interval;
  const low = choices.atLeast(interval[0]);
  return low === undefined ? [1, 0] : [low, greatest(low, choices.atMost(interval[1]) ?? low)];
}

/** The scale picks a choice and then a step of it, so that the -1 of `-1 | 1..1e9` is not a rarity. */
export function pickNumber(
  interval: Interval,
  choices: NumberChoices | undefined,
  scale: Pick,
  random: Random,
  loop: Loop,
): Int {
  if (!choices) return scale(random, interval[0], interval[1], loop);
  const [low, high] = onChoices(interval, choices);
  const runs = choices.runs.filter((run) => roundedUp(run, greatest(low, run.low)) <= least(high, run.high));
  if (runs.length === 0) return low;
  const run = runs[runs.length === 1 ? 0 : Number(scale(random, 0, runs.length - 1, loop))];
  const from = roundedUp(run, greatest(low, run.low));
  const [first, last] = [from, roundedDown(run, least(high, run.high))].map((end) => divide(end, run.step));
  return add(from, multiply(subtract(scale(random, first, last, loop), first), run.step));
}
