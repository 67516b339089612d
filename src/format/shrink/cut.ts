// Takes some indexes out of everything that shares a count.
import { edgeKey } from '../graph-rules';
import { ValueSet } from '../value-set';
import { type Int, add, subtract } from '../integers';
import type { Cell, Dimension, GraphPart } from './survey';

export interface Cut {
  /** Counted from 0. */
  readonly start: number;
  readonly length: number;
  /** Whether what pointed at the cut indexes, or past them, is pointed anew. If not, it is only kept in range. */
  readonly renumbers: boolean;
}

export function applyCut(dimension: Dimension, cut: Cut): void {
  const { count, lists, words, positions, graphs } = dimension;
  if (cut.renumbers) renumber(dimension, cut);
  for (const list of lists) list.splice(...stretchIn(list.length, dimension, cut));
  for (const { holder, index } of words) {
    const word = holder[index] as string;
    const [start, length] = stretchIn(word.length, dimension, cut);
    holder[index] = word.slice(0, start) + word.slice(start + length);
  }
  for (const graph of graphs) contract(graph, cut);
  // What is left of a permutation keeps its order.
  for (const { holder, field, low, index } of positions)
    if (index === 0 && field.size && field.order === 'distinct' && lists.includes(holder)) rank(holder as Int[], low);
  if (count) count.holder[count.index] = subtract(count.holder[count.index] as Int, cut.length);
}

/** Gives the values their ranks, from `low` up. */
export function rank(values: Int[], low: Int): void {
  const sorted = [...new Set(values)].sort((a, b) => (a < b ? -1 : 1));
  const ranks = new Map(sorted.map((value, place) => [value, add(low, place)]));
  values.forEach((value, index) => (values[index] = ranks.get(value) ?? value));
}

/** A list may be a multiple of its count, or a little shorter, as that of the parents of 2..n is. */
function stretchIn(listLength: number, { length: whole }: Dimension, { start, length }: Cut): [number, number] {
  const factor = listLength / whole;
  return Number.isInteger(factor)
    ? [start * factor, length * factor]
    : [Math.max(0, start - Math.max(0, whole - listLength)), length];
}

function renumber({ positions, lists, length: whole }: Dimension, { start, length }: Cut): void {
  const ownLists = new Set(lists);
  function moved({ holder, index, field, low }: Cell): unknown {
    if (field.size && field.order === 'distinct' && ownLists.has(holder)) return holder[index];
    const first = start + (low === 0 ? 0 : 1);
    const isCut = (value: Int): boolean => value >= first && value < first + length;
    let value = holder[index] as Int;
    // The child of a cut parent goes to the grandparent, so the chain is followed a little way.
    for (let steps = 0; ownLists.has(holder) && isCut(value) && steps < 8; steps++)
      value = (holder[Number(value) - (first - start) - (whole - holder.length)] as Int | undefined) ?? value;
    return isCut(value) ? first - 1 : value >= first ? subtract(value, length) : value;
  }
  const values = positions.map(moved);
  positions.forEach(({ holder, index }, at) => (holder[index] = values[at]));
}

/** Each cut vertex merges into a neighbor, which keeps a tree a tree. Or else its edges go with it. */
function contract({ graph, edges, edgeCount }: GraphPart, { start, length, renumbers }: Cut): void {
  const isCut = (vertex: number): boolean => vertex > start && vertex <= start + length;
  const mergedInto = new Map<number, number>();
  function find(vertex: number): number {
    let root = vertex;
    for (let next; (next = mergedInto.get(root)) !== undefined;) root = next;
    for (let next; (next = mergedInto.get(vertex)) !== undefined; vertex = next) mergedInto.set(vertex, root);
    return root;
  }
  for (const edge of renumbers ? edges : []) {
    const [u, v] = [find(edge[0] as number), find(edge[1] as number)];
    if (u !== v && isCut(v)) mergedInto.set(v, u);
    else if (u !== v && isCut(u)) mergedInto.set(u, v);
  }

  const keys = new ValueSet();
  const kept = edges.filter((edge) => {
    const ends = [find(edge[0] as number), find(edge[1] as number)];
    if (ends.some(isCut) || (ends[0] === ends[1] && edge[0] !== edge[1])) return false;
    if (graph.flags.has('ordered')) ends.sort((a, b) => a - b);
    [edge[0], edge[1]] = ends.map((vertex) => (vertex > start ? vertex - length : vertex));
    return graph.flags.has('multi') || keys.add(edgeKey(graph, ends[0], ends[1]));
  });
  edges.length = 0;
  for (const edge of kept) edges.push(edge);
  if (edgeCount) edgeCount.holder[edgeCount.index] = edges.length;
}
