import type { Field, List } from './syntax';
import type { Value } from './tree';
import { ValueSet } from './value-set';

/** A list that is under way. The outermost stands for the whole input, and has no list. */
export class Loop {
  position: number = 0;
  private sequences: Sequence[] | undefined;

  constructor(
    readonly length: number,
    readonly list?: List,
    readonly outer?: Loop,
  ) {}

  get depth(): number {
    return this.outer ? this.outer.depth + 1 : 0;
  }

  sequenceOf({ order, variable }: Field): Sequence | undefined {
    return order && ((this.sequences ??= [])[variable.slot] ??= new Sequence(order));
  }
}

/** The tokens that an order compares: those that one field gives in one loop. */
export class Sequence {
  last: Value | undefined;
  private seen: ValueSet | undefined;

  constructor(private readonly order: Field['order']) {}

  admits(value: Value): boolean {
    if (this.order === 'distinct') return !this.seen?.has(value);
    return this.last === undefined || (this.order === 'sorted' ? value >= this.last : value > this.last);
  }

  add(value: Value): void {
    this.last = value;
    if (this.order === 'distinct') (this.seen ??= new ValueSet()).add(value);
  }
}
