import { t } from '@vscode/l10n';
import { quotable } from '../core/output-text';
import { Builder } from './builder';
import { domainOf } from './domain';
import { EdgeList } from './graph-rules';
import { InputTokens } from './input-tokens';
import { type Int, greatest, parseDecimal, parseInteger } from './integers';
import type { Loop } from './loop';
import { hasSpaces } from './spaces';
import { DeadEnd } from './state';
import {
  type Either,
  type Expr,
  type Field,
  type Format,
  FormatError,
  type Graph,
  type Line,
  type List,
  type Position,
  type Range,
  type Repeat,
  type Require,
  type Size,
  fieldsOf,
  indexOf,
} from './syntax';
import { MOST_TOKENS, type Tree, type Value } from './tree';
import { printTree, valueText } from './print';

const INTEGER = /^-?\d{1,70000}$/;

export interface InputReading {
  readonly tree: Tree;
  /** The first place at which the line breaks differ from the format's. That is legal, but worth a warning. */
  readonly oddBreak?: Position;
}

/** The reading, or else the fault with its place in the input. */
export function tryInput(format: Format, text: string): InputReading | FormatError {
  return new Reader(format, text, true).read();
}

/** Faster than tryInput on large inputs, since it keeps no values. */
export function isLegalInput(format: Format, text: string): boolean {
  return !(new Reader(format, text, false).read() instanceof FormatError);
}

/** The text of a tree, if it reads back as a legal input. */
export function legalTextOf(format: Format, tree: Tree): string | undefined {
  const text = printTree(format, tree);
  return isLegalInput(format, text) ? text : undefined;
}

class Reader extends Builder {
  private readonly tokens: InputTokens;
  /** How many lines of the format have begun since the last token. */
  private linesBegun: number = 0;
  private oddBreak: number | undefined;
  private emptyRounds: number = 0;

  constructor(
    format: Format,
    private readonly text: string,
    protected override keepsValues: boolean,
  ) {
    super(format);
    this.tokens = new InputTokens(text);
  }

  read(): InputReading | FormatError {
    const { tokens } = this;
    try {
      const tree = this.build();
      if (tokens.advance().token !== '') this.expected(t('the end of the input'));
      return { tree, oddBreak: this.oddBreak === undefined ? undefined : tokens.positionOf(this.oddBreak) };
    } catch (error) {
      if (error instanceof FormatError) return error;
      if (!(error instanceof DeadEnd)) throw error;
      const reason = t('With these values, the format cannot work out {0}.', error.message);
      return new FormatError(reason, tokens.positionOf(tokens.start));
    }
  }

  protected value(field: Field): Value {
    const low = this.state.evaluate(field.range.low);
    const high = this.state.evaluate(field.range.high);
    this.advance();
    if (hasSpaces(field)) this.tokens.extendToLineEnd();
    const value = parseValue(field, this.tokens);
    const domain = domainOf(field, this.state);
    const measure = typeof value === 'string' ? value.length : value;
    if (value === undefined || measure === undefined || measure < low || measure > high || domain?.has(value) === false)
      return this.expected(`${this.labelOf(field)} (${domain?.describe(field) ?? describe(field, low, high)})`);
    const sequence = this.loop.sequenceOf(field);
    if (sequence?.admits(value) === false) this.breaks(field, field.order ?? '');
    sequence?.add(value);
    if (field.where.length > 0) this.checkWhere(field, value);
    return value;
  }

  protected choose({ lines }: Either): number {
    const openings = lines.map(({ items: [first] }) => (first.kind === 'literal' ? first.text : ''));
    const index = openings.findIndex((opening) => this.tokens.comesNext([opening]));
    if (index >= 0) return index;
    this.advance();
    return this.expected(openings.map((opening) => `"${opening}"`).join(' / '));
  }

  /** Of a list that ends by itself, it is the most that it may have. */
  protected lengthOf(list: List, size: Size | Range): number {
    if (size.kind === 'range') return Math.min(Number(this.state.evaluate(size.high)), MOST_TOKENS);
    const count = this.state.evaluate(size.count);
    return count >= 0 && count <= MOST_TOKENS ? Number(count) : this.badSize(list, count);
  }

  protected override rounds(list: List, loop: Loop): void {
    if (list.kind === 'graph') return this.edges(list, loop);
    if (list.kind === 'repeat' && list.size.kind === 'range') return this.roundsUntilClosed(list, list.size, loop);
    if (list.kind === 'field' && list.size?.kind === 'range') return this.elementsToLineEnd(list, list.size, loop);
    super.rounds(list, loop);
  }

