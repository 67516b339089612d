// Cuts a range down to the values that the format's rules leave open.
import { type Int, add, divide, greatest, least, multiply, subtract } from '../integers';
import type { Lookup, State } from '../state';
import { type Comparison, type Expr, type Require, type Total, type Variable, isWithin } from '../syntax';
import type { Quota } from './plan';

export type Interval = readonly [low: Int, high: Int];

/** Assumes that `holds` changes at most once along the interval. If it holds at neither end, nothing is cut. */
export function narrowed([low, high]: Interval, holds: (value: Int) => boolean): Interval {
  const holdsAtLow = holds(low);
  if (holdsAtLow === holds(high)) return [low, high];
  let [left, right] = [low, high];
  while (subtract(right, left) > 1) {
    const middle = add(left, divide(subtract(right, left), 2));
    if (holds(middle) === holdsAtLow) left = middle;
    else right = middle;
  }
  return holdsAtLow ? [low, left] : [right, high];
}

export function withinRules(interval: Interval, { slot }: Variable, rules: readonly Require[], state: State): Interval {
  const comparisons = rules.flatMap(({ tests: [test, ...others] }): Comparison[] => {
    if (others.length > 0 || test.kind !== 'comparison' || test.operator === '!=') return [];
    return test.operator === '=='
      ? [
          { ...test, operator: '<=' },
          { ...test, operator: '>=' },
        ]
      : [test];
  });
  return comparisons.reduce(
    (rest, comparison) =>
      narrowed(rest, (value) => {
        state.values[slot] = value;
        return state.compare(comparison);
      }),
    interval,
  );
}

/** Leaves enough of a sum, or little enough, for the `later` terms that are still to come. With `share`, it takes no more than that many fair shares. */
export function withinQuota(
  interval: Interval,
  variable: Variable,
  { total, most, fewest }: Quota,
  later: number,
  share: number | undefined,
  state: State,
): Interval {
  const [term] = total.terms;
  const extreme =
    (side: 'low' | 'high'): Lookup =>
    (name) =>
      extremeOf(name, side, total, state);
  const termAt =
    (side: 'low' | 'high') =>
    (value: Int): Int =>
      state.evaluate(term, (name) =>
        name === variable ? value : name.slot < variable.slot ? (state.values[name.slot] as Int) : extreme(side)(name),
      );
  const left = (bound: Expr): Int => subtract(state.evaluate(bound), state.totals[total.slot]);
  const leftAfterLater = (bound: Expr, side: 'low' | 'high'): Int =>
    subtract(left(bound), multiply(later, state.evaluate(term, extreme(side))));

  let [low, high] = interval;
  if (fewest) {
    const need = leftAfterLater(fewest, 'high');
    [low, high] =
      term.kind === 'name'
        ? [least(greatest(low, need), high), high]
        : narrowed([low, high], (value) => termAt('high')(value) >= need);
  }
  if (!most) return [low, high];
  const fair = share && left(most) > 0 ? divide(multiply(left(most), share), later + 1) : undefined;
  const room = least(leftAfterLater(most, 'low'), fair ?? leftAfterLater(most, 'low'));
  if (term.kind === 'name' || termAt('low')(low) > room)
    return [low, term.kind === 'name' ? greatest(low, least(high, room)) : low];
  return narrowed([low, high], (value) => termAt('low')(value) <= room);
}

/** The least or the most that a name of a total could be in a later round. */
function extremeOf(name: Variable, side: 'low' | 'high', total: Total, state: State): Int {
  const varies = name.field?.size !== undefined || (name.block !== total.block && isWithin(name.block, total.block));
  const range = name.field?.range ?? name.range;
  if (!range || (!varies && name.field)) return state.values[name.slot] as Int;
  return state.evaluate(range[side], (other) => extremeOf(other, side, total, state));
}
