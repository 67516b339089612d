// Generating is bounded by a count of work and not by the clock, so a seed gives the same outcome on any machine.
import type { Value } from './tree';

/** One unit is about what it takes to pick, print and read back a plain number. */
export const MOST_WORK = 20_000_000;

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
  return typeof value === 'string' ? 1 + value.length / 4 : 1;
}
