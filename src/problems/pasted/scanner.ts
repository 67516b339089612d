import { t } from '@vscode/l10n';
import type { Findings, Span } from '../../core/findings';
import { INVISIBLE } from './normalize';
import { MAX_CASES, tooManyCases } from './size-limits';
import { type Tokens, isDigit } from './tokens';

/** Nine such numbers still add up exactly. */
const MOST_DIGITS = 15;
const TOO_LARGE = 10 ** MOST_DIGITS;
const DEEPEST_NESTING = 100;
const [SPACE, PLUS, COMMA, MINUS, SEMICOLON] = [...' +,-;'].map((character) => character.charCodeAt(0));

/** Turns the data lines of a text into tokens, and reports what is not a whole number. */
export class Scanner {
  /** Set once there is no use in reading on. */
  hasGivenUp: boolean = false;
  private readonly openBrackets: { at: number; first: number; listsBefore: number }[] = [];

  constructor(
    private readonly tokens: Tokens,
    private readonly findings: Findings,
  ) {}

  scanLine({ start, end }: Span): void {
    this.tokens.breakLine();
    let at = this.readNumbers(start, end);
    while (at < end && !this.hasGivenUp) {
      at = this.readNumbers(this.readOther(at, end), end);
      this.hasGivenUp ||= this.findings.isFull('error');
    }
  }

  finish(): void {
    const unclosed = this.openBrackets.at(-1);
    if (unclosed && !this.findings.has('error')) this.reportBracket(unclosed.at);
  }

  /** Reads numbers and separators, and returns the offset of the first thing that is neither. */
  private readNumbers(start: number, limit: number): number {
    const { tokens } = this;
    const { text } = tokens;
    let at = start;
    while (at < limit) {
      const first = text.charCodeAt(at);
      if (isSeparator(first)) {
        at++;
        continue;
      }
      const digitsStart = first === PLUS || first === MINUS ? at + 1 : at;
      let end = digitsStart;
      let value = 0;
      let code = 0;
      for (; end < limit && isDigit((code = text.charCodeAt(end))); end++) value = value * 10 + (code - 48);
      const endsCleanly = end === limit || isSeparator(code) || '[]{}'.includes(text[end]);
      if (end === digitsStart || !endsCleanly || value >= TOO_LARGE) break;
      tokens.add(first === MINUS ? 0 - value : value, at);
      at = end;
    }
    return at;
  }

  /** Reads a bracket or a faulty piece, and returns the offset after it. */
  private readOther(at: number, limit: number): number {
    const { text } = this.tokens;
    if ('[{'.includes(text[at])) this.openList(at);
    else if (']}'.includes(text[at])) this.closeList(at);
    else {
      const piece = /^[^ ,;[\]{}]+/.exec(text.slice(at, limit))?.[0] ?? text[at];
      this.findings.add('error', { start: at, end: at + piece.length }, whyNotANumber(piece));
      return at + piece.length;
    }
    return at + 1;
  }

  private openList(at: number): void {
    if (this.openBrackets.length === DEEPEST_NESTING) this.reportBracket(at);
    else this.openBrackets.push({ at, first: this.tokens.count, listsBefore: this.tokens.lists.length });
  }

  private closeList(at: number): void {
    const { lists, count } = this.tokens;
    const open = this.openBrackets.pop();
    if (!open) return this.reportBracket(at);
    if (open.listsBefore < lists.length) return;
    const span = { start: open.at, end: at + 1 };
    if (lists.push({ first: open.first, end: count, span }) <= MAX_CASES) return;
    this.findings.add('error', span, tooManyCases());
    this.hasGivenUp = true;
  }

  private reportBracket(at: number): void {
    this.findings.add('error', { start: at, end: at + 1 }, t('This bracket has no partner.'));
  }
}

function isSeparator(code: number): boolean {
  return code === SPACE || code === COMMA || code === SEMICOLON;
}

function whyNotANumber(piece: string): string {
  if (piece.includes('\ufffd') || piece.includes('\0'))
    return t('This text is not valid UTF-8. Save the file as UTF-8.');
  if (piece.includes(INVISIBLE)) return t('An invisible character splits these digits. Delete it, or type a space.');
  const shown = piece.slice(0, 24).replace(/\p{C}/gu, '?') + (piece.length > 24 ? '…' : '');
  if (/^[+-]?\d+$/.test(piece))
    return t('{0} is too large to hold exactly. A number can have {1} digits.', shown, MOST_DIGITS);
  if (/\p{L}{2}|\p{sc=Han}/u.test(shown))
    return t('"{0}" is not a whole number. To keep a remark among the numbers, start it with //.', shown);
  return t('"{0}" is not a whole number.', shown);
}
