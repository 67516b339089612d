// Brings LaTeX, Markdown, HTML and Unicode to one plain way of writing mathematics.

/** Each works on what the ones before it have left. Its example shows what all of them together make of a text. */
export type Rewrite = readonly [
  pattern: RegExp,
  replacement: string | ((...groups: string[]) => string),
  example: readonly [written: string, plain: string],
];

const MARKUP: readonly Rewrite[] = [
  [/[⁰¹²³⁴-⁹⁻]+/g, (digits) => `^{${digits}}`, ['2³⁰', '2^30']],
  [/[₀-₉ᵢⱼₙₘₖ]+/g, (index) => `_{${index}}`, ['xᵢ < yₘ', 'x_i < y_m']],
  [/\p{Cf}/gu, '', ['n\u200b', 'n']],
  [/[^ -~]+/g, (text) => text.normalize('NFKC'), ['（𝑛）', '(n)']],
  [/<sup>([^<]*)<\/sup>/g, '^{$1}', ['2<sup>n</sup>', '2^n']],
  [/<sub>([^<]*)<\/sub>/g, '_{$1}', ['x<sub>i</sub>', 'x_i']],
  [/<image>|<img [^<>]*>|!\[[^[\]]*\]\([^)]*\)/g, '▣', ['k ![](a.png)', 'k ▣']],
  [/<\/?(var|p|li|ul|br|code|pre|em|strong|span|font)( [^<>]*=[^<>]*| ?\/)?>/g, '', ['<span style="x">n</span>', 'n']],
  [/\[([^[\]]*)\]\(http[^)]*\)/g, '$1', ['[cats](http://example.com)', 'cats']],
  [/\*\*(?=[^\s*"`])|(?<=[^\s*"`])\*\*/g, '', ['**even**', 'even']],
  [/^\s*([-*+•]|\d\.|#+)\s+(?=\S)/, '', ['- 2 ≤ n', '2 <= n']],
  [/\\([_%#&*{}])/g, '$1', ['100\\%', '100%']],
  [/\\(texttt|mathtt)\s*\{([^{}]*)\}/g, '"$2"', ['\\texttt{ab}', '"ab"']],
  [/\\[hv]space\s*\{[^{}]*\}/g, ' ', ['\\hspace{1cm}n', 'n']],
  [
    /\\(text\w*|math\w+|mbox|rm|operatorname)\s*\{([^{}]*)\}|\{\\(?:rm|it|bf) ([^{}]*)\}/g,
    '$2$3',
    ['{\\rm query}', 'query'],
  ],
  [/\$+|\\[()[\]]|\\(left|right|displaystyle|limits|big|rm|tt)\b|\\[lr]floor|[⌊⌋]/g, '', ['$\\left(n\\right)$', '(n)']],
  [/\\[,;:! \\]|\\q?quad|\\$/g, ' ', ['n\\ m', 'n m']],
  [/[`«»“”‘’「」]|(?<![a-z])'|'(?![a-z])/gi, '"', ["'#' or `.`", '"#" or "."']],
  [/"{2,}/g, '"', ['"`B`"', '"B"']],
  [/、/g, ',', ['n、m', 'n,m']],
];

const SYMBOLS: readonly Rewrite[] = [
  [/\\le(qslant|qq|q)?(?![a-z]{2})|[≤≦⩽]/g, '<=', ['1\\leq n', '1<= n']],
  [/\\ge(qslant|qq|q)?(?![a-z]{2})|[≥≧⩾]/g, '>=', ['n ≥ 2', 'n >= 2']],
  [/\\neq?(?![a-z]{2})|\\not ?=|≠/g, '!=', ['u \\ne v', 'u != v']],
  [/\\([lg])t/g, (_, side) => (side === 'l' ? '<' : '>'), ['l \\lt r', 'l < r']],
  [/\\[lcvd]?dots[bc]?|[⋯⋮]|\.( ?\.)+|···/g, '...', ['\\vdots', '...']],
  [/\\(times|cdot|ast)|[×·⋅∗]/g, '*', ['n × m', 'n * m']],
  [/\\[lr]?vert ?|\\mid|∣/g, '|', ['\\lvert s\\rvert', '|s|']],
  [/\\sum|[∑Σ]/g, ' sum ', ['∑n', 'sum n']],
  [/\\in\b/g, '∈', ['x \\in S', 'x ∈ S']],
  [/\\sim/g, '~', ['1 \\sim n', '1 ~ n']],
  [/\\b?mod|(?<=[\w)] {1,2})mod(?= {1,2}[\w(]{1,2}\b)/g, '%', ['n mod 2, mod < 9', 'n % 2, mod < 9']],
  [/\\(min|max)/g, '$1', ['\\min(n, 9)', 'min(n, 9)']],
  [/---|—+| -- | – /g, ' — ', ['n --- size', 'n — size']],
  [/[−–]|--/g, '-', ['−5', '-5']],
  [/\s+/g, ' ', ['n  m', 'n m']],
  [/(?<=[\w})]) ?([_^]) ?(?=[\w{])/g, '$1', ['D _ i', 'D_i']],
  [/sum_(\{[^{}]*\}|\w)(\^(\{[^{}]*\}|\w))? ?/g, 'sum ', ['\\sum_{i=1}^{n}x_i', 'sum x_i']],
  [/([_^]) ?\{ ?(\w+) ?\}/g, '$1$2', ['x_{i}', 'x_i']],
  [/\^ ?\{([^{}]*)\}/g, '^($1)', ['2^{n-1}', '2^(n-1)']],
  [/\\[dt]?frac ?\{([^{}]*)\} ?\{([^{}]*)\}/g, '(($1)/($2))', ['\\frac{n}{2}', '((n)/(2))']],
];

