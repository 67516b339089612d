// Turns a format's rules into ranges that a plain script can draw from, from first name to last.
// It works backward: `require n * m <= 100` caps m at 100 / n, and that there must be room for m then caps n.
import { type Int, calculate } from '../../format/integers';
import {
  type Block,
  type Comparison,
  type Expr,
  type Field,
  type Format,
  type Graph,
  type Range,
  type Require,
  type Statement,
  type Total,
  type Variable,
  constant,
  fieldsOf,
  isWord,
  lastOf,
  namesIn,
  nodesIn,
  operation,
  sidesOf,
  statementsIn,
  totalsIn,
} from '../../format/syntax';
import { plus } from './python';

/** A rule is checked at the corners of its names' ranges, up to this many names. */
const MOST_NAMES = 10;

/** `less` is at most `more`. */
interface Inequality {
  readonly less: Expr;
  readonly more: Expr;
}

export class DrawingRanges {
  /** The rules that the ranges or the retries see to. */
  readonly met: Set<Require> = new Set();
  private readonly ranges: Map<Variable, Range> = new Map();
  private readonly limits: Map<Variable, Inequality[]> = new Map();
  private readonly retries: Map<Variable, Require['tests'][]> = new Map();

  constructor(private readonly format: Format) {
    const statements = statementsIn(format.root);
    for (const statement of statements) this.takeIn(statement, statements);
    for (const { field } of format.variables.toReversed()) if (field) this.settle(field);
  }

  rangeOf({ variable, range }: Field): Range {
    return this.ranges.get(variable) ?? range;
  }

  /** The tests that the script repeats this field's line for, until they hold. */
  retriesOf({ variable }: Field): Require['tests'][] {
    return this.retries.get(variable) ?? [];
  }

  private takeIn(statement: Statement, statements: readonly Statement[]): void {
    if (statement.kind === 'graph') for (const limit of limitsOfGraph(statement)) this.add(limit);
    for (const field of fieldsOf(statement)) for (const rule of field.where) this.takeInWhere(rule, field);
    if (statement.kind !== 'require') return;
    const [only, ...others] = statement.tests;
    const sides = sidesOf(statement);
    const hasTotals = sides.flatMap(totalsIn).length > 0;
    const limits = only.kind === 'comparison' && others.length === 0 ? limitsOf(only) : [];
    const [sum] = limits.filter(({ less, more }) => less.kind === 'sum' && totalsIn(more).length === 0);
    const shared = limits.length === 1 && sum ? spreadOut(sum.less as Total, statements) : undefined;
    const last = lastOf(sides.flatMap(namesIn));

    if (shared && canCap({ less: shared, more: sum.more })) this.add({ less: shared, more: sum.more });
    else if (hasTotals || !last?.field) return;
    else if (limits.length > 0 && !last.field.size && limits.every((limit) => isBoundOf(limit, last)))
      for (const limit of limits) this.add(limit);
    else this.retry(last, statement.tests);
    this.met.add(statement);
  }

  private takeInWhere(rule: Require, { variable }: Field): void {
    const [only, ...others] = rule.tests;
    const limits = only.kind === 'comparison' && others.length === 0 ? limitsOf(only) : [];
    const hasNeighbor = ({ less, more }: Inequality): boolean =>
      [less, more]
        .flatMap(nodesIn)
        .some((node) => node.kind === 'element' && (node.variable === variable || node.index.kind === 'operation'));
    const isBound = (limit: Inequality): boolean => !hasNeighbor(limit) && isBoundOf(limit, variable);
    if (limits.length === 0 || !limits.every(isBound)) return;
    this.limits.set(variable, [...(this.limits.get(variable) ?? []), ...limits]);
    this.met.add(rule);
  }

  private add(limit: Inequality): void {
    const last = lastOf([limit.less, limit.more].flatMap(namesIn));
    if (last && !this.alwaysHolds(limit)) this.limits.set(last, [...(this.limits.get(last) ?? []), limit]);
  }

