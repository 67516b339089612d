import type { Span } from './findings';

/** The tokens from `first` up to, but not including, `end`. */
export interface TokenRange {
  readonly first: number;
  readonly end: number;
}

/** The numbers of an input, with their places. Parallel arrays, since there can be millions. */
export class Tokens {
  readonly values: number[] = [];
  readonly starts: number[] = [];
  /** The first token of each line that has any. */
  readonly lineStarts: number[] = [];
  /** The innermost pairs of brackets. */
  readonly lists: (TokenRange & { readonly span: Span })[] = [];

  constructor(private readonly text: string) {}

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
