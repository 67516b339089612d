// Finds a value that a distinct sequence has not used yet.
import { type Int, add } from '../integers';
import type { Sequence } from '../loop';
import type { NumberChoices } from '../number-choices';
import { NO_WAY_ON } from '../state';
import type { Interval } from './narrowing';

/** For each sequence, a shortcut from a taken value toward the next free one. Without them, a permutation takes quadratic time. */
const skipsBySequence: WeakMap<Sequence, Map<Int, Int>> = new WeakMap();

/** The first from `wanted` upward, or failing that from the low end. */
export function nextFree(sequence: Sequence, wanted: Int, [low, high]: Interval, choices?: NumberChoices): Int {
  if (sequence.admits(wanted)) return wanted;
  const skips = skipsBySequence.get(sequence) ?? new Map<Int, Int>();
  skipsBySequence.set(sequence, skips);
  const after = (value: Int): Int => choices?.atLeast(add(value, 1)) ?? add(value, 1);
  for (const start of [wanted, low]) {
    const passed: Int[] = [];
    let value = start;
    for (; !sequence.admits(value); value = skips.get(value) ?? after(value)) passed.push(value);
    for (const taken of passed) skips.set(taken, value);
    if (value <= high) return value;
  }
  throw NO_WAY_ON;
}
