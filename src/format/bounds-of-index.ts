// Tells from the text alone that an index lies outside its array, as 0 or n + 1 does for a[n].
import { type Expr, type Variable, constant, operation } from './syntax';

/** A sum of multiples of names. The key `undefined` holds its constant. */
type Terms = ReadonlyMap<Variable | undefined, number>;

/** False too if that depends on the input. */
export function isAlwaysOutside({ field }: Variable, index: Expr): boolean {
  const size = field?.size;
  if (!size) return false;
  const counter = size.kind === 'size' ? size.index?.variable.range : undefined;
  const [first, last] = [counter?.low ?? constant(1), counter?.high ?? (size.kind === 'size' ? size.count : size.high)];
  return isAlwaysLess(index, first) || isAlwaysLess(last, index);
}

function isAlwaysLess(left: Expr, right: Expr): boolean {
  const terms = termsOf(operation('-', right, left));
  return (
    terms !== undefined &&
    (terms.get(undefined) ?? 0) > 0 &&
    [...terms].every(([name, factor]) => name === undefined || factor === 0)
  );
}

/** Undefined unless it only adds and subtracts names and numbers. */
function termsOf(expr: Expr): Terms | undefined {
  if (expr.kind === 'number') return new Map([[undefined, Number(expr.value)]]);
  if (expr.kind === 'name') return new Map([[expr.variable, 1]]);
  if (expr.kind !== 'operation' || (expr.operator !== '+' && expr.operator !== '-')) return undefined;
  const [left, right] = [termsOf(expr.left), termsOf(expr.right)];
  if (!left || !right) return undefined;
  const sum = new Map(left);
  for (const [name, factor] of right) sum.set(name, (sum.get(name) ?? 0) + (expr.operator === '+' ? factor : -factor));
  return sum;
}
