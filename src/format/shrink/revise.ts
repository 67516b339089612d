import { Builder } from '../builder';
import { Cursor } from '../cursor';
import { type Int, clamp } from '../integers';
import type { Loop } from '../loop';
import { State } from '../state';
import type { Field, Format, List } from '../syntax';
import type { Tree, Value } from '../tree';

/** One value of a tree, with its range. */
export interface Cell {
  readonly at: number;
  readonly field: Field;
  readonly value: Value;
  readonly low: Int;
  readonly high: Int;
}

export type Change = (cell: Cell) => Value;

/** Changes each value, pulls it back into its range, and cuts lists to their sizes. Throws DeadEnd if it cannot. */
export function revise(format: Format, tree: Tree, change: Change = ({ value }) => value): Tree {
  return new Reviser(format, new Cursor(tree), change).build(format.root);
}

class Reviser extends Builder {
  constructor(
    format: Format,
    private readonly source: Cursor,
    private readonly change: Change,
  ) {
    super(new State(format));
  }

  protected value(field: Field): Value {
    const { state, source } = this;
    const low = state.evaluate(field.range.low);
    const high = state.evaluate(field.range.high);
    const value = this.change({ at: source.at, field, value: source.takeValue(field), low, high });
    return typeof value === 'string' ? value.slice(0, Number(high)) : clamp(value, low, high);
  }

  protected choose(): number {
    return this.source.takeShape();
  }

  protected lengthOf(): number {
    return this.source.takeShape();
  }

  protected rounds(list: List, loop: Loop): void {
    const kept = list.size?.kind === 'size' ? clamp(this.state.evaluate(list.size.count), 0, loop.length) : loop.length;
    for (; loop.position < kept; loop.position++) this.round(list);
    for (let dropped = loop.position; dropped < loop.length; dropped++) this.source.round(list);
  }
}
