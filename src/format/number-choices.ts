import { t } from '@vscode/l10n';
import { quotable } from '../core/output-text';
import { type Int, add, divide, greatest, least, multiply, subtract } from './integers';
import { DeadEnd } from './state';
import type { Choice, Expr, Field } from './syntax';
import { valueText } from './print';

/** The numbers from low to high, a step apart. */
export interface Progression {
  readonly low: Int;
  readonly high: Int;
  readonly step: Int;
}

/** The numbers of `-1 | 1..n`, or of `100..1e6 step 100`. */
export class NumberChoices {
  /** None is empty, each ends on a number of its own, and the highest comes last. */
  readonly runs: readonly Progression[];
  /** How far apart the numbers are, if that is the same throughout. Otherwise 1. */
  readonly step: Int;

  constructor(choices: readonly Choice[], evaluate: (expr: Expr) => Int) {
    this.runs = choices
      .map(({ low, high, step }) => ({ low: evaluate(low), high: evaluate(high), step: evaluate(step) }))
      .filter(({ low, high, step }) => low <= high && step > 0)
      .map((run) => ({ ...run, high: roundedDown(run, run.high) }))
      .sort((a, b) => Number(subtract(a.high, b.high)));
    this.step = this.runs.length === 1 ? this.runs[0].step : 1;
  }

  has(value: Int): boolean {
    return this.runs.some((run) => value >= run.low && value <= run.high && roundedDown(run, value) === value);
  }

  atMost(value: Int): Int | undefined {
    let best: Int | undefined;
    for (const run of this.runs)
      if (run.low <= value) best = greatest(best ?? run.low, roundedDown(run, least(value, run.high)));
    return best;
  }

  atLeast(value: Int): Int | undefined {
    let best: Int | undefined;
    for (const run of this.runs)
      if (run.high >= value) best = least(best ?? run.high, roundedUp(run, greatest(value, run.low)));
    return best;
  }

  /** The nearest allowed value. It rounds toward 0 where it can, so that a count never outgrows its lists. */
  pull(value: Int): Int {
    const [below, above] = [this.atMost(value), this.atLeast(value)];
    const goesUp = value === 0 ? add(below ?? 0, above ?? 0) <= 0 : value < 0;
    const pulled = goesUp ? (above ?? below) : (below ?? above);
    if (pulled === undefined) throw new DeadEnd();
    return pulled;
  }

  describe(field: Field): string {
    const texts = this.runs.map((run) => {
      const [low, high, step] = [run.low, run.high, run.step].map((value) => valueText(field, value));
      return low === high ? low : `${low}..${high}${run.step === 1 ? '' : ` step ${step}`}`;
    });
    return t('one of {0}', quotable(texts.join(' | '), 80));
  }
}

export function roundedDown({ low, step }: Progression, value: Int): Int {
  return step === 1 ? value : add(low, multiply(divide(subtract(value, low), step), step));
}

export function roundedUp(run: Progression, value: Int): Int {
  return roundedDown(run, add(value, subtract(run.step, 1)));
}
