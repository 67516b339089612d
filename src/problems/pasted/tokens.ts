import type { Span } from '../../core/findings';

/** The tokens from `first` up to, but not including, `end`. */
export interface TokenRange {
  readonly first: number;
  readonly end: number;
}

/** The numbers of an input, with their places. Typed arrays, since there can be millions. */
export class Tokens {
  count: number = 0;
  /** Only the lines that have a token are counted. */
  lineCount: number = 0;
  /** The innermost pairs of brackets. */
  readonly lists: (TokenRange & { readonly span: Span })[] = [];

  private readonly values: Float64Array;
  private readonly starts: Uint32Array;
  private readonly lineStarts: Uint32Array;
  private isLineEmpty: boolean = true;

  constructor(
    readonly text: string,
    /** Whether these are only some of a file's numbers, so that its count or closing line may be elsewhere. */
    readonly isExcerpt: boolean,
  ) {
    const most = (text.length + 1) >> 1;
    this.values = new Float64Array(most);
    this.starts = new Uint32Array(most);
    this.lineStarts = new Uint32Array(most);
  }

  add(value: number, start: number): void {
    if (this.isLineEmpty) this.lineStarts[this.lineCount++] = this.count;
    this.isLineEmpty = false;
    this.starts[this.count] = start;
    this.values[this.count++] = value;
  }

  breakLine(): void {
    this.isLineEmpty = true;
  }

  /** NaN outside the input. */
  value(index: number): number {
    return index >= 0 && index < this.count ? this.values[index] : NaN;
  }

  slice(first: number, end: number): number[] {
    const values = new Array<number>(end - first);
    for (let index = first; index < end; index++) values[index - first] = this.values[index];
    return values;
  }

  line(index: number): TokenRange {
    return { first: this.lineStarts[index], end: index + 1 < this.lineCount ? this.lineStarts[index + 1] : this.count };
  }

  lineLength(index: number): number {
    const { first, end } = this.line(index);
    return end - first;
  }

  /** Whether every number stands in brackets. */
  areAllInLists(): boolean {
    return this.lists.reduce((sum, { first, end }) => sum + end - first, 0) === this.count;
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
