// What the generator must know about a format before it starts, so that it can build an input and not merely guess one.
import { type Int, greatest, least } from '../integers';
import { State, unlessDeadEnd } from '../state';
import {
  type Comparison,
  type Expr,
  type Field,
  type Format,
  MIRRORED,
  type Range,
  type Require,
  type Statement,
  type Total,
  type Variable,
  fieldsOf,
  hasFreeLength,
  indexOf,
  isWord,
  lastOf,
  namesIn,
  nodesIn,
  operation,
  sidesOf,
  sizesOf,
  statementsIn,
  totalsIn,
} from '../syntax';
import { mostEdges } from './graphs';

/** Each name that a rule is carried back past doubles its alternatives. */
const MOST_ALTERNATIVES = 16;

/** It holds if any one of its tests does. */
export type Condition = Pick<Require, 'tests'>;

/** A total that must end at most, or at least, at a bound that is known before its first value. */
export interface Quota {
  readonly total: Total;
  readonly most?: Expr;
  readonly fewest?: Expr;
  /** The other alternatives of its `require`, which are also known by then. */
  readonly unless: Condition;
  /** Whether it adds up numbers, or whole lengths of words. */
  readonly isSum: boolean;
}

/** All that bears on the values of one name. */
export interface Guide {
  /** Whether it is a number that gives the size of something. */
  isCount: boolean;
  /** Whether a count is held back by it. */
  isLimit: boolean;
  /** An estimate of its lowest value. */
  readonly lowest: Int;
  /** What can be judged as soon as it has a value. */
  readonly rules: Condition[];
  /** What holds on just one side of some value, and must hold if later names are to have any. */
  readonly bounds: Condition[];
  readonly quotas: Quota[];
}

export interface GenerationPlan {
  /** The guide for each name, by the name's slot. */
  readonly guides: readonly Guide[];
  /** Whether inputs differ in size at all. */
  readonly hasCounts: boolean;
  /** Whether the first count is of rounds that have sizes of their own, as the tests of a file do. */
  readonly hasOuterCount: boolean;
}

const plans: WeakMap<Format, GenerationPlan> = new WeakMap();

export function planOf(format: Format): GenerationPlan {
  const plan = plans.get(format) ?? makePlan(format);
  plans.set(format, plan);
  return plan;
}

function makePlan(format: Format): GenerationPlan {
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
  const fields = statements.flatMap(fieldsOf);
  for (const field of fields) addWhere(guides, field);

  // What a count must be at least is a count too, as n is in `m: n..2*n`.
  const counts = new Set(statements.flatMap(sizesOf).flatMap(namesIn));
  for (const { range } of counts) for (const name of range ? namesIn(range.low) : []) counts.add(name);
  for (const { slot, field } of counts) guides[slot].isCount = !field?.alphabet;

  const openRanges = [...statements, ...fields].flatMap((list) =>
    'size' in list && list.size?.kind === 'range' ? list.size.high : [],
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
    hasCounts: openRanges.length > 0 || fields.some((field) => counts.has(field.variable) || hasFreeLength(field)),
    hasOuterCount: variables.some((name) => name.field && name.block === firstBody && isSize(name)),
  };
}

/** Each range is worked out twice: with all earlier names at their lowest, and at their highest. */
function lowestValuesOf(format: Format): Int[] {
  const [lows, highs] = [new State(format), new State(format)];
  // The lookup lets an array's name stand for any one of its elements.
  const at = (state: State, expr: Expr): Int => state.evaluate(expr, ({ slot }) => state.values[slot] as Int);
  function lowestOf({ low, high }: Range, slot: number): Int {
    highs.values[slot] = greatest(at(lows, high), at(highs, high));
    return (lows.values[slot] = least(at(lows, low), at(highs, low)));
  }
  return format.variables.map(({ range, slot }) => unlessDeadEnd(() => range && lowestOf(range, slot)) ?? 0);
}

