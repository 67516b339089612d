import type { Span } from './findings';

/** The tokens from `first` up to, but not including, `end`. */
export interface TokenRange {
  readonly first: number;
  readonly end: number;
}

/** The numbers of an input, with their places. Parallel arrays, since there can be millions. */
export class Tokens {
  readonly values: number[] = [];
  /** The first token of each line that has any. */
  readonly lineStarts: number[] = [];
  /** The innermost pairs of brackets. */
  readonly lists: (TokenRange & { readonly span: Span })[] = [];

  private readonly starts: Uint32Array;
  private isLineEmpty: boolean = true;

  constructor(private readonly text: string) {
    this.starts = new Uint32Array((text.length + 1) >> 1);
  }

  add(value: number, start: number): void {
    if (this.isLineEmpty) this.lineStarts.push(this.count);
    this.isLineEmpty = false;
    this.starts[this.count] = start;
    this.values.push(value);
  }

  breakLine(): void {
    this.isLineEmpty = true;
  }

  get count(): number {
    return this.values.length;
  }

  line(index: number): TokenRange {
    return { first: this.lineStarts[index], end: this.lineStarts[index + 1] ?? this.count };
  }

  /** The text from the token `first` to the one before `end`. */
  span(first: number, end: number = first + 1): Span {
    let offset = this.starts[end - 1] + 1;
    while (isDigit(this.text.charCodeAt(offset))) offset++;
    return { start: this.starts[first], end: offset };
  }
}

export function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}
