// Cuts a range down to the values that the format's rules leave open.
import { type Int, add, clamp, divide, greatest, least, multiply, subtract } from '../integers';
import { type Lookup, type State, unlessDeadEnd } from '../state';
import { type Expr, type Total, type Variable, isWithin } from '../syntax';
import type { Quota, Condition } from './plan';

export type Interval = readonly [low: Int, high: Int];
type Side = 'low' | 'high';

/** Assumes that `holds` changes at most once along the interval. If it holds at neither end, nothing is cut. */
function narrowed([low, high]: Interval, holds: (value: Int) => boolean): Interval {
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

export function withinRules(
  interval: Interval,
  { slot }: Variable,
  rules: readonly Condition[],
  state: State,
): Interval {
  function holdsAt(rule: Condition, value: Int): boolean {
    state.values[slot] = value;
    return unlessDeadEnd(() => state.holds(rule)) ?? false;
  }
  return rules.reduce((rest, rule) => narrowed(rest, (value) => holdsAt(rule, value)), interval);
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
    (side: Side): Lookup =>
    (name) =>
      extremeOf(name, side, total, state);
  const termAt = (side: Side, value: Int): Int =>
    state.evaluate(term, (name) =>
      name === variable ? value : name.slot < variable.slot ? (state.values[name.slot] as Int) : extreme(side)(name),
    );
  const left = (bound: Expr): Int => subtract(state.evaluate(bound), state.totals[total.slot]);
  const leftAfterLater = (bound: Expr, side: Side): Int =>
    later === 0 ? left(bound) : subtract(left(bound), multiply(later, state.evaluate(term, extreme(side))));

  const isPlain = term.kind === 'name' || term.kind === 'length';
  let [low, high] = interval;
  if (fewest) {
    const need = leftAfterLater(fewest, 'high');
    if (isPlain) low = clamp(need, low, high);
    else [low, high] = narrowed([low, high], (value) => termAt('high', value) >= need);
  }
  if (!most) return [low, high];
  let room = leftAfterLater(most, 'low');
  if (share && left(most) > 0) room = least(room, divide(multiply(left(most), share), later + 1));
  if (isPlain) return [low, clamp(room, low, high)];
  return termAt('low', low) > room ? [low, low] : narrowed([low, high], (value) => termAt('low', value) <= room);
}

/** A value that rises by at least `gap` each time leaves room for the `later` ones. If it `spreads`, it takes about its share of the rest. */
export function paced(
  [low, high]: Interval,
  last: Int | undefined,
  gap: Int,
  later: number,
  spreads: boolean,
): Interval {
  const from = last === undefined ? low : greatest(low, add(last, gap));
  const to = greatest(least(from, high), subtract(high, multiply(gap, later)));
  const stride = greatest(1, divide(multiply(subtract(to, from), 2), later + 1));
  return [from, spreads ? least(to, add(from, stride)) : to];
}

export function mirrored([low, high]: Interval): Interval {
  return [subtract(0, high), subtract(0, low)];
}

/** The least or the most that a name of a total could be in a later round. */
function extremeOf(name: Variable, side: Side, total: Total, state: State): Int {
  const varies = name.field?.size !== undefined || (name.block !== total.block && isWithin(name.block, total.block));
  if (!name.range || (!varies && name.field)) return state.values[name.slot] as Int;
  return state.evaluate(name.range[side], (other) => extremeOf(other, side, total, state));
}
