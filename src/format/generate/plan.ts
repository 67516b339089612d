// What the generator must know about a format before it starts, so that it can build an input and not merely guess one.
import { type Int, greatest, least } from '../integers';
import { DeadEnd, State } from '../state';
import {
  type Comparison,
  type Expr,
  type Format,
  type Require,
  type Statement,
  type Total,
  type Variable,
  fieldsOf,
  hasFreeLength,
  namesIn,
  operation,
  sizesOf,
  statementsIn,
  totalsIn,
} from '../syntax';
import { mostEdges } from './graphs';

/** Each name that a rule is carried back past doubles its alternatives. */
const MOST_ALTERNATIVES = 16;
const MIRRORED = { '<': '>', '<=': '>=', '==': '==', '!=': '!=', '>=': '<=', '>': '<' } as const;

/** One of its tests must hold. */
export type Rule = Pick<Require, 'tests'>;

/** A total that must end at most, or at least, at a bound that is known before its first value. */
export interface Quota {
  readonly total: Total;
  readonly most?: Expr;
  readonly fewest?: Expr;
  /** The other alternatives of its `require`, which are also known by then. */
  readonly unless: Rule;
  /** Whether it adds up numbers, or whole lengths of words. */
  readonly isSum: boolean;
}

/** All that bears on the values of one name. */
export interface Guide {
  /** Whether it gives the size of something. */
  isCount: boolean;
  /** Whether a count is held back by it. */
  isLimit: boolean;
  /** About the least that it can be. */
  readonly lowest: Int;
  /** What can be judged as soon as it has a value. */
  readonly rules: Rule[];
  /** What holds on just one side of some value, and must hold if later names are to have any. */
  readonly bounds: Rule[];
  readonly quotas: Quota[];
}

export interface Plan {
  /** By slot. */
  readonly guides: readonly Guide[];
  /** Whether inputs differ in size at all. */
  readonly hasCounts: boolean;
  /** Whether the first count is of rounds that have sizes of their own, as the tests of a file do. */
  readonly hasOuterCount: boolean;
}

const plans: WeakMap<Format, Plan> = new WeakMap();

export function planOf(format: Format): Plan {
  const plan = plans.get(format) ?? makePlan(format);
  plans.set(format, plan);
  return plan;
}

function makePlan(format: Format): Plan {
  const { root, variables } = format;
  const statements = statementsIn(root);
  const guides = lowestValuesOf(format).map((lowest): Guide => ({
    isCount: false,
    isLimit: false,
    lowest,
    rules: [],
    bounds: [],
    quotas: [],
  }));
  const rules = statements.flatMap(rulesOf);
  for (const rule of rules) addRule(guides, rule);

  // What a count must be at least is a count too, as n is in `m: n..2*n`.
  const counts = new Set(statements.flatMap(sizesOf).flatMap(namesIn));
  for (const { range } of counts) for (const name of range ? namesIn(range.low) : []) counts.add(name);
  for (const { slot } of counts) guides[slot].isCount = true;

  const openRanges = statements.flatMap((list) =>
    list.kind === 'repeat' && list.size.kind === 'range' ? list.size.high : [],
  );
  const limits = new Set([...statements.flatMap(sizesOf), ...openRanges].flatMap(allNamesIn));
  for (const limit of limits) {
    const ties = [
      limit.range ? [limit.range.high] : [],
      ...rules.map(sidesOf).filter((sides) => sides.flatMap(allNamesIn).includes(limit)),
    ];
    for (const name of ties.flat().flatMap(allNamesIn)) limits.add(name);
    guides[limit.slot].isLimit = !limit.field?.alphabet;
  }

  const firstBody = root.statements.find((statement) => statement.kind === 'repeat')?.body;
  const isSize = ({ field, slot }: Variable): boolean =>
    field?.alphabet ? guides[slot].quotas.some(({ isSum }) => isSum) : guides[slot].isCount;
  return {
    guides,
    hasCounts:
      openRanges.length > 0 ||
      statements.flatMap(fieldsOf).some((field) => counts.has(field.variable) || hasFreeLength(field)),
    hasOuterCount: variables.some((name) => name.field && name.block === firstBody && isSize(name)),
  };
}

/** Each range is worked out twice: with all earlier names at their lowest, and at their highest. */
function lowestValuesOf(format: Format): Int[] {
  const [lows, highs] = [new State(format), new State(format)];
  return format.variables.map(({ range, slot }) => {
    try {
      if (!range) return 0;
      highs.values[slot] = greatest(lows.evaluate(range.high), highs.evaluate(range.high));
      return (lows.values[slot] = least(lows.evaluate(range.low), highs.evaluate(range.low)));
    } catch (error) {
      if (error instanceof DeadEnd) return 0;
      throw error;
    }
  });
}

