import { t } from '@vscode/l10n';
import { slice } from '../core/lists';
import { LineTokens, type Token } from './lexer';
import { Names } from './names';
import { parseCondition } from './parse-condition';
import { ExpressionParser } from './parse-expression';
import { ValuesParser } from './parse-values';
import { repairsOf } from './repairs';
import { SETTING_LINE, withSetting } from './settings';
import { hasSpaces } from './spaces';
import { refuseComparison } from './stumbles';
import {
  type Block,
  type Either,
  type Field,
  type Format,
  FormatError,
  GRAPH_FLAGS,
  type Graph,
  type GraphFlag,
  type Line,
  type Literal,
  type Range,
  type Repeat,
  type Require,
  type Settings,
  type Size,
  type Statement,
  type Variable,
  constant,
  indexOf,
  operation,
} from './syntax';

const MOST_CHARACTERS = 20_000;
const LONGEST_LINE = 1000;
const MOST_REPAIRS = 30;

/** Throws FormatError. */
export function parseFormat(text: string): Format {
  const rows = text.split(/\r\n?|\n/);
  const tooLong = rows.findIndex((row) => row.replace(/#.*/, '').length > LONGEST_LINE);
  if (text.length > MOST_CHARACTERS || tooLong >= 0)
    throw new FormatError(t('This is too long for a format, which describes an input in a few lines.'), {
      line: Math.max(1, tooLong + 1),
      column: 1,
    });
  const parsed = tryRows(rows);
  if (parsed instanceof FormatError) throw parsed.fix ? parsed : (repaired(rows, parsed.at.line) ?? parsed);
  return parsed;
}

/** An error that says what to write, if some repair of the line parses. */
function repaired(rows: readonly string[], line: number): FormatError | undefined {
  const withoutComment = rows[line - 1].replace(/("[^"]*")|#.*/g, '$1');
  const code = withoutComment.trim();
  const indent = withoutComment.slice(0, withoutComment.indexOf(code));
  const parses = (...last: string[]): boolean =>
    !(tryRows([...rows.slice(0, line - 1), ...last]) instanceof FormatError);
  for (const text of slice(repairsOf(code), 0, MOST_REPAIRS)) {
    // A line that opens a block needs one more below it.
    if (parses(indent + text) || parses(indent + text, `${indent}  0`))
      return new FormatError(
        t('Write this as {0}', text),
        { line, column: indent.length + 1 },
        { length: code.length, text },
      );
  }
  return undefined;
}

function tryRows(rows: readonly string[]): Format | FormatError {
  try {
    return parseRows(rows);
  } catch (error) {
    if (error instanceof FormatError) return error;
    throw error;
  }
}

function parseRows(rows: readonly string[]): Format {
  let settings: Settings = { limits: {} };
  const lines: LineTokens[] = [];
  for (const [index, row] of rows.entries()) {
    if (!SETTING_LINE.test(row)) {
      const tokens = new LineTokens(row, index + 1);
      if (tokens.peek().kind !== 'end') lines.push(tokens);
    } else if (lines.length === 0) {
      settings = withSetting(settings, row, index + 1);
    } else {
      const at = { line: index + 1, column: row.search(/\S/) + 1 };
      throw new FormatError(t('A setting must stand above the description of the input.'), at);
    }
  }
  return { ...settings, ...new Parser(lines).description() };
}

class Parser {
  private readonly names: Names = new Names();
  /** The line in hand. */
  private tokens!: LineTokens;
  private expressions!: ExpressionParser;

  constructor(private readonly lines: LineTokens[]) {}

  description(): Omit<Format, keyof Settings> {
    const { block: root, variables, totals } = this.names;
    if (this.lines.length > 0) this.fill(root, this.lines[0].indent);
    if (this.lines.length > 0) throw misindented(this.lines[0]);
    return { root, variables, totals };
  }

  private nextLine(): LineTokens {
    [this.tokens] = this.lines.splice(0, 1);
    this.expressions = new ExpressionParser(this.tokens, this.names);
    return this.tokens;
  }

  private fill(block: Block, indent: number): void {
    this.eachLineAt(indent, () => block.statements.push(...[this.statement()].flat()));
  }

  private eachLineAt(indent: number, parse: () => void): void {
    while (this.lines.length > 0 && this.lines[0].indent >= indent) {
      if (this.lines[0].indent > indent) throw misindented(this.lines[0]);
      this.nextLine();
      parse();
    }
  }

  /** Ends the line in hand, and returns the indentation of the block below it. */
  private blockIndent(opener: Token): number {
    this.tokens.expectEnd();
    const indent = this.lines.at(0)?.indent ?? -1;
    if (indent <= this.tokens.indent)
      throw new FormatError(t('Expected indented lines below "{0}".', opener.text), opener);
    return indent;
  }

  private statement(): Statement | Require[] {
    const { tokens } = this;
    const at = tokens.peek();
    const keyword = isDeclaration(tokens) ? undefined : tokens.accept('repeat', 'either', 'tree', 'graph', 'require');
    if (keyword === 'repeat') return this.repeat(at);
    if (keyword === 'either') return this.either(at);
    if (keyword === 'require') return this.require(at);
    return keyword ? this.graph(at) : this.line(at);
  }

  private repeat(at: Token): Repeat {
    return this.names.inBlock(true, (body) => {
      const { tokens } = this;
      const size = this.size();
      const isOpen = size.kind === 'range';
      if (isOpen) tokens.expect('until');
      const closer = (): string => (this.literal() ?? tokens.fail(t('"end", or the closing line'))).text;
      const closing = isOpen && !tokens.accept('end') ? tokens.list(',', closer) : [];
      this.fill(body, this.blockIndent(at));
      if (body.statements.every(({ kind }) => kind === 'require'))
        throw new FormatError(t('This block reads nothing.'), at);
      return { kind: 'repeat', at, size, closing, body };
    });
  }

  private either(at: Token): Either {
    const lines: Line[] = [];
    const openings = new Set<string>();
    this.eachLineAt(this.blockIndent(at), () => {
      const line = this.names.inBlock(false, () => this.line(this.tokens.peek()));
      const [first] = line.items;
      if (first.kind !== 'literal' || openings.has(first.text))
        throw new FormatError(
          t('Each line of "either" must begin with a different literal, such as 1 or "add".'),
          line.at,
        );
      openings.add(first.text);
      lines.push(line);
    });
    return { kind: 'either', at, lines };
  }

  private graph(at: Token): Graph {
    const { tokens, names } = this;
    const isTree = at.text === 'tree';
    const vertices = this.expressions.expression();
    const size: Size = { kind: 'size', count: isTree ? operation('-', vertices, 1) : this.expressions.expression() };
    const flags = new Set<GraphFlag>(isTree ? ['connected'] : []);
    for (let flag; (flag = tokens.accept<GraphFlag>(...(isTree ? (['ordered'] as const) : GRAPH_FLAGS)));)
      flags.add(flag);
    if (flags.has('acyclic') && !flags.has('directed'))
      throw new FormatError(t('"acyclic" goes only with "directed". For a tree, write "tree".'), at);
    return names.inBlock(true, (body) => {
      const range: Range = { kind: 'range', low: constant(1), high: vertices };
      const ends = [t('the first vertex'), t('the second vertex')].map((name) =>
        fieldOf(names.create(name, at), { range }),
      );
      if (tokens.peek().kind !== 'end' && !tokens.accept(',')) tokens.fail(t('a flag, a comma or the end of the line'));
      const items = [...ends, ...(tokens.peek().kind === 'end' ? [] : this.line(at).items)];
      return { kind: 'graph', at, vertices, size, flags, body, line: { kind: 'line', at, items } };
    });
  }

  private require(at: Token): Require[] {
    const rules = parseCondition(this.tokens, this.expressions, at);
    this.tokens.expectEnd();
    return rules;
  }

  private line(at: Token): Line {
    const { tokens } = this;
    const items: (Literal | Field)[] = [];
    do {
      const last = items.at(-1);
      if (last?.kind === 'field' && (last.size?.kind === 'range' || hasSpaces(last)))
        throw new FormatError(
          t('"{0}" runs to the end of its line, so nothing can follow it there.', last.variable.name),
          tokens.peek(),
        );
      refuseComparison(tokens, this.names);
      items.push(this.literal() ?? this.field());
    } while (tokens.accept(','));
    if (tokens.peek().kind !== 'end') tokens.fail(t('a comma or the end of the line'));
    return { kind: 'line', at, items };
  }

  private literal(): Literal | undefined {
    const { tokens } = this;
    const sign = tokens.peek(1).kind === 'number' ? (tokens.accept('-') ?? '') : '';
    const token = tokens.peek();
    if (token.kind === 'number' && !/e/i.test(token.text)) return { kind: 'literal', text: sign + tokens.take().text };
    if (token.kind !== 'string') return undefined;
    if (!/^"\S+"$/.test(token.text))
      throw new FormatError(t('A literal is one token, so it cannot be empty or hold a space.'), token);
    return { kind: 'literal', text: tokens.take().text.slice(1, -1) };
  }

  private field(): Field {
    const { tokens, names } = this;
    const at =
      tokens.peek().kind === 'word' ? tokens.take() : tokens.fail(t('a name and its range, such as n: 1..100'));
    const variable = names.create(at.text, at);
    const field = names.briefly(() => this.described(variable));
    if (field.order && !field.size && !isRepeated(names.block))
      throw new FormatError(t('"{0}" needs an array, or a "repeat" around it.', field.order), at);
    if (field.size && hasSpaces(field))
      throw new FormatError(t('A word with spaces takes the rest of its line. For several, put it in a "repeat".'), at);
    names.reveal(variable);
    return field;
  }

  /** All that follows the name of a field. */
  private described(variable: Variable): Field {
    const { tokens, names, expressions } = this;
    const size = tokens.accept('[') && this.size();
    if (size) tokens.expect(']');
    tokens.expect(':');
    names.own = { variable, index: indexOf({ size }) };
    const values = new ValuesParser(tokens, expressions, variable).values();
    const field = fieldOf(variable, { size, ...values, order: tokens.accept('distinct', 'sorted', 'increasing') });
    if (tokens.accept('where')) field.where.push(...parseCondition(tokens, expressions, variable.at));
    names.own = undefined;
    return field;
  }

  /** An index is in use from here on. */
  private size(): Size | Range {
    const { tokens, names } = this;
    if (tokens.peek().kind !== 'word' || tokens.peek(1).text !== '=') {
      const count = this.expressions.expression();
      return tokens.peek().text === '..' ? this.expressions.range(count) : { kind: 'size', count };
    }
    const at = tokens.take();
    tokens.expect('=');
    const range = this.expressions.range();
    const variable = Object.assign(names.create(at.text, at), { range });
    names.reveal(variable);
    const count = operation('max', operation('+', operation('-', range.high, range.low), 1), 0);
    return { kind: 'size', count, index: { variable, first: range.low } };
  }
}

/** Every field has every property, in one order, which keeps the code that handles millions of tokens fast. */
function fieldOf(
  variable: Variable,
  { range, size, places, alphabet, choices, patterns, order, where = [] }: Partial<Field> & { range: Range },
): Field {
  const ranks: number[] = [];
  alphabet?.forEach((character, rank) => (ranks[character.charCodeAt(0)] = rank));
  variable.range = range;
  return (variable.field = {
    kind: 'field',
    variable,
    range,
    size,
    places,
    alphabet,
    ranks,
    choices,
    patterns,
    order,
    where,
    totals: [],
  });
}

/** In `tree: 1..9`, the keyword is being used as a name. It must get the message for that, and not be parsed as a tree. */
function isDeclaration(line: LineTokens): boolean {
  return [':', '['].includes(line.peek(1).text);
}

function isRepeated(block: Block | undefined): boolean {
  return block !== undefined && (block.repeats || isRepeated(block.parent));
}

function misindented(line: LineTokens): FormatError {
  return new FormatError(t('This line is not indented like the others of its block.'), line.peek());
}
