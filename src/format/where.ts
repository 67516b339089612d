// What the `where` of a number says outright about its bounds, so that a value need not be searched for.
import { type Int, greatest, least, subtract } from './integers';
import { NO_ELEMENT, type State } from './state';
import {
  type Comparison,
  type Expr,
  type Field,
  MIRRORED,
  type Variable,
  constant,
  namesIn,
  nodesIn,
  operation,
} from './syntax';

interface Limit {
  readonly isLow: boolean;
  readonly bound: Expr;
  /** Given if the bound is the element before, plus this. */
  readonly offset?: Expr;
}

/** Each value is at least `gap` beyond the one before. */
export interface Direction {
  readonly rises: boolean;
  readonly gap: Int;
}

const [SORTED, INCREASING]: Direction[] = [0, 1].map((gap) => ({ rises: true, gap }));
const limits: WeakMap<Field, Limit[]> = new WeakMap();

export function withinWhere(field: Field, range: readonly [Int, Int], state: State): readonly [Int, Int] {
  if (field.where.length === 0) return range;
  let [low, high] = range;
  for (const { isLow, bound } of limitsOf(field)) {
    try {
      if (isLow) low = greatest(low, state.evaluate(bound));
      else high = least(high, state.evaluate(bound));
    } catch (error) {
      if (error !== NO_ELEMENT) throw error;
    }
  }
  return [low, high];
}

export function directionOf(field: Field, state: State): Direction | undefined {
  if (field.where.length > 0) {
    for (const { isLow, offset } of limitsOf(field)) {
      const gap = offset && (isLow ? state.evaluate(offset) : subtract(0, state.evaluate(offset)));
      if (gap !== undefined && gap >= (field.order === 'increasing' ? 1 : 0)) return { rises: isLow, gap };
    }
  }
  return field.order === 'sorted' ? SORTED : field.order === 'increasing' ? INCREASING : undefined;
}

function limitsOf(field: Field): Limit[] {
  const known = limits.get(field);
  if (known) return known;
  const { variable, where, alphabet } = field;
  const found = (alphabet ? [] : where).flatMap(({ tests: [test, ...others] }): Limit[] => {
    const solved = others.length === 0 && test.kind === 'comparison' ? solvedFor(variable, test) : undefined;
    if (!solved || solved.operator === '!=') return [];
    const { operator, right: other } = solved;
    const bound = operator === '<' ? operation('-', other, 1) : operator === '>' ? operation('+', other, 1) : other;
    const sides = operator === '==' ? [true, false] : [operator[0] === '>'];
    return sides.map((isLow) => ({ isLow, bound, offset: offsetOf(bound, variable) }));
  });
  limits.set(field, found);
  return found;
}

/** The same comparison with the name alone on its left, if moving terms across can get it there. */
function solvedFor(variable: Variable, test: Comparison): Comparison | undefined {
  const { operator, left, right } = test;
  const hasName = (expr: Expr): boolean =>
    nodesIn(expr).some((node) => node.kind === 'name' && node.variable === variable);
  const solved = (changes: Partial<Comparison>): Comparison | undefined => solvedFor(variable, { ...test, ...changes });
  if (hasName(left) === hasName(right)) return undefined;
  if (hasName(right)) return solved({ operator: MIRRORED[operator], left: right, right: left });
  if (left.kind === 'name') return test;
  if (left.kind !== 'operation') return undefined;
  if (left.operator === '-') return solved({ left: left.left, right: operation('+', left.right, right) });
  if (left.operator !== '+') return undefined;
  const [own, term] = hasName(left.left) ? [left.left, left.right] : [left.right, left.left];
  return solved({ left: own, right: operation('-', right, term) });
}

function offsetOf(expr: Expr, array: Variable): Expr | undefined {
  if (expr.kind === 'element') {
    const back = expr.variable === array && expr.index.kind === 'operation' ? expr.index.right : undefined;
    return back?.kind === 'number' && back.value === 1 ? constant(0) : undefined;
  }
  if (expr.kind !== 'operation' || (expr.operator !== '+' && expr.operator !== '-')) return undefined;
  const left = namesIn(expr.right).some(({ field }) => field?.size) ? undefined : offsetOf(expr.left, array);
  return left && operation(expr.operator, left, expr.right);
}
