import { t } from '@vscode/l10n';
import * as v from 'valibot';
import { listOf } from '../../core/lists';
import type { Rules } from '../../core/game';
import { COLORS, type Color, colorName } from './colors';

export const JUDGE_MAX_WEIGHT = 100;
export const JUDGE_MAX_TARGET = 1000;

export interface Goal {
  /** In the order of COLORS. */
  readonly weights: readonly number[];
  readonly target: number;
}

/** Nine squares in reading order. */
export type Board = readonly (Color | undefined)[];

export interface Position extends Goal {
  readonly board: Board;
  readonly steps: number;
}

export interface Placement {
  /** Counted from 1. */
  readonly row: number;
  readonly column: number;
  readonly color: Color;
}

export const EMPTY_BOARD: Board = listOf(9, () => undefined);

export const NEIGHBORS: readonly (readonly number[])[] = listOf(9, (square) =>
  [square - 3, square % 3 > 0 ? square - 1 : -1, square % 3 < 2 ? square + 1 : -1, square + 3].filter(
    (other) => other >= 0 && other < 9,
  ),
);

export const rules: Rules<Goal, Position, Placement> = {
  best: 'lowest',
  moveSchema: v.object({ row: v.picklist([1, 2, 3]), column: v.picklist([1, 2, 3]), color: v.picklist(COLORS) }),
  start: ({ weights, target }) => ({ weights, target, board: EMPTY_BOARD, steps: 0 }),
  objection({ board }, placement) {
    const present = NEIGHBORS[squareOf(placement)].map((square) => board[square]);
    const missing = neededBy(placement.color).filter((color) => !present.includes(color));
    if (missing.length === 0) return undefined;
    return t(
      'A {0} block cannot go there. Missing neighbor: {1}.',
      colorName(placement.color),
      missing.map(colorName).join(', '),
    );
  },
  apply: (position, placement) => ({
    ...position,
    board: position.board.with(squareOf(placement), placement.color),
    steps: position.steps + 1,
  }),
  result: (position) => (scoreOf(position) >= position.target ? position.steps : null),
};

export function neededBy(color: Color): Color[] {
  return COLORS.slice(0, COLORS.indexOf(color));
}

/** One neighbor of each color that the placement needs. */
export function supporters(board: Board, placement: Placement): number[] {
  return neededBy(placement.color).flatMap(
    (color) => NEIGHBORS[squareOf(placement)].find((square) => board[square] === color) ?? [],
  );
}

export function scoreOf({ board, weights }: Position): number {
  return board.reduce((sum, color) => sum + (color ? weights[COLORS.indexOf(color)] : 0), 0);
}

export function squareOf({ row, column }: Placement): number {
  return (row - 1) * 3 + column - 1;
}

export function placementAt(square: number, color: Color): Placement {
  return { row: Math.floor(square / 3) + 1, column: (square % 3) + 1, color };
}
