import { t } from '@vscode/l10n';
import { listOf } from '../core/lists';
import { isAlwaysOutside } from './bounds-of-index';
import { type Int, parseInteger } from './integers';
import type { LineTokens, Token } from './lexer';
import type { Names } from './names';
import { refuseThousands, unknownFunction } from './stumbles';
import { type Expr, FormatError, type Range, type Total, type Variable, constant, operation } from './syntax';

const LARGEST_EXPONENT = 1000;
const MOST_CHARACTERS = 30_000;

export class ExpressionParser {
  private isInTotal: boolean = false;
  /** Whether a comma must come next, as after the 5 of min(5,100). That comma does not group thousands. */
  private isCommaDue: boolean = false;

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

  /** Whether the name of a word stands so far ahead. */
  isWordAt(ahead: number): boolean {
    const { text } = this.tokens.peek(ahead);
    const variable = this.names.inUse(text) ?? this.names.variables.findLast(({ name }) => name === text);
    return variable?.field?.alphabet !== undefined;
  }

  word(): Expr {
    return this.isWordAt(0) ? this.reference(true) : this.tokens.fail(t('the name of a word'));
  }

  total(kind: Total['kind']): Total {
    const { tokens } = this;
    if (this.isInTotal) tokens.fail(t('a number or a name'));
    const at = tokens.take();
    return tokens.enclosed('()', () => {
      this.isInTotal = true;
      const term = (): Expr => (kind === 'count' ? this.atom() : this.expression());
      const terms = kind === 'distinct' ? tokens.list(',', term) : [term()];
      this.isInTotal = false;
      if (kind === 'count') tokens.expect(',');
      return this.names.createTotal(kind, terms, kind === 'count' ? this.characters() : [], at);
    });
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
    if (all.length === 0 || all.some((character) => /[^\S ]/.test(character) || character.length > 1))
      throw new FormatError(t('A word needs at least one character, and cannot hold a tab or an emoji.'), token);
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
    if (!this.tokens.accept('^')) return base;
    const [at, exponent] = [this.tokens.peek(), this.signed()];
    if (exponent.kind === 'number' && exponent.value < 0)
      throw new FormatError(
        t('This power is not a whole number. A range of decimals has a point on both sides, as in 0.000001..1.0.'),
        at,
      );
    return operation('^', base, exponent);
  }

  private atom(): Expr {
    const { tokens } = this;
    const token = tokens.peek();
    if (token.kind === 'number') {
      refuseThousands(tokens, this.isCommaDue);
      return constant(integerOf(tokens.take()));
    }
    if (token.text === 'sum' || token.text === 'count') return this.total(token.text);
    const bound = tokens.accept('min', 'max');
    if (bound) return tokens.enclosed('()', () => operation(bound, this.beforeComma(), this.expression()));
    if (token.text === '(') return tokens.enclosed('()', () => this.expression());
    if (token.text === '|') throw unknownFunction(tokens, this.isWordAt(1));
    if (token.kind !== 'word') return tokens.fail(t('a number or a name'));
    // In `graph len (n-1)`, the bracket follows a name.
    const isCall = tokens.peek(1).text === '(' && (!this.names.inUse(token.text) || this.isWordAt(2));
    if (!isCall) return this.reference(false);
    if (!tokens.accept('len')) throw unknownFunction(tokens, this.isWordAt(2));
    return { kind: 'length', word: tokens.enclosed('()', () => this.word()) };
  }

  private beforeComma(): Expr {
    const { isCommaDue } = this;
    this.isCommaDue = true;
    const expr = this.expression();
    this.isCommaDue = isCommaDue;
    this.tokens.expect(',');
    return expr;
  }

  /** A name, or an element of an array. */
  private reference(wantsWord: boolean): Expr {
    const { tokens, names, isInTotal } = this;
    const token = tokens.take();
    const name = token.text;
    const isElement = tokens.peek().text === '[';
    if (isElement && isInTotal) throw new FormatError(t('A total takes a whole array, as in sum({0}).', name), token);
    const variable = (isElement && names.inUse(name)) || names.find(token, isInTotal);
    const { field } = variable;
    const isOwn = variable === names.own?.variable;
    if (isInTotal) return { kind: 'name', variable };
    if (field?.alphabet && isElement && !field.size)
      throw new FormatError(
        t(
          'The letters of the word "{0}" cannot be named. To fix its first letter, join two parts, as in {0}: "R" + "LR"[0..99].',
          name,
        ),
        token,
      );
    if (field?.alphabet && !wantsWord)
      throw new FormatError(t('"{0}" is a word. For its length, write len({0}).', name), token);
    if (field?.places)
      throw new FormatError(t('"{0}" is not a whole number, so it cannot be calculated with.', name), token);
    if (isElement && isOwn) return this.neighbor(variable, token);
    if (field?.size && !isElement && !isOwn)
      throw new FormatError(
        t('"{0}" is an array. Name one element, as in {0}[1], or a total, as in sum({0}).', name),
        token,
      );
    return isElement && field?.size ? this.element(variable) : { kind: 'name', variable };
  }

  private element(variable: Variable): Extract<Expr, { kind: 'element' }> {
    const at = this.tokens.peek(-1);
    const index = this.tokens.enclosed('[]', () => this.expression());
    // A comparison holds if its element is not there, so this rule would do nothing.
    if (isAlwaysOutside(variable, index))
      throw new FormatError(
        t(
          'There is no element {0}. Elements count from 1, unless the array has an index of its own, as in {1}[i = 0..n-1].',
          this.tokens.textFrom(at),
          variable.name,
        ),
        at,
      );
    variable.isIndexed = true;
    return { kind: 'element', variable, index };
  }

  /** An element of the array that is being declared. Later ones are not known yet. */
  private neighbor(variable: Variable, at: Token): Expr {
    const counter = this.names.own?.index?.variable;
    if (!counter)
      throw new FormatError(t('To name a neighbor, declare an array with an index, as in {0}[i = 1..n].', at.text), at);
    const element = this.element(variable);
    const { index } = element;
    const isCounter = (expr: Expr): boolean => expr.kind === 'name' && expr.variable === counter;
    if (isCounter(index) && variable.field) return { kind: 'name', variable };
    const back =
      index.kind === 'operation' && index.operator === '-' && isCounter(index.left) ? index.right : undefined;
    if (back?.kind === 'number' && back.value > 0) return element;
    throw new FormatError(
      t('Only an earlier neighbor can be named here, as in {0}[{1}-1].', at.text, counter.name),
      at,
    );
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
