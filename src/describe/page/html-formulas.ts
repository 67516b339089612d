// Gets a formula back as TeX, from whichever form a page has kept of it.
import { type AnyNode, type Element, isTag, isText } from 'domhandler';
import { nextElementSibling, textContent } from 'domutils';
import { childrenOf, findIn, hasClass, parseHtml } from './dom';

/** KaTeX places a script by this offset, in ems. A superscript stands higher. */
const HIGHEST_SUBSCRIPT = -2.8;

/** Undefined if the element is no formula. Empty if it only repeats one that stands beside it. */
export function formulaIn(element: Element): string | undefined {
  const { name, attribs } = element;
  if (isTexScript(element)) return textContent(element);
  if (name === 'math') return texOfMath(element);
  if (hasClass(element, 'MathJax_Preview')) return '';
  if (/^MathJax/.test(attribs.class ?? '') && isTexScript(nextElementSibling(element))) return '';
  if (attribs['data-mathml']) return texOfMath(parseHtml(attribs['data-mathml']));
  if (hasClass(element, 'katex') || name === 'mjx-container') {
    const math = findIn(element, (inner) => inner.name === 'math');
    const drawn = findIn(element, (inner) => hasClass(inner, 'katex-html')) ?? element;
    return (math && texOfMath(math)) || texOfKatex(drawn);
  }
  // In a page's source, these hold TeX that a script has yet to draw.
  const isUndrawn = (name === 'var' || hasClass(element, 'math')) && childrenOf(element).length === 0;
  return isUndrawn ? textContent(element) : undefined;
}

/** What MathJax has drawn reads as it does in plain text, where 10^5 is 105. */
export function hasOnlyDrawnFormulas(html: string): boolean {
  return html.includes('class="MathJax') && !/data-mathml|<math|math\/tex/.test(html);
}

function isTexScript(element: Element | null): boolean {
  return element?.name === 'script' && element.attribs.type?.startsWith('math/tex');
}

function texOfMath(math: { children: AnyNode[] }): string {
  const source = findIn(math, ({ name, attribs }) => name === 'annotation' && /tex/.test(attribs.encoding ?? ''));
  return (source ? textContent(source) : math.children.map(texOfMathml).join('')).replace(/\s+/g, ' ').trim();
}

function texOfMathml(node: AnyNode): string {
  if (!isTag(node)) return isText(node) ? node.data.replace(/^\s*\n\s*$/, '') : '';
  const parts = (childrenOf(node).length > 0 ? childrenOf(node) : node.children).map(texOfMathml);
  const [first = '', second = '', third = ''] = parts;
  switch (node.name) {
    case 'msub':
    case 'munder':
      return `${first}_{${second}}`;
    case 'msup':
      return `${first}^{${second}}`;
    case 'msubsup':
    case 'munderover':
      return `${first}_{${second}}^{${third}}`;
    case 'mfrac':
      return `\\frac{${first}}{${second}}`;
    case 'msqrt':
      return `\\sqrt{${parts.join('')}}`;
    case 'mspace':
      return ' ';
    case 'mo':
      return /^[a-z]{2}/.test(first) ? ` ${first} ` : first;
    case 'mtext':
      return node.attribs.mathvariant === 'monospace' ? `\\texttt{${first}}` : first;
    default:
      return parts.join('');
  }
}

/** Rebuilds a formula's source from what KaTeX has drawn, for a page that leaves its MathML empty. */
function texOfKatex(node: AnyNode): string {
  if (!isTag(node)) return isText(node) ? node.data.replaceAll('\u200b', '') : '';
  const isA = (name: string): boolean => hasClass(node, name);
  if (isA('mspace')) return isTag(node.prev ?? node) && hasClass((node.prev ?? node) as Element, 'mpunct') ? '' : ' ';
  if (isA('msupsub')) return scriptsIn(node);
  if (isA('mfrac')) {
    const stack = stackIn(node).map(texOfKatex);
    return `\\frac{${stack.at(-1)}}{${stack[0]}}`;
  }
  // The limits of a sum are stacked around its sign.
  if (isA('op-limits')) return ` ${texOfKatex(findIn(node, (inner) => hasClass(inner, 'mop')) ?? node.children[0])} `;
  // A slash from KaTeX's own font is laid over the sign that it negates.
  const text = node.children
    .map(texOfKatex)
    .join('')
    .replace(/\ue020\s*=/, '≠');
  return isA('sqrt') ? `\\sqrt{${text}}` : isA('texttt') ? `\\texttt{${text}}` : text;
}

function scriptsIn(scripts: Element): string {
  const stack = stackIn(scripts);
  const isLow = (script: Element, index: number): boolean => {
    const top = /\btop: ?(-[\d.]+)em/.exec(script.attribs.style ?? '')?.[1];
    if (stack.length > 1) return index === 0;
    return top
      ? Number(top) > HIGHEST_SUBSCRIPT
      : findIn(scripts, (inner) => hasClass(inner, 'vlist-t2')) !== undefined;
  };
  return stack.map((script, index) => `${isLow(script, index) ? '_' : '^'}{${texOfKatex(script)}}`).join('');
}

/** What KaTeX has stacked in an element, from the bottom up. */
function stackIn(element: Element): Element[] {
  const stack = findIn(element, (inner) => hasClass(inner, 'vlist'));
  return stack ? childrenOf(stack) : [];
}
