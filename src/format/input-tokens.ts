import { FormatError, type Position } from './syntax';

const [SPACE, LINE_FEED, RETURN, ZERO, NINE, BYTE_ORDER_MARK] = [32, 10, 13, 48, 57, 0xfeff];

/** The tokens of an input, one at a time. */
export class InputTokens {
  /** Where the last token that was taken starts. */
  start: number = 0;
  /** Whether that token was the first of its line. */
  beganLine: boolean = true;
  /** Its value, if it is just a few digits. Most tokens are, and this spares them a second reading. */
  shortNumber: number | undefined;
  private end: number;

  constructor(private readonly text: string) {
    this.end = text.charCodeAt(0) === BYTE_ORDER_MARK ? 1 : 0;
  }

  /** Empty at the end of the input. */
  take(): string {
    const { text } = this;
    let at = this.end;
    this.shortNumber = undefined;
    this.beganLine = at <= 1 && this.start === 0 && (at === 0 || text.charCodeAt(0) === BYTE_ORDER_MARK);
    for (let code; (code = text.charCodeAt(at)) <= SPACE; at++)
      this.beganLine ||= code === LINE_FEED || code === RETURN;
    if (at >= text.length) {
      // A fault here is shown just after the last token.
      this.start = this.end;
      return '';
    }
    this.start = at;
    let value = 0;
    for (let code; (code = text.charCodeAt(at)) > SPACE; at++)
      value = code >= ZERO && code <= NINE ? value * 10 + (code - ZERO) : Infinity;
    if (value <= Number.MAX_SAFE_INTEGER) this.shortNumber = value;
    this.end = at;
    return text.slice(this.start, at);
  }

  /** Whether these come next. With none, whether the input is at its end. */
  comesNext(tokens: readonly string[]): boolean {
    const { start, end, beganLine } = this;
    const isNext = tokens.length === 0 ? this.take() === '' : tokens.every((token) => this.take() === token);
    [this.start, this.end, this.beganLine] = [start, end, beganLine];
    return isNext;
  }

  positionOf(offset: number): Position {
    const before = this.text.slice(0, offset).split(/\r\n?|\n/);
    return { line: before.length, column: before[before.length - 1].length + 1 };
  }

  fail(message: string, offset: number = this.start): never {
    throw new FormatError(message, this.positionOf(offset));
  }
}