  private retry(variable: Variable, tests: Require['tests']): void {
    this.retries.set(variable, [...(this.retries.get(variable) ?? []), tests]);
  }

  private settle(field: Field): void {
    const { variable, size, order, alphabet } = field;
    let { low, high } = field.range;
    const [floors, caps] = [[low], [] as Inequality[]];
    for (const limit of this.limits.get(variable) ?? []) {
      const [cap, floor] = [capFrom(limit, variable), floorFrom(limit, variable)];
      if (cap) {
        high = this.alwaysHolds({ less: cap, more: high }) ? cap : operation('min', high, cap);
        caps.push(limit);
      } else if (floor) {
        low = this.alwaysHolds({ less: low, more: floor }) ? floor : operation('max', low, floor);
        floors.push(floor);
      } else if (!size)
        this.retry(variable, [{ kind: 'comparison', operator: '<=', left: limit.less, right: limit.more }]);
    }
    this.ranges.set(variable, { kind: 'range', low, high });
    for (const floor of floors) {
      this.add({ less: floor, more: field.range.high });
      for (const { less, more } of caps) this.add({ less: withValue(less, variable, floor), more });
    }
    if (size?.kind === 'size' && order && order !== 'sorted' && !alphabet)
      this.add({
        less: size.count,
        more: low.kind === 'number' ? plus(high, 1 - Number(low.value)) : plus(operation('-', high, low), 1),
      });
  }

  /** Bounds rise or fall with each name, so the corners of the ranges decide. */
  private alwaysHolds({ less, more }: Inequality): boolean {
    const involved = new Set([less, more].flatMap(namesIn));
    for (const { range } of involved)
      for (const end of range ? [range.low, range.high] : []) for (const name of namesIn(end)) involved.add(name);
    const names = this.format.variables.filter((variable) => involved.has(variable));
    const holdsFrom = (place: number, values: ReadonlyMap<Variable, Int>): boolean => {
      const range = names.at(place)?.range;
      const [low, high] = (range ? [range.low, range.high] : [less, more]).map((expr) => valueOf(expr, values));
      if (low === undefined || high === undefined) return false;
      if (!range) return low <= high;
      return low > high || [low, high].every((value) => holdsFrom(place + 1, new Map(values).set(names[place], value)));
    };
    return names.length <= MOST_NAMES && holdsFrom(0, new Map());
  }
}

function limitsOf({ left, operator, right }: Comparison): Inequality[] {
  if (isWord(left) || operator === '!=') return [];
  if (operator === '==')
    return [
      { less: left, more: right },
      { less: right, more: left },
    ];
  const [less, more] = operator.startsWith('<') ? [left, right] : [right, left];
  if (operator.endsWith('=')) return [{ less, more }];
  const isAboutMore = namesIn(more).includes(lastOf([less, more].flatMap(namesIn)) as Variable);
  return [isAboutMore ? { less: plus(less, 1), more } : { less, more: plus(more, -1) }];
}

function limitsOfGraph({ vertices, size: { count }, flags }: Graph): Inequality[] {
  const pairs = operation('*', vertices, plus(vertices, -1));
  const links =
    flags.has('directed') && !flags.has('acyclic') && !flags.has('ordered') ? pairs : operation('/', pairs, 2);
  const hasLoops = flags.has('loops') && !flags.has('acyclic');
  const room = flags.has('multi')
    ? hasLoops
      ? []
      : [{ less: constant(2), more: vertices }]
    : [{ less: count, more: hasLoops ? operation('+', links, vertices) : links }];
  return [...(flags.has('connected') ? [{ less: plus(vertices, -1), more: count }] : []), ...room];
}

/** A sum is within its bound if each term, times the number of terms, is. */
function spreadOut({ terms: [term], trigger, block }: Total, statements: readonly Statement[]): Expr {
  const sizes = trigger.field?.size ? [trigger.field.size] : [];
  for (let inner: Block | undefined = trigger.block; inner && inner !== block; inner = inner.parent)
    for (const statement of statements)
      if ('body' in statement && statement.body === inner) sizes.unshift(statement.size);
  const counts = sizes.map((size) => (size.kind === 'size' ? size.count : size.high));
  return [...counts, term].reduce((product, factor) => operation('*', product, factor));
}

