// What a sentence says of the input, in the format's names.
import type { StatedComparison } from './chains';
import type { DraftField } from './fields';
import type { Sentence } from './sentences';

/** With `changing`, neighbors differ. With `unpadded`, a word does not start with 0. */
export type Trait =
  'permutation' | 'increasing' | 'decreasing' | 'sorted' | 'falling' | 'distinct' | 'changing' | 'unpadded';

export type GraphTrait =
  'simple' | 'no loops' | 'no multi' | 'loops' | 'multi' | 'connected' | 'acyclic' | 'undirected' | 'directed' | 'tree';

export type ClaimContent =
  /** One of the options holds. */
  | { readonly kind: 'comparison'; readonly options: readonly StatedComparison[] }
  | { readonly kind: 'trait'; readonly trait: Trait; readonly fields: readonly DraftField[] }
  /** Each value is a number, a range or a word. */
  | { readonly kind: 'choice'; readonly values: readonly string[]; readonly field: DraftField }
  | { readonly kind: 'graph'; readonly trait: GraphTrait };

export type Claim = ClaimContent & {
  readonly sentence: Sentence;
  /** It may be about something else, so it only fills a gap. */
  readonly isWeak: boolean;
  /** The text that starts the one kind of query for which it holds. */
  readonly opening?: string;
};

export function holdsFor({ opening }: Claim, { line }: DraftField): boolean {
  return opening === undefined || line.opening === undefined || line.opening === opening;
}
