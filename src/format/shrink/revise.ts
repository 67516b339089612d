import { Builder } from '../builder';
import { Cursor } from '../cursor';
import { type Domain, domainOf } from '../domain';
import { type Int, clamp } from '../integers';
import type { Loop } from '../loop';
import { hasSpaces, withSingleSpaces } from '../spaces';
import type { Field, Format, List } from '../syntax';
import type { Tree, Value } from '../tree';
import { withinWhere } from '../where';

/** One value of a tree, with its range. */
export interface Cell {
  readonly at: number;
  readonly field: Field;
  readonly value: Value;
  readonly low: Int;
  readonly high: Int;
  /** Given if only some values of the range are legal. */
  readonly domain?: Domain;
}

export type Change = (cell: Cell) => Value;

/** Changes each value, pulls it back into its range and onto its choices, and cuts lists to their sizes. Throws DeadEnd if it cannot. */
export function revise(format: Format, tree: Tree, change: Change = ({ value }) => value): Tree {
  return new Reviser(format, new Cursor(tree), change).build();
}

class Reviser extends Builder {
  constructor(
    format: Format,
    private readonly source: Cursor,
    private readonly change: Change,
  ) {
    super(format);
  }

  protected value(field: Field): Value {
    const { state, source } = this;
    let low = state.evaluate(field.range.low);
    let high = state.evaluate(field.range.high);
    if (field.where.length > 0) [low, high] = withinWhere(field, [low, high], state);
    const domain = domainOf(field, state);
    const value = this.change({ at: source.at, field, value: source.takeValue(field), low, high, domain });
    if (typeof value !== 'string') return domain ? domain.pull(clamp(value, low, high)) : clamp(value, low, high);
    if (domain) return domain.pull(value);
    const word = value.slice(0, Number(high));
    return hasSpaces(field) ? withSingleSpaces(word, field.alphabet) : word;
  }

  protected choose(): number {
    return this.source.takeShape();
  }

  protected lengthOf(): number {
    return this.source.takeShape();
  }

  protected override rounds(list: List, loop: Loop): void {
    const most = list.size?.kind === 'size' ? list.size.count : list.size?.high;
    const kept = most ? clamp(this.state.evaluate(most), 0, loop.length) : loop.length;
    for (; loop.position < kept; loop.position++) this.round(list);
    for (let dropped = loop.position; dropped < loop.length; dropped++) this.source.round(list);
  }
}
