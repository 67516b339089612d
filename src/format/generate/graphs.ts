import { listOf } from '../../core/lists';
import type { Random } from '../../core/random';
import { edgeKey } from '../graph-rules';
import { type Expr, type Graph, operation } from '../syntax';

/** For each vertex but the first, counted from 0, the earlier one that it hangs from. */
const PARENTS = {
  random: (vertex: number, random: Random): number => random.int(0, vertex - 1),
  deep: (vertex: number, random: Random): number => random.int(Math.max(0, vertex - 3), vertex - 1),
  path: (vertex: number): number => vertex - 1,
  star: (): number => 0,
  caterpillar: (vertex: number): number => (vertex % 2 ? vertex - 1 : vertex - 2),
  binary: (vertex: number): number => (vertex - 1) >> 1,
};
export type GraphShape = keyof typeof PARENTS;

/** Up to this many possible edges, they are listed and drawn from. */
const FEW_PAIRS = 2000;

/** How many different edges the graph can have. */
export function mostEdges({ vertices: n, flags }: Graph): Expr {
  const pairs = operation('*', n, operation('-', n, 1));
  const between = goesBothWays(flags) ? pairs : operation('/', pairs, 2);
  return hasLoops(flags) ? operation('+', between, n) : between;
}

/** The ends of each edge, counted from 1. Undefined if there is no such graph. */
export function makeEdges(
  graph: Graph,
  n: number,
  m: number,
  shape: GraphShape,
  shuffles: boolean,
  random: Random,
): number[][] | undefined {
  const { flags } = graph;
  const possible = (n * (n - 1)) / (goesBothWays(flags) ? 1 : 2) + (hasLoops(flags) ? n : 0);
  if ((m > possible && (!flags.has('multi') || possible <= 0)) || (flags.has('connected') && m < n - 1))
    return undefined;

  const treeEdges = flags.has('connected') || shape !== 'random' ? Math.max(0, Math.min(n - 1, m)) : 0;
  const edges = listOf(treeEdges, (index) => [PARENTS[shape](index + 1, random), index + 1]);
  if (edges.length < m) addEdges(graph, edges, n, m, possible, random);

  // Vertex 1 must stay the root, and an order must stay one, where the edges point away from them.
  const keepsLabels = !shuffles || n > 4 * m + 16 || (flags.has('directed') && flags.has('ordered'));
  const fixed = flags.has('directed') && flags.has('connected') ? 1 : 0;
  const labels = keepsLabels
    ? undefined
    : shuffled(
        listOf(n, (vertex) => vertex),
        random,
        fixed,
      );
  for (const edge of edges) {
    const [u, v] = labels ? [labels[edge[0]], labels[edge[1]]] : edge;
    const isFlipped = flags.has('ordered') ? u > v : shuffles && !flags.has('directed') && random.int(0, 1) === 1;
    [edge[0], edge[1]] = isFlipped ? [v + 1, u + 1] : [u + 1, v + 1];
  }
  return shuffles ? shuffled(edges, random) : edges;
}

function addEdges(graph: Graph, edges: number[][], n: number, m: number, possible: number, random: Random): void {
  const { flags } = graph;
  const taken = new Set(flags.has('multi') ? [] : edges.map(([u, v]) => edgeKey(graph, u, v)));
  const isFree = ([u, v]: number[]): boolean => (u !== v || hasLoops(flags)) && !taken.has(edgeKey(graph, u, v));
  if (possible <= Math.max(FEW_PAIRS, 2 * m)) {
    const free = listOf(n * n, (pair) => [Math.floor(pair / n), pair % n]).filter(
      ([u, v]) => (u <= v || goesBothWays(flags)) && isFree([u, v]),
    );
    while (edges.length < m) {
      const index = random.int(0, free.length - 1);
      edges.push([...free[index]]);
      if (flags.has('multi')) continue;
      free[index] = free[free.length - 1];
      free.pop();
    }
  }
  while (edges.length < m) {
    const edge = [random.int(0, n - 1), random.int(0, n - 1)];
    if (!goesBothWays(flags) && edge[0] > edge[1]) edge.reverse();
    if (!isFree(edge)) continue;
    if (!flags.has('multi')) taken.add(edgeKey(graph, edge[0], edge[1]));
    edges.push(edge);
  }
}

function goesBothWays(flags: Graph['flags']): boolean {
  return flags.has('directed') && !flags.has('acyclic') && !flags.has('ordered');
}

function hasLoops(flags: Graph['flags']): boolean {
  return flags.has('loops') && !flags.has('acyclic');
}

/** In place, leaving the first `fixed` where they are. */
export function shuffled<Item>(items: Item[], random: Random, fixed: number = 0): Item[] {
  for (let index = items.length - 1; index > fixed; index--) {
    const other = random.int(fixed, index);
    [items[index], items[other]] = [items[other], items[index]];
  }
  return items;
}
