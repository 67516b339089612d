// An input as one list for each name. Any such lists can be made into an input again, so they can be changed freely.
import { Builder } from '../builder';
import { visit } from '../cursor';
import { type Int, clamp } from '../integers';
import { DeadEnd } from '../state';
import type { Either, Field, Format, List, Range, Size } from '../syntax';
import type { Tree, Value } from '../tree';

/** Besides the values of a field: the lines that an `either` took, and the lengths of a list that ends by itself. */
export type ColumnKey = Field | Either | Range;
export type Columns = Map<ColumnKey, readonly Value[]>;

export function columnsOf(format: Format, tree: Tree): Columns {
  const columns = new Map<ColumnKey, Value[]>();
  const put = (heading: ColumnKey, value: Value): unknown =>
    columns.get(heading)?.push(value) ?? columns.set(heading, [value]);
  visit(format, tree, {
    value: put,
    choice: put,
    listStart: ({ size }, length) => size?.kind === 'range' && put(size, length),
  });
  return columns;
}

/** A column that runs out starts again, and each value is pulled into its range. Throws DeadEnd if it cannot. */
export function treeOf(format: Format, columns: Columns, mostTokens: number): Tree {
  return new Joiner(format, columns, mostTokens).build();
}

class Joiner extends Builder {
  private readonly taken: Map<ColumnKey, number> = new Map();

  constructor(
    format: Format,
    private readonly columns: Columns,
    private room: number,
  ) {
    super(format);
  }

  protected value(field: Field): Value {
    const value = this.take(field);
    if (typeof value !== 'string') return this.within(field.range, value);
    const length = Number(this.within(field.range, value.length));
    this.spend(length / 8);
    return value.slice(0, length).padEnd(length, value);
  }

  protected choose(either: Either): number {
    return Number(this.take(either));
  }

  protected lengthOf(_: List, size: Size | Range): number {
    const length = size.kind === 'size' ? this.state.evaluate(size.count) : this.within(size, Number(this.take(size)));
    this.spend(Math.max(0, Number(length)));
    return Number(length);
  }

  private within({ low, high }: Range, value: Int): Int {
    return clamp(value, this.state.evaluate(low), this.state.evaluate(high));
  }

  private take(heading: ColumnKey): Value {
    const [column = [], taken = 0] = [this.columns.get(heading), this.taken.get(heading)];
    if (column.length === 0) throw new DeadEnd();
    this.taken.set(heading, taken + 1);
    return column[taken % column.length];
  }

  private spend(tokens: number): void {
    if ((this.room -= tokens) < 0) throw new DeadEnd();
  }
}
