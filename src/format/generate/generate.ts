import type { Random } from '../../core/random';
import { type Int, greatest } from '../integers';
import { isLegalInput } from '../read';
import { Columns, Sequence } from '../sequence';
import { DeadEnd, State } from '../state';
import {
  type Block,
  type Field,
  type Format,
  type Graph,
  type Line,
  type Position,
  type Repeat,
  type Statement,
  type Total,
  isWithin,
} from '../syntax';
import { type LineValues, MOST_TOKENS, type Tree, type Value, printBlock, printTree } from '../tree';
import { makeEdges } from './graphs';
import { Picker, TooLarge, type Turn } from './picker';
import { planOf } from './plan';
import type { Recipe } from './recipe';

const LINE_TRIES = 20;

export interface Generated {
  readonly tree: Tree;
  readonly text: string;
  /** The highest count in it, and its name. */
  readonly largestCount: { readonly name: string; readonly value: number };
}

/** Where in the format an attempt came to nothing. */
export interface Miss {
  readonly missedAt: Position;
  readonly isTooLarge: boolean;
}

/** One attempt. Whatever it returns has been read back, and is legal. */
export function generate(format: Format, recipe: Recipe, random: Random): Generated | Miss {
  const generator = new Generator(format, recipe, random);
  try {
    const tree = generator.block(format.root);
    const text = printTree(format, tree);
    if (isLegalInput(format, text)) return { tree, text, largestCount: generator.picker.largestCount };
    return { missedAt: generator.at, isTooLarge: false };
  } catch (error) {
    if (!(error instanceof DeadEnd || error instanceof TooLarge)) throw error;
    return { missedAt: generator.at, isTooLarge: error instanceof TooLarge };
  }
}

/** A repeat or a graph that is under way. */
interface Loop {
  readonly body: Block;
  readonly length: number;
  readonly columns: Columns;
  position: number;
}

class Generator {
  readonly picker: Picker;
  at: Position = { line: 1, column: 1 };
  private readonly state: State;
  private readonly loops: Loop[] = [];
  private tokenCount: number = 0;

  constructor(
    private readonly format: Format,
    private readonly recipe: Recipe,
    private readonly random: Random,
  ) {
    this.state = new State(format);
    this.picker = new Picker(planOf(format), recipe, this.state, random);
  }

  block(block: Block): Tree {
    this.state.startRound(block);
    return block.statements.map((statement) => this.statement(statement));
  }

  private statement(statement: Statement): Tree[number] {
    this.at = statement.at;
    switch (statement.kind) {
      case 'line':
        return this.line(statement);
      case 'either':
        return this.retrying((tries) => this.lineOnce(this.choose(statement.lines, tries > 0), tries > 0));
      case 'repeat':
        return this.repeat(statement);
      case 'graph':
        return this.graph(statement);
      case 'require':
        if (this.state.holds(statement)) return undefined;
        throw new DeadEnd();
    }
  }

  private repeat(repeat: Repeat): Tree[] {
    const { state, picker } = this;
    const { rounds: size, body, closing } = repeat;
    const count =
      size.kind === 'size'
        ? state.evaluate(size.count)
        : picker.count([greatest(0, state.evaluate(size.low)), state.evaluate(size.high)], 'repeat');
    if (size.kind === 'range') picker.countIsTaken();
    return this.loop(body, count, (position) => {
      if (size.kind === 'size') state.setIndex(size, position);
      if (closing.length === 0) return this.block(body);
      return this.retrying(() => {
        const [round, lines] = [this.block(body), [] as string[]];
        printBlock(body, round, (line) => lines.push(line));
        if (`${lines.join(' ')} `.startsWith(`${closing.join(' ')} `)) throw new DeadEnd();
        return round;
      });
    });
  }

  private graph(graph: Graph): LineValues[] {
    const { state, recipe } = this;
    const [n, m] = [Number(state.evaluate(graph.vertices)), this.sizeOf(state.evaluate(graph.edges))];
    const edges = makeEdges(
      graph,
      Math.min(n, Number.MAX_SAFE_INTEGER),
      m,
      recipe.graphShape,
      recipe.shuffles,
      this.random,
    );
    if (!edges) throw new DeadEnd();
    this.tokenCount += 2 * m;
    return this.loop(graph.body, m, (position) => this.line(graph.line, [edges.from[position], edges.to[position]]));
  }

