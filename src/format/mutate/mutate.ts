// Makes a new input out of one that is known, within the format.
import type { Random } from '../../core/random';
import { type Int, type Operator, add, calculate, multiply, subtract } from '../integers';
import { legalTextOf } from '../read';
import { revise } from '../shrink/revise';
import { unlessDeadEnd } from '../state';
import { type Expr, type Field, type Format, hasFreeLength, statementsIn } from '../syntax';
import type { Tree, Value } from '../tree';
import { type Columns, type ColumnKey, columnsOf, treeOf } from './columns';
import type { Lexicon } from './lexicon';
import { rearranged, stretchOf } from './sequences';

const TRIES = 6;
/** A value that is worked out from its neighbors again and again must not grow without end. */
const HIGHEST = 10n ** 40n;

export interface Breeding {
  readonly format: Format;
  readonly lexicon: Lexicon;
  readonly random: Random;
  /** About how many numbers and words the new input may have. */
  readonly mostTokens: number;
}

/** A legal input that takes after `parent`, and may have a part of `donor`. */
export function mutated(parent: Tree, donor: Tree, breeding: Breeding): { tree: Tree; text: string } | undefined {
  const { format, random, mostTokens } = breeding;
  const [columns, donated] = [columnsOf(format, parent), columnsOf(format, donor)];
  for (let tries = 0; tries < TRIES && columns.size > 0; tries++) {
    const mutator = new Mutator(new Map(columns), donated, breeding);
    for (let steps = random.pick([1, 1, 2, 3, 5]); steps > 0; steps--) mutator.step();
    const tree = unlessDeadEnd(() => revise(format, treeOf(format, mutator.columns, mostTokens)));
    const text = tree && legalTextOf(format, tree);
    if (tree && text !== undefined) return { tree, text };
  }
  return undefined;
}

class Mutator {
  private readonly random: Random;

  constructor(
    readonly columns: Columns,
    private readonly donated: Columns,
    private readonly breeding: Breeding,
  ) {
    this.random = breeding.random;
  }

  step(): void {
    const { columns, random } = this;
    const [heading, column] = random.pick([...columns]);
    const isRearranged = heading.kind === 'either' || (column.length > 1 && random.int(0, 2) === 0);
    const changed = isRearranged
      ? rearranged(column, this.donated.get(heading) ?? column, random)
      : heading.kind === 'field' && typeof column[0] === 'string'
        ? this.respelled(heading, column as string[])
        : this.renumbered(heading, column as Int[]);
    const isOrdered = heading.kind === 'field' && heading.order && heading.order !== 'distinct';
    columns.set(heading, isOrdered ? changed.toSorted((a, b) => (a < b ? -1 : 1)) : changed);
    if (heading.kind === 'field') this.resize(this.countOf(heading), changed.length - column.length);
  }

  /** Lets a count follow the length of its column. */
  private resize(count: Expr | undefined, change: number): void {
    const field = count?.kind === 'name' ? count.variable.field : undefined;
    const [first, ...others] = (field && this.columns.get(field)) ?? [];
    if (field && typeof first === 'number') this.columns.set(field, [first + change, ...others]);
  }

  private countOf({ size, variable }: Field): Expr | undefined {
    const around = statementsIn(this.breeding.format.root).find((one) => 'body' in one && one.body === variable.block);
    const holder = size ?? (around && 'size' in around ? around.size : undefined);
    return holder?.kind === 'size' ? holder.count : undefined;
  }

  private renumbered(heading: ColumnKey, column: readonly Int[]): Int[] {
    const { random } = this;
    const [start, end] = stretchOf(column.length, random);
    const [near, step] = [this.anyNumber(), random.int(-1, 1)];
    const apply = (operator: Operator, a: Int, b: Int): Int => calculate(operator, a, b) ?? a;
    const [operator, operand] = [
      random.pick<Operator>(['+', '-', '*', '/']),
      random.pick([near, 2, random.int(3, 10)]),
    ];
    /** Each takes a value, and the two before it where there are such. */
    const next = random.pick<(value: Int, last?: Int, earlier?: Int) => Int>([
      (value) => add(value, step || 2),
      () => add(near, step),
      () => add(near, step),
      (value) => apply(operator, value, operand),
      (value, last) => (last === undefined ? value : apply(operator, last, operand)),
      () => (step < 0 ? -HIGHEST : HIGHEST),
      (value, last = value) => add(last, step),
      (value, last = 0, earlier) => (earlier === undefined ? value : subtract(add(last, last), earlier)),
      (value, last = 0, earlier) => (earlier === undefined ? value : apply('/', multiply(last, last), earlier)),
    ]);
    const changed = [...column];
    const [last, earlier] = column.length > 1 ? [] : this.numbersBefore(heading).reverse();
    for (let at = start; at < end; at++) {
      const value = next(changed[at], changed[at - 1] ?? last, changed[at - 2] ?? earlier);
      if (typeof value === 'number' || (value >= -HIGHEST && value <= HIGHEST)) changed[at] = value;
    }
    return changed;
  }

  /** The first of each earlier column. */
  private numbersBefore(heading: ColumnKey): Int[] {
    const columns = [...this.columns.values()].slice(0, [...this.columns.keys()].indexOf(heading));
    return columns.flatMap(([first]) => (typeof first === 'string' ? [] : first));
  }

  /** Draws a number that the input already has, or one from the lexicon. */
  private anyNumber(): Int {
    const { random, columns } = this;
    const { numbers } = this.breeding.lexicon;
    const value = random.pick(random.pick([...columns.values()]));
    if (numbers.length > 0 && random.int(0, 2) === 0) return random.pick(numbers);
    return typeof value === 'string' ? value.length : value;
  }

  /** Changes one word, or else the letters of all, which keep their lengths. */
  private respelled(field: Field, words: readonly string[]): Value[] {
    const { random } = this;
    if (words.length > 1 && random.int(0, 1) === 0) {
      const text = this.rewritten(field, words.join(''));
      let at = 0;
      return words.map((word) => text.slice(at, (at += word.length)) || word);
    }
    const index = random.int(0, words.length - 1);
    const word = this.rewritten(field, words[index]);
    if (words.length === 1 && !hasFreeLength(field)) this.resize(field.range.high, word.length - words[0].length);
    return words.with(index, word);
  }

  private rewritten(field: Field, text: string): string {
    const { random } = this;
    const { alphabet = [...text] } = field;
    const known = this.breeding.lexicon.words.filter((word) => [...word].every((letter) => alphabet.includes(letter)));
    const piece = (): string => random.pick(known.length > 0 && random.int(0, 3) > 0 ? known : alphabet);
    const donated = this.donated.get(field) ?? [text];
    if (random.int(0, 1) === 0) return rearranged([...text], [...String(random.pick(donated))], random).join('');
    const [start, end] = stretchOf(text.length, random);
    const pieces = random.pick([piece, () => piece() + piece(), () => piece().repeat(random.int(2, 5))])();
    return text.slice(0, start) + pieces + text.slice(random.pick([start, end, start + pieces.length]));
  }
}
