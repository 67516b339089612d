// The things that an input holds, as a statement lists them.
import type { Formula } from './formula';
import type { Sentence } from './sentences';

/** All but the name are hints, which the samples may overrule. */
export interface Item {
  /** As the sentences have it, such as `n` or `a_i`. One that starts with "?" is made up. */
  readonly name: string;
  readonly kind?: 'number' | 'word';
  /** The number of its line, which items of one line share. */
  readonly line: number;
  /** How many values of it stand on the line. */
  readonly size?: Formula;
  /** How many such lines there are. */
  readonly rows?: Formula;
  /** Given if it is a word whose length is stated. */
  readonly length?: Formula;
  /** Whether it may be a name that is only spoken of. */
  readonly isDoubtful?: boolean;
  readonly countsTests?: boolean;
  /** The sentence that brings it in. */
  readonly sentence?: Sentence;
}

export function isNameless({ name }: Item): boolean {
  return name.startsWith('?');
}

/** The name without its index. */
export function stemOf(name: string): string {
  return name.replace(/_(i|next|previous)$/, '');
}
