// Mends what a browser does to formulas when it copies a page as plain text.

/** How the formulas of a page have fared. */
export interface Damage {
  /** KaTeX starts a line for each formula, and for each of its scripts. */
  readonly isFromKatex: boolean;
  /** With its stock style sheet, each formula comes first with a line for every symbol. */
  readonly isDoubled: boolean;
  /** Whether 105 is 10^5. A page with TeX has lost nothing, and one with "a1, a2" surely has. */
  readonly lostExponents: 'none' | 'likely' | 'sure';
}

/** Such as 105, and not 100 or 102, which may well be meant. */
export const FLAT_POWER = /(?<![\w^."{`'])10([3-9]|1[0-8])(?![\w"^]|\.\d|,\d{3}\b(?! ?[≤<]))/g;
const FLAT_SIGNS = /[⋅·×*] ?10\d\b|\b([a-z])1, ?\1 ?2\b|[≤<] ?[a-z]i ?[≤<]|\d\n ?\)|time limit per test/;
const MOST_SYMBOLS = 80;

export function damageTo(page: string): Damage {
  const doubledNames = page.match(/^(\w)\n\1( [a-z]{2}| ?\p{Script=Han}|[，。])/gmu) ?? [];
  const isDoubled = /^[≤<≦]\n.{1,12}\n/m.test(page) || doubledNames.length > 1;
  return {
    isFromKatex: isDoubled || /\u200b\n|10 \n\d+\n |^Sample Input \d+ \n(Copy)?$/m.test(page),
    isDoubled,
    lostExponents: /\$|\\le|[⁰-⁹]/.test(page) ? 'none' : FLAT_SIGNS.test(page) ? 'sure' : 'likely',
  };
}

/** It must not be given a sample, whose line breaks all count. */
export function mended(text: string, { isFromKatex, isDoubled, lostExponents }: Damage): string {
  const single = isDoubled ? withoutDoubles(text) : text;
  if (isFromKatex) return withScriptsJoined(single);
  return lostExponents === 'none' ? single : withFlatFormulasRaised(withSentencesJoined(single));
}

/** MathJax ends a line after each formula, in the middle of its sentence. Below "a_1 b_1", a colon is part of a picture. */
function withSentencesJoined(text: string): string {
  return text
    .replace(/(?<=[^\s.])\n(?= ?[),;]|-[a-z]| [^\s-]| ?[.:] \w)/g, '')
    .replace(/(?<=\b[a-z]{2,} .*[^\s.:])\n ?(?=[.:]$)/gm, '');
}

function withFlatFormulasRaised(text: string): string {
  return text
    .replace(FLAT_POWER, '10^{$1}')
    .replace(/\b([a-z])(i,\d)\b(?! ?[≤<])/g, '$1_{$2}')
    .replace(/(\b([a-z])⋅?\(\2 ?[−+] ?1\))2\b/g, '$1/2');
}

/** A script stands on its own line, and a space follows that. A subscript has a line with a zero-width space between. */
function withScriptsJoined(text: string): string {
  const script = /(?<=\S) \n([^\n]{0,15}\S)\n(?:([^\n]{1,8})\n)?\u200b\n |(?<=\d|\)|\b[A-Za-z]) \n([\w+−-]{1,8})\n /g;
  return text
    .replace(/\n[^\n]{1,12}\n∑\n(?:[^\n]{1,12}\n)?\u200b\n |∑ \n[^\n]{1,12}\n(?:[^\n]{1,12}\n)?\u200b\n /g, ' ∑ ')
    .replace(/(?<=\S) \n(\S{1,12}) \n(\S{1,6})\n\u200b\n \n\u200b\n /g, '_{$1_$2}')
    .replace(script, (_, low?: string, high?: string, power?: string) =>
      power ? `^{${power}}` : high ? `_{${low}}^{${high}}` : `_{${low}}`,
    )
    .replace(/\s*\ue020\s*=/g, '≠')
    .replace(/(?<=[ (（]|[a-z]-)\n(?=\S)/g, '');
}

/** Drops each run of one-symbol lines that the text just after it spells again. */
function withoutDoubles(text: string): string {
  const lines = text.split('\n');
  const kept: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    at += doubledLinesAt(lines, at);
    kept.push(lines[at]);
  }
  return kept.join('\n');
}

/** The order may differ, since a fraction is drawn from its denominator up. */
function doubledLinesAt(lines: readonly string[], start: number): number {
  const symbolsIn = (some: readonly string[]): string[] => [
    ...some
      .join('')
      .replace(/\ue020\s*=/g, '≠')
      .replace(/[\s\p{Cf}]/gu, '')
      .replaceAll('∣', '|'),
  ];
  // A script of a formula that has been drawn also stands alone on its line.
  if (/^[ \u200b]/.test(lines[start + 1] ?? '')) return 0;
  let most = 0;
  while (most < MOST_SYMBOLS && /^\s?\S{0,16}$/.test(lines.at(start + most) ?? '. .') && lines[start + most] !== '')
    most++;
  for (let count = Math.min(most, lines.length - start - 1); count > 0; count--) {
    const first = symbolsIn(lines.slice(start, start + count));
    const second = symbolsIn(lines.slice(start + count, start + count + 3 * count)).slice(0, first.length);
    const isWhole = [start, start + count - 1, start + count].every((at) => /^[^\s\u200b]/.test(lines[at]));
    if (isWhole && first[0] === second[0] && first.sort().join() === second.sort().join()) return count;
  }
  return 0;
}
