// Changes to any sequence, be it of numbers, words or letters.
import { listOf } from '../../core/lists';
import type { Random } from '../../core/random';

/** Changes one stretch. `other` is a sequence of the same kind. */
export function rearranged<Item>(items: readonly Item[], other: readonly Item[], random: Random): Item[] {
  const [start, end] = stretchOf(items.length, random);
  const stretch = items.slice(start, end);
  const replacement = random.pick<() => readonly Item[]>([
    () => (stretch.length < items.length ? [] : stretch),
    () => listOf(random.int(2, 4), () => stretch).flat(),
    () => stretch.toReversed(),
    () => stretch.toSorted((a, b) => (a < b ? -1 : a > b ? 1 : 0)),
    () => stretch.with(0, stretch[stretch.length - 1]).with(-1, stretch[0]),
    () => Array<Item>(stretch.length).fill(random.pick(items)),
    () => stretch.concat(other.slice(...stretchOf(other.length, random))),
    () => other.slice(...stretchOf(other.length, random)),
  ])();
  return items.slice(0, start).concat(replacement, items.slice(end));
}

/** Never empty. A single place and the whole are both likely. */
export function stretchOf(length: number, random: Random): [start: number, end: number] {
  const size = random.pick([1, length, random.int(1, length), random.int(1, Math.min(length, 4))]);
  const start = random.int(0, length - size);
  return [start, start + size];
}
