// How large an input is, where no format reads it.
import { rawText } from '../../judge/output';

export interface InputSize {
  readonly words: number;
  /** The length of its longest word. */
  readonly letters: number;
  readonly bytes: number;
}

export function sizeOfInput(input: Uint8Array): InputSize {
  let [words, letters] = [0, 0];
  for (const [word] of rawText(input).matchAll(/\S+/g)) [words, letters] = [words + 1, Math.max(letters, word.length)];
  return { words, letters, bytes: input.length };
}

/** By words, then by bytes, and then as in a dictionary, where "1 2" comes before "2 1". */
export function isSmaller(input: Uint8Array, other: Uint8Array): boolean {
  const [size, otherSize] = [input, other].map(sizeOfInput);
  return (size.words - otherSize.words || size.bytes - otherSize.bytes || Buffer.compare(input, other)) < 0;
}
