// What the generator must know about a format before it starts, so that it can build an input and not merely guess one.
import {
  type Comparison,
  type Expr,
  type Field,
  type Format,
  type Require,
  type Statement,
  type Total,
  type Variable,
  namesIn,
  operation,
  statementsIn,
  totalsIn,
} from '../syntax';
import { mostEdges } from './graphs';

const MIRRORED = { '<': '>', '<=': '>=', '==': '==', '!=': '!=', '>=': '<=', '>': '<' } as const;

/** A total that must end at most, or at least, at a bound that is known before its first value. */
export interface Quota {
  readonly total: Total;
  readonly most?: Expr;
  readonly fewest?: Expr;
}

export interface Plan {
  /** The names on which the size of the input depends. */
  readonly counts: ReadonlySet<Variable>;
  /** For each name, the rules that can be judged as soon as it has a value. */
  readonly rules: ReadonlyMap<Variable, readonly Require[]>;
  readonly quotas: ReadonlyMap<Variable, readonly Quota[]>;
  /** Whether the first count is of rounds that have sizes of their own, as the tests of a file do. */
  readonly hasOuterCount: boolean;
}

const plans: WeakMap<Format, Plan> = new WeakMap();

export function planOf(format: Format): Plan {
  const plan = plans.get(format) ?? makePlan(format);
  plans.set(format, plan);
  return plan;
}

function makePlan({ root, variables }: Format): Plan {
  const statements = statementsIn(root);
  const counts = new Set(statements.flatMap(sizesOf).flatMap(namesIn));
  // What a count must be at least is a count too, as n is in `m: n..2*n`.
  for (const count of counts)
    for (const name of namesIn((count.field?.range ?? count.range)?.low ?? { kind: 'number', value: 0 }))
      counts.add(name);

  const rules = new Map<Variable, Require[]>();
  const quotas = new Map<Variable, Quota[]>();
  for (const rule of statements.flatMap(rulesOf)) {
    const sides = rule.tests.flatMap((test) => (test.kind === 'comparison' ? [test.left, test.right] : [test]));
    const lastName = lastOf(sides.flatMap(namesIn));
    const lastTrigger = lastOf(sides.flatMap(totalsIn).map(({ trigger }) => trigger));
    if (lastName && lastName.slot > (lastTrigger?.slot ?? -1)) {
      rules.set(lastName, [...(rules.get(lastName) ?? []), rule]);
      continue;
    }
    const quota = rule.tests.length === 1 ? quotaOf(rule.tests[0]) : undefined;
    const affected =
      quota?.total.kind === 'sum' ? quota.total.terms.flatMap(namesIn) : quota ? [quota.total.trigger] : [];
    for (const name of new Set(affected)) {
      if (quota && name.slot > (lastName?.slot ?? -1)) quotas.set(name, [...(quotas.get(name) ?? []), quota]);
    }
  }

  const firstRepeat = root.statements.find((statement) => statement.kind === 'repeat');
  const hasOuterCount = variables.some((name) => name.field && counts.has(name) && name.block === firstRepeat?.body);
  return { counts, rules, quotas, hasOuterCount };
}

function fieldsOf(statement: Statement): Field[] {
  return statement.kind === 'line' ? statement.items.filter((item) => item.kind === 'field') : [];
}

function sizesOf(statement: Statement): Expr[] {
  if (statement.kind === 'graph') return [statement.vertices, statement.edges];
  if (statement.kind === 'repeat')
    return [statement.rounds.kind === 'size' ? statement.rounds.count : statement.rounds.low];
  return fieldsOf(statement).flatMap(({ size, alphabet, range }) => [
    ...(size ? [size.count] : []),
    ...(alphabet ? [range.low, range.high] : []),
  ]);
}

/** The written rules, and those that the user need not write, such as that a graph has room for its edges. */
function rulesOf(statement: Statement): Require[] {
  const atMost = (left: Expr, right: Expr): Require => ({
    kind: 'require',
    at: statement.at,
    text: '',
    tests: [{ kind: 'comparison', operator: '<=', left, right }],
  });
  if (statement.kind === 'require') return [statement];
  if (statement.kind === 'graph') {
    const { flags, vertices, edges } = statement;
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

function quotaOf(test: Comparison | Total): Quota | undefined {
  if (test.kind !== 'comparison') return { total: test };
  const isOnLeft = totalsIn(test.left)[0] === test.left;
  const [side, bound] = isOnLeft ? [test.left, test.right] : [test.right, test.left];
  const [total] = totalsIn(side);
  if (total !== side || totalsIn(bound).some(({ trigger }) => trigger.slot >= total.trigger.slot)) return undefined;
  return {
    '<': { total, most: operation('-', bound, 1) },
    '<=': { total, most: bound },
    '==': { total, most: bound, fewest: bound },
    '!=': undefined,
    '>=': { total, fewest: bound },
    '>': { total, fewest: operation('+', bound, 1) },
  }[isOnLeft ? test.operator : MIRRORED[test.operator]];
}

function lastOf(names: readonly Variable[]): Variable | undefined {
  return names.toSorted((a, b) => a.slot - b.slot).at(-1);
}
