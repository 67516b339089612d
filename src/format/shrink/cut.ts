// Takes some indexes out of everything that shares a count.
import { type Spans, type Visitor, visit } from '../cursor';
import { Forest } from '../forest';
import { planOf } from '../generate/plan';
import { edgeKey } from '../graph-rules';
import { type Int, add, subtract } from '../integers';
import { type Expr, type Field, type Format, type Graph, type List, hasFreeLength, namesIn } from '../syntax';
import type { Tree, Value } from '../tree';
import { ValueSet } from '../value-set';
import { ranksOf } from './ranks';
import type { Dimension } from './survey';

export interface Cut {
  readonly dimension: Dimension;
  /** Counted from 0. */
  readonly start: number;
  readonly length: number;
  /** Whether what pointed at the cut indexes, or past them, is pointed anew. If not, it is only kept in range. */
  readonly renumbers: boolean;
}

/** What is left may need revising. */
export function cutOut(format: Format, tree: Tree, cut: Cut): Tree {
  const cutter = new Cutter(format, tree, cut);
  visit(format, tree, cutter);
  const { values, shape, droppedValues, droppedShape } = cutter;
  return { values: values.filter((_, at) => !droppedValues[at]), shape: shape.filter((_, at) => !droppedShape[at]) };
}

class Cutter implements Visitor {
  readonly values: Value[];
  readonly shape: number[];
  readonly droppedValues: Uint8Array;
  readonly droppedShape: Uint8Array;
  /** Whether the count was last read at the dimension's place. */
  private isInScope: boolean = false;
  /** By slot: whether the top of its range follows the count, and where it was last read. */
  private readonly followers: boolean[] = [];
  private readonly places: number[] = [];

  constructor(
    private readonly format: Format,
    private readonly tree: Tree,
    private readonly cut: Cut,
  ) {
    [this.values, this.shape] = [[...tree.values], [...tree.shape]];
    [this.droppedValues, this.droppedShape] = [new Uint8Array(tree.values.length), new Uint8Array(tree.shape.length)];
    const { guides } = planOf(format);
    // An index, or a position such as l, stands for the count that bounds it.
    for (const { slot, field, range } of format.variables)
      this.followers[slot] =
        this.isOwner(field) || (!(field && guides[slot].isCount) && range !== undefined && this.follows(range.high));
  }

  value(field: Field, value: Value, at: number): void {
    const { dimension, length, renumbers } = this.cut;
    const isOwner = this.isOwner(field);
    this.places[field.variable.slot] = at;
    if (isOwner) this.isInScope = at === dimension.at;
    if (!this.isInScope || !(isOwner || this.followers[field.variable.slot])) return;
    if (typeof value !== 'string')
      this.values[at] = isOwner ? subtract(value, length) : renumbers ? this.moved(field, value) : value;
    else if (isOwner || !hasFreeLength(field)) {
      const [start, end] = this.stretchIn(value.length);
      this.values[at] = value.slice(0, start) + value.slice(end);
    }
  }

  listEnd(list: List, spans: Spans): void {
    const { owner, isList, at } = this.cut.dimension;
    if (list.kind === 'graph' && this.isInScope && this.follows(list.vertices)) return this.contract(list, spans);
    const isSharer =
      list.size?.kind === 'size'
        ? this.isInScope && this.follows(list.size.count)
        : isList && list === owner && spans.shape[0] - 1 === at;
    if (!isSharer) return;
    const [start, end] = this.stretchIn(spans.values.length - 1);
    if (list.kind === 'field' && !list.alphabet && this.followers[list.variable.slot])
      this.repoint(list, spans, start, end);
    this.drop(spans, start, end);
  }

  private isOwner(field: Field | undefined): boolean {
    return field === this.cut.dimension.owner && !this.cut.dimension.isList;
  }

  private follows(expr: Expr): boolean {
    return namesIn(expr).some(({ slot }) => this.followers[slot]);
  }

