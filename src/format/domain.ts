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

export function domainOf(field: Field, state: State): Domain | undefined {
  return field.choices ? choicesOf(field, state) : field.patterns && patternsOf(field, state);
}

export const choicesOf = remembering(
  ({ choices }, evaluate) =>
    choices &&
    new NumberChoices(
      choices.map(({ low, high, step }) => ({ low: evaluate(low), high: evaluate(high), step: evaluate(step) })),
    ),
);

export const patternsOf = remembering(
  ({ patterns }, evaluate) => patterns && new WordPatterns(patterns, (expr) => Number(evaluate(expr))),
);

/** Bounds seldom change from one value to the next, so a domain is made anew only when they do. */
function remembering<Made>(
  make: (field: Field, evaluate: (expr: Expr) => Int) => Made | undefined,
): (field: Field, state: State) => Made | undefined {
  const latest = new WeakMap<Field, { made: Made | undefined; bounds: [Expr, Int][] }>();
  function current(field: Field, state: State): Made | undefined {
    const known = latest.get(field);
    if (known?.bounds.every(([expr, value]) => state.evaluate(expr) === value)) return known.made;
    const bounds: [Expr, Int][] = [];
    const made = make(field, (expr) => {
      const value = state.evaluate(expr);
      if (expr.kind !== 'number') bounds.push([expr, value]);
      return value;
    });
    latest.set(field, { made, bounds });
    return made;
  }
  return (field, state) => (field.choices || field.patterns ? current(field, state) : undefined);
}
