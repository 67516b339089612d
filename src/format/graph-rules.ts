import { t } from '@vscode/l10n';
import { Forest } from './forest';
import type { Int } from './integers';
import type { Graph } from './syntax';
import type { Value } from './tree';
import { ValueSet, pairKey } from './value-set';

/** Two edges get the same key if they count as one, as 1 2 and 2 1 do in an undirected graph. */
export function edgeKey({ flags }: Graph, u: Int, v: Int): Value {
  return u < v || flags.has('directed') ? pairKey(u, v) : pairKey(v, u);
}

/** The edges of an input's graph, held to the graph's rules. */
export class EdgeList {
  private readonly from: number[] = [];
  private readonly to: number[] = [];
  private readonly numbers?: Map<Int, number>;
  private readonly keys: ValueSet;

  constructor(
    private readonly graph: Graph,
    private readonly vertexCount: Int,
    expectedCount: number,
  ) {
    if (graph.flags.has('acyclic') && vertexCount > 2 * expectedCount + 1) this.numbers = new Map();
    this.keys = new ValueSet(graph.flags.has('multi') ? 0 : expectedCount);
  }

  /** Returns why the edge is not allowed, if it is not. */
  add(u: Int, v: Int): string | undefined {
    const { flags } = this.graph;
    this.from.push(this.numberOf(u));
    this.to.push(this.numberOf(v));
    if (u === v && !flags.has('loops'))
      return t('The edge joins {0} to itself, and the format does not say "loops".', String(u));
    if (u > v && flags.has('ordered')) return t('The format says "ordered", so the smaller vertex must come first.');
    if (flags.has('multi') || this.keys.add(edgeKey(this.graph, u, v))) return undefined;
    return t('The edge {0} {1} is there twice, and the format does not say "multi".', String(u), String(v));
  }

  faultAsWhole(): string | undefined {
    const { vertexCount } = this;
    const { flags } = this.graph;
    if (flags.has('connected') && (vertexCount > this.from.length + 1 || !this.isConnected(Number(vertexCount))))
      return t('The graph is not connected: vertex 1 does not reach every vertex.');
    return flags.has('acyclic') && this.hasCycle()
      ? t('The graph has a cycle, and the format says "acyclic".')
      : undefined;
  }

  private isConnected(vertexCount: number): boolean {
    const { from, to } = this;
    if (this.graph.flags.has('directed')) {
      const isReached = new Uint8Array(Math.max(0, vertexCount) + 1).fill(1, 1, 2);
      return this.spread([1], (vertex) => isReached[vertex] === 0 && (isReached[vertex] = 1) === 1) >= vertexCount;
    }
    // Union-find touches far less memory than a search does.
    const forest = new Forest(Math.max(0, vertexCount));
    let pieces = vertexCount;
    for (let edge = 0; edge < from.length; edge++) {
      const u = forest.rootOf(from[edge]);
      const v = forest.rootOf(to[edge]);
      if (u === v) continue;
      forest.hang(Math.max(u, v), Math.min(u, v));
      pieces--;
    }
    return pieces <= 1;
  }

  private hasCycle(): boolean {
    const waiting = new Int32Array(2 * this.from.length + 2);
    for (const vertex of this.to) waiting[vertex]++;
    const sources = [...waiting.keys()].filter((vertex) => waiting[vertex] === 0);
    return this.spread(sources, (vertex) => --waiting[vertex] === 0) < waiting.length;
  }

  /** Follows the edges from `queue`, going on from each vertex that `opens`. Returns how many it went on from. */
  private spread(queue: number[], opens: (vertex: number) => boolean): number {
    const { from, to } = this;
    const [first, next] = [new Int32Array(2 * from.length + 2).fill(-1), new Int32Array(from.length)];
    from.forEach((vertex, edge) => {
      next[edge] = first[vertex];
      first[vertex] = edge;
    });
    for (const vertex of queue) {
      for (let edge = first[vertex]; edge >= 0; edge = next[edge]) if (opens(to[edge])) queue.push(to[edge]);
    }
    return queue.length;
  }

  /** Vertices are numbered afresh where there are far more of them than edges, so that arrays can be indexed by them. */
  private numberOf(vertex: Int): number {
    return this.numbers
      ? (this.numbers.get(vertex) ?? this.numbers.set(vertex, this.numbers.size + 1).size)
      : Number(vertex);
  }
}
