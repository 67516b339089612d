// Brings LaTeX, Markdown, HTML and Unicode to one plain way of writing mathematics.

type Rewrite = readonly [RegExp, string | ((...groups: string[]) => string)];

const MARKUP: readonly Rewrite[] = [
  [/[⁰¹²³⁴-⁹⁻]+/g, (digits) => `^{${digits}}`],
  [/[₀-₉ᵢⱼₙₘₖ]+/g, (index) => `_{${index}}`],
  [/\p{Cf}/gu, ''],
  [/[^ -~]+/g, (text) => text.normalize('NFKC')],
  [/<sup>([^<]*)<\/sup>/g, '^{$1}'],
  [/<sub>([^<]*)<\/sub>/g, '_{$1}'],
  [/<\/?(var|p|li|ul|br|code|pre|em|strong|span)>|!?\[[^[\]]*\]\(http[^)]*\)|\*\*(?=[^\s*"`])|(?<=[^\s*"`])\*\*/g, ''],
  [/&(lt|gt|le|ge);/g, '\\$1 '],
  [/^\s*([-*+•]|\d\.|#+)\s+(?=\S)(?!\d+ *(<|≤|\\le))/, ''],
  [/\\([_%#&*{}])/g, '$1'],
  [/\\texttt\s*\{([^{}]*)\}/g, '"$1"'],
  [/\\(text\w*|math\w+|mbox|rm|operatorname)\s*\{([^{}]*)\}/g, '$2'],
  [/\$+|\\[()[\]]|\\(left|right|displaystyle|limits|big|rm|tt)\b|\\[lr]floor|[⌊⌋]/g, ''],
  [/\\[,;:! \\]|\\q?quad|\\$/g, ' '],
  [/[`«»“”‘’「」]|(?<![a-z])'|'(?![a-z])/gi, '"'],
  [/"{2,}/g, '"'],
  [/、/g, ','],
];

const SYMBOLS: readonly Rewrite[] = [
  [/\\le(qslant|qq|q)?(?![a-z]{2})|[≤≦⩽]/g, '<='],
  [/\\ge(qslant|qq|q)?(?![a-z]{2})|[≥≧⩾]/g, '>='],
  [/\\neq?(?![a-z]{2})|\\not ?=|≠/g, '!='],
  [/\\lt/g, '<'],
  [/\\gt/g, '>'],
  [/\\[lcv]?dots[bc]?|[⋯⋮]|\.( ?\.)+|···/g, '...'],
  [/\\(times|cdot|ast)|[×·⋅∗]/g, '*'],
  [/\\[lr]?vert|\\mid|∣/g, '|'],
  [/\\sum|[∑Σ]/g, ' sum '],
  [/\\in\b/g, '∈'],
  [/\\sim/g, '~'],
  [/\\b?mod|\bmod\b/g, '%'],
  [/\\(min|max)/g, '$1'],
  [/---|—+| -- | – /g, ' — '],
  [/[−–]|--/g, '-'],
  [/\s+/g, ' '],
  [/([_^]) ?\{ ?(\w+) ?\}/g, '$1$2'],
  [/sum ?_(\{[^{}]*\}|\w+)(\^\w+)?/g, 'sum '],
  [/\^ ?\{([^{}]*)\}/g, '^($1)'],
  [/\\[dt]?frac ?\{([^{}]*)\} ?\{([^{}]*)\}/g, '(($1)/($2))'],
];

const NUMBERS: readonly Rewrite[] = [
  [/(?<![\w^.])\d{1,3}( {1,2}000|(?<=[1-9]\d*( 000)*) \d{3})+(?!\d)/g, (digits) => digits.replaceAll(' ', '')],
  // In "n <= 5,100 <= m" and in "[1,100]", the comma parts two numbers.
  [/(?<![\w^.[(,])\d{1,3}(,\d{3})+(?!\d| ?<)|(?<![\w^.])\d{1,3}(,000)+(?!\d)/g, (digits) => digits.replaceAll(',', '')],
  [/\b(\d)\.10\^/g, '$1*10^'],
  [/(?<![\w^])10 ?\^ ?(\d+)/g, '1e$1'],
  [
    /(?<![\w^])(\d+)(?:\.(\d+))? ?[*x] ?1e(\d+)/g,
    (_, whole, part = '', power) => `${whole}${part}e${Number(power) - part.length}`,
  ],
];

const INDEX = String.raw`(?:_?\{[^{}]*\}|_\w{1,3}|\d{1,3}|[a-zA-Z]\b)`;
/** Such as "a_1, a_2, ..., a_n", with any one sign in place of the commas. */
const SERIES = new RegExp(
  String.raw`(\|?)\b([A-Za-z]{1,8}?)(_?\{[^{}]*\}|_\w{1,3}|\d)\1 ?([,+]|[<>]=?|) ?(?:\1\2${INDEX}\1 ?\4 ?){0,4}\.\.\. ?(?:\4|,)? ?(?:\1\2${INDEX}\1 ?\4 ?)?\1\2(${INDEX})\1`,
  'g',
);
const AFTER_A_NAME = 'and|or|is|are|to|of|in|has|does|will|must|can|with|such|that|from|contains|consist\\w*|denot\\w+';

const NAMES: readonly Rewrite[] = [
  [/\b([a-h])\(([1-3ijn])\)/g, '$1_$2'],
  [SERIES, (_, bar, name, first, sign, last) => seriesText(bar, name, sign, sizeBetween(first, last))],
  [/\b([A-Za-z]+)\[([ij])\](\[j\])?/g, '$1_$2'],
  [/\bsum of (?:all )?(?=\S+ ?<)/g, 'sum '],
  [/\b([A-Za-z]+)_(\d+)/g, '$1$2'],
  // A copied page loses its subscripts, so that a_i reads "ai".
  [/\b([a-zA-Z])([ij]|ij)\b/g, '$1_$2'],
  [
    /\b(\w+)_i ?!= ?\1_j or (\w+)_i ?!= ?\2_j|\((\w+)_i, ?(\w+)_i\) ?!= ?\(\3_j, ?\4_j\)/g,
    '($1$3_i, $2$4_i) are distinct',
  ],
  [/\b(\w+)_i ?!= ?\1_j/g, '$1_i are distinct'],
  [/\((\w+), ?(\w+)\) ?!= ?\((\w+), ?(\w+)\)/g, '$1 != $3 or $2 != $4'],
  [/\b(if|for( all)?) i ?!= ?j\b/gi, ''],
  [/_\{ ?[ij] ?\+ ?1 ?\}/g, '_next'],
  [/_\{ ?[ij] ?- ?1 ?\}/g, '_previous'],
  [/_\{ ?[ij] ?, ?(\d) ?\}/g, '$1_i'],
  [/_(\{ ?[i-k] ?,? ?[i-k] ?\}|(ij|j|k)\b)/g, '_i'],
  [new RegExp(String.raw`(?:(?<![\w"])a|^A) (?!(?:${AFTER_A_NAME})\b)(?=[a-zA-Z][a-z-]|\d)`, 'g'), 'an '],
];

/** Indexes stay as they were written. */
export function plainText(text: string): string {
  return rewritten(text, [...MARKUP, ...SYMBOLS, ...NUMBERS]).trim();
}

/**
 * In plain text, a series becomes `a_i[n]`, any element `a_i`, its neighbors `a_previous` and `a_next`, and x_1 `x1`.
 * The article "a" becomes "an", so that it is not taken for a name.
 */
export function withPlainNames(text: string): string {
  return rewritten(text, NAMES);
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

function rewritten(text: string, rewrites: readonly Rewrite[]): string {
  return rewrites.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement as string), text);
}
