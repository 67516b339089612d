import { listOf } from '../../core/lists';
import type { Random } from '../../core/random';
import { type Expr, type Graph, operation } from '../syntax';
import { ValueSet, pairKey } from '../value-set';
import type { GraphShape, Recipe } from './recipe';

/** For each vertex but the first, counted from 0, the earlier one that it hangs from. */
const PARENTS: Record<GraphShape, (vertex: number, random: Random) => number> = {
  random: (vertex: number, random: Random): number => random.int(0, vertex - 1),
  deep: (vertex: number, random: Random): number => random.int(Math.max(0, vertex - 3), vertex - 1),
  path: (vertex: number): number => vertex - 1,
  star: (): number => 0,
  caterpillar: (vertex: number): number => (vertex % 2 ? vertex - 1 : vertex - 2),
  binary: (vertex: number): number => (vertex - 1) >> 1,
};

/** Up to this many possible edges, they are listed and drawn from. */
const FEW_PAIRS = 2000;

/** How many different edges the graph can have. */
export function mostEdges({ vertices: n, flags }: Graph): Expr {
  const pairs = operation('*', n, operation('-', n, 1));
  const between = goesBothWays(flags) ? pairs : operation('/', pairs, 2);
  return hasLoops(flags) ? operation('+', between, n) : between;
}

/** The ends of each edge. Two long lists cost far less than a pair for each. */
export interface Edges {
  readonly from: number[];
  readonly to: number[];
}

/** Vertices are counted from 0 until they get their labels. Undefined if there is no such graph. */
export function makeEdges(graph: Graph, n: number, m: number, recipe: Recipe, random: Random): Edges | undefined {
  const { graphShape: shape, shuffles } = recipe;
  const { flags } = graph;
  const possible = (n * (n - 1)) / (goesBothWays(flags) ? 1 : 2) + (hasLoops(flags) ? n : 0);
  if ((m > possible && (!flags.has('multi') || possible <= 0)) || (flags.has('connected') && m < n - 1))
    return undefined;

  const treeEdges = flags.has('connected') || shape !== 'random' ? Math.max(0, Math.min(n - 1, m)) : 0;
  const edges = { from: listOf(treeEdges, (index) => PARENTS[shape](index + 1, random)), to: indexes(treeEdges, 1) };
  if (treeEdges < m) addEdges(graph, edges, n, m, possible, random);

  // Vertex 1 must stay the root, and an order must stay one, where the edges point away from them.
  const keepsLabels = !shuffles || n > 4 * m + 16 || (flags.has('directed') && flags.has('ordered'));
  const fixed = flags.has('directed') && flags.has('connected') ? 1 : 0;
  const labels = keepsLabels ? undefined : indexes(n, 1);
  if (labels) shuffle([labels], random, fixed);
  const [isOrdered, mayFlip] = [flags.has('ordered'), shuffles && !flags.has('directed')];
  const { from, to } = edges;
  if (shuffles) shuffle([from, to], random);
  for (let edge = 0; edge < m; edge++) {
    const u = labels ? labels[from[edge]] : from[edge] + 1;
    const v = labels ? labels[to[edge]] : to[edge] + 1;
    const flips = isOrdered ? u > v : mayFlip && random.int(0, 1) === 1;
    from[edge] = flips ? v : u;
    to[edge] = flips ? u : v;
  }
  return edges;
}

function addEdges(graph: Graph, { from, to }: Edges, n: number, m: number, possible: number, random: Random): void {
  const { flags } = graph;
  const [isMulti, mayLoop, isTwoWay] = [flags.has('multi'), hasLoops(flags), goesBothWays(flags)];
  const taken = new ValueSet(isMulti ? 0 : m);
  if (!isMulti) from.forEach((u, edge) => taken.add(pairKey(u, to[edge])));
  // Drawing at random would take long to find the last free pairs.
  const isCrowded = !isMulti && possible <= Math.max(FEW_PAIRS, 2 * m);
  const pairs = isCrowded ? indexes(n * n) : [];
  while (from.length < m) {
    const pair = isCrowded ? takeAny(pairs, random) : undefined;
    const u = pair === undefined ? random.int(0, n - 1) : Math.floor(pair / n);
    const v = pair === undefined ? (u + random.int(mayLoop ? 0 : 1, n - 1)) % n : pair % n;
    const start = isTwoWay ? u : Math.min(u, v);
    const end = isTwoWay ? v : Math.max(u, v);
    if ((u === v && !mayLoop) || (!isMulti && !taken.add(pairKey(start, end)))) continue;
    from.push(start);
    to.push(end);
  }
}

function takeAny(items: number[], random: Random): number {
  const index = random.int(0, items.length - 1);
  const taken = items[index];
  items[index] = items[items.length - 1];
  items.pop();
  return taken;
}

function indexes(count: number, first: number = 0): number[] {
  return listOf(count, (index) => first + index);
}

function goesBothWays(flags: Graph['flags']): boolean {
  return flags.has('directed') && !flags.has('acyclic') && !flags.has('ordered');
}

function hasLoops(flags: Graph['flags']): boolean {
  return flags.has('loops') && !flags.has('acyclic');
}

/** Puts the lists into one new order, leaving the first `fixed` places as they are. */
function shuffle(lists: readonly number[][], random: Random, fixed: number = 0): void {
  for (let index = lists[0].length - 1; index > fixed; index--) {
    const other = random.int(fixed, index);
    for (const items of lists) {
      const item = items[index];
      items[index] = items[other];
      items[other] = item;
    }
  }
}
