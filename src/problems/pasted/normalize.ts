import { isDigit } from './tokens';

/** Stands for any invisible character between two digits. Elsewhere they become spaces. */
export const INVISIBLE = '\u200b';

const UNUSUAL = /(\p{Cf}+)|[^\n\r -~]/gu;
const LOOKALIKES: Record<string, string | undefined> = {
  '、': ',',
  '【': '[',
  '】': ']',
  '−': '-',
  '\u0085': '\n',
  '\u2028': '\n',
  '\u2029': '\n',
  '\u001a': ' ',
};

/** Markdown's source escapes brackets, and LeetCode's plugin writes out the line break that ends a case. */
const ESCAPES: Record<string, string> = { '\\[': ' [', '\\]': '] ', '\\n': '  ' };
const ESCAPE = /\\[[\]]|(?<=[\d\]])\\n(?=[ "']*$)/gm;

/** A replacement holds all its matches in memory at once. */
const SLICE_LENGTH = 65_536;

/** Maps each character to its plain twin, one for one, so that offsets hold. */
export function normalize(escaped: string): string {
  const source = escaped.includes('\\') ? escaped.replace(ESCAPE, (escape) => ESCAPES[escape]) : escaped;
  if (!/[^\n\r -~]/.test(source)) return source;
  const joins = (at: number): boolean => isDigit(plainTwin(source[at] ?? ' ').charCodeAt(0));
  const slices: string[] = [];
  for (let start = 0; start < source.length; start += SLICE_LENGTH) {
    const replace = (match: string, invisible: string | undefined, offset: number): string => {
      if (!invisible) return plainTwin(match);
      const splitsDigits = joins(start + offset - 1) && joins(start + offset + match.length);
      return (splitsDigits ? INVISIBLE : ' ').repeat(match.length);
    };
    slices.push(source.slice(start, start + SLICE_LENGTH).replace(UNUSUAL, replace));
  }
  return slices.join('');
}

function plainTwin(character: string): string {
  if (character >= '！' && character <= '～') return character.normalize('NFKC');
  return LOOKALIKES[character] ?? (/\s/.test(character) ? ' ' : character);
}
