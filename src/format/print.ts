// Turns a tree back into the text of an input.
import { type Visitor, visit } from './cursor';
import { decimalText } from './integers';
import type { Field, Format } from './syntax';
import type { Tree, Value } from './tree';

const [SPACE, LINE_FEED, ZERO, LAST_ASCII] = [32, 10, 48, 127];
const SHORT_TOKEN = 64;
const bytes = new Uint8Array(2 ** 18);
const decoder = new TextDecoder();

export function printTree(format: Format, tree: Tree): string {
  const printer = new TreePrinter();
  visit(format, tree, printer);
  return printer.flush();
}

export function valueText({ places }: Field, value: Value): string {
  return places && typeof value !== 'string' ? decimalText(value, places) : String(value);
}

/** Writes bytes where it can, which is several times faster than joining millions of short strings. */
class TreePrinter implements Visitor {
  private text: string = '';
  private used: number = 0;
  private isAtLineStart: boolean = true;

  value(field: Field, value: Value): void {
    if (typeof value !== 'number' || field.places || value < 0 || value >= 2 ** 31)
      return this.literal(valueText(field, value));
    this.startToken();
    let at = this.used;
    for (let power = 10; power <= value; power *= 10) at++;
    this.used = at + 1;
    let rest = value | 0;
    do bytes[at--] = ZERO + (rest % 10);
    while ((rest = (rest / 10) | 0) > 0);
  }

  literal(token: string): void {
    this.startToken();
    let at = 0;
    for (; at < token.length && at < SHORT_TOKEN && token.charCodeAt(at) <= LAST_ASCII; at++)
      bytes[this.used++] = token.charCodeAt(at);
    if (at < token.length) this.text = this.flush() + token.slice(at);
  }

  lineEnd(): void {
    this.put(LINE_FEED);
    this.isAtLineStart = true;
  }

  /** Returns all the text so far. */
  flush(): string {
    this.text += decoder.decode(bytes.subarray(0, this.used));
    this.used = 0;
    return this.text;
  }

  private startToken(): void {
    if (!this.isAtLineStart) this.put(SPACE);
    this.isAtLineStart = false;
  }

  /** Leaves room for a short token. */
  private put(byte: number): void {
    bytes[this.used++] = byte;
    if (this.used + SHORT_TOKEN >= bytes.length) this.flush();
  }
}
