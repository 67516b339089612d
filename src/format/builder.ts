import type { Budget } from './budget';
import { type Int, add } from './integers';
import { Loop } from './loop';
import { State } from './state';
import {
  type Block,
  type Either,
  type Field,
  type Format,
  type Line,
  type List,
  type Range,
  type Require,
  type Size,
  type Statement,
  indexOf,
} from './syntax';
import type { Tree, Value } from './tree';

/** A point in the building to which a builder can go back. */
export interface Checkpoint {
  readonly valueCount: number;
  readonly shapeLength: number;
  readonly loop: Loop;
  readonly totals?: readonly Int[];
}

/** Builds a tree by following a format. Reading, generating and revising differ in where they get each choice. */
export abstract class Builder implements Tree {
  /** While it is being built, only the first `valueCount` belong to the tree. */
  values: Value[] = [];
  readonly shape: number[] = [];
  protected valueCount: number = 0;
  protected loop: Loop = new Loop(1);
  protected keepsValues: boolean = true;
  protected readonly state: State;

  constructor(
    private readonly format: Format,
    budget?: Budget,
  ) {
    this.state = new State(format, budget);
  }

  /** Room for the expected values is taken at once, since a list that grows to millions leaves twice its size in garbage. */
  build(expectedCount: number = 0): Tree {
    this.values = new Array<Value>(expectedCount);
    this.block(this.format.root);
    this.values.length = this.valueCount;
    return { values: this.values, shape: this.shape };
  }

  protected abstract value(field: Field): Value;
  /** The index of the line that comes. */
  protected abstract choose(either: Either): number;
  protected abstract lengthOf(list: List, size: Size | Range): number;
  protected literal?(text: string): void;
  protected require?(rule: Require): void;

  protected statement(statement: Statement): void {
    if (statement.kind === 'line') this.line(statement);
    else if (statement.kind === 'require') this.require?.(statement);
    else if (statement.kind !== 'either') this.list(statement, statement.size);
    else {
      const index = this.choose(statement);
      this.shape.push(index);
      this.line(statement.lines[index]);
    }
  }

  protected checkpoint(): Checkpoint {
    const { valueCount, shape, loop, state } = this;
    return {
      valueCount,
      shapeLength: shape.length,
      loop,
      totals: state.totals.length > 0 ? [...state.totals] : undefined,
    };
  }

  /** Values that must be distinct stay taken, which only narrows the later choice. */
  protected rewind({ valueCount, shapeLength, loop, totals }: Checkpoint): void {
    this.valueCount = valueCount;
    this.shape.length = shapeLength;
    this.loop = loop;
    totals?.forEach((total, slot) => (this.state.totals[slot] = total));
  }

  /** Calls `round` for each round, and leaves the loop's position at their number. */
  protected rounds(list: List, loop: Loop): void {
    for (; loop.position < loop.length; loop.position++) this.round(list);
  }

  protected round(list: List): void {
    const index = indexOf(list);
    if (index) this.state.values[index.variable.slot] = add(this.state.evaluate(index.first), this.loop.position);
    if (list.kind === 'field') this.field(list);
    else if (list.kind === 'graph') this.statement(list.line);
    else this.block(list.body);
  }

  protected line({ items }: Line): void {
    for (const item of items) {
      if (item.kind === 'literal') this.literal?.(item.text);
      else if (item.size) this.list(item, item.size);
      else this.field(item);
    }
  }

  protected field(field: Field): void {
    const value = this.value(field);
    this.state.record(field, value, field.size ? this.loop.position : 0);
    if (this.keepsValues) this.values[this.valueCount++] = value;
  }

  private block(block: Block): void {
    this.state.startRound(block);
    for (const statement of block.statements) this.statement(statement);
  }

  private list(list: List, size: Size | Range): void {
    const outer = this.loop;
    const shapeAt = this.shape.push(0) - 1;
    if (list.kind === 'field') this.state.startArray(list);
    this.loop = new Loop(this.lengthOf(list, size), list, outer);
    this.rounds(list, this.loop);
    if (list.kind === 'field') this.state.endArray(list, this.loop.position);
    this.shape[shapeAt] = this.loop.position;
    this.loop = outer;
  }
}
