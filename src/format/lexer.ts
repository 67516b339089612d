import { t } from '@vscode/l10n';
import { FormatError, type Position } from './syntax';

const TOKEN =
  /\s+|#.*|(?<number>\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)|(?<word>[\p{L}_][\p{L}\p{N}_]*)|(?<string>"[^"]*")|(?<symbol>\.\.|[<>=!]=|[-+*/%^<>=:,()[\]])/uy;

export interface Token extends Position {
  readonly kind: 'number' | 'word' | 'string' | 'symbol' | 'end';
  readonly text: string;
}

/** The tokens of one line of a format, read from left to right. */
export class LineTokens {
  readonly indent: number;
  private readonly tokens: Token[] = [];
  private index: number = 0;

  constructor(
    readonly text: string,
    line: number,
  ) {
    const plain = withPlainPunctuation(text);
    this.indent = plain.slice(0, Math.max(0, plain.search(/\S/))).replaceAll('\t', '    ').length;
    for (let at = 0; at < plain.length; at = TOKEN.lastIndex) {
      TOKEN.lastIndex = at;
      const groups = TOKEN.exec(plain)?.groups;
      if (!groups) {
        const message =
          plain[at] === '"' ? t('This quote is not closed.') : t('"{0}" has no meaning in a format.', plain[at]);
        throw new FormatError(message, { line, column: at + 1 });
      }
      const kind = (['number', 'word', 'string', 'symbol'] as const).find((name) => groups[name]);
      if (kind) this.tokens.push({ kind, text: groups[kind], line, column: at + 1 });
    }
    const last = this.tokens.at(-1);
    this.tokens.push({ kind: 'end', text: '', line, column: last ? last.column + last.text.length : 1 });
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

/** A Chinese keyboard types full-width forms. Inside quotes they are meant. */
export function withPlainPunctuation(text: string): string {
  return text
    .replace(/[“”]/g, '"')
    .replace(/"[^"]*"|[！-～\u3000]/g, (match) => (match.length === 1 ? match.normalize('NFKC') : match));
}
