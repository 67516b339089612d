import { t } from '@vscode/l10n';
import { listOf, withoutStretches } from '../../core/lists';
import type { CaseMaker, NamedFile, Shape } from '../../core/game';
import { JUDGE_MAX_BOXES, JUDGE_MAX_CASES, type Row } from './rules';
import { allDifferent, highColors, nearAndFar, oneColor, timedShapes } from './shapes';

const shapes: readonly Shape<Row>[] = [...timedShapes, nearAndFar, highColors, oneColor, allDifferent];

export const cases: CaseMaker<Row> = {
  perFile: { most: JUDGE_MAX_CASES, timed: JUDGE_MAX_CASES },
  shapes,
  scale: { label: () => t('Boxes in each case'), max: JUDGE_MAX_BOXES },

  *small() {
    for (let n = 1; n <= 7; n++) yield* rowsOf(n, 1, n);
    for (let n = 8; n <= 10; n++) yield* rowsOf(n, 1, 2);
    yield* rowsOf(8, 3, 8);
    for (let n = 9; n <= 10; n++) yield* rowsOf(n, 3, 3);
  },

  extremes(random) {
    const file = (shape: Shape<Row>, count: number): NamedFile<Row> => ({
      name: t('{0}, {1} × {2} boxes', shape.name(), count, JUDGE_MAX_BOXES),
      cases: listOf(count, () => shape.make(random, JUDGE_MAX_BOXES)),
    });
    return [
      { name: t('One box'), cases: listOf(JUDGE_MAX_CASES, () => [1]) },
      ...[allDifferent, highColors, oneColor, nearAndFar].map((shape) => file(shape, 1)),
      ...[oneColor, ...timedShapes, nearAndFar].map((shape) => file(shape, JUDGE_MAX_CASES)),
    ];
  },

  *shrink(row) {
    for (const candidate of simplerRows(row)) {
      const renumbered = renumber(candidate);
      if (size(renumbered) < size(row)) yield renumbered;
      // The mistake may lie in a high color, which renumbering would lose.
      const lowered = candidate.map((color) => Math.min(color, candidate.length));
      if (size(lowered) < size(row) && size(lowered) > size(renumbered)) yield lowered;
    }
  },
  size,
};

function* simplerRows(row: Row): Generator<Row> {
  // A mistake about sizes or color numbers survives these, and then few stretches differ.
  const highest = row.indexOf(Math.max(...row));
  yield row.map(() => 1);
  yield row.map((color, box) => (box === highest ? color : 1));

  yield* withoutStretches(row);
  for (let box = 0; row.length > 2 && box < row.length - 1; box++) yield row.toSpliced(box, 2);
  const colors = [...new Set(row)];
  for (const merged of colors.slice(1)) {
    if (colors.length > 2) yield row.filter((color) => color !== merged);
    for (const kept of colors.slice(0, 3)) {
      if (kept !== merged) yield row.map((color) => (color === merged ? kept : color));
    }
  }
  yield row;
}

/** Fewer boxes count most, then fewer colors, then lower ones. */
function size(row: Row): number {
  const colorSum = row.reduce((sum, color) => sum + Math.abs(color - 1), 0);
  return row.length * 1e9 + new Set(row).size * 1e5 + Math.min(colorSum, 1e5 - 1);
}

function renumber(row: Row): Row {
  const colors = [...new Set(row)];
  return row.map((color) => colors.indexOf(color) + 1);
}

/** Every row of n boxes with that many colors, numbered in order of first appearance. */
export function* rowsOf(n: number, minColors: number, maxColors: number, row: Row = []): Generator<Row> {
  const used = Math.max(0, ...row);
  if (row.length === n) {
    if (used >= minColors) yield row;
    return;
  }
  for (let color = 1; color <= Math.min(used + 1, maxColors); color++) {
    yield* rowsOf(n, minColors, maxColors, [...row, color]);
  }
}
