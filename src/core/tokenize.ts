import { t } from '@vscode/l10n';
import type { Findings, Span } from './findings';
import { withoutMargins } from './margins';
import { Tokens, isDigit } from './tokens';

/** Nine such numbers still add up exactly. */
const MOST_DIGITS = 15;
const TOO_LARGE = 10 ** MOST_DIGITS;
const INVISIBLE = '\u200b';
const PIECE = /[^ \r\n,;[\]{}]+/y;
const LOOKALIKES: Record<string, string | undefined> = {
  '、': ',',
  '【': '[',
  '】': ']',
  '−': '-',
  '\u0085': '\n',
  '\u2028': '\n',
  '\u2029': '\n',
  '\u001a': ' ',
};

// The kinds of ASCII character, of which those from GAP up may end a number.
const [SIGN, GAP, LINE_BREAK, BRACKET] = [1, 2, 3, 4];
const MINUS = 45;
const KINDS = new Uint8Array(128);
for (const [characters, kind] of Object.entries({ '+-': SIGN, ' ,;': GAP, '\r\n': LINE_BREAK, '[]{}': BRACKET })) {
  for (const character of characters) KINDS[character.charCodeAt(0)] = kind;
}

/** Finds the whole numbers in text as people paste it. docs/input.md states the rules. */
export function tokenize(source: string, findings: Findings): Tokens {
  const text = normalize(source);
  const tokens = new Tokens(text);
  const body = withoutMargins(text, findings);
  if (!body) {
    const message = text.trim() === '' ? t('The input is empty.') : t('The input has no line of numbers.');
    findings.add('error', { start: 0, end: 0 }, message);
    return tokens;
  }
  scan(text, body, tokens, findings);
  rejectNumbersWithCommas(text, body, findings);
  if (tokens.count === 0 && !findings.has('error')) findings.add('error', body, t('The input has no line of numbers.'));

  const foreign = /[^\d \t\r\n+-]+|[+-](?!\d)/.exec(source);
  if (foreign) {
    const span = { start: foreign.index, end: foreign.index + foreign[0].length };
    findings.add('note', span, t("A judge's scanf would not read this. Only the numbers of the input were used."));
  }
  return tokens;
}

/** Maps each character to its plain twin, one for one, so that offsets hold. */
function normalize(source: string): string {
  return source
    .replace(/[^\n\r -~]/g, (character) => {
      if (character >= '！' && character <= '～') return character.normalize('NFKC');
      if (/\p{Cf}/u.test(character)) return INVISIBLE;
      return LOOKALIKES[character] ?? (/\s/.test(character) ? ' ' : character);
    })
    .replace(/\u200b+/g, (run, at: number, text: string) => {
      const splitsDigits = isDigit(text.charCodeAt(at - 1)) && isDigit(text.charCodeAt(at + run.length));
      return splitsDigits ? run : ' '.repeat(run.length);
    });
}

function scan(text: string, body: Span, tokens: Tokens, findings: Findings): void {
  const openBrackets: { at: number; first: number; listsBefore: number }[] = [];
  const reportBracket = (at: number): void =>
    findings.add('error', { start: at, end: at + 1 }, t('This bracket has no partner.'));

  let at = readNumbers(text, body.start, body.end, tokens);
  while (at < body.end && !findings.isFull('error')) {
    let length = 1;
    if ('[{'.includes(text[at])) {
      openBrackets.push({ at, first: tokens.count, listsBefore: tokens.lists.length });
    } else if (']}'.includes(text[at])) {
      const open = openBrackets.pop();
      if (!open) reportBracket(at);
      else if (open.listsBefore === tokens.lists.length)
        tokens.lists.push({ first: open.first, end: tokens.count, span: { start: open.at, end: at + 1 } });
    } else {
      PIECE.lastIndex = at;
      const piece = PIECE.exec(text)?.[0] ?? text[at];
      length = piece.length;
      findings.add('error', { start: at, end: at + length }, whyNotANumber(piece));
    }
    at = readNumbers(text, at + length, body.end, tokens);
  }
  const unclosed = openBrackets.at(-1);
  if (unclosed && !findings.has('error')) reportBracket(unclosed.at);
}

/** Reads numbers and separators, and returns the offset of the first thing that is neither. */
function readNumbers(text: string, start: number, limit: number, tokens: Tokens): number {
  let at = start;
  while (at < limit) {
    const first = text.charCodeAt(at);
    const kind = KINDS[first];
    if (kind === GAP || kind === LINE_BREAK) {
      if (kind === LINE_BREAK) tokens.breakLine();
      at++;
      continue;
    }
    const digitsStart = kind === SIGN ? at + 1 : at;
    let end = digitsStart;
    let value = 0;
    let code = text.charCodeAt(end);
    for (; isDigit(code); code = text.charCodeAt(++end)) value = value * 10 + (code - 48);
    const endsCleanly = end >= limit || KINDS[code] >= GAP;
    if (end === digitsStart || !endsCleanly || value >= TOO_LARGE) break;
    tokens.add(first === MINUS ? 0 - value : value, at);
    at = end;
  }
  return at;
}

function whyNotANumber(piece: string): string {
  if (piece.includes('\ufffd') || piece.includes('\0'))
    return t('This text is not valid UTF-8. Save the file as UTF-8.');
  if (piece.includes(INVISIBLE)) return t('An invisible character splits these digits. Delete it, or type a space.');
  const shown = piece.slice(0, 24).replace(/\p{C}/gu, '?') + (piece.length > 24 ? '…' : '');
  if (/^[+-]?\d+$/.test(piece))
    return t('{0} is too large to hold exactly. A number can have {1} digits.', shown, MOST_DIGITS);
  if (/\p{L}{2}|\p{sc=Han}/u.test(shown)) {
    return t('"{0}" is not a whole number. Text can stand above or below the numbers, but not among them.', shown);
  }
  return t('"{0}" is not a whole number.', shown);
}

/** Beside numbers that spaces separate, 1,000 and 8,5 could be one number or two. */
function rejectNumbersWithCommas(text: string, body: Span, findings: Findings): void {
  const doubtful = /(?<=\d )\d{1,15},\d{1,15}(?![,\d])|(?<![,\d])\d{1,15},\d{1,15}(?= \d)|(?<!\d)\d{1,3},0\d\d(?!\d)/g;
  const numbers = text.slice(body.start, body.end);
  if (!numbers.includes(',')) return;
  for (const { 0: piece, index } of numbers.matchAll(doubtful)) {
    if (findings.isFull('error')) return;
    const start = body.start + index;
    const message = t('"{0}" could be one number or two. Remove the comma, or put a space in its place.', piece);
    findings.add('error', { start, end: start + piece.length }, message);
  }
}
