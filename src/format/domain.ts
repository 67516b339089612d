// The legal values of a field with choices, a step or parts, once its bounds are worked out.
import type { Int } from './integers';
import { NumberChoices } from './number-choices';
import type { State } from './state';
import type { Expr, Field } from './syntax';
import type { Value } from './tree';
import { WordPatterns } from './word-patterns';

export interface Domain {
  has(value: Value): boolean;
  /** The value itself, or a legal one like it. Throws DeadEnd if there is none. */
  pull(value: Value): Value;
  describe(field: Field): string;
}

/** Bounds seldom change from one value to the next, so a domain is made anew only when they do. */
const latest: WeakMap<Field, { domain: Domain; bounds: [Expr, Int][] }> = new WeakMap();

export function domainOf(field: Field, state: State): Domain | undefined {
  return field.choices || field.patterns ? current(field, state) : undefined;
}

function current(field: Field, state: State): Domain {
  const known = latest.get(field);
  if (known?.bounds.every(([expr, value]) => state.evaluate(expr) === value)) return known.domain;
  const bounds: [Expr, Int][] = [];
  function evaluate(expr: Expr): Int {
    const value = state.evaluate(expr);
    if (expr.kind !== 'number') bounds.push([expr, value]);
    return value;
  }
  const { choices = [], patterns } = field;
  const domain = patterns ? new WordPatterns(patterns, evaluate) : new NumberChoices(choices, evaluate);
  latest.set(field, { domain, bounds });
  return domain;
}
