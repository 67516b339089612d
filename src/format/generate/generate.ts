import type { Random } from '../../core/random';
import { type Budget, OutOfWork, WORK, workOf } from '../budget';
import { Builder, type Checkpoint } from '../builder';
import { Cursor } from '../cursor';
import { type Int, greatest, least } from '../integers';
import { legalTextOf } from '../read';
import { DeadEnd, NO_WAY_ON } from '../state';
import type {
  Either,
  Field,
  Format,
  Graph,
  Line,
  List,
  Position,
  Range,
  Repeat,
  Require,
  Size,
  Statement,
} from '../syntax';
import { MOST_TOKENS, type Tree, type Value } from '../tree';
import { valueText } from '../print';
import { type Edges, makeEdges } from './graphs';
import { CountPicker } from './counts';
import { Picker } from './picker';
import { planOf, valueCountOf } from './plan';
import type { Recipe } from './recipe';
import { Retries } from './retries';

/** A line that has got longer than this before its dead end costs too much to make again. */
const MOST_TOKENS_TO_RETRY = 1000;

export interface Generated {
  readonly tree: Tree;
  readonly text: string;
  /** The highest count in it, and its name. */
  readonly largestCount: { readonly name: string; readonly value: number };
  /** Whether its counts came near the highest that the recipe and the earlier values left open. */
  readonly hasReachedTops: boolean;
}

/** Where in the format an attempt came to nothing, and why. */
export interface Miss {
  readonly missedAt: Position;
  readonly reason: 'dead end' | 'too large' | 'out of work';
}

class TooLarge extends Error {}

/** One attempt. Whatever it returns has been read back, and is legal. */
export function generate(
  format: Format,
  recipe: Recipe,
  random: Random,
  budget: Budget,
  expectedCount?: number,
): Generated | Miss {
  const generator = new InputGenerator(format, recipe, random, budget);
  const tree = generator.attempt(expectedCount);
  if ('missedAt' in tree) return tree;
  const text = legalTextOf(format, tree);
  if (text === undefined) return { missedAt: generator.at, reason: 'dead end' };
  const { largestCount, hasReachedTops } = generator.counts;
  return { tree, text, largestCount, hasReachedTops };
}

export class InputGenerator extends Builder {
  readonly counts: CountPicker;
  at: Position = { line: 1, column: 1 };
  /** As MOST_TOKENS counts them. */
  tokenCount: number = 0;
  /** How many of a word's characters are made. */
  protected lettersOf: (length: number) => number = (length) => length;
  private edges: Edges | undefined;
  private readonly retries: Retries = new Retries();
  private readonly picker: Picker;

  constructor(
    format: Format,
    private readonly recipe: Recipe,
    private readonly random: Random,
    protected readonly budget: Budget,
  ) {
    super(format, budget);
    const plan = planOf(format);
    this.counts = new CountPicker(plan.hasCounts, recipe, random);
    this.picker = new Picker(plan, recipe, this.state, random, budget, this.counts, this.retries);
  }

  attempt(expectedCount?: number): Tree | Miss {
    try {
      return this.build(expectedCount);
    } catch (error) {
      if (error instanceof TooLarge) return { missedAt: this.at, reason: 'too large' };
      if (error instanceof OutOfWork) return { missedAt: this.at, reason: 'out of work' };
      if (error instanceof DeadEnd) return { missedAt: this.at, reason: 'dead end' };
      throw error;
    }
  }

  protected value(field: Field): Value {
    const { loop } = this;
    const value = field.alphabet
      ? this.picker.word(field, loop, this.lettersOf)
      : (this.vertex(field) ?? this.picker.number(field, loop));
    loop.sequenceOf(field)?.add(value);
    if (typeof value !== 'string') this.budget.spend(workOf(value));
    this.count(typeof value === 'string' ? Math.ceil(value.length / 8) : 1);
    return value;
  }

  protected override literal(text: string): void {
    this.budget.spend(workOf(text));
    this.count(Math.ceil(text.length / 8));
  }

  protected override require(rule: Require): void {
    if (!this.state.holds(rule)) throw NO_WAY_ON;
  }