const NUMBERS: readonly Rewrite[] = [
  [
    /(?<![\w^.])\d{1,3}( {1,2}000|(?<=[1-9]\d*( 000)*) \d{3})+(?!\d)/g,
    (digits) => digits.replaceAll(' ', ''),
    ['1 000 000', '1000000'],
  ],
  [
    /(?<![\w^.[(,])\d{1,3}(,\d{3})+(?!\d| ?<)|(?<![\w^.])\d{1,3}(,000)+(?!\d)/g,
    (digits) => digits.replaceAll(',', ''),
    ['x <= 200,000 and n <= 5,100 <= m', 'x <= 200000 and n <= 5,100 <= m'],
  ],
  [/\b(\d)\.10\^/g, '$1*10^', ['2.10^5', '2e5']],
  [/(?<![\w^])10 ?\^ ?(\d+)/g, '1e$1', ['10^9', '1e9']],
  [
    /(?<![\w^])(\d+)(?:\.(\d+))? ?[*x] ?1e(\d+)/g,
    (_, whole, part = '', power) => `${whole}${part}e${Number(power) - part.length}`,
    ['2.5×10⁶', '25e5'],
  ],
];

const INDEX = String.raw`(?:_?\{[^{}]*\}|_\w{1,3}|\d{1,3}|[a-zA-Z](?:-1)?\b)`;
const FIRST_ELEMENT = String.raw`(\|?)\b([A-Za-z]{1,8}?)(_?\{[^{}]*\}|_\w{1,3}|\d)\1`;
const ELEMENT_AND_SIGN = String.raw`(?:\1\2${INDEX}\1 ?\4 ?)`;
/** Such as "a_1, a_2, ..., a_n", with any one sign in place of the commas. */
const SERIES = new RegExp(
  String.raw`${FIRST_ELEMENT} ?([,+]|[<>]=?|) ?${ELEMENT_AND_SIGN}{0,4}\.\.\. ?(?:\4|,)? ?${ELEMENT_AND_SIGN}?\1\2(${INDEX})\1`,
  'g',
);
const AFTER_A_NAME = 'and|or|is|are|to|of|in|has|does|will|must|can|with|such|that|from|contains|consist\\w*|denot\\w+';

const NAMES: readonly Rewrite[] = [
  [/\b([a-h])\(([1-3ijn])\)/g, '$1_$2', ['c(i)', 'c_i']],
  [
    SERIES,
    (_, bar, name, first, sign, last) => seriesText(bar, name, sign, sizeBetween(first, last)),
    ['b1, b2, ..., bn', 'b_i[n]'],
  ],
  [/\b([A-Za-z]+)\[([ij])\](\[j\])?/g, '$1_$2', ['c[i][j]', 'c_i']],
  [/\bsum of (?:all )?(?=\S+ ?<)/g, 'sum ', ['sum of n <= 9', 'sum n <= 9']],
  [/\b([A-Za-z]+)_(\d+)/g, '$1$2', ['x_1', 'x1']],
  // A copied page loses its subscripts.
  [/\b([a-zA-Z])([ij]|ij|i,j)\b/g, (_, name) => `${name}_i`, ['1 <= xi', '1 <= x_i']],
  [
    /\b(\w+)_i ?!= ?\1_j or (\w+)_i ?!= ?\2_j|\((\w+)_i, ?(\w+)_i\) ?!= ?\(\3_[ij], ?\4_[ij]\)/g,
    '($1$3_i, $2$4_i) are distinct',
    ['(x_i, y_i) != (x_j, y_j)', '(x_i, y_i) are distinct'],
  ],
  [/\b(\w+)_i ?!= ?\1_[ij]\b/g, '$1_i are distinct', ['x_i != x_j', 'x_i are distinct']],
  [/\((\w+), ?(\w+)\) ?!= ?\((\w+), ?(\w+)\)/g, '$1 != $3 or $2 != $4', ['(x, y) != (0, 0)', 'x != 0 or y != 0']],
  [/,? ?\b(if|for( all)?) i ?!= ?j\b,?/gi, '', ['x_i != x_j if i != j', 'x_i are distinct']],
  [/_\{ ?[i-k] ?\+ ?1 ?\}/g, '_next', ['x_{i+1}', 'x_next']],
  [/_\{ ?[i-k] ?- ?1 ?\}/g, '_previous', ['x_{i-1}', 'x_previous']],
  [/_\{ ?[ij] ?, ?(\d) ?\}/g, '$1_i', ['p_{i,2}', 'p2_i']],
  [/_(\{ ?[i-k] ?,? ?[i-k] ?\}|(ij|j|k)\b)/g, '_i', ['c_{i,j}', 'c_i']],
  // The article must not be taken for a name.
  [
    new RegExp(String.raw`(?:(?<![\w"])a|^A) (?!(?:${AFTER_A_NAME})\b)(?=[a-zA-Z][a-z-]|\d)`, 'g'),
    'an ',
    ['a string a and a letter', 'an string a and an letter'],
  ],
];

const TEXT: readonly Rewrite[] = [...MARKUP, ...SYMBOLS, ...NUMBERS];
export const REWRITES: readonly Rewrite[] = [...TEXT, ...NAMES];

/** Indexes stay as they were written. */
export function plainText(text: string): string {
  return rewritten(text, TEXT);
}

/** In plain text, a series becomes `a_i[n]`, any element `a_i`, its neighbors `a_previous` and `a_next`, and x_1 `x1`. */
export function withPlainNames(text: string): string {
  return rewritten(text, NAMES);
}

export function rewritten(text: string, rewrites: readonly Rewrite[]): string {
  return rewrites
    .reduce((result, [pattern, replacement]) => result.replace(pattern, replacement as string), text)
    .trim();
}

/** How many indexes there are from the first to the last. Of two-part indexes, the part that differs counts. */
export function sizeBetween(first: string, last: string): string {
  const [from, to] = [first, last].map((index) => index.replace(/[_{} ]/g, '').split(','));
  const place = Math.max(
    0,
    to.findIndex((index, at) => index !== from[at]),
  );
  const [start, end] = /^[i1]1$/.test(from[0]) ? ['1', to[0].slice(1)] : [from[place], to[place]];
  if (start === '0') return end.endsWith('-1') ? end.slice(0, -2) : `${end}+1`;
  return start === '2' ? `${end}-1` : end;
}

function seriesText(bar: string, name: string, sign: string, size: string): string {
  if (sign === '+') return `sum(${bar}${name}_i${bar})`;
  if (/[<>]/.test(sign)) return `${name}_i ${sign} ${name}_next`;
  return bar ? `|${name}_i|` : `${name}_i[${size}]`;
}