  /** A list may be a multiple of its count, or a little shorter, as that of the parents of 2..n is. */
  private stretchIn(listLength: number): [start: number, end: number] {
    const { dimension, start, length } = this.cut;
    const factor = listLength / dimension.length;
    if (Number.isInteger(factor)) return [start * factor, (start + length) * factor];
    const from = Math.max(0, start - Math.max(0, dimension.length - listLength));
    return [Math.min(from, listLength), Math.min(from + length, listLength)];
  }

  private drop({ values, shape }: Spans, start: number, end: number): void {
    this.droppedValues.fill(1, values[start], values[end]);
    this.droppedShape.fill(1, shape[start], shape[end]);
    this.shape[shape[0] - 1] -= end - start;
  }

  /** The value that stands for index 0. */
  private baseOf({ variable }: Field): number {
    return planOf(this.format).guides[variable.slot].lowest === 0 ? 0 : 1;
  }

  private moved(field: Field, position: Int): Int {
    const { start, length } = this.cut;
    const first = start + this.baseOf(field);
    return position < first ? position : position < first + length ? first - 1 : subtract(position, length);
  }

  /** For an array whose values point into the array itself. */
  private repoint(field: Field, { values: places }: Spans, start: number, end: number): void {
    const { dimension, renumbers } = this.cut;
    const old = this.tree.values.slice(places[0], places.at(-1)).map(Number);
    if (field.order === 'distinct') {
      // What is left of a permutation keeps its order.
      const rankOf = ranksOf(old.toSpliced(start, end - start));
      const { lowest } = planOf(this.format).guides[field.variable.slot];
      return old.forEach((value, index) => (this.values[places[index]] = add(lowest, rankOf(value))));
    }
    const base = this.baseOf(field);
    const isCut = (value: number): boolean =>
      value >= base + this.cut.start && value < base + this.cut.start + this.cut.length;
    for (let index = 0; renumbers && index < old.length; index++) {
      // The child of a cut parent goes to the grandparent, so the chain is followed a little way.
      let value = old[index];
      for (let steps = 0; steps < 8 && isCut(value); steps++)
        value = old[value - base - (dimension.length - old.length)] ?? value;
      if (value !== old[index]) this.values[places[index]] = this.moved(field, value);
    }
  }

  /** Each cut vertex merges into a neighbor, which keeps a tree a tree. Or else its edges go with it. */
  private contract(graph: Graph, spans: Spans): void {
    const { start, length, renumbers } = this.cut;
    const edgeCount = spans.values.length - 1;
    const endOf = (edge: number, side: 0 | 1): number => Number(this.tree.values[spans.values[edge] + side]);
    const isCut = (vertex: number): boolean => vertex > start && vertex <= start + length;
    const forest = new Forest(Math.min(start + length, 2 * edgeCount));
    const find = (vertex: number): number => (isCut(vertex) ? forest.rootOf(vertex) : vertex);
    for (let edge = 0; renumbers && edge < edgeCount; edge++) {
      const [u, v] = [find(endOf(edge, 0)), find(endOf(edge, 1))];
      if (u !== v && isCut(v)) forest.hang(v, u);
      else if (u !== v && isCut(u)) forest.hang(u, v);
    }

    // Where the number of edges follows that of the vertices, as in a tree, no further edge can be spared.
    const { count } = graph.size;
    const keys = graph.flags.has('multi') || this.follows(count) ? undefined : new ValueSet(edgeCount);
    for (let edge = 0; edge < edgeCount; edge++) {
      let [u, v] = [find(endOf(edge, 0)), find(endOf(edge, 1))];
      if (u > v && graph.flags.has('ordered')) [u, v] = [v, u];
      const isLost = isCut(u) || isCut(v) || (u === v && endOf(edge, 0) !== endOf(edge, 1));
      if (isLost || keys?.add(edgeKey(graph, u, v)) === false) this.drop(spans, edge, edge + 1);
      this.values[spans.values[edge]] = u > start ? u - length : u;
      this.values[spans.values[edge] + 1] = v > start ? v - length : v;
    }
    if (count.kind === 'name' && count.variable.field && !this.follows(count))
      this.values[this.places[count.variable.slot]] = this.shape[spans.shape[0] - 1];
  }
}
