import { t } from '@vscode/l10n';
import { listOf } from '../core/lists';
import { type Int, parseInteger } from './integers';
import type { LineTokens, Token } from './lexer';
import type { Names } from './names';
import {
  COMPARISONS,
  type Comparison,
  type Expr,
  FormatError,
  type Range,
  type Total,
  constant,
  operation,
} from './syntax';

const LARGEST_EXPONENT = 1000;
const MOST_CHARACTERS = 30_000;

export class ExpressionParser {
  private isInTotal: boolean = false;

  constructor(
    private readonly tokens: LineTokens,
    private readonly names: Names,
  ) {}

  expression(): Expr {
    let left = this.product();
    for (let operator; (operator = this.tokens.accept('+', '-'));) left = operation(operator, left, this.product());
    return left;
  }

  range(low: Expr = this.expression()): Range {
    this.tokens.expect('..');
    return { kind: 'range', low, high: this.expression() };
  }

  test(): Comparison | Total {
    const { tokens } = this;
    if (tokens.peek().text === 'distinct') return this.total('distinct');
    const left = this.expression();
    const operator = tokens.accept(...COMPARISONS) ?? tokens.fail(t('a comparison, such as <= or =='));
    return { kind: 'comparison', operator, left, right: this.expression() };
  }

  atom(): Expr {
    const { tokens } = this;
    const token = tokens.peek();
    if (token.kind === 'number') return constant(integerOf(tokens.take()));
    if (token.text === 'sum' || token.text === 'count') return this.total(token.text);
    const bound = tokens.accept('min', 'max');
    if (bound)
      return this.inBrackets(() => operation(bound, this.expression(), (tokens.expect(','), this.expression())));
    if (token.text === '(') return this.inBrackets(() => this.expression());
    if (token.kind !== 'word') return tokens.fail(t('a number or a name'));
    return { kind: 'name', variable: this.names.find(tokens.take(), this.isInTotal) };
  }

  /** The characters of a string such as "a-z0-9". */
  characters(): string[] {
    const token =
      this.tokens.peek().kind === 'string' ? this.tokens.take() : this.tokens.fail(t('characters in quotes'));
    const pieces = token.text.slice(1, -1).match(/.-.|./gu) ?? [];
    const all = pieces.flatMap((piece) => {
      const [first, , last = first] = [...piece].map((character) => character.codePointAt(0) ?? 0);
      if (last < first || last - first > MOST_CHARACTERS)
        throw new FormatError(
          t('"{0}" is not a range of characters. To mean "-", put it first or last.', piece),
          token,
        );
      return listOf(last - first + 1, (offset) => String.fromCodePoint(first + offset));
    });
    if (all.length === 0 || all.some((character) => /\s/.test(character) || character.length > 1))
      throw new FormatError(t('A word needs at least one character, and cannot hold a space or an emoji.'), token);
    return [...new Set(all)];
  }

  private product(): Expr {
    let left = this.signed();
    for (let operator; (operator = this.tokens.accept('*', '/', '%'));) left = operation(operator, left, this.signed());
    return left;
  }

  private signed(): Expr {
    if (this.tokens.accept('-')) return operation('-', constant(0), this.signed());
    const base = this.atom();
    return this.tokens.accept('^') ? operation('^', base, this.signed()) : base;
  }

  private total(kind: Total['kind']): Total {
    const { tokens } = this;
    if (this.isInTotal) tokens.fail(t('a number or a name'));
    const at = tokens.take();
    return this.inBrackets(() => {
      this.isInTotal = true;
      const terms = [kind === 'count' ? this.atom() : this.expression()];
      while (kind === 'distinct' && tokens.accept(',')) terms.push(this.expression());
      this.isInTotal = false;
      if (kind === 'count') tokens.expect(',');
      return this.names.createTotal(kind, terms, kind === 'count' ? this.characters() : [], at);
    });
  }

  private inBrackets<Result>(parse: () => Result): Result {
    this.tokens.expect('(');
    const result = parse();
    this.tokens.expect(')');
    return result;
  }
}

export function isDecimal({ kind, text }: Token): boolean {
  return kind === 'number' && /^\d+\.\d+$/.test(text);
}

function integerOf(token: Token): Int {
  const [, whole, fraction = '', exponent = '0'] = /^(\d+)(?:\.(\d+))?(?:e(.+))?$/i.exec(token.text) ?? [];
  const zeros = Number(exponent) - fraction.length;
  if (zeros > LARGEST_EXPONENT) throw new FormatError(t('{0} is too large.', token.text), token);
  if (zeros >= 0) return parseInteger(whole + fraction + '0'.repeat(zeros));
  throw new FormatError(
    t(
      'Expected a whole number, but found {0}. A range of decimals has a point on both sides, as in 0.0..9.99.',
      token.text,
    ),
    token,
  );
}
