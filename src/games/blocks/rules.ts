import { t } from '@vscode/l10n';
import * as v from 'valibot';
import type { Rules } from '../../core/game';

export const JUDGE_MAX_CASES = 15;
export const JUDGE_MAX_BOXES = 200;
export const LEETCODE_MAX_BOXES = 100;
export const LEETCODE_MAX_COLOR = 100;

/** The colors of a case, from left to right. */
export type Row = readonly number[];

export interface Box {
  readonly color: number;
  /** Its index in the original row. */
  readonly origin: number;
}

export interface Position {
  readonly row: readonly Box[];
  readonly score: number;
  /** Both of the original row. */
  readonly length: number;
  readonly highestColor: number;
}

export interface Click {
  /** The segment's first box, counted from 1 in the row as it stands. */
  readonly box: number;
  readonly color: number;
  readonly count: number;
  readonly points: number;
}

export const rules: Rules<Row, Position, Click> = {
  best: 'highest',
  moveSchema: v.object({ box: v.number(), color: v.number(), count: v.number(), points: v.number() }),
  start: (colors) => ({
    row: colors.map((color, origin) => ({ color, origin })),
    score: 0,
    length: colors.length,
    highestColor: Math.max(0, ...colors),
  }),
  objection(position, { box, color, count, points }) {
    const actual = box - 1 in position.row ? clickAt(position, box - 1) : undefined;
    const matches = actual?.box === box && actual.color === color && actual.count === count && actual.points === points;
    return matches ? undefined : t('The row has no such segment.');
  },
  // No spread here: it would double the time of listing a large file's moves.
  apply: ({ row, score, length, highestColor }, click) => ({
    row: row.toSpliced(click.box - 1, click.count),
    score: score + click.points,
    length,
    highestColor,
  }),
  result: ({ row, score }) => (row.length === 0 ? score : null),
};

export function pointsFor(count: number): number {
  return count * count;
}

/** The move made by clicking the box at `index`. */
export function clickAt({ row }: Position, index: number): Click {
  const { color } = row[index];
  let first = index;
  let end = index + 1;
  while (row[first - 1]?.color === color) first--;
  while (row[end]?.color === color) end++;
  return { box: first + 1, color, count: end - first, points: pointsFor(end - first) };
}

export function boxesTaken({ row }: Position, click: Click): Box[] {
  return row.slice(click.box - 1, click.box - 1 + click.count);
}
