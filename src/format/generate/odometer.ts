import { type Random, seededRandom } from '../../core/random';

/** Later choices are left to chance, since whatever draws until it succeeds would never end on the same draw. */
const MOST_WHEELS = 200;

/** Stands in for randomness, and goes through every sequence of choices in turn. */
export class Odometer implements Random {
  private readonly wheels: { value: number; last: number }[] = [];
  private readonly chance: Random = seededRandom(0);
  private used: number = 0;

  int(min: number, max: number): number {
    if (this.used === MOST_WHEELS) return this.chance.int(min, max);
    this.wheels[this.used] ??= { value: 0, last: max - min };
    return Math.min(max, min + this.wheels[this.used++].value);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.int(0, items.length - 1)];
  }

  /** False once every sequence has been given. */
  advance(): boolean {
    this.used = 0;
    this.wheels.length = this.wheels.findLastIndex(({ value, last }) => value < last) + 1;
    const wheel = this.wheels.at(-1);
    if (wheel) wheel.value++;
    return wheel !== undefined;
  }
}
