import { t } from '@vscode/l10n';
import { listOf } from '../../core/lists';
import type { Shape } from '../../core/game';
import type { Random } from '../../core/random';
import type { Row } from './rules';

/** The shapes that the benchmark times, the hardest for a textbook solution first. */
export const timedShapes: readonly Shape<Row>[] = [
  { name: () => t('Alternating colors'), make: (_, n) => listOf(n, (box) => (box % 2) + 1) },
  { name: () => t('A cycle of three colors'), make: (_, n) => listOf(n, (box) => (box % 3) + 1) },
  shape(() => t('Every second box alike'), everySecondAlike),
  shape(() => t('Mirrored row'), mirrored),
  shape(() => t('Occasional long runs'), longRuns),
  ...[2, 3, 5, 20].map(randomColors),
];

export const nearAndFar: Shape<Row> = shape(() => t('Far runs beat near ones'), skippedRuns);
export const oneColor: Shape<Row> = { name: () => t('One color'), make: (_, n) => run(1, n) };
export const allDifferent: Shape<Row> = { name: () => t('All different'), make: (_, n) => listOf(n, (box) => box + 1) };

export function highColors(maxColor: (n: number) => number): Shape<Row> {
  const color = (random: Random, top: number, box: number): number =>
    box % 5 === 0 ? top : random.int(Math.max(1, top - 7), top);
  return {
    name: () => t('The highest colors'),
    make: (random, n) => listOf(n, (box) => color(random, maxColor(n), box)),
  };
}

/** Each box is a run of its own, yet any solution is quick on it, since no color comes more than twice. */
export const fewMeetings: Shape<Row> = shape(
  () => t('Each color twice'),
  (_, n) => listOf(n, (box) => Math.min(box, n - box) + 1),
);
export const regularShapes: readonly Shape<Row>[] = [oneColor, ...timedShapes.slice(0, 2)];

/** Brings the colors of a short row within 1 to n. */
function shape(name: () => string, make: (random: Random, n: number) => Row): Shape<Row> {
  return { name, make: (random, n) => make(random, n).map((color) => ((color - 1) % n) + 1) };
}

function randomColors(colors: number): Shape<Row> {
  const make = (random: Random, n: number): Row => listOf(n, () => random.int(1, colors));
  return shape(() => t('Random, {0} colors', colors), make);
}

function everySecondAlike(random: Random, n: number): Row {
  return listOf(n, (box) => (box % 2 === 0 ? 1 : random.int(2, 4)));
}

function mirrored(random: Random, n: number): Row {
  const half = listOf(n, () => random.int(1, 3));
  return listOf(n, (box) => half[Math.min(box, n - 1 - box)]);
}

function longRuns(random: Random, n: number): Row {
  return fill(n, () => run(random.int(1, 3), random.int(1, 10) === 1 ? random.int(4, 10) : 1));
}

/** A lone box between two runs of another color is best given up, so that they can meet. */
function skippedRuns(random: Random, n: number): Row {
  return fill(n, () => {
    const outer = random.int(1, 3);
    const inner = (outer % 3) + 1;
    return [outer, inner, outer, inner, outer].flatMap((color, place) =>
      run(color, place === 2 ? 1 : random.int(1, 4)),
    );
  });
}

function run(color: number, length: number): Row {
  return listOf(length, () => color);
}

function fill(n: number, nextPiece: () => Row): Row {
  const row: number[] = [];
  while (row.length < n) row.push(...nextPiece());
  return row.slice(0, n);
}