function canCap(limit: Inequality): boolean {
  const last = lastOf([limit.less, limit.more].flatMap(namesIn));
  return last !== undefined && capFrom(limit, last) !== undefined;
}

/** Whether it is the number or the length that the field's range is about. */
function isMeasureOf(expr: Expr, variable: Variable): boolean {
  const { field } = variable;
  const named = field?.alphabet ? (expr.kind === 'length' ? expr.word : undefined) : expr;
  return named?.kind === 'name' && named.variable === variable && !field?.choices && !field?.patterns;
}

function isBoundOf(limit: Inequality, variable: Variable): boolean {
  return (capFrom(limit, variable) ?? floorFrom(limit, variable)) !== undefined;
}

function floorFrom({ less, more }: Inequality, variable: Variable): Expr | undefined {
  if (namesIn(less).includes(variable)) return undefined;
  if (isMeasureOf(more, variable)) return less;
  const isLastTerm = more.kind === 'operation' && more.operator === '+' && !namesIn(more.left).includes(variable);
  return isLastTerm ? floorFrom({ less: operation('-', less, more.left), more: more.right }, variable) : undefined;
}

/** Solves for the variable. A factor is taken to be positive, as sizes are. */
function capFrom({ less, more }: Inequality, variable: Variable): Expr | undefined {
  const has = (expr: Expr): boolean => namesIn(expr).includes(variable);
  if (has(more)) return undefined;
  if (isMeasureOf(less, variable)) return more;
  if (less.kind !== 'operation') return undefined;
  const { operator, left, right } = less;
  const isSquare =
    operator === '^' ? right.kind === 'number' && right.value === 2 : operator === '*' && isMeasureOf(right, variable);
  if (isSquare && isMeasureOf(left, variable)) return squareRootOf(more);
  if (has(left) === has(right)) return undefined;
  const [inner, other] = has(left) ? [left, right] : [right, left];
  if (operator === '+')
    return capFrom(
      { less: inner, more: other.kind === 'number' ? plus(more, -Number(other.value)) : operation('-', more, other) },
      variable,
    );
  if (operator === '-' && inner === left) return capFrom({ less: left, more: operation('+', more, right) }, variable);
  const isPositive = nodesIn(other).every((node) => {
    const least = 'variable' in node ? node.variable.range?.low : node;
    return least?.kind !== 'number' || least.value > 0;
  });
  if (operator !== '*' || !isPositive) return undefined;
  return capFrom(
    { less: inner, more: other.kind === 'number' && other.value === 1 ? more : operation('/', more, other) },
    variable,
  );
}

/** A format has no roots, so this stands only in the ranges that are printed. */
function squareRootOf(expr: Expr): Expr {
  return { kind: 'operation', operator: '^', left: expr, right: constant(0.5) };
}

function withValue(expr: Expr, variable: Variable, value: Expr): Expr {
  if (isMeasureOf(expr, variable)) return value;
  return expr.kind === 'operation'
    ? operation(expr.operator, withValue(expr.left, variable, value), withValue(expr.right, variable, value))
    : expr;
}

function valueOf(expr: Expr, values: ReadonlyMap<Variable, Int>): Int | undefined {
  if (expr.kind === 'number') return Number.isInteger(Number(expr.value)) ? expr.value : undefined;
  if (expr.kind === 'length') return valueOf(expr.word, values);
  if (expr.kind !== 'operation') return 'variable' in expr ? values.get(expr.variable) : undefined;
  // A remainder neither rises nor falls.
  if (expr.operator === '%') return undefined;
  const [left, right] = [valueOf(expr.left, values), valueOf(expr.right, values)];
  return left === undefined || right === undefined ? undefined : calculate(expr.operator, left, right);
}
