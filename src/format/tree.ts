// An input as what its format leaves open. Two flat lists hold it, since an object for each line would fill the memory.
import type { Int } from './integers';

/** Numbers and words in one input. A word counts once for every eight characters, and a round at least once. */
export const MOST_TOKENS = 10_000_000;

/** A word is a string. */
export type Value = Int | string;

/** Both lists are in the order of reading. Only this folder looks into them. */
export interface Tree {
  readonly values: readonly Value[];
  /** The length of each list, and which line each `either` took. */
  readonly shape: readonly number[];
}
