import { t } from '@vscode/l10n';
import { FormatError, type Position } from './syntax';

const TOKEN =
  /\s+|#.*|(?<number>\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)|(?<word>[\p{L}_][\p{L}\p{N}_]*)|(?<string>"[^"]*")|(?<symbol>\.\.|[<>=!]=|&&|\|\||[-+*/%^<>=:,()[\]|≤≥≠⩽⩾−×·⋅])/uy;
/** What statements and programs write for our symbols. */
const SPELLINGS: Readonly<Record<string, string>> = {
  '≤': '<=',
  '⩽': '<=',
  '≥': '>=',
  '⩾': '>=',
  '≠': '!=',
  '−': '-',
  '×': '*',
  '·': '*',
  '⋅': '*',
  '&&': 'and',
  '||': 'or',
};

export interface Token extends Position {
  readonly kind: 'number' | 'word' | 'string' | 'symbol' | 'end';
  readonly text: string;
  /** The column just after it. */
  readonly end: number;
}

/** The tokens of one line of a format, read from left to right. */
export class LineTokens {
  readonly indent: number;
  private readonly tokens: Token[] = [];
  private index: number = 0;

  constructor(
    private readonly text: string,
    line: number,
  ) {
    const plain = withPlainPunctuation(text);
    this.indent = plain.slice(0, Math.max(0, plain.search(/\S/))).replaceAll('\t', '    ').length;
    for (let at = 0; at < plain.length; at = TOKEN.lastIndex) {
      TOKEN.lastIndex = at;
      const groups = TOKEN.exec(plain)?.groups;
      if (!groups) throw new FormatError(whyNoToken(plain[at]), { line, column: at + 1 });
      const kind = (['number', 'word', 'string', 'symbol'] as const).find((name) => groups[name]);
      if (!kind) continue;
      const spelled = (kind === 'symbol' && SPELLINGS[groups[kind]]) || groups[kind];
      this.tokens.push({ kind, text: spelled, line, column: at + 1, end: TOKEN.lastIndex + 1 });
    }
    const end = this.tokens.at(-1)?.end ?? 1;
    this.tokens.push({ kind: 'end', text: '', line, column: end, end });
  }

  get start(): Token {
    return this.tokens[0];
  }

  /** The tokens that have not been taken. */
  get rest(): Token[] {
    return this.tokens.slice(this.index, -1);
  }

  /** As it was written, up to the last token that was taken unless another is given. */
  textFrom(first: Token, last: Token = this.peek(-1)): string {
    return this.text.slice(first.column - 1, last.end - 1);
  }

  peek(ahead: number = 0): Token {
    return this.tokens[Math.min(this.index + ahead, this.tokens.length - 1)];
  }

  take(): Token {
    const token = this.peek();
    this.index++;
    return token;
  }

  /** Takes the next token if it is one of these. */
  accept<Text extends string>(...texts: readonly Text[]): Text | undefined {
    const found = texts.find((text) => text === this.peek().text);
    if (found !== undefined) this.index++;
    return found;
  }

  /** One or more, with the separator between them. */
  list<Item>(separator: string, parse: () => Item): Item[] {
    const items = [parse()];
    while (this.accept(separator)) items.push(parse());
    return items;
  }

  /** What stands between the two. */
  enclosed<Inner>([opener, closer]: '()' | '[]', parse: () => Inner): Inner {
    this.expect(opener);
    const inner = parse();
    this.expect(closer);
    return inner;
  }

  expect(text: string): void {
    if (!this.accept(text)) this.fail(`"${text}"`);
  }

  expectEnd(): void {
    if (this.peek().kind !== 'end') this.fail(t('the end of the line'));
  }

  fail(expected: string): never {
    const token = this.peek();
    const found = token.kind === 'end' ? t('the end of the line') : `"${token.text.replaceAll('"', '')}"`;
    throw new FormatError(t('Expected {0}, but found {1}.', expected, found), token);
  }
}

function whyNoToken(character: string): string {
  if (character === '"') return t('This quote is not closed.');
  return "'‘`".includes(character)
    ? t('Characters stand in double quotes, and a word needs its length, as in "a-z"[1..100].')
    : t('"{0}" has no meaning in a format.', character);
}

/** A Chinese keyboard types full-width forms. Inside quotes they are meant. */
export function withPlainPunctuation(text: string): string {
  return text
    .replace(/[“”]/g, '"')
    .replace(/"[^"]*"|[！-～\u3000]/g, (match) => (match.length === 1 ? match.normalize('NFKC') : match));
}
