import { FormatError, type Position } from './syntax';

const [SPACE, LINE_FEED, RETURN, MINUS, ZERO, NINE] = [32, 10, 13, 45, 48, 57];

/** The tokens of an input, one at a time. */
export class InputTokens {
  /** Where the token in hand starts. */
  start: number = 0;
  /** Whether it is the first of its line. */
  beganLine: boolean = true;
  /** Its value if it is a short whole number, or else NaN. Most tokens are, and this spares them a second reading. */
  shortNumber: number = NaN;
  private end: number;
  private readonly first: number;
  /** The last answer of `breaksAhead`, since each of a run of empty lines asks again. */
  private gap: { from: number; breaks: number } = { from: -1, breaks: 0 };

  constructor(private readonly text: string) {
    this.end = this.first = text.startsWith('\ufeff') ? 1 : 0;
  }

  /** Empty at the end of the input. */
  get token(): string {
    return this.text.slice(this.start, this.end);
  }

  advance(): this {
    const { text } = this;
    let at = this.end;
    this.beganLine = at === this.first;
    for (let code; at < text.length && (code = text.charCodeAt(at)) <= SPACE; at++)
      this.beganLine ||= code === LINE_FEED || code === RETURN;
    // At the end, a fault is shown just after the last token.
    this.start = at < text.length ? at : this.end;
    this.shortNumber = NaN;
    if (at === text.length) return this;
    const isNegative = text.charCodeAt(at) === MINUS;
    const digitsStart = isNegative ? ++at : at;
    let value = 0;
    for (let code; at < text.length && (code = text.charCodeAt(at)) > SPACE; at++)
      value = code >= ZERO && code <= NINE ? value * 10 + (code - ZERO) : NaN;
    if (at > digitsStart && value <= Number.MAX_SAFE_INTEGER) this.shortNumber = isNegative ? 0 - value : value;
    this.end = at;
    return this;
  }

  /** Lets the token in hand take the rest of its line, but for the blanks at the end. */
  extendToLineEnd(): void {
    const { text } = this;
    for (
      let at = this.end, code;
      at < text.length && (code = text.charCodeAt(at)) !== LINE_FEED && code !== RETURN;
      at++
    )
      if (code > SPACE) this.end = at + 1;
  }

  /** How many lines further down the next token is. The start of the input counts as a break, and its end as endless ones. */
  breaksAhead(): number {
    const { text, end } = this;
    if (this.gap.from === end) return this.gap.breaks;
    let breaks = end === this.first ? 1 : 0;
    let at = end;
    for (let code; at < text.length && (code = text.charCodeAt(at)) <= SPACE; at++)
      if (code === LINE_FEED || (code === RETURN && text.charCodeAt(at + 1) !== LINE_FEED)) breaks++;
    this.gap = { from: end, breaks: at < text.length ? breaks : Infinity };
    return this.gap.breaks;
  }

  /** Whether these come next. With none, whether the input is at its end. */
  comesNext(tokens: readonly string[]): boolean {
    const { start, end } = this;
    const isNext = (tokens.length === 0 ? [''] : tokens).every((token) => this.advance().token === token);
    this.start = start;
    this.end = end;
    return isNext;
  }

  positionOf(offset: number): Position {
    const before = this.text.slice(0, offset).split(/\r\n?|\n/);
    return { line: before.length, column: before[before.length - 1].length + 1 };
  }

  fail(message: string): never {
    throw new FormatError(message, this.positionOf(this.start));
  }
}
