import { listOf } from '../../core/lists';
import { COLORS } from './colors';
import { type Board, NEIGHBORS, type Placement, neededBy, placementAt } from './rules';

/** A count of the four colors, and a shortest way to a board that has it. */
export interface Outcome {
  readonly counts: readonly number[];
  readonly moves: readonly Placement[];
}

/** Rules other than the statement's. They must treat the board's rotations and reflections alike. */
export interface RuleVariant {
  readonly neighbors?: typeof NEIGHBORS;
  readonly mayReplace?: boolean;
}

// A board is a base-5 number with a digit for each square: 0 if empty, else 1 + its color's index.
const PLACE: Int32Array = Int32Array.from(listOf(9, (square) => 5 ** square));
const BOARD_CODES = 5 ** 9;
const TALLY: readonly number[] = [0, 1, 10, 100, 1000];

/**
 * Every count of colors that can be reached from `start`, in order of steps.
 *
 * A breadth-first search that visits one board of each set of 8 rotations and reflections:
 * about 27,000 boards in all.
 */
export function search(start: Board, { neighbors: table = NEIGHBORS, mayReplace = true }: RuleVariant = {}): Outcome[] {
  const seen = new Uint8Array(BOARD_CODES);
  const images = rowImages();
  const allowed = digitsAllowed();
  const queue: number[] = [];
  const parents: number[] = [];

  function enqueue(code: number, parent: number): void {
    const top = (code % 125) * 8;
    const middle = (125 + (((code / 125) | 0) % 125)) * 8;
    const bottom = (250 + ((code / 15625) | 0)) * 8;
    for (let turn = 0; turn < 8; turn++) seen[images[top + turn] + images[middle + turn] + images[bottom + turn]] = 1;
    queue.push(code);
    parents.push(parent);
  }

  const digits = new Uint8Array(9);
  /** Returns the board's counts, as the decimal digits of one number. */
  function expand(index: number): number {
    const code = queue[index];
    let tally = 0;
    for (let square = 0, rest = code; square < 9; square++, rest = (rest / 5) | 0) {
      digits[square] = rest % 5;
      tally += TALLY[rest % 5];
    }
    for (let square = 0; square < 9; square++) {
      if (!mayReplace && digits[square] > 0) continue;
      const neighbors = table[square];
      let present = 0;
      for (let side = 0; side < neighbors.length; side++) present |= 1 << digits[neighbors[side]];
      let next = code - digits[square] * PLACE[square];
      for (let left = allowed[present]; left > 0; left--) {
        next += PLACE[square];
        if (seen[next] === 0) enqueue(next, index);
      }
    }
    return tally;
  }

  const firstBoard = new Map<number, number>();
  enqueue(
    start.reduce((code, color, square) => code + (color ? COLORS.indexOf(color) + 1 : 0) * PLACE[square], 0),
    -1,
  );
  for (let index = 0; index < queue.length; index++) {
    const tally = expand(index);
    if (!firstBoard.has(tally)) firstBoard.set(tally, index);
  }

  return [...firstBoard].map(([tally, last]) => {
    const moves: Placement[] = [];
    for (let index = last; index > 0; index = parents[index])
      moves.push(placementBetween(queue[parents[index]], queue[index]));
    return { counts: COLORS.map((_, color) => Math.floor(tally / TALLY[color + 1]) % 10), moves: moves.reverse() };
  });
}

/** For each set of neighboring digits, as bits, how many of the colors may be placed. */
function digitsAllowed(): Uint8Array {
  const needs = COLORS.map((color) =>
    neededBy(color).reduce((bits, needed) => bits | (2 << COLORS.indexOf(needed)), 0),
  );
  return Uint8Array.from(listOf(32, (present) => needs.filter((bits) => (present & bits) === bits).length));
}

/** For each row, content of that row and symmetry, what the row adds to the image's code. */
function rowImages(): Int32Array {
  const images = new Int32Array(3 * 125 * 8);
  for (let turn = 0; turn < 8; turn++) {
    for (let row = 0; row < 3; row++) {
      const [left, center, right] = listOf(3, (column) => {
        const y = turn & 1 ? 2 - row : row;
        const x = turn & 2 ? 2 - column : column;
        return PLACE[turn & 4 ? x * 3 + y : y * 3 + x];
      });
      for (let content = 0; content < 125; content++) {
        images[(row * 125 + content) * 8 + turn] =
          (content % 5) * left + (((content / 5) | 0) % 5) * center + ((content / 25) | 0) * right;
      }
    }
  }
  return images;
}

function placementBetween(before: number, after: number): Placement {
  let square = 8;
  while (PLACE[square] > Math.abs(after - before)) square--;
  return placementAt(square, COLORS[(Math.floor(after / PLACE[square]) % 5) - 1]);
}
