import { t } from '@vscode/l10n';
import type { Int } from './integers';
import type { Graph } from './syntax';
import { ValueSet } from './value-set';

/** The same for two edges that count as one. */
export function edgeKey({ flags }: Graph, u: Int, v: Int): number | string {
  const isInOrder = u < v || flags.has('directed');
  const from = isInOrder ? u : v;
  const to = isInOrder ? v : u;
  return typeof from === 'number' && typeof to === 'number' && from < 2 ** 26 && to < 2 ** 26
    ? from * 2 ** 26 + to
    : `${from} ${to}`;
}

/** The edges of an input's graph, held to the graph's rules. */
export class EdgeList {
  private readonly from: Int[] = [];
  private readonly to: Int[] = [];
  private readonly keys: ValueSet;

  constructor(
    private readonly graph: Graph,
    expectedCount: number,
  ) {
    this.keys = new ValueSet(graph.flags.has('multi') ? 0 : expectedCount);
  }

  /** Returns why the edge is not allowed, if it is not. */
  add(u: Int, v: Int): string | undefined {
    const { flags } = this.graph;
    this.from.push(u);
    this.to.push(v);
    if (u === v && !flags.has('loops'))
      return t('The edge joins {0} to itself, and the format does not say "loops".', String(u));
    if (u > v && flags.has('ordered')) return t('The format says "ordered", so the smaller vertex must come first.');
    if (flags.has('multi') || this.keys.add(edgeKey(this.graph, u, v))) return undefined;
    return t('The edge {0} {1} is there twice, and the format does not say "multi".', String(u), String(v));
  }

  faultAsWhole(vertexCount: Int): string | undefined {
    const { flags } = this.graph;
    if (!flags.has('connected') && !flags.has('acyclic')) return undefined;
    const unreached = t('The graph is not connected: vertex 1 does not reach every vertex.');
    if (flags.has('connected') && vertexCount > this.from.length + 1) return unreached;
    if (!flags.has('directed'))
      return isInOnePiece(Number(vertexCount), this.from as number[], this.to as number[]) ? undefined : unreached;
    const arcs = this.arcs(vertexCount);
    if (flags.has('connected') && arcs.reachedFromFirst() < vertexCount) return unreached;
    return flags.has('acyclic') && arcs.hasCycle()
      ? t('The graph has a cycle, and the format says "acyclic".')
      : undefined;
  }

  private arcs(vertexCount: Int): Arcs {
    const { from, to } = this;
    // Vertices are numbered afresh where there are far more of them than edges.
    const numbers = new Map<Int, number>();
    const isSparse = vertexCount > 2 * from.length + 1;
    const numberOf = (vertex: Int): number =>
      isSparse ? (numbers.get(vertex) ?? numbers.set(vertex, numbers.size + 1).size) : (vertex as number);
    const arcs = new Arcs(isSparse ? 2 * from.length : Math.max(0, Number(vertexCount)), from.length);
    for (let edge = 0; edge < from.length; edge++) arcs.add(numberOf(from[edge]), numberOf(to[edge]));
    return arcs;
  }
}

/** By union-find, which touches far less memory than a search does. */
function isInOnePiece(vertexCount: number, from: readonly number[], to: readonly number[]): boolean {
  const parents = new Int32Array(Math.max(0, vertexCount) + 1).map((_, vertex) => vertex);
  function rootOf(vertex: number): number {
    while (parents[vertex] !== vertex) {
      parents[vertex] = parents[parents[vertex]];
      vertex = parents[vertex];
    }
    return vertex;
  }
  let pieces = vertexCount;
  for (let edge = 0; edge < from.length; edge++) {
    const u = rootOf(from[edge]);
    const v = rootOf(to[edge]);
    if (u !== v) pieces--;
    parents[Math.max(u, v)] = Math.min(u, v);
  }
  return pieces <= 1;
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
