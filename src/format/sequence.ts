import type { Field } from './syntax';
import type { Value } from './tree';
import { ValueSet } from './value-set';

/** The tokens that an order compares: those of an array, or of a column. */
export class Sequence {
  last: Value | undefined;
  private readonly seen: ValueSet = new ValueSet();

  constructor(private readonly order: Field['order']) {}

  admits(value: Value): boolean {
    if (this.order === 'distinct') return !this.seen.has(value);
    return !this.order || this.last === undefined || (this.order === 'sorted' ? value >= this.last : value > this.last);
  }

  add(value: Value): void {
    this.last = value;
    if (this.order === 'distinct') this.seen.add(value);
  }
}

/** The columns of one repeat or graph. */
export class Columns {
  private readonly sequences: Map<Field, Sequence> = new Map();

  of(field: Field): Sequence {
    const sequence = this.sequences.get(field) ?? new Sequence(field.order);
    this.sequences.set(field, sequence);
    return sequence;
  }
}
