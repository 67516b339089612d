import { type Budget, workOf } from './budget';
import { type Int, add, calculate, subtract } from './integers';
import {
  type Block,
  type Comparison,
  type Expr,
  type Field,
  type Format,
  type Require,
  type Total,
  type Variable,
  indexOf,
  namesIn,
} from './syntax';
import type { Value } from './tree';
import { ValueSet, pairKey } from './value-set';

/** The values so far allow no way on. Whoever walks the format knows where that is. */
export class DeadEnd extends Error {}

/** Undefined if `act` comes to a dead end. */
export function unlessDeadEnd<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch (error) {
    if (error instanceof DeadEnd) return undefined;
    throw error;
  }
}

/** Thrown by generating. It is made once, since a stack trace costs more than a whole try. */
export const NO_WAY_ON: DeadEnd = new DeadEnd();

/** Thrown for an element that its array does not have. It is made once, since the first element of each array asks for one. */
export const NO_ELEMENT = new DeadEnd();

export type Lookup = (variable: Variable) => Int;

/** How often each character code comes in the word in hand. */
const frequencies = new Int32Array(2 ** 16);

/** What is known part of the way through an input: the value of each name, and the totals so far. */
export class State {
  readonly values: Value[];
  /** The value of each total so far. For `distinct`, that is how many values have repeated. */
  readonly totals: Int[];
  readonly seen: (ValueSet | undefined)[] = [];
  /** The elements of those arrays that are indexed, or that a total takes side by side with a later field. */
  private readonly arrays: (Value[] | undefined)[];
  /** Of each indexed array: its first index, and its length once it has ended. */
  private readonly indexes: { first: Int; length?: number }[] = [];

  constructor(
    private readonly format: Format,
    private readonly budget?: Budget,
  ) {
    const partners = format.totals.flatMap(({ terms, trigger }) =>
      terms.flatMap(namesIn).filter((name) => name !== trigger),
    );
    this.values = format.variables.map(() => 0);
    this.arrays = format.variables.map((name) =>
      name.field?.size && (name.isIndexed || partners.includes(name)) ? [] : undefined,
    );
    this.totals = format.totals.map(() => 0);
  }

  startRound(block: Block): void {
    for (const { slot, block: home } of this.format.totals) {
      if (home !== block) continue;
      this.totals[slot] = 0;
      this.seen[slot] = undefined;
    }
  }

  startArray(field: Field): void {
    const { slot, isIndexed } = field.variable;
    this.arrays[slot] &&= [];
    if (!isIndexed) return;
    const index = indexOf(field);
    this.indexes[slot] = { first: index ? this.evaluate(index.first) : 1, length: undefined };
  }

  endArray({ variable }: Field, length: number): void {
    if (variable.isIndexed) this.indexes[variable.slot].length = length;
  }

  /**
   * Takes one token of a field. In a total, an earlier array gives its element at the same position.
   * A word that was not spelled out in full is known by its `length` from here on.
   */
  record({ variable, totals }: Field, value: Value, position: number, length?: number): void {
    this.values[variable.slot] = length ?? value;
    this.arrays[variable.slot]?.push(value);
    if (totals.length === 0) return;
    const word = typeof value === 'string' ? value : '';
    for (let at = 0; at < word.length; at++) frequencies[word.charCodeAt(at)]++;
    try {
      for (const total of totals) this.totals[total.slot] = add(this.totals[total.slot], this.termOf(total, position));
    } finally {
      for (let at = 0; at < word.length; at++) frequencies[word.charCodeAt(at)] = 0;
    }
  }

  keyOf(total: Total, position: number): Value {
    this.budget?.spend(2 * total.terms.length);
    const lookup = this.lookupAt(total, position);
    return total.terms.map((term): Value => this.evaluate(term, lookup)).reduce(pairKey);
  }

  /** The parser lets only whole numbers be calculated with. A word passes through here only to be compared or measured. */
  evaluate(expr: Expr, lookup?: Lookup): Int {
    if (expr.kind === 'number') return expr.value;
    if (expr.kind === 'name') return lookup ? lookup(expr.variable) : (this.values[expr.variable.slot] as Int);
    if (expr.kind !== 'operation') return this.evaluateOther(expr, lookup) as Int;
    const left = this.evaluate(expr.left, lookup);
    const right = this.evaluate(expr.right, lookup);
    const result = calculate(expr.operator, left, right);
    if (result === undefined) throw new DeadEnd(`${left} ${expr.operator} ${right}`);
    this.budget?.spend(workOf(result) / 2);
    return result;
  }

  holds({ tests }: Pick<Require, 'tests'>): boolean {
    return tests.some((test) => (test.kind === 'comparison' ? this.meets(test) : this.totals[test.slot] === 0));
  }

  private evaluateOther(expr: Exclude<Expr, { kind: 'number' | 'name' | 'operation' }>, lookup?: Lookup): Value {
    if (expr.kind === 'text') return expr.text;
    if (expr.kind === 'element')
      return lookup ? lookup(expr.variable) : this.elementOf(expr.variable, this.evaluate(expr.index));
    if (expr.kind !== 'length') return this.totals[expr.slot];
    // While a length is being chosen, it stands in for its word.
    const word = this.evaluate(expr.word, lookup) as Value;
    return typeof word === 'string' ? word.length : word;
  }

  /** While an array is being read, the element in hand counts as one of its elements. */
  private elementOf({ slot, name }: Variable, index: Int): Value {
    const elements = this.arrays[slot] ?? [];
    const { first, length = elements.length + 1 } = this.indexes[slot];
    const offset = Number(subtract(index, first));
    if (offset >= 0 && offset < length) return elements[offset] ?? this.values[slot];
    NO_ELEMENT.message = `${name}[${index}]`;
    throw NO_ELEMENT;
  }

  /** A comparison holds if it names an element that is not there, such as the neighbor of the first. */
  private meets(comparison: Comparison): boolean {
    try {
      return this.compare(comparison);
    } catch (error) {
      if (error === NO_ELEMENT) return true;
      throw error;
    }
  }

  private compare({ operator, left, right }: Comparison): boolean {
    this.budget?.spend(0.5);
    const a = this.evaluate(left);
    const b = this.evaluate(right);
    if (a === b) return operator === '==' || operator === '<=' || operator === '>=';
    return operator === '!=' || operator[0] === (a < b ? '<' : '>');
  }

  private lookupAt({ trigger }: Total, position: number): Lookup {
    return (name) =>
      ((name === trigger ? undefined : this.arrays[name.slot]?.[position]) ?? this.values[name.slot]) as Int;
  }

  private termOf(total: Total, position: number): Int {
    if (total.kind === 'distinct')
      return (this.seen[total.slot] ??= new ValueSet()).add(this.keyOf(total, position)) ? 0 : 1;
    this.budget?.spend(1 + total.characters.length / 16);
    if (total.kind === 'sum') return this.evaluate(total.terms[0], this.lookupAt(total, position));
    return total.characters.reduce((count, character) => count + frequencies[character.charCodeAt(0)], 0);
  }
}