  private loop<Round>(body: Block, count: Int, makeRound: (position: number) => Round): Round[] {
    const loop = { body, length: this.sizeOf(count), columns: new Columns(), position: 0 };
    const [rounds, before] = [[] as Round[], this.tokenCount];
    // Unless a total holds them back, the largest rounds are all alike, so the first tells whether they will fit.
    const areAlike = this.recipe.isLargest && this.format.totals.every(({ kind }) => kind !== 'sum');
    this.loops.push(loop);
    try {
      for (; loop.position < loop.length; loop.position++) {
        rounds.push(makeRound(loop.position));
        const toCome = areAlike && loop.position === 0 ? ((this.tokenCount - before) * loop.length) / 2 : 0;
        if (this.tokenCount + toCome > MOST_TOKENS) throw new TooLarge();
      }
    } finally {
      this.loops.pop();
    }
    return rounds;
  }

  private choose(lines: readonly Line[], isRetry: boolean): Line {
    const odds = isRetry ? [1] : this.recipe.odds;
    const oddsOf = (index: number): number => odds[index % odds.length];
    let draw = this.random.int(
      1,
      lines.reduce((sum, _, index) => sum + oddsOf(index), 0),
    );
    return lines.find((_, index) => (draw -= oddsOf(index)) <= 0) ?? lines[0];
  }

  private line(line: Line, opening?: readonly Value[]): LineValues {
    return this.retrying((tries) => this.lineOnce(line, tries > 0, opening));
  }

  /** Only what took little work is worth another try. */
  private retrying<Result>(attempt: (tries: number) => Result): Result {
    const { state, tokenCount } = this;
    const totals = state.totals.length > 0 ? [...state.totals] : undefined;
    for (let tries = 0; ; tries++) {
      try {
        return attempt(tries);
      } catch (error) {
        if (!(error instanceof DeadEnd) || tries === LINE_TRIES || this.tokenCount - tokenCount > 1000) throw error;
        totals?.forEach((total, slot) => (state.totals[slot] = total));
        this.tokenCount = tokenCount;
      }
    }
  }

  private lineOnce({ items }: Line, isRetry: boolean, opening?: readonly Value[]): LineValues {
    const loop = this.loops.at(-1);
    return items.map((item, index) => {
      if (opening && index < opening.length) return opening[index];
      if (item.kind === 'literal') return item.text;
      if (item.size) return this.array(item, isRetry);
      const turn = {
        position: loop?.position ?? 0,
        length: loop?.length ?? 1,
        sequence: item.order && loop?.columns.of(item),
        later: this.later,
      };
      return this.value(item, turn, isRetry);
    });
  }

  private array(field: Field, isRetry: boolean): Value[] {
    const { size, order } = field;
    const length = size ? this.sizeOf(this.state.evaluate(size.count)) : 0;
    const elements: Value[] = [];
    const later = (total: Total): number => length - elements.length - 1 + length * this.later(total);
    const sequence = order && new Sequence(order);
    while (size && elements.length < length) {
      this.state.setIndex(size, elements.length);
      elements.push(this.value(field, { position: elements.length, length, sequence, later }, isRetry));
    }
    this.state.setArray(field, elements);
    return elements;
  }

  private value(field: Field, turn: Turn, isRetry: boolean): Value {
    const value = this.picker.value(field, turn, isRetry);
    turn.sequence?.add(value);
    this.state.record(field, value, field.size ? turn.position : 0);
    this.tokenCount += typeof value === 'string' ? Math.ceil(value.length / 8) : 1;
    if (this.tokenCount > MOST_TOKENS) throw new TooLarge();
    return value;
  }

  /** How many more times the line in hand comes before a total starts afresh, if later rounds are like this one. */
  private readonly later = (total: Total): number =>
    this.loops
      .filter(({ body }) => body !== total.block && isWithin(body, total.block))
      .reduce((rounds, { length, position }) => rounds * length + (length - position - 1), 0);

  private sizeOf(count: Int): number {
    if (count < 0) throw new DeadEnd();
    if (count > MOST_TOKENS - this.tokenCount) throw new TooLarge();
    return Number(count);
  }
}