function addRule(guides: readonly Guide[], rule: Rule): void {
  const lastName = lastOf(sidesOf(rule).flatMap(namesIn));
  const lastTrigger = lastOf(
    sidesOf(rule)
      .flatMap(totalsIn)
      .map(({ trigger }) => trigger),
  );
  if (lastName && lastName.slot > (lastTrigger?.slot ?? -1)) {
    guides[lastName.slot].rules.push(rule);
    for (const inequality of inequalitiesOf(rule)) addBound(guides, [inequality]);
    return;
  }
  const quota = quotaOf(rule);
  if (!quota) return;
  const { total } = quota;
  for (const { slot } of new Set(total.kind === 'sum' ? total.terms.flatMap(namesIn) : [total.trigger]))
    if (slot > (lastName?.slot ?? -1)) guides[slot].quotas.push(quota);
}

/** `n * m <= 100` bounds m. It also bounds n, since it must hold with m at one end of its range. */
function addBound(guides: readonly Guide[], tests: readonly Comparison[]): void {
  const sides = sidesOf({ tests });
  const name = lastOf(sides.flatMap(allNamesIn));
  if (!name?.range || sides.some(hasRemainder)) return;
  guides[name.slot].bounds.push({ tests });
  const isOptional = name.block.parent !== undefined && !name.block.repeats;
  const ends = [name.range.low, name.range.high];
  if (isOptional || tests.length >= MOST_ALTERNATIVES || [...sides, ...ends].flatMap(totalsIn).length > 0) return;
  addBound(
    guides,
    ends.flatMap((end) =>
      tests.map((test) => ({ ...test, left: replaced(test.left, name, end), right: replaced(test.right, name, end) })),
    ),
  );
}

/** None if it has alternatives. */
export function inequalitiesOf({ tests: [test, ...others] }: Rule): Comparison[] {
  if (others.length > 0 || test.kind !== 'comparison' || test.operator === '!=') return [];
  return test.operator === '==' ? (['<=', '>='] as const).map((operator) => ({ ...test, operator })) : [test];
}

/** The written rules, and those that the user need not write, such as that a graph has room for its edges. */
function rulesOf(statement: Statement): Rule[] {
  const atMost = (left: Expr, right: Expr): Rule => ({ tests: [{ kind: 'comparison', operator: '<=', left, right }] });
  if (statement.kind === 'require') return [statement];
  if (statement.kind === 'graph') {
    const { flags, vertices } = statement;
    const edges = statement.size.count;
    const room = flags.has('multi') ? operation('*', mostEdges(statement), edges) : mostEdges(statement);
    return [atMost(edges, room), ...(flags.has('connected') ? [atMost(operation('-', vertices, 1), edges)] : [])];
  }
  return fieldsOf(statement).flatMap(({ variable, range: { low, high }, size, order, alphabet }) => {
    if (alphabet || size?.index) return [];
    if (size && order && order !== 'sorted') return [atMost(size.count, operation('+', operation('-', high, low), 1))];
    // In `l: 1..n, r: l+1..n`, l must leave room for r.
    return !size && lastOf([low, high].flatMap(namesIn))?.block === variable.block ? [atMost(low, high)] : [];
  });
}

function quotaOf({ tests }: Rule): Quota | undefined {
  const totals = sidesOf({ tests }).flatMap(totalsIn);
  const [total, rival] = totals.toSorted((a, b) => b.trigger.slot - a.trigger.slot);
  const test = tests.find((one) => sidesOf({ tests: [one] }).includes(total));
  if (!test || rival?.trigger === total.trigger) return undefined;
  const isSum =
    total.kind === 'sum' || (total.trigger.field?.alphabet?.every((one) => total.characters.includes(one)) ?? false);
  const quota = { total, isSum, unless: { tests: tests.filter((other) => other !== test) } };
  if (test.kind !== 'comparison') return quota;
  const [operator, bound] = test.left === total ? [test.operator, test.right] : [MIRRORED[test.operator], test.left];
  return {
    '<': { ...quota, most: operation('-', bound, 1) },
    '<=': { ...quota, most: bound },
    '==': { ...quota, most: bound, fewest: bound },
    '!=': undefined,
    '>=': { ...quota, fewest: bound },
    '>': { ...quota, fewest: operation('+', bound, 1) },
  }[operator];
}

function sidesOf({ tests }: Rule): Expr[] {
  return tests.flatMap((test) => (test.kind === 'comparison' ? [test.left, test.right] : [test]));
}

/** With those inside its totals. */
function allNamesIn(expr: Expr): Variable[] {
  return [expr, ...totalsIn(expr).flatMap(({ terms }) => terms)].flatMap(namesIn);
}

function hasRemainder(expr: Expr): boolean {
  return expr.kind === 'operation' && (expr.operator === '%' || hasRemainder(expr.left) || hasRemainder(expr.right));
}

function replaced(expr: Expr, name: Variable, by: Expr): Expr {
  if (expr.kind !== 'operation') return expr.kind === 'name' && expr.variable === name ? by : expr;
  return operation(expr.operator, replaced(expr.left, name, by), replaced(expr.right, name, by));
}

function lastOf(names: readonly Variable[]): Variable | undefined {
  return names.toSorted((a, b) => a.slot - b.slot).at(-1);
}
