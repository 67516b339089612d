// Finds what can be changed in an input. On the way it pulls values back into their ranges, and cuts lists to their sizes.
import { type Int, clamp } from '../integers';
import { planOf } from '../generate/plan';
import { State } from '../state';
import {
  type Block,
  type Expr,
  type Field,
  type Format,
  type Graph,
  type Line,
  type Variable,
  namesIn,
} from '../syntax';
import { type LineValues, type Tree, type Value, chosenLine } from '../tree';

/** One token, where it stands in the tree. */
export interface Cell {
  readonly holder: unknown[];
  readonly index: number;
  readonly field: Field;
  readonly low: Int;
  readonly high: Int;
}

export interface GraphPart {
  readonly graph: Graph;
  readonly edges: LineValues[];
  /** The token that gives the number of edges, if one does. */
  readonly edgeCount?: Cell;
}

/** A count, and all that has to change with it. A list that ends by itself has no count. */
export interface Dimension {
  readonly length: number;
  readonly count?: Cell;
  /** Arrays, rounds and edges. */
  readonly lists: unknown[][];
  readonly words: Cell[];
  /** The values that point into it. */
  readonly positions: Cell[];
  readonly graphs: GraphPart[];
}

export interface Survey {
  readonly dimensions: Dimension[];
  /** Without the counts. */
  readonly cells: Cell[];
}

/** Changes `tree` in place. Throws DeadEnd if an expression has no value. */
export function survey(format: Format, tree: Tree): Survey {
  const surveyor = new Surveyor(format);
  surveyor.block(format.root, tree);
  return surveyor;
}

class Surveyor implements Survey {
  readonly dimensions: Dimension[] = [];
  readonly cells: Cell[] = [];
  private readonly state: State;
  private readonly counts: ReadonlySet<Variable>;
  /** For each count that is in use, its present dimension. */
  private readonly open: Map<Variable, Dimension> = new Map();
  private readonly roots: Map<Expr, Variable[]> = new Map();

  constructor(format: Format) {
    this.state = new State(format);
    this.counts = planOf(format).counts;
  }

  block(block: Block, tree: Tree): void {
    const { state } = this;
    state.startRound(block);
    block.statements.forEach((statement, index) => {
      if (statement.kind === 'line') this.line(statement, tree[index] as LineValues);
      else if (statement.kind === 'either')
        this.line(chosenLine(statement, tree[index] as LineValues), tree[index] as LineValues);
      else if (statement.kind === 'graph') this.graph(statement, tree[index] as LineValues[]);
      else if (statement.kind === 'repeat') {
        const [rounds, size] = [tree[index] as Tree[], statement.rounds];
        if (size.kind === 'size') this.list(rounds, size.count);
        else this.addDimension(rounds.length).lists.push(rounds);
        rounds.forEach((round, position) => {
          if (size.kind === 'size') state.setIndex(size, position);
          this.block(statement.body, round);
        });
      }
    });
  }

  private graph(graph: Graph, edges: LineValues[]): void {
    const ofVertices = this.dimensionsOf(graph.vertices);
    const ofEdges = this.dimensionsOf(graph.edges).filter((dimension) => !ofVertices.includes(dimension));
    const edgeCount = graph.edges.kind === 'name' ? ofEdges.at(0)?.count : undefined;
    for (const dimension of ofVertices) dimension.graphs.push({ graph, edges, edgeCount });
    for (const dimension of ofEdges) dimension.lists.push(edges);
    this.cutTo(edges, graph.edges);
    for (const edge of edges) this.line(graph.line, edge, 2);
  }

  /** The first `vertexCount` items are vertices, which move with their graph. */
  private line({ items }: Line, values: LineValues, vertexCount: number = 0): void {
    items.forEach((item, index) => {
      if (item.kind === 'literal') return;
      if (!item.size) return this.cell(item, values, index, index >= vertexCount);
      const elements = values[index] as Value[];
      this.list(elements, item.size.count);
      for (let position = 0; position < elements.length; position++) {
        this.state.setIndex(item.size, position);
        this.cell(item, elements, position, true);
      }
      this.state.setArray(item, elements);
    });
  }

  private cell(field: Field, holder: unknown[], index: number, mayPoint: boolean): void {
    const { state } = this;
    const { range, variable } = field;
    const cell = { holder, index, field, low: state.evaluate(range.low), high: state.evaluate(range.high) };
    const old = holder[index] as Value;
    const value = typeof old === 'string' ? old.slice(0, Number(cell.high)) : clamp(old, cell.low, cell.high);
    holder[index] = value;
    state.record(field, value, field.size ? index : 0);

    if (this.counts.has(variable)) return void this.open.set(variable, this.addDimension(Number(value), cell));
    this.cells.push(cell);
    if (typeof value !== 'string')
      for (const dimension of mayPoint ? this.dimensionsOf(range.high) : []) dimension.positions.push(cell);
    else
      for (const dimension of range.low === range.high
        ? this.dimensionsOf(range.high)
        : [this.addDimension(value.length)])
        dimension.words.push(cell);
  }

  private list(items: unknown[], count: Expr): void {
    this.cutTo(items, count);
    for (const dimension of this.dimensionsOf(count)) dimension.lists.push(items);
  }

  private cutTo(items: unknown[], count: Expr): void {
    items.length = Number(clamp(this.state.evaluate(count), 0, items.length));
  }

  private addDimension(length: number, count?: Cell): Dimension {
    const dimension = { length, count, lists: [], words: [], positions: [], graphs: [] };
    this.dimensions.push(dimension);
    return dimension;
  }

  private dimensionsOf(expr: Expr): Dimension[] {
    const roots = this.roots.get(expr) ?? [...new Set(countsBehind(expr, this.counts))];
    this.roots.set(expr, roots);
    return roots.flatMap((root) => this.open.get(root) ?? []);
  }
}

/** An index, or a position such as l, stands for the count that bounds it. */
function countsBehind(expr: Expr, counts: ReadonlySet<Variable>): Variable[] {
  return namesIn(expr).flatMap((name) => {
    const bound = (name.field?.range ?? name.range)?.high;
    return name.field && counts.has(name) ? [name] : bound ? countsBehind(bound, counts) : [];
  });
}
