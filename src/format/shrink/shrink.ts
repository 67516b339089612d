import type { ShrinkPass } from '../../core/cases';
import { visit } from '../cursor';
import { type Int, add, magnitude } from '../integers';
import { legalTextOf } from '../read';
import { unlessDeadEnd } from '../state';
import type { Format } from '../syntax';
import type { Tree } from '../tree';
import { printTree } from '../print';
import { PASSES } from './passes';
import { revise } from './revise';
import { survey } from './survey';

/** A pass ends once edits of this much length in a row have come to nothing, so that its caller can look at the clock. */
const MOST_WASTED = 1_000_000;

/** Fewer tokens and characters count most, and then values nearer to 0, or earlier in their alphabet. */
interface Bulk {
  readonly length: number;
  readonly weight: Int;
}

/** Each gives legal inputs that are smaller than the one that it takes. */
export function shrinkPassesOf(format: Format): ShrinkPass<Tree>[] {
  return PASSES.map((pass) => ({
    *simpler(tree) {
      const before = bulkOf(format, tree);
      let wasted = 0;
      for (const edit of pass(survey(format, tree))) {
        const edited = unlessDeadEnd(() =>
          typeof edit === 'function' ? revise(format, tree, edit) : revise(format, edit),
        );
        if (edited && isSimpler(format, edited, tree, before) && legalTextOf(format, edited) !== undefined) {
          wasted = 0;
          yield edited;
        } else if ((wasted += before.length) > MOST_WASTED) return;
      }
    },
  }));
}

/** An order among inputs, which is coarser than that of shrinking. */
export function sizeOf(format: Format, tree: Tree): number {
  const { length, weight } = bulkOf(format, tree);
  return length * 1000 + Math.min(999, Math.log2(1 + Number(weight)) * 10);
}

function isSimpler(format: Format, edited: Tree, original: Tree, before: Bulk): boolean {
  const { length, weight } = bulkOf(format, edited);
  if (length !== before.length) return length < before.length;
  return weight === before.weight ? printTree(format, edited) < printTree(format, original) : weight < before.weight;
}

function bulkOf(format: Format, tree: Tree): Bulk {
  let length = 0;
  let weight: Int = 0;
  const weigh = (part: Int): unknown => (weight = add(weight, part));
  visit(format, tree, {
    value({ ranks }, value) {
      length += typeof value === 'string' ? value.length : 1;
      if (typeof value !== 'string') return weigh(add(add(magnitude(value), magnitude(value)), value < 0 ? 1 : 0));
      for (let at = 0; at < value.length; at++) weigh(ranks[value.charCodeAt(at)] ?? 0);
    },
    // A round may hold nothing but literals, so each counts for something.
    listStart: (list, rounds) => list.size?.kind === 'range' && weigh(rounds),
  });
  return { length, weight };
}
