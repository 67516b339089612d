import { t } from '@vscode/l10n';
import { quotable } from '../core/output-text';
import { EdgeList } from './graph-rules';
import { InputTokens } from './input-tokens';
import { type Int, greatest, parseDecimal, parseInteger } from './integers';
import { Columns, Sequence } from './sequence';
import { DeadEnd, State } from './state';
import {
  type Block,
  type Either,
  type Field,
  type Format,
  FormatError,
  type Graph,
  type Line,
  type Position,
  type Repeat,
  type Statement,
} from './syntax';
import { type LineValues, MOST_TOKENS, type Tree, type Value, valueText } from './tree';

const INTEGER = /^-?\d{1,5000}$/;

export interface InputReading {
  readonly tree: Tree;
  /** The first place at which the line breaks differ from the format's. That is legal, but worth a warning. */
  readonly oddBreak?: Position;
}

/** The reading, or else the fault with its place in the input. */
export function tryInput(format: Format, text: string): InputReading | FormatError {
  return new Reader(format, text, true).read();
}

/** Faster than tryInput on large inputs, since it keeps no lines. */
export function isLegalInput(format: Format, text: string): boolean {
  return !(new Reader(format, text, false).read() instanceof FormatError);
}

class Reader {
  private readonly tokens: InputTokens;
  private readonly state: State;
  private isAtLineStart: boolean = true;
  private oddBreak: number | undefined;

  constructor(
    private readonly format: Format,
    private readonly text: string,
    private readonly keepsLines: boolean,
  ) {
    this.tokens = new InputTokens(text);
    this.state = new State(format);
  }

  read(): InputReading | FormatError {
    const { tokens } = this;
    try {
      const tree = this.block(this.format.root, new Columns());
      const extra = tokens.take();
      if (extra !== '') this.expected(t('the end of the input'), extra);
      return { tree, oddBreak: this.oddBreak === undefined ? undefined : tokens.positionOf(this.oddBreak) };
    } catch (error) {
      if (error instanceof FormatError) return error;
      if (!(error instanceof DeadEnd)) throw error;
      const reason = t('With these values, the format cannot work out {0}.', error.message);
      return new FormatError(reason, tokens.positionOf(tokens.start));
    }
  }

  private block(block: Block, columns: Columns): Tree {
    this.state.startRound(block);
    return block.statements.map((statement) => this.statement(statement, columns));
  }

  private statement(statement: Statement, columns: Columns): Tree[number] {
    switch (statement.kind) {
      case 'line':
        return this.line(statement, columns);
      case 'either':
        return this.line(this.choose(statement), columns);
      case 'repeat':
        return this.repeat(statement);
      case 'graph':
        return this.graph(statement);
      case 'require':
        if (this.state.holds(statement)) return undefined;
        return this.tokens.fail(
          t('The input breaks "{0}", on line {1} of the format.', statement.text, statement.at.line),
        );
    }
  }

  private repeat({ rounds: size, closing, body, at }: Repeat): Tree[] {
    const { state, tokens } = this;
    const [rounds, columns] = [[] as Tree[], new Columns()];
    let done = 0;
    const readRound = (): void => {
      const round = this.block(body, columns);
      if (this.keepsLines) rounds.push(round);
      done++;
    };
    if (size.kind === 'size') {
      for (const count = this.countOf(state.evaluate(size.count), at); done < count;) {
        state.setIndex(size, done);
        readRound();
      }
      return rounds;
    }
    const [low, high] = [state.evaluate(size.low), state.evaluate(size.high)];
    const ending = closing.length > 0 ? t('the closing line "{0}"', closing.join(' ')) : t('the end of the input');
    while (!tokens.comesNext(closing)) {
      if (done >= high || done >= MOST_TOKENS || tokens.comesNext([])) this.expected(ending, tokens.take());
      readRound();
    }
    this.isAtLineStart = true;
    closing.forEach(() => this.take());
    if (done < low)
      tokens.fail(
        t('Line {0} of the format wants at least {1} rounds, but there are {2}.', at.line, String(low), done),
      );
    return rounds;
  }

  private choose({ lines }: Either): Line {
    const openings = lines.map(({ items: [first] }) => (first.kind === 'literal' ? first.text : ''));
    const index = openings.findIndex((opening) => this.tokens.comesNext([opening]));
    return lines[index] ?? this.expected(openings.map((opening) => `"${opening}"`).join(' / '), this.take());
  }

