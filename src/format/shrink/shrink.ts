import type { ShrinkPass } from '../../core/cases';
import { type Int, add, multiply, subtract } from '../integers';
import { isLegalInput } from '../read';
import { DeadEnd } from '../state';
import type { Format } from '../syntax';
import { type Tree, type Value, printTree } from '../tree';
import { PASSES } from './passes';
import { type Survey, survey } from './survey';

/** Fewer tokens and characters count most, and then values nearer to 0, or earlier in their alphabet. */
export interface Bulk {
  readonly length: number;
  readonly weight: Int;
}

/** Each gives legal inputs that are smaller than the one that it takes. */
export function shrinkPassesOf(format: Format): ShrinkPass<Tree>[] {
  return PASSES.map((pass) => ({
    *simpler(tree) {
      const original = survey(format, copyOf(tree));
      const before = { ...bulkOf(original), text: printTree(format, tree) };
      for (const edit of pass(original)) {
        const copy = copyOf(tree);
        try {
          edit(survey(format, copy));
          const after = bulkOf(survey(format, copy));
          if (after.length > before.length || (after.length === before.length && after.weight > before.weight))
            continue;
          const text = printTree(format, copy);
          const isSmaller = after.length < before.length || after.weight < before.weight || text < before.text;
          if (isSmaller && isLegalInput(format, text)) yield copy;
        } catch (error) {
          if (!(error instanceof DeadEnd)) throw error;
        }
      }
    },
  }));
}

/** An order among inputs, which is coarser than that of shrinking. */
export function sizeOf(format: Format, tree: Tree): number {
  const { length, weight } = bulkOf(survey(format, tree));
  return length * 1000 + Math.min(999, Math.log2(1 + Number(weight)) * 10);
}

export function bulkOf({ cells, dimensions }: Survey): Bulk {
  let length = 0;
  let weight: Int = 0;
  for (const { holder, index, field } of [...cells, ...dimensions.flatMap(({ count }) => count ?? [])]) {
    const value = holder[index] as Value;
    length += typeof value === 'string' ? value.length : 1;
    if (typeof value !== 'string')
      weight = add(weight, value < 0 ? subtract(1, multiply(value, 2)) : multiply(value, 2));
    else for (const character of value) weight = add(weight, field.alphabet?.indexOf(character) ?? 0);
  }
  // A round may hold nothing but literals, so each counts for something.
  for (const dimension of dimensions) if (!dimension.count) weight = add(weight, dimension.length);
  return { length, weight };
}

function copyOf<Part>(part: Part): Part {
  return Array.isArray(part) ? (part.map(copyOf) as Part) : part;
}
