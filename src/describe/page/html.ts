// Turns a page's HTML into text with TeX and fenced samples. It is only read: nothing in it is shown, loaded or run.
import { type AnyNode, type Element, isTag, isText } from 'domhandler';
import { existsOne, textContent } from 'domutils';
import { hasClass, parseHtml } from './dom';
import { formulaIn } from './html-formulas';

const UNSEEN =
  /^(head|title|script|style|noscript|template|iframe|object|svg|canvas|nav|footer|button|select|textarea|del|s)$/;
const PARAGRAPH = /^(p|h\d|ul|ol|dl|table|blockquote|section|article|hr|center|details)$/;
const LINE = /^(div|li|dt|dd|tr|td|th|form|header|main|aside|summary|caption|figure|figcaption|fieldset|legend)$/;
const HIDDEN_STYLE = /(^|;)\s*(display:\s*none|visibility:\s*hidden)/;
const KEEPS_SPACES = /white-space(-collapse)?:\s*(pre|break-spaces)/;

export function isHtml(text: string): boolean {
  return /^\s*(<\?xml[^>]*>\s*)?<(!doctype html|!--|html|head|meta|body|div|span|h\d|p|table|section|article)\b/i.test(
    text,
  );
}

/** Throws TooDeep if its elements are nested too deeply. */
export function textOfHtml(html: string): string {
  const writer = new TextWriter();
  writer.write(parseHtml(html).children, false);
  return writer.text();
}

class TextWriter {
  private readonly pieces: string[] = [];
  /** How many line breaks the text ends in. */
  private breaks: number = 2;

  /** Inside a `<pre>`, the text is wanted as it is, with no marks of ours. */
  constructor(private readonly isVerbatim: boolean = false) {}

  text(): string {
    return this.pieces.join('').replaceAll('\u00a0', ' ');
  }

  write(nodes: readonly AnyNode[], keepsSpaces: boolean): void {
    for (const node of nodes) {
      if (isText(node)) this.add(keepsSpaces ? node.data : this.collapsed(node.data));
      else if (isTag(node)) this.element(node, keepsSpaces || KEEPS_SPACES.test(node.attribs.style ?? ''));
    }
  }

  private element(element: Element, keepsSpaces: boolean): void {
    const { name, children } = element;
    const formula = formulaIn(element);
    if (formula !== undefined) return this.add(formula && `$${formula}$`);
    if (isUnseen(element)) return;
    if (name === 'br') return this.add('\n');
    if (name === 'img') return this.add(this.isVerbatim ? '' : '<image>');
    if (name === 'pre' && !this.isVerbatim) return this.preformatted(element);
    if (name === 'tr' && isRowOfData(element)) return this.row(element);

    const [opening, closing] = this.isVerbatim ? ['', ''] : marksAround(element);
    const breaks = PARAGRAPH.test(name) && !this.isVerbatim ? 2 : PARAGRAPH.test(name) || LINE.test(name) ? 1 : 0;
    this.endLines(breaks);
    this.add(opening);
    this.write(children, keepsSpaces);
    this.add(closing);
    this.endLines(breaks);
  }

  private preformatted({ children }: Element): void {
    const inner = new TextWriter(true);
    inner.write(children, true);
    // A line break just after the tag belongs to the markup.
    const text = inner
      .text()
      .replace(/^\r?\n/, '')
      .trimEnd();
    const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longestRun + 1);
    this.endLines(2);
    this.add(`${fence}\n${text}\n${fence}\n\n`);
  }

  private row({ children }: Element): void {
    this.endLines(1);
    for (const cell of children.filter(isTag)) {
      this.add('| ');
      this.write(cell.children, false);
      this.add(' ');
    }
    this.add('|\n');
  }

  private collapsed(text: string): string {
    const spaced = text.replace(/[ \t\r\n]+/g, ' ');
    return this.breaks > 0 ? spaced.trimStart() : spaced;
  }

  private endLines(count: number): void {
    this.add('\n'.repeat(Math.max(0, count - this.breaks)));
  }

  private add(text: string): void {
    if (text === '') return;
    this.pieces.push(text);
    const breaks = text.endsWith('\n\n') ? 2 : text.endsWith('\n') ? 1 : 0;
    this.breaks = text === '\n' ? this.breaks + 1 : breaks;
  }
}

function isUnseen(element: Element): boolean {
  const { name, attribs, parent } = element;
  // A page of AtCoder holds both languages, and its script hides one.
  const isOtherLanguage =
    hasClass(element, 'lang-ja') && parent?.children.some((other) => isTag(other) && hasClass(other, 'lang-en'));
  return UNSEEN.test(name) || 'hidden' in attribs || HIDDEN_STYLE.test(attribs.style ?? '') || isOtherLanguage === true;
}

/** Other tables lay out the page, or set a sample's input beside its output. */
function isRowOfData(row: Element): boolean {
  const isBlock = ({ name }: Element): boolean => PARAGRAPH.test(name) || /^(div|pre|br)$/.test(name);
  const isSampleHeading = /input|[输輸]入/i.test(textContent(row).slice(0, 40));
  return row.children.filter(isTag).length > 1 && !existsOne(isBlock, row.children) && !isSampleHeading;
}

function marksAround(element: Element): [string, string] {
  const { name } = element;
  if (name === 'li') return ['- ', ''];
  if (name === 'sup' || name === 'sub') return [name === 'sup' ? '^{' : '_{', '}'];
  return /^(code|tt|kbd|samp)$/.test(name) || hasClass(element, 'tex-font-style-tt') ? ['`', '`'] : ['', ''];
}