function addRule(guides: readonly Guide[], rule: Condition): void {
  const sides = sidesOf(rule);
  const lastName = lastOf(sides.flatMap(namesIn));
  const lastTrigger = lastOf(sides.flatMap(totalsIn).map(({ trigger }) => trigger));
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

function addWhere(guides: readonly Guide[], field: Field): void {
  const { variable, where } = field;
  guides[variable.slot].rules.push(...where);
  // An array may be empty, and then its rules ask nothing of earlier names.
  for (const inequality of where.flatMap(inequalitiesOf)) {
    if (!field.size) addBound(guides, [inequality]);
    else if (field.alphabet) guides[variable.slot].bounds.push({ tests: [inequality] });
  }
}

/** `n * m <= 100` bounds m. It also bounds n, since it must hold with m at one end of its range. */
function addBound(guides: readonly Guide[], tests: readonly Comparison[]): void {
  const sides = sidesOf({ tests });
  const name = lastOf(sides.flatMap(allNamesIn));
  if (!name?.range || sides.flatMap(nodesIn).some(isErratic)) return;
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

/** None if it has alternatives, or compares words. */
export function inequalitiesOf({ tests: [test, ...others] }: Condition): Comparison[] {
  if (others.length > 0 || test.kind !== 'comparison' || test.operator === '!=' || isWord(test.left)) return [];
  return test.operator === '==' ? (['<=', '>='] as const).map((operator) => ({ ...test, operator })) : [test];
}

/** The written rules, and those that the user need not write, such as that a graph has room for its edges. */
function rulesOf(statement: Statement): Condition[] {
  const atMost = (left: Expr, right: Expr): Condition => ({
    tests: [{ kind: 'comparison', operator: '<=', left, right }],
  });
  if (statement.kind === 'require') return [statement];
  if (statement.kind === 'graph') {
    const { flags, vertices } = statement;
    const edges = statement.size.count;
    const room = flags.has('multi') ? operation('*', mostEdges(statement), edges) : mostEdges(statement);
    return [atMost(edges, room), ...(flags.has('connected') ? [atMost(operation('-', vertices, 1), edges)] : [])];
  }
  return fieldsOf(statement).flatMap((field) => {
    const { variable, range, size, order, alphabet } = field;
    const { low, high } = range;
    if (alphabet || (indexOf(field) && variesByIndex(field))) return [];
    if (size?.kind === 'size' && order && order !== 'sorted') return [atMost(size.count, valueCountOf(field))];
    // In `l: 1..n, r: l+1..n`, l must leave room for r.
    return !size && lastOf([low, high].flatMap(namesIn))?.block === variable.block ? [atMost(low, high)] : [];
  });
}

function variesByIndex(field: Field): boolean {
  return namesIn(valueCountOf(field)).some((name) => name === indexOf(field)?.variable);
}

/** At most how many different numbers it can be. */
export function valueCountOf({ range, choices }: Field): Expr {
  if (!choices) return operation('+', operation('-', range.high, range.low), 1);
  return choices
    .map(({ low, high, step }) => operation('/', operation('-', high, low), operation('max', step, 1)))
    .map((steps) => operation('max', operation('+', steps, 1), 0))
    .reduce((sum, count) => operation('+', sum, count));
}

function quotaOf({ tests }: Condition): Quota | undefined {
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

/** The names in an expression, with those inside a total such as sum(a). */
function allNamesIn(expr: Expr): Variable[] {
  return [expr, ...totalsIn(expr).flatMap(({ terms }) => terms)].flatMap(namesIn);
}

/** Whether it may go up and down as a name in it goes up. */
function isErratic(expr: Expr): boolean {
  return expr.kind === 'element' || (expr.kind === 'operation' && expr.operator === '%');
}

/** Puts `by` in place of a name. For a word s, it takes the place of len(s). */
function replaced(expr: Expr, name: Variable, by: Expr): Expr {
  if (expr.kind === 'length') return namesIn(expr).includes(name) ? by : expr;
  if (expr.kind !== 'operation') return expr.kind === 'name' && expr.variable === name ? by : expr;
  return operation(expr.operator, replaced(expr.left, name, by), replaced(expr.right, name, by));
}
