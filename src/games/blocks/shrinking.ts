import type { ShrinkPass } from '../../core/cases';
import { clamp } from '../../core/clamp';
import { listOf } from '../../core/lists';
import type { Row } from './rules';
import { runsOf } from './textbook';

/** A row that is still longer than this after the bold steps has a mistake about its size, so few places are tried. */
const LONG_ROW = 40;
const PLACES_IN_LONG_ROW = 6;

/** The highest color that a row of n boxes may have. */
export type MaxColor = (n: number) => number;

export function shrinkPassesWithin(maxColor: MaxColor): ShrinkPass<Row>[] {
  return [plainRows, shorterEnds, withoutStretches, fewerColors, lowerTopColor].map((propose) => ({
    *simpler(row) {
      for (const candidate of propose(row))
        yield* legalForms(candidate, maxColor).filter((form) => size(form) < size(row));
    },
  }));
}

/** Fewer boxes count most, then fewer colors, then lower ones. */
export function size(row: Row): number {
  const colorSum = row.reduce((sum, color) => sum + Math.abs(color - 1), 0);
  return row.length * 1e9 + new Set(row).size * 1e5 + Math.min(colorSum, 1e5 - 1);
}

export function withLegalColors(row: Row, maxColor: MaxColor): Row {
  return row.every((color) => color >= 1 && color <= maxColor(row.length)) ? row : renumber(row);
}

/** A mistake about sizes, color numbers or the number of runs survives these, and then few stretches differ. */
function* plainRows(row: Row): Generator<Row> {
  const highest = row.indexOf(Math.max(...row));
  yield row.map(() => 1);
  yield row.map((color, box) => (box === highest ? color : 1));
  yield runsOf(row).flatMap(({ length }, run) => listOf(length, () => (run % 2) + 1));
}

/** Cuts half off the end, then a quarter, and so on, which bisects a mistake that needs a certain length. */
function* shorterEnds(row: Row): Generator<Row> {
  for (let cut = row.length >> 1; cut > 0; cut >>= 1) yield row.slice(0, -cut);
}

/** Cuts stretches out of the middle, long ones first. */
function* withoutStretches(row: Row): Generator<Row> {
  const leastStride = row.length > LONG_ROW ? Math.ceil(row.length / PLACES_IN_LONG_ROW) : 1;
  for (let length = row.length >> 1; length > 2; length >>= 1) {
    for (let start = 0; start < row.length; start += Math.max(length, leastStride)) yield row.toSpliced(start, length);
  }
  for (const length of [2, 1].filter((short) => short < row.length)) {
    for (let start = 0; start + length <= row.length; start += leastStride) yield row.toSpliced(start, length);
  }
}

function* fewerColors(row: Row): Generator<Row> {
  const colors = [...new Set(row)];
  const isHopeless = row.length > LONG_ROW && colors.length > PLACES_IN_LONG_ROW;
  for (const merged of isHopeless ? [] : colors.slice(1)) {
    if (colors.length > 2) yield row.filter((color) => color !== merged);
    for (const kept of colors.slice(0, 3)) {
      if (kept !== merged) yield row.map((color) => (color === merged ? kept : color));
    }
  }
  yield row;
}

function* lowerTopColor(row: Row): Generator<Row> {
  const top = Math.max(...row);
  for (let drop = Math.floor(top / 2); drop > 0; drop = Math.floor(drop / 2))
    yield row.map((color) => (color === top ? top - drop : color));
}

/** The mistake may lie in a high color, which renumbering would lose. */
function legalForms(row: Row, maxColor: MaxColor): Row[] {
  const renumbered = renumber(row);
  const lowered = row.map((color) => clamp(color, 1, maxColor(row.length)));
  return size(lowered) > size(renumbered) ? [renumbered, lowered] : [renumbered];
}

function renumber(row: Row): Row {
  const numbers = new Map([...new Set(row)].map((color, index) => [color, index + 1]));
  return row.map((color) => numbers.get(color) ?? color);
}
