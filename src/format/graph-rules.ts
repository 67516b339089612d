import { t } from '@vscode/l10n';
import type { Int } from './integers';
import type { Graph } from './syntax';
import type { LineValues } from './tree';
import type { ValueSet } from './value-set';

/** The same for two edges that count as one. */
export function edgeKey({ flags }: Graph, u: Int, v: Int): number | string {
  const isInOrder = u < v || flags.has('directed');
  const from = isInOrder ? u : v;
  const to = isInOrder ? v : u;
  return typeof from === 'number' && typeof to === 'number' && from < 2 ** 26 && to < 2 ** 26
    ? from * 2 ** 26 + to
    : `${from} ${to}`;
}

/** Why this edge cannot be added, if it cannot. Otherwise it is added to `keys`. */
export function edgeFault(graph: Graph, u: Int, v: Int, keys: ValueSet): string | undefined {
  const { flags } = graph;
  if (u === v && !flags.has('loops'))
    return t('The edge joins {0} to itself, and the format does not say "loops".', String(u));
  if (u > v && flags.has('ordered')) return t('The format says "ordered", so the smaller vertex must come first.');
  if (flags.has('multi') || keys.add(edgeKey(graph, u, v))) return undefined;
  return t('The edge {0} {1} is there twice, and the format does not say "multi".', String(u), String(v));
}

/** What is wrong with the graph as a whole, if anything. */
export function graphFault({ flags }: Graph, vertexCount: Int, edges: readonly LineValues[]): string | undefined {
  if (!flags.has('connected') && !flags.has('acyclic')) return undefined;
  const unreached = t('The graph is not connected: vertex 1 does not reach every vertex.');
  if (flags.has('connected') && vertexCount > edges.length + 1) return unreached;

  // Vertices are numbered afresh where there are far more of them than edges.
  const numbers = new Map<unknown, number>();
  const isSparse = vertexCount > 2 * edges.length + 1;
  const numberOf = (vertex: unknown): number =>
    isSparse ? (numbers.get(vertex) ?? numbers.set(vertex, numbers.size + 1).size) : (vertex as number);
  const count = isSparse ? 2 * edges.length : Number(vertexCount);
  const arcs = new Arcs(count, 2 * edges.length);
  const isDirected = flags.has('directed');
  for (const edge of edges) {
    arcs.add(numberOf(edge[0]), numberOf(edge[1]));
    if (!isDirected) arcs.add(numberOf(edge[1]), numberOf(edge[0]));
  }
  if (flags.has('connected') && count > 0 && arcs.reachedFromFirst() < count) return unreached;
  return flags.has('acyclic') && arcs.hasCycle()
    ? t('The graph has a cycle, and the format says "acyclic".')
    : undefined;
}

/** Lists of the arcs that leave each vertex, linked through typed arrays. */
class Arcs {
  private readonly first: Int32Array;
  private readonly next: Int32Array;
  private readonly target: Int32Array;
  private count: number = 0;

  constructor(
    private readonly vertexCount: number,
    mostArcs: number,
  ) {
    this.first = new Int32Array(vertexCount + 1);
    this.next = new Int32Array(mostArcs + 1);
    this.target = new Int32Array(mostArcs + 1);
  }

  add(from: number, to: number): void {
    const arc = ++this.count;
    this.target[arc] = to;
    this.next[arc] = this.first[from];
    this.first[from] = arc;
  }

  reachedFromFirst(): number {
    const isReached = new Uint8Array(this.vertexCount + 1).fill(1, 1, 2);
    return this.spread([1], (vertex) => isReached[vertex] === 0 && (isReached[vertex] = 1) === 1);
  }

  hasCycle(): boolean {
    const waiting = new Int32Array(this.vertexCount + 1);
    for (let arc = 1; arc <= this.count; arc++) waiting[this.target[arc]]++;
    const sources = [...waiting.keys()].filter((vertex) => vertex > 0 && waiting[vertex] === 0);
    return this.spread(sources, (vertex) => --waiting[vertex] === 0) < this.vertexCount;
  }

  /** Follows the arcs from `queue`, going on from each vertex that `opens`. Returns how many it went on from. */
  private spread(queue: number[], opens: (vertex: number) => boolean): number {
    for (const vertex of queue) {
      for (let arc = this.first[vertex]; arc > 0; arc = this.next[arc])
        if (opens(this.target[arc])) queue.push(this.target[arc]);
    }
    return queue.length;
  }
}
