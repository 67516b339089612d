// A word whose alphabet has a space runs to the end of its line.
import type { Field } from './syntax';

const SPACE = 32;

export function hasSpaces(field: Field): field is Field & { readonly alphabet: readonly string[] } {
  return field.alphabet !== undefined && field.ranks[SPACE] !== undefined;
}

/** Never first, since the simplest word is made of that character. Second, so that the tiniest inputs have spaces. */
export function withSpaceSecond(characters: readonly string[]): readonly string[] {
  return characters.includes(' ') ? characters.filter((one) => one !== ' ').toSpliced(1, 0, ' ') : characters;
}

/** Few statements allow a space at an end or two in a row, so no input is made with them. The length stays. */
export function withSingleSpaces(word: string, [letter]: readonly string[]): string {
  return word.replace(/^ | $/g, () => letter).replaceAll('  ', () => ` ${letter}`);
}
