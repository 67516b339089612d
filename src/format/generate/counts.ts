// Picks the numbers that decide how large an input is, and notes how large it has become.
import type { Random } from '../../core/random';
import { type Int, add, between, divide, greatest, least, subtract } from '../integers';
import { NO_WAY_ON } from '../state';
import type { Field } from '../syntax';
import type { Recipe } from './recipe';

export class CountPicker {
  /** The highest count so far, and its name. */
  largestCount: { name: string; value: number } = { name: '', value: 0 };
  private isFirst: boolean = true;
  /** For each name that makes the input large, how often it was near its top, and how often not. */
  private readonly reaches: Map<Field, { near: number; short: number }> = new Map();

  constructor(
    /** False for a format such as `a: 1..9, b: 1..9`, which is large only by its values. */
    private readonly hasCounts: boolean,
    private readonly recipe: Recipe,
    private readonly random: Random,
  ) {}

  /** Whether nine counts in ten were near their tops. Without counts, each name must have been there once. */
  get hasReachedTops(): boolean {
    return [...this.reaches.values()].every(({ near, short }) => (this.hasCounts ? near >= 9 * short : near > 0));
  }

  /** The length of a list that no number in the input announces. */
  rounds(name: string, low: Int, high: Int): Int {
    if (low > high) throw NO_WAY_ON;
    const count = this.pick(low, high);
    this.take(name, count);
    return count;
  }

  /** Within the recipe's cap. A range that starts above the cap still gets half a cap of room. */
  pick(low: Int, high: Int): Int {
    const { cap, isLargest, firstCount } = this.recipe;
    if (this.isFirst && firstCount === 'fewest') return least(high, greatest(low, 1));
    const top = cap === Infinity ? high : least(high, greatest(cap, add(low, cap >> 1)));
    return isLargest ? top : between(this.random, low, top);
  }

  take(name: string, count: Int): void {
    this.noteLength(name, count);
    this.isFirst = false;
  }

  /** The length of a word may be the largest count, but is never the first one, which counts tests. */
  noteLength(name: string, length: Int): void {
    if (length > this.largestCount.value) this.largestCount = { name, value: Number(length) };
  }

  noteReach(field: Field, value: Int, high: Int): void {
    const top = this.hasCounts ? this.pick(field.alphabet ? 1 : value, high) : high;
    const reach = this.reaches.get(field) ?? { near: 0, short: 0 };
    this.reaches.set(field, reach);
    reach[subtract(top, value) <= greatest(2, divide(top, 10)) ? 'near' : 'short']++;
  }
}