  protected choose({ lines }: Either): number {
    const odds = lines.map((_, index) => (this.retries.scale ? 1 : this.recipe.odds[index % this.recipe.odds.length]));
    const whole = odds.reduce((sum, share) => sum + share);
    let draw = this.random.int(1, whole);
    this.budget.spend(lines.length * WORK.lineOfEither);
    return odds.findIndex((share) => (draw -= share) <= 0);
  }

  protected lengthOf(list: List, size: Size | Range): number {
    const length = size.kind === 'size' ? this.state.evaluate(size.count) : this.freeLength(list, size);
    if (length < 0) throw NO_WAY_ON;
    if (length > MOST_TOKENS - this.tokenCount) throw new TooLarge();
    this.budget.spend(WORK.list);
    if (list.kind === 'graph') this.prepareEdges(list, Number(length));
    return Number(length);
  }

  protected override round(list: List): void {
    const { tokenCount } = this;
    if (list.kind === 'repeat' && list.closing.length > 0) this.retrying(list);
    else super.round(list);
    if (this.tokenCount > tokenCount) return;
    this.budget.spend(1);
    this.count(1);
  }

  protected override statement(statement: Statement): void {
    this.at = statement.at;
    if (statement.kind === 'line' || statement.kind === 'either') this.retrying(statement);
    else super.statement(statement);
  }

  protected count(tokens: number): void {
    if ((this.tokenCount += tokens) > MOST_TOKENS) throw new TooLarge();
  }

  protected prepareEdges(graph: Graph, edgeCount: number): void {
    const vertexCount = Math.min(Number(this.state.evaluate(graph.vertices)), Number.MAX_SAFE_INTEGER);
    this.budget.spend(WORK.edge * edgeCount);
    this.edges = makeEdges(graph, vertexCount, edgeCount, this.recipe, this.random);
    if (!this.edges) throw NO_WAY_ON;
  }

  /** Whether the round that was made since the checkpoint would be taken for the closing line. */
  protected looksLikeClosing(repeat: Repeat, { valueCount: at, shapeLength: shapeAt }: Checkpoint): boolean {
    const tokens: string[] = [];
    const literal = (text: string): unknown =>
      tokens.length < repeat.closing.length && tokens.push(...text.split(' ', repeat.closing.length));
    new Cursor(this, { literal, value: (field, value) => literal(valueText(field, value)) }, at, shapeAt).round(repeat);
    this.budget.spend(this.valueCount - at + repeat.closing.length);
    return repeat.closing.every((text, index) => tokens[index] === text);
  }

  private vertex(field: Field): number | undefined {
    const { list, position } = this.loop;
    if (!this.edges || list?.kind !== 'graph') return undefined;
    const [from, to] = list.line.items;
    return field === from ? this.edges.from[position] : field === to ? this.edges.to[position] : undefined;
  }

  private freeLength(list: List, range: Range): Int {
    const { state, counts } = this;
    const [low, high] = [greatest(0, state.evaluate(range.low)), state.evaluate(range.high)];
    if (list.kind !== 'field') return counts.rounds('repeat', low, high);
    const mayRunOut = !list.alphabet && list.order && list.order !== 'sorted';
    const most = mayRunOut ? least(high, state.evaluate(valueCountOf(list))) : high;
    return counts.rounds(`#${list.variable.name}`, low, most);
  }

  /** Makes a line, or a round that a closing line follows, and makes it again after a dead end. */
  private retrying(part: Line | Either | Repeat): void {
    const [start, { tokenCount }] = [this.checkpoint(), this];
    this.retries.repeat(part.at.line, start.loop.position, (isLastTry) => {
      try {
        if (part.kind === 'repeat') super.round(part);
        else super.statement(part);
        if (part.kind === 'repeat' && this.looksLikeClosing(part, start)) throw NO_WAY_ON;
        return true;
      } catch (error) {
        if (!(error instanceof DeadEnd) || isLastTry || this.tokenCount - tokenCount > MOST_TOKENS_TO_RETRY)
          throw error;
        this.budget.spend(WORK.retry);
        this.rewind(start);
        this.tokenCount = tokenCount;
        return false;
      }
    });
  }
}
