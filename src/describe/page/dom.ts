import { type AnyNode, type Document, DomHandler, type Element, isTag } from 'domhandler';
import { findOne } from 'domutils';
import { Parser } from 'htmlparser2';

/** Browsers stop at about half of this. Deeper pages would overflow the stack, and take the parser minutes. */
const DEEPEST = 1000;

export class TooDeep extends Error {}

class BoundedHandler extends DomHandler {
  override onopentag(name: string, attribs: Record<string, string>): void {
    if (this.tagStack.length > DEEPEST) throw new TooDeep();
    super.onopentag(name, attribs);
  }
}

export function parseHtml(html: string): Document {
  const handler = new BoundedHandler();
  new Parser(handler).end(html);
  return handler.root;
}

export function hasClass({ attribs }: Element, name: string): boolean {
  return attribs.class?.split(' ').includes(name) ?? false;
}

export function findIn(
  { children }: { children: AnyNode[] },
  isWanted: (element: Element) => boolean,
): Element | undefined {
  return findOne(isWanted, children) ?? undefined;
}

export function childrenOf({ children }: Element): Element[] {
  return children.filter(isTag);
}
