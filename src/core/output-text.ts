// What any judge does with a program's output, whatever the problem.
import { t } from '@vscode/l10n';

/** Only ASCII counts as white space: a judge does not skip a byte-order mark or a no-break space. */
const WHITE_SPACE = /[ \t\r\n]+/;
const INVISIBLE = /[^\P{Cc}\n\t]|[\p{Cf}\p{Zl}\p{Zp}]|[^\P{Zs} ]/gu;

export function wordsOf(output: string): string[] {
  return output.split(WHITE_SPACE).filter((word) => word !== '');
}

/** Line ends, trailing spaces and trailing blank lines do not count. */
export function tidy(output: string): string {
  const withoutTrailing = (text: string, characters: string): string => {
    let end = text.length;
    while (end > 0 && characters.includes(text[end - 1])) end--;
    return text.slice(0, end);
  };
  const lines = output.split('\n').map((line) => withoutTrailing(line, ' \t\r'));
  return withoutTrailing(lines.join('\n'), '\n');
}

/** Spells out what cannot be seen. The result cannot steer a terminal either. */
export function withVisibleCharacters(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(INVISIBLE, (character) => `⟨${codePointOf(character)}⟩`);
}

export function withVisibleSpaces(output: string): string {
  return output.replaceAll(' ', '·').replaceAll('\t', '→').replace(/\r?\n/g, '↵\n');
}

/** A sentence, if the outputs differ only by characters that are invisible or look like plain ones. */
export function deceptiveCharacter(expected: string, actual: string): string | undefined {
  const odd = /[^ -~\t\r\n]/u.exec(actual)?.[0];
  const plain = (text: string): string => wordsOf(text.normalize('NFKC').replace(INVISIBLE, '')).join('');
  if (odd === undefined || expected.includes(odd) || plain(actual) !== plain(expected)) return undefined;
  if (odd === '\ufeff')
    return t(
      'The output has an invisible byte-order mark, U+FEFF, which a judge counts as wrong. Print plain text without it.',
    );
  return odd.search(INVISIBLE) === 0
    ? t('The output has the invisible character {0}, which a judge counts as wrong.', codePointOf(odd))
    : t('The output has "{0}", {1}, in place of the plain "{2}".', odd, codePointOf(odd), odd.normalize('NFKC'));
}

/** At most `length` characters of a word, for quoting in a sentence. */
export function quotable(word: string, length: number = 24): string {
  return withVisibleCharacters(word.slice(0, length)) + (word.length > length ? '…' : '');
}

/** The start of a text, in few short lines. */
export function abridged(text: string, mostLines: number, mostColumns: number): { text: string; isCut: boolean } {
  const lines = text.replace(/\r?\n$/, '').split('\n', mostLines + 1);
  const kept = lines
    .slice(0, mostLines)
    .map((line) => (line.length > mostColumns ? `${line.slice(0, mostColumns)} …` : line));
  if (lines.length > mostLines) kept.push('…');
  return { text: kept.join('\n'), isCut: lines.length > mostLines || lines.some((line) => line.length > mostColumns) };
}

function codePointOf(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}
