import { type Int, add, divide, greatest, least, multiply, power, remainder, subtract } from './integers';
import type { Block, Comparison, Expr, Field, Format, Operator, Require, Size, Total, Variable } from './syntax';
import type { Value } from './tree';

/** The values so far allow no way on. Whoever walks the format knows where that is. */
export class DeadEnd extends Error {}

export type Lookup = (variable: Variable) => Int;

const OPERATIONS: Record<Operator, (a: Int, b: Int) => Int | undefined> = {
  '+': add,
  '-': subtract,
  '*': multiply,
  '/': (a, b) => (b === 0 ? undefined : divide(a, b)),
  '%': (a, b) => (b === 0 ? undefined : remainder(a, b)),
  '^': power,
  min: least,
  max: greatest,
};

/** What is known part of the way through an input: the value of each name, and the totals so far. */
export class State {
  readonly values: Value[] = [];
  /** Of `distinct`, how many values have repeated. */
  readonly totals: Int[];
  readonly seen: Set<string>[];
  private readonly arrays: (readonly Value[] | undefined)[] = [];

  constructor(private readonly format: Format) {
    this.totals = format.totals.map(() => 0);
    this.seen = format.totals.map(() => new Set());
  }

  startRound(block: Block): void {
    for (const { slot, block: home } of this.format.totals) {
      if (home !== block) continue;
      this.totals[slot] = 0;
      this.seen[slot] = new Set();
    }
  }

  setIndex({ index }: Size, position: number): void {
    if (index) this.values[index.variable.slot] = add(this.evaluate(index.first), position);
  }

  setArray({ variable }: Field, elements: readonly Value[]): void {
    this.arrays[variable.slot] = elements;
  }

  /** Takes one token of a field. In a total, an earlier array gives its element at the same position. */
  record({ variable, totals }: Field, value: Value, position: number): void {
    this.values[variable.slot] = value;
    for (const total of totals) {
      const key = total.kind === 'distinct' ? this.keyOf(total, position) : undefined;
      this.totals[total.slot] = add(
        this.totals[total.slot],
        key === undefined ? this.termOf(total, position) : Number(this.seen[total.slot].has(key)),
      );
      if (key !== undefined) this.seen[total.slot].add(key);
    }
  }

  keyOf(total: Total, position: number): string {
    const lookup = this.lookupAt(total, position);
    return total.terms.map((term) => this.evaluate(term, lookup)).join(' ');
  }

  lookupAt({ trigger }: Total, position: number): Lookup {
    return (variable) =>
      ((variable === trigger ? undefined : this.arrays[variable.slot]?.[position]) ??
        this.values[variable.slot] ??
        0) as Int;
  }

  evaluate(expr: Expr, lookup?: Lookup): Int {
    if (expr.kind === 'number') return expr.value;
    if (expr.kind === 'name') return lookup ? lookup(expr.variable) : (this.values[expr.variable.slot] as Int);
    if (expr.kind !== 'operation') return this.totals[expr.slot];
    const [left, right] = [this.evaluate(expr.left, lookup), this.evaluate(expr.right, lookup)];
    const result = OPERATIONS[expr.operator](left, right);
    if (result === undefined) throw new DeadEnd(`${left} ${expr.operator} ${right}`);
    return result;
  }

  holds({ tests }: Require): boolean {
    return tests.some((test) => (test.kind === 'comparison' ? this.compare(test) : this.totals[test.slot] === 0));
  }

  compare({ operator, left, right }: Comparison): boolean {
    const [a, b] = [this.evaluate(left), this.evaluate(right)];
    if (a === b) return operator === '==' || operator === '<=' || operator === '>=';
    return operator === '!=' || operator.startsWith(a < b ? '<' : '>');
  }

  private termOf(total: Total, position: number): Int {
    if (total.kind === 'sum') return this.evaluate(total.terms[0], this.lookupAt(total, position));
    let count = 0;
    for (const character of this.values[total.trigger.slot] as string)
      if (total.characters.includes(character)) count++;
    return count;
  }
}