  private graph(graph: Graph): LineValues[] {
    const { state, tokens } = this;
    const count = this.countOf(state.evaluate(graph.edges), graph.at);
    // An input may claim far more edges than it has, and each takes at least four characters.
    const edges = new EdgeList(graph, Math.min(count, this.text.length / 4));
    const [lines, columns] = [[] as LineValues[], new Columns()];
    for (let done = 0; done < count; done++) {
      const line = this.line(graph.line, columns);
      const fault = edges.add(line[0] as Int, line[1] as Int);
      if (fault) tokens.fail(fault);
      if (this.keepsLines) lines.push(line);
    }
    const fault = edges.faultAsWhole(state.evaluate(graph.vertices));
    return fault ? tokens.fail(fault) : lines;
  }

  private line({ items }: Line, columns: Columns): LineValues {
    this.isAtLineStart = true;
    return items.map((item) => {
      if (item.kind === 'field') return item.size ? this.array(item) : this.value(item, item.order && columns.of(item));
      const token = this.take();
      return token === item.text ? item.text : this.expected(`"${item.text}"`, token);
    });
  }

  private array(field: Field): Value[] {
    const { size, order, variable } = field;
    const [elements, sequence] = [[] as Value[], order && new Sequence(order)];
    for (
      const count = size ? this.countOf(this.state.evaluate(size.count), variable.at) : 0;
      size && elements.length < count;
    ) {
      this.state.setIndex(size, elements.length);
      elements.push(this.value(field, sequence, elements.length));
    }
    this.state.setArray(field, elements);
    return elements;
  }

  private value(field: Field, sequence: Sequence | undefined, position?: number): Value {
    const { state } = this;
    const low = state.evaluate(field.range.low);
    const high = state.evaluate(field.range.high);
    const token = this.take();
    const value = parseValue(field, token, this.tokens.shortNumber);
    const measure = typeof value === 'string' ? value.length : value;
    if (value === undefined || measure === undefined || measure < low || measure > high)
      return this.expected(`${this.labelOf(field, position)} (${describe(field, low, high)})`, token);
    if (sequence && !sequence.admits(value))
      this.tokens.fail(
        t('{0} is {1}, which breaks "{2}".', this.labelOf(field, position), quotable(token), field.order ?? ''),
      );
    sequence?.add(value);
    state.record(field, value, position ?? 0);
    return value;
  }

  private labelOf({ variable, size }: Field, position: number | undefined): string {
    if (position === undefined) return variable.name;
    return `${variable.name}[${size?.index ? this.state.values[size.index.variable.slot] : position + 1}]`;
  }

  private countOf(count: Int, { line }: Position): number {
    if (count >= 0 && count <= MOST_TOKENS) return Number(count);
    return this.tokens.fail(
      t('Line {0} of the format gets the size {1}. A size can be from 0 to {2}.', line, String(count), MOST_TOKENS),
    );
  }

  private take(): string {
    const token = this.tokens.take();
    if (this.tokens.beganLine !== this.isAtLineStart) this.oddBreak ??= this.tokens.start;
    this.isAtLineStart = false;
    return token;
  }

  private expected(what: string, token: string): never {
    return this.tokens.fail(
      t('Expected {0}, but found {1}.', what, token === '' ? t('the end of the input') : `"${quotable(token)}"`),
    );
  }
}

function parseValue({ alphabet, places }: Field, token: string, shortNumber?: number): Value | undefined {
  if (places) return parseDecimal(token, places);
  if (!alphabet) return shortNumber ?? (INTEGER.test(token) ? parseInteger(token) : undefined);
  for (let at = 0; at < token.length; at++) if (!alphabet.includes(token[at])) return undefined;
  return token === '' ? undefined : token;
}

function describe(field: Field, low: Int, high: Int): string {
  const { alphabet, places } = field;
  if (alphabet) {
    const length = low === high ? String(low) : `${greatest(low, 1)}..${high}`;
    return t('a word of length {0}, made of "{1}"', length, quotable(alphabet.join(''), 40));
  }
  const [from, to] = [low, high].map((bound) => valueText(field, bound));
  return places
    ? t('a decimal from {0} to {1}, with no more places', from, to)
    : t('a whole number from {0} to {1}', from, to);
}
