import type { Field } from '../syntax';
import type { Pick, Scale } from './scales';

export type GraphShape = 'random' | 'deep' | 'path' | 'star' | 'caterpillar' | 'binary';

/** What kind of input to make. */
export interface Recipe {
  /** No count goes much above this, unless the format forces it. */
  readonly cap: number;
  /** Whether counts are as high as they can be, or random. */
  readonly isLargest: boolean;
  /** The first count is often that of the tests, which spends a bound on a sum in one of two ways. */
  readonly firstCount?: 'fewest' | 'most';
  scaleOf(field: Field): Scale | Pick;
  /** The odds of each line of an `either`, which repeat if there are more lines. */
  readonly odds: readonly number[];
  readonly graphShape: GraphShape;
  /** Whether vertices are renumbered and edges shuffled. */
  readonly shuffles: boolean;
}

/** The largest input, with all its values on one scale. */
export function uniform(scale: Scale, changes?: Partial<Recipe>): Recipe {
  return {
    cap: Infinity,
    isLargest: true,
    scaleOf: () => scale,
    odds: [1],
    graphShape: 'random',
    shuffles: true,
    ...changes,
  };
}
