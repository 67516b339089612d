import { t } from '@vscode/l10n';
import { listOf } from '../../core/lists';
import type { CaseMaker, NamedFile, Shape } from '../../core/game';
import type { Random } from '../../core/random';
import { JUDGE_MAX_BOXES, JUDGE_MAX_CASES, type Row } from './rules';
import { allDifferent, fewMeetings, highColors, nearAndFar, oneColor, regularShapes, timedShapes } from './shapes';
import { shrinkPasses, size, withLegalColors } from './shrinking';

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

  // Every row of up to 6 boxes.
  coreSmallFiles: 19,

  edges: (random) => [
    { name: t('One box'), cases: listOf(JUDGE_MAX_CASES, () => [1]) },
    ...[allDifferent, highColors, oneColor, fewMeetings].map((shape) => fileOf(random, shape, 1)),
  ],

  extremes(random) {
    const caveat = t("The real judges' data seems to lack such large regular rows, so it may still pass there.");
    return [
      fileOf(random, nearAndFar, 1),
      ...[oneColor, ...timedShapes, nearAndFar].map((shape) => ({
        ...fileOf(random, shape, JUDGE_MAX_CASES),
        caveat: regularShapes.includes(shape) ? caveat : undefined,
      })),
    ];
  },

  growth: (rows) => ({
    size: Math.max(...rows.map((row) => row.length)),
    at: (n) => rows.map((row) => withLegalColors(row.slice(0, n))),
    describe: (n) => t('{0} boxes', n),
  }),
  shrinkPasses,
  size,
};

function fileOf(random: Random, shape: Shape<Row>, count: number): NamedFile<Row> {
  return {
    name: t('{0}, {1} × {2} boxes', shape.name(), count, JUDGE_MAX_BOXES),
    cases: listOf(count, () => shape.make(random, JUDGE_MAX_BOXES)),
  };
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
