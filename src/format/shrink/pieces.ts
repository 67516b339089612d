// A large input in pieces, for a brute force that cannot answer the whole.
import { legalTextOf } from '../read';
import { unlessDeadEnd } from '../state';
import type { Format } from '../syntax';
import type { Tree } from '../tree';
import { cutOut } from './cut';
import { revise } from './revise';
import { survey } from './survey';

/** Legal inputs with no count above `size`, which overlap, and hold all of the input between them. */
export function* piecesOf(format: Format, tree: Tree, size: number): Generator<Tree | undefined> {
  const dimension = survey(format, tree)
    .dimensions.filter(({ length }) => length > size)
    .sort((a, b) => b.length - a.length)
    .at(0);
  // Something comes at each step, so that the caller can look at the clock.
  yield !dimension && legalTextOf(format, tree) !== undefined ? tree : undefined;
  if (!dimension) return;
  const length = Math.min(dimension.spare, Math.ceil(dimension.length / 2 - size / 4));
  for (const start of [dimension.length - length, 0]) {
    const cut = { dimension, start, length, renumbers: true };
    const piece = unlessDeadEnd(() => revise(format, cutOut(format, tree, cut)));
    if (piece) yield* piecesOf(format, piece, size);
  }
}
