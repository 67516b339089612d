import { t } from '@vscode/l10n';
import type { CaseMaker, NamedFile, Shape } from '../../core/game';
import { listOf } from '../../core/lists';
import type { Random } from '../../core/random';
import { JUDGE_MAX_CASES, type Row } from './rules';
import { allDifferent, fewMeetings, highColors, nearAndFar, oneColor, regularShapes, timedShapes } from './shapes';
import { type MaxColor, shrinkPassesWithin, size, withLegalColors } from './shrinking';

/** What one judge allows. */
interface Ranges {
  readonly maxBoxes: number;
  readonly maxColor: MaxColor;
  /** How many rows its limits cover. */
  readonly timedCases: number;
  /** For a solution that is too slow only on the largest regular rows. */
  readonly caveat?: () => string;
}

/** Side by side, in colors of their own: the nearest run must be skipped, from either end; three runs must meet; a short click must come first. */
const TRAPS: Row = [
  [1, 2, 1, 2, 2, 2, 1],
  [3, 4, 4, 4, 3, 4, 3],
  [5, 6, 5, 7, 5],
  [8, 8, 9, 8, 8],
].flat();

export function casesWithin({ maxBoxes, maxColor, timedCases, caveat }: Ranges): CaseMaker<Row> {
  const highest = highColors(maxColor);
  const fileOf = (random: Random, shape: Shape<Row>, count: number): NamedFile<Row> => ({
    name: t('{0}, {1} × {2} boxes', shape.name(), count, maxBoxes),
    cases: listOf(count, () => shape.make(random, maxBoxes)),
    caveat: count > 1 && regularShapes.includes(shape) ? caveat?.() : undefined,
  });
  return {
    perFile: { most: JUDGE_MAX_CASES, timed: timedCases },
    shapes: [...timedShapes, nearAndFar, highest, oneColor, allDifferent],
    scale: { label: () => t('Boxes in each case'), max: maxBoxes },
    small,
    // Every row of up to 6 boxes.
    coreSmallFiles: 19,
    edges: (random) => [
      { name: t('One box'), cases: listOf(JUDGE_MAX_CASES, (index) => [index % 2 ? 1 : maxColor(1)]) },
      { name: t('A row that defeats common shortcuts'), cases: [TRAPS] },
      { name: t('Rows that fill the usual tables'), cases: tableFillers(maxBoxes), isEssential: true },
      ...[allDifferent, highest, oneColor, fewMeetings, nearAndFar].map((shape) => fileOf(random, shape, 1)),
      ...regularShapes.map((shape) => fileOf(random, shape, timedCases)),
    ],
    extremes: (random) =>
      [...timedShapes, nearAndFar]
        .filter((shape) => !regularShapes.includes(shape))
        .map((shape) => fileOf(random, shape, timedCases)),
    corners: () => withOneLongRun(maxBoxes),
    exponentialHint: () => t('Is the memo stored, and is it looked up?'),
    growth: (rows) => ({
      size: rows.reduce((longest, row) => Math.max(longest, row.length), 0),
      at: (n) => rows.map((row) => withLegalColors(row.slice(0, n), maxColor)),
      describe: (n) => t('{0} boxes', n),
    }),
    shrinkPasses: shrinkPassesWithin(maxColor),
    size,
  };
}

function* small(): Generator<Row> {
  for (let n = 1; n <= 7; n++) yield* rowsOf(n, 1, n);
  for (let n = 8; n <= 10; n++) yield* rowsOf(n, 1, 2);
  yield* rowsOf(8, 3, 8);
  for (let n = 9; n <= 10; n++) yield* rowsOf(n, 3, 3);
}

/**
 * The usual table has an index for the boxes that are carried along. Nearly all of a row is carried past one box, or,
 * where cells that are out of range would be used twice, most of it past many. Each comes from either end.
 */
function tableFillers(n: number): Row[] {
  const withOtherAt = (isOther: (box: number) => boolean): Row => listOf(n, (box) => (isOther(box) ? 2 : 1));
  const rows = [(box: number) => box === 1, (box: number) => box % 4 === 1, (box: number) => box % 10 === 1].map(
    withOtherAt,
  );
  return [...rows, ...rows.map((row) => row.toReversed()), withOtherAt((box) => box === n >> 1)];
}

/** Every row of up to four runs in which all but one are single boxes. */
function* withOneLongRun(n: number): Generator<Row> {
  for (let runs = 2; runs <= 4; runs++) {
    for (const colors of rowsOf(runs, 2, runs)) {
      if (colors.some((color, run) => color === colors[run - 1])) continue;
      for (const [run, color] of colors.entries()) yield colors.toSpliced(run, 0, ...listOf(n - runs, () => color));
    }
  }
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
