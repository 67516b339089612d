// Generating is bounded by a count of work and not by the clock, so a seed gives the same outcome on any machine.
import type { Value } from './tree';

/** One unit is about what it takes to pick, print and read back a plain number. */
export const MOST_WORK = 20_000_000;

/**
 * What the steps of generating cost in that unit. They are rough, and need only be right within a small factor:
 * their job is to end a hopeless format in a few seconds, while the largest input of a usual one still fits.
 */
export const WORK = {
  list: 1,
  /** It is drawn, checked against the others and shuffled, before its two numbers are printed. */
  edge: 4,
  /** Throwing and catching cost far more than the picks of a line. */
  retry: 30,
  /** Letters are handled in bulk, so four cost as much as a number. */
  letter: 1 / 4,
  word: 1.25,
  lineOfEither: 1 / 2,
  /** Finding the nearest of a field's choices. */
  choices: 2,
  /** Working out the share of a total that one value may take. */
  quota: 3,
  /** Looking a value up among all the earlier ones, as a factor. */
  distinct: 5,
} as const;

export class OutOfWork extends Error {}

export class Budget {
  spent: number = 0;

  constructor(readonly limit: number = MOST_WORK) {}

  spend(work: number): void {
    if ((this.spent += work) > this.limit) throw new OutOfWork();
  }
}

export function workOf(value: Value): number {
  if (typeof value === 'bigint') return Math.abs(Number(value)) < 1e30 ? 8 : value.toString(16).length / 2;
  return typeof value === 'string' ? 1 + value.length * WORK.letter : 1;
}
