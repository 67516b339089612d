// The condition of a `require` or a `where`.
import { t } from '@vscode/l10n';
import type { LineTokens } from './lexer';
import type { ExpressionParser } from './parse-expression';
import {
  COMPARISONS,
  type Comparison,
  type Expr,
  FormatError,
  type Position,
  type Require,
  type Total,
} from './syntax';

const MOST_RULES = 64;

/** Rules that must all hold. `and` binds more tightly than `or`, and is multiplied out. */
export function parseCondition(tokens: LineTokens, expressions: ExpressionParser, at: Position): Require[] {
  const first = tokens.peek();
  let rules: (Comparison | Total)[][] = [[]];
  do {
    const tests: (Comparison | Total)[] = [];
    do
      tests.push(...(tokens.peek().text === 'distinct' ? [expressions.total('distinct')] : chain(tokens, expressions)));
    while (tokens.accept('and'));
    rules = rules.flatMap((rule) => tests.map((test) => [...rule, test]));
    if (rules.length > MOST_RULES) throw new FormatError(t('This rule is too involved. Split it into several.'), first);
  } while (tokens.accept('or'));
  return rules.map((tests) => ({ kind: 'require', at, tests, text: tokens.textFrom(first) }));
}

/** One comparison, or several in a row, as in `1 <= sum(a) <= 3e5`. */
function chain(tokens: LineTokens, expressions: ExpressionParser): Comparison[] {
  const isOfWords = tokens.peek().kind === 'string' || (expressions.isWordAt(0) && tokens.peek(1).text !== '(');
  function side(): Expr {
    if (!isOfWords) return expressions.expression();
    if (tokens.peek().kind === 'string') return { kind: 'text', text: tokens.take().text.slice(1, -1) };
    return expressions.isWordAt(0)
      ? expressions.word()
      : tokens.fail(t('a word to compare with (for a length, write len(…))'));
  }
  const comparisons: Comparison[] = [];
  for (let left = side(); ;) {
    const token = tokens.peek();
    const operator = tokens.accept('=') ? '==' : tokens.accept(...COMPARISONS);
    if (!operator) return comparisons.length > 0 ? comparisons : tokens.fail(t('a comparison, such as <= or =='));
    if (operator === '!=' && comparisons.at(-1)?.operator === '!=')
      throw new FormatError(t('Name each pair that differs, as in: a != b and b != c and a != c'), token);
    const right = side();
    comparisons.push({ kind: 'comparison', operator, left, right });
    left = right;
  }
}
