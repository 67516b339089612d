// What stands after the colon of a field: the values that it can have.
import { t } from '@vscode/l10n';
import { type Operator, parseDecimal } from './integers';
import type { LineTokens, Token } from './lexer';
import { type ExpressionParser, isDecimal } from './parse-expression';
import { withSpaceSecond } from './spaces';
import {
  type Choice,
  type Expr,
  type Field,
  FormatError,
  type Letters,
  type Range,
  type Require,
  type Variable,
  constant,
  namesIn,
  operation,
} from './syntax';

type Values = Pick<Field, 'range'> & Partial<Field>;

const ONE = constant(1);

export class ValuesParser {
  private readonly first: Token;

  constructor(
    private readonly tokens: LineTokens,
    private readonly expressions: ExpressionParser,
    private readonly variable: Variable,
  ) {
    this.first = tokens.peek();
  }

  values(): Values {
    const values = this.first.kind === 'string' ? this.words() : this.numbers();
    const { range, choices = [] } = values;
    if ([range.low, range.high, ...choices.map(({ step }) => step)].some((expr) => this.hasNeighbor(expr)))
      throw new FormatError(
        t(
          'The first element has no neighbor, so it needs a bound of its own. Write max(1, {0}[i-1])..100, or 1..100 where {0} >= {0}[i-1].',
          this.variable.name,
        ),
        this.first,
      );
    return values;
  }

  private eachChoice<Parsed>(parse: () => Parsed): Parsed[] {
    const { tokens, first } = this;
    return tokens.list('|', () => {
      const at = tokens.peek();
      if ((at.kind === 'string') === (first.kind === 'string')) return parse();
      throw new FormatError(
        t('Choices are all numbers or all words. Write numbers as words, as in "?" | "0-9"[1].'),
        at,
      );
    });
  }

  private numbers(): Values {
    const { tokens } = this;
    const places = this.places();
    const number = (): Expr => (places ? this.decimal(places) : this.expressions.expression());
    const choices = this.eachChoice((): Choice => {
      const isFirst = tokens.peek() === this.first;
      const low = number();
      if (tokens.peek().text !== '..' && (!isFirst || tokens.peek().text === '|')) return { low, high: low, step: ONE };
      tokens.expect('..');
      const high = number();
      if (!tokens.accept('step')) return { low, high, step: ONE };
      const [at, step] = [tokens.peek(), number()];
      if (step.kind === 'number' && step.value <= 0) throw new FormatError(t('A step must be above 0.'), at);
      return { low, high, step };
    });
    const range = hullOf(choices);
    return choices.length > 1 || choices[0].step !== ONE
      ? { range, places, choices }
      : { places, ...this.withoutNeighbors(range) };
  }

  /** The most that any of the item's numbers shows, if the first is a decimal. */
  private places(): number | undefined {
    const { rest } = this.tokens;
    if (!isDecimal(this.tokens.peek(this.first.text === '-' ? 1 : 0))) return undefined;
    const end = rest.findIndex(({ text }) => text === ',');
    const decimals = rest.slice(0, end < 0 ? undefined : end).filter(isDecimal);
    return Math.max(...decimals.map(({ text }) => text.split('.')[1].length));
  }

  private decimal(places: number): Expr {
    const { tokens } = this;
    const sign = tokens.accept('-') ?? '';
    if (!isDecimal(tokens.peek())) tokens.fail(t('a decimal with a point, such as 5.0'));
    return constant(parseDecimal(sign + tokens.take().text, places) ?? 0);
  }

  /** `max(1, a[i-1])..9` is `1..9 where a >= a[i-1]`, which leaves a range that holds for the first element too. */
  private withoutNeighbors({ low, high }: Range): Values {
    const { variable } = this;
    const where: Require[] = [];
    const text = this.tokens.textFrom(this.first);
    const split = (bound: Expr, join: Operator, operator: '>=' | '<='): Expr => {
      const operands = operandsOf(bound, join);
      const others = operands.filter((operand) => !this.hasNeighbor(operand));
      if (others.length === 0 || others.length === operands.length) return bound;
      for (const right of operands.filter((operand) => !others.includes(operand))) {
        const left: Expr = { kind: 'name', variable };
        where.push({ kind: 'require', at: variable.at, text, tests: [{ kind: 'comparison', operator, left, right }] });
      }
      return joined(join, others);
    };
    return { range: { kind: 'range', low: split(low, 'max', '>='), high: split(high, 'min', '<=') }, where };
  }

  private hasNeighbor(expr: Expr): boolean {
    return namesIn(expr).includes(this.variable);
  }

  private words(): Values {
    const patterns = this.eachChoice(() => this.tokens.list('+', () => this.part()));
    const parts = patterns.flat();
    const [only] = parts;
    if (parts.length === 1 && typeof only !== 'string') return only;
    if (parts.length === 1)
      throw new FormatError(
        t('A word needs its length, as in {0}[1..100]. Exact text needs no name.', this.first.text),
        this.first,
      );
    // A plain word can be built toward a `count`.
    if (parts.length === patterns.length && parts.every(isCharacter))
      return { alphabet: [...new Set(parts)], range: { kind: 'range', low: ONE, high: ONE } };
    const lengths = patterns.map((pattern) => ({ low: lengthOf(pattern, 'low'), high: lengthOf(pattern, 'high') }));
    const characters = parts.flatMap((part) => (typeof part === 'string' ? part.split('') : part.alphabet));
    return { patterns, range: hullOf(lengths), alphabet: withSpaceSecond([...new Set(characters)]) };
  }

  private part(): string | Letters {
    const { tokens, expressions } = this;
    const at = tokens.peek();
    if (at.kind === 'string' && tokens.peek(1).text !== '[') return tokens.take().text.slice(1, -1);
    const alphabet = withSpaceSecond(expressions.characters());
    if (alphabet[0] === ' ') throw new FormatError(t('A word needs a character other than a space.'), at);
    tokens.expect('[');
    const low = expressions.expression();
    const range: Range = tokens.peek().text === '..' ? expressions.range(low) : { kind: 'range', low, high: low };
    tokens.expect(']');
    return { alphabet, range };
  }
}

function isCharacter(part: string | Letters): part is string {
  return typeof part === 'string' && /^\S$/.test(part);
}

function lengthOf(parts: readonly (string | Letters)[], side: 'low' | 'high'): Expr {
  const lengths = parts.map((part) => (typeof part === 'string' ? constant(part.length) : part.range[side]));
  return joined('+', lengths);
}

function hullOf(ranges: readonly Pick<Range, 'low' | 'high'>[]): Range {
  const [lows, highs] = [ranges.map(({ low }) => low), ranges.map(({ high }) => high)];
  return { kind: 'range', low: joined('min', lows), high: joined('max', highs) };
}

function joined(operator: Operator, operands: readonly Expr[]): Expr {
  return operands.reduce((left, right) => operation(operator, left, right));
}

function operandsOf(expr: Expr, operator: Operator): Expr[] {
  if (expr.kind !== 'operation' || expr.operator !== operator) return [expr];
  return [...operandsOf(expr.left, operator), ...operandsOf(expr.right, operator)];
}
