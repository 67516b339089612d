// Finds what can be changed in an input. It keeps an object for just the first few of each thing.
import { visit } from '../cursor';
import { planOf } from '../generate/plan';
import { clamp } from '../integers';
import { type Field, type Format, type List, hasFreeLength } from '../syntax';
import type { Tree, Value } from '../tree';
import { type Cell, revise } from './revise';

/** An input that is still longer than this has a mistake about its size, so few places are tried. */
export const LONG = 60;

/** A count, a list that ends by itself, or a word of free length. */
export interface Dimension {
  readonly owner: List;
  /** Whether it is the length of a list, and not one of the owner's values. */
  readonly isList: boolean;
  /** Its place among the values, or for a list in the shape. */
  readonly at: number;
  readonly length: number;
  /** How much shorter it may be. */
  readonly spare: number;
}

export interface Survey {
  readonly format: Format;
  readonly tree: Tree;
  readonly dimensions: readonly Dimension[];
  /** The places of the values that could be simpler, leaving out the counts. */
  readonly untidy: readonly number[];
  /** The cells of the untidy values. Where there are more than LONG, it holds only just over that many. */
  readonly cells: readonly Cell[];
  /** The first untidy cell of each field that has one. */
  readonly firstCells: readonly Cell[];
}

export function survey(format: Format, tree: Tree): Survey {
  const { guides } = planOf(format);
  const dimensions: Dimension[] = [];
  const tallies = new Map<List, number>();
  function addDimension(owner: List, at: number, length: number, fewest: number, isList: boolean = false): void {
    const tally = tallies.get(owner) ?? 0;
    if (tally > LONG || length <= fewest) return;
    tallies.set(owner, tally + 1);
    dimensions.push({ owner, isList, at, length, spare: length - fewest });
  }
  visit(format, tree, {
    listStart: (list, length, at) => list.size?.kind === 'range' && addDimension(list, at, length, 0, true),
  });

  const [untidy, cells, firstCells] = [[] as number[], [] as Cell[], new Map<Field, Cell>()];
  revise(format, tree, (cell) => {
    const { at, field, value, low } = cell;
    if (typeof value === 'string' && hasFreeLength(field))
      addDimension(field, at, value.length, Math.max(1, Number(low)));
    if (guides[field.variable.slot].isCount) addDimension(field, at, Number(value), Number(low));
    else if (value !== simplest(cell)) {
      if (untidy.push(at) <= LONG + 1) cells.push(cell);
      if (!firstCells.has(field)) firstCells.set(field, cell);
    }
    return value;
  });
  return { format, tree, dimensions, untidy, cells, firstCells: [...firstCells.values()] };
}

export function simplest({ field, value, low, high, domain }: Cell): Value {
  if (domain) return domain.pull(typeof value === 'string' ? '' : clamp(0, low, high));
  return typeof value === 'string' ? (field.alphabet?.[0].repeat(value.length) ?? value) : clamp(0, low, high);
}