  /** Rounds that read nothing are not bounded by the length of the text. */
  protected override round(list: List): void {
    const { start } = this.tokens;
    super.round(list);
    if (this.tokens.start !== start) return;
    const size = this.emptyRounds++ + this.loop.length - this.loop.position;
    if (size > MOST_TOKENS) this.badSize(list, size);
  }

  protected override line(line: Line): void {
    this.linesBegun++;
    super.line(line);
  }

  protected override literal(text: string): void {
    if (this.advance().token !== text) this.expected(`"${text}"`);
  }

  protected override require(rule: Require): void {
    if (!this.state.holds(rule))
      this.tokens.fail(t('The input breaks "{0}", on line {1} of the format.', rule.text, rule.at.line));
  }

  private checkWhere(field: Field, value: Value): void {
    this.state.values[field.variable.slot] = value;
    for (const rule of field.where) if (!this.state.holds(rule)) this.breaks(field, rule.text);
  }

  private breaks(field: Field, rule: string): never {
    return this.tokens.fail(
      t('{0} is {1}, which breaks "{2}".', this.labelOf(field), quotable(this.tokens.token), rule),
    );
  }

  private elementsToLineEnd(field: Field, range: Range, loop: Loop): void {
    const { tokens } = this;
    const low = this.state.evaluate(range.low);
    // Blank lines are passed over, unless one may be the list itself.
    const hasMore = (): boolean => (low > 0 && this.linesBegun > 0) || tokens.breaksAhead() <= this.linesBegun;
    for (; hasMore(); loop.position++) {
      if (loop.position >= loop.length) {
        this.advance();
        this.expected(t('the end of the line'));
      }
      this.round(field);
    }
    if (loop.position < low)
      tokens.fail(
        t('"{0}" needs at least {1} values on its line, but has {2}.', field.variable.name, String(low), loop.position),
      );
  }

  private roundsUntilClosed(repeat: Repeat, range: Range, loop: Loop): void {
    const { tokens } = this;
    const { closing, at } = repeat;
    const low = this.state.evaluate(range.low);
    for (; !tokens.comesNext(closing); loop.position++) {
      if (loop.position >= loop.length || tokens.comesNext([])) {
        tokens.advance();
        this.expected(closing.length > 0 ? t('the closing line "{0}"', closing.join(' ')) : t('the end of the input'));
      }
      this.round(repeat);
    }
    this.linesBegun++;
    closing.forEach(() => this.advance());
    if (loop.position < low)
      tokens.fail(
        t('Line {0} of the format wants at least {1} rounds, but there are {2}.', at.line, String(low), loop.position),
      );
  }

  private edges(graph: Graph, loop: Loop): void {
    const { state, tokens } = this;
    const [from, to] = fieldsOf(graph.line).map(({ variable }): Expr => ({ kind: 'name', variable }));
    // An input may claim far more edges than it has, and each takes at least four characters.
    const edges = new EdgeList(
      graph,
      state.evaluate(graph.vertices),
      Math.min(loop.length, (this.text.length + 1) / 4),
    );
    for (; loop.position < loop.length; loop.position++) {
      this.round(graph);
      const fault = edges.add(state.evaluate(from), state.evaluate(to));
      if (fault) tokens.fail(fault);
    }
    const fault = edges.faultAsWhole();
    if (fault) tokens.fail(fault);
  }

  private labelOf({ variable, size }: Field): string {
    if (!size) return variable.name;
    const index = indexOf({ size });
    return `${variable.name}[${index ? this.state.values[index.variable.slot] : this.loop.position + 1}]`;
  }

  private badSize(list: List, size: Int): never {
    const { line } = list.kind === 'field' ? list.variable.at : list.at;
    return this.tokens.fail(
      t('Line {0} of the format gets the size {1}. A size can be from 0 to {2}.', line, String(size), MOST_TOKENS),
    );
  }

  private advance(): InputTokens {
    if (this.tokens.advance().beganLine !== this.linesBegun > 0) this.oddBreak ??= this.tokens.start;
    this.linesBegun = 0;
    return this.tokens;
  }

  private expected(what: string): never {
    const { token } = this.tokens;
    return this.tokens.fail(
      t('Expected {0}, but found {1}.', what, token === '' ? t('the end of the input') : `"${quotable(token)}"`),
    );
  }
}

function parseValue({ alphabet, ranks, places }: Field, tokens: InputTokens): Value | undefined {
  if (!alphabet && !places && !Number.isNaN(tokens.shortNumber)) return tokens.shortNumber;
  const { token } = tokens;
  if (places) return parseDecimal(token, places);
  if (!alphabet) return INTEGER.test(token) ? parseInteger(token) : undefined;
  for (let at = 0; at < token.length; at++) if (ranks[token.charCodeAt(at)] === undefined) return undefined;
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
