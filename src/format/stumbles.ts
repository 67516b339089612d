// What writers carry over from statements and programs. Each error says what to type instead.
import { t } from '@vscode/l10n';
import type { LineTokens, Token } from './lexer';
import type { Names } from './names';
import { COMPARISONS, type LineFix, FormatError } from './syntax';

/** Of the tokens of a line, as `letterOf` shows them: `1 <= n, m <= 100`. */
const BOUNDED_NAMES = /^([^<,?]+)<(w(?:,w)*)<([^<,?]+)(?=,|$)/;

/** `200,000` would be read as 200 and then the exact text 000. */
export function refuseThousands(tokens: LineTokens, isCommaDue: boolean): void {
  const first = tokens.peek();
  let length = 0;
  while (isThousandsComma(tokens.rest, length + 1)) length += 2;
  if (length === 0 || !/^\d{1,3}$/.test(first.text) || (isCommaDue && !tokens.peek(2).text.startsWith('0'))) return;
  const text = tokens.rest
    .slice(0, length + 1)
    .map((token) => token.text.replace(',', ''))
    .join('');
  throw new FormatError(
    t('Write {0}, with no comma. If another item is meant, put a space after the comma.', text),
    first,
    replacing(first, tokens.peek(length), text),
  );
}

function isThousandsComma(row: readonly Token[], at: number): boolean {
  const [before, comma, group] = row.slice(Math.max(0, at - 1), at + 2);
  if (!group || before.kind !== 'number' || comma.text !== ',') return false;
  return group.column === before.end + 1 && /^\d{3}$/.test(group.text);
}

/** For a call of a function that there is not, or for `|s|`. */
export function unknownFunction(tokens: LineTokens, isOfWord: boolean): FormatError {
  const at = tokens.peek();
  const isBar = at.text === '|';
  const [word, close] = [tokens.peek(isBar ? 1 : 2), tokens.peek(isBar ? 2 : 3)];
  if (isOfWord && /^(\||length|size|strlen)$/.test(at.text) && close.text === (isBar ? '|' : ')'))
    return new FormatError(
      t('"{0}" is a word. For its length, write len({0}).', word.text),
      at,
      replacing(at, close, `len(${word.text})`),
    );
  if (isBar || at.text === 'abs')
    return new FormatError(t('For an absolute value, write two bounds, as in -5 <= x - y <= 5, or max(x, -x).'), at);
  return new FormatError(
    t('There is no function "{0}". The functions are min, max, len, sum, count and distinct.', at.text),
    at,
  );
}

/** A comparison where an item should be is a rule without its `require`, or a range as statements write it. */
export function refuseComparison(tokens: LineTokens, names: Names): void {
  const colon = tokens.rest.findIndex(({ text }) => text === ':');
  const rest = tokens.rest.slice(0, colon < 0 ? undefined : colon);
  const [first] = rest;
  const isRule = rest.some(({ text }) => COMPARISONS.some((one) => one === text) || (text === '=' && colon < 0));
  if (!isRule && (first?.text !== 'distinct' || rest[1]?.text !== '(')) return;

  const isNew = ({ kind, text }: Token): boolean =>
    kind === 'word' && !names.variables.some(({ name }) => name === text);
  const range = rangeFix(tokens, rest, isNew);
  if (range) throw new FormatError(t('Write this as {0}', range.text), first, range);
  const hasNewName = rest.some(
    (token, at) => isNew(token) && !/^(and|or)$/.test(token.text) && rest[at + 1]?.text !== '(',
  );
  if (hasNewName || first.column > tokens.start.column) tokens.fail(t('a name and its range, such as n: 1..100'));
  throw new FormatError(t('A rule begins with "require".'), first, { length: 0, text: 'require ' });
}

function rangeFix(tokens: LineTokens, rest: readonly Token[], isNew: (token: Token) => boolean): LineFix | undefined {
  const match = BOUNDED_NAMES.exec(rest.map(letterOf).join(''));
  if (!match) return undefined;
  const [left, right, end] = [match[1].length, match[0].length - match[3].length - 1, match[0].length];
  const declared = rest.slice(left + 1, right).filter(({ kind }) => kind === 'word');
  const isStrict = (at: number): boolean => rest[at].text === '<';
  const isDecimal = rest.slice(0, end).some(({ text }) => text.includes('.'));
  if (!declared.every(isNew) || (isDecimal && (isStrict(left) || isStrict(right)))) return undefined;
  const low = tokens.textFrom(rest[0], rest[left - 1]) + (isStrict(left) ? '+1' : '');
  const high = tokens.textFrom(rest[right + 1], rest[end - 1]) + (isStrict(right) ? '-1' : '');
  const range = `${low === '0+1' ? '1' : low}..${high}`;
  return replacing(rest[0], rest[end - 1], declared.map(({ text }) => `${text}: ${range}`).join(', '));
}

function letterOf({ kind, text }: Token, at: number, row: readonly Token[]): string {
  const countOf = (bracket: string): number => row.slice(0, at).filter((token) => token.text === bracket).length;
  if (text === ',' && (isThousandsComma(row, at) || countOf('(') > countOf(')'))) return '.';
  if (/^(<=?|,)$/.test(text)) return text[0];
  if (/^([>=!]=?|and|or)$/.test(text)) return '?';
  return kind === 'word' ? 'w' : '.';
}

function replacing(first: Token, last: Token, text: string): LineFix {
  return { length: last.end - first.column, text };
}
