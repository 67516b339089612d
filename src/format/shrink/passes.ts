// Each pass proposes edits to a surveyed input, the boldest first. An edit is then made on a copy.
import { listOf } from '../../core/lists';
import { type Int, add, clamp, divide, subtract } from '../integers';
import type { Value } from '../tree';
import { applyCut, rank } from './cut';
import type { Cell, Survey } from './survey';

/** The copy's survey has everything at the same places as the original's. */
export type Edit = (copy: Survey) => void;
export type Pass = (original: Survey) => Iterable<Edit>;

/** An input that is still longer than this has a mistake about its size, so few places are tried. */
const LONG = 60;
const PLACES_IN_LONG = 3;

export const PASSES: readonly Pass[] = [
  cutEnds,
  cutStretches,
  simplifyNames,
  simplifyStretches,
  lowerEqualValues,
  lowerEachValue,
  lowerPairs,
  simplifyWords,
  tidyEdges,
];

/** Bisects each count, keeping the start of its lists. */
function* cutEnds({ dimensions }: Survey): Generator<Edit> {
  for (const [at, { length: whole, count }] of dimensions.entries()) {
    for (const length of halvings(whole - Number(count?.low ?? 0)))
      yield cutting(at, whole - Number(length), Number(length), true);
  }
}

function* cutStretches({ dimensions }: Survey): Generator<Edit> {
  for (const [at, { length: whole, count, positions, graphs }] of dimensions.entries()) {
    const spare = whole - Number(count?.low ?? 0);
    for (const length of halvings(Math.ceil(whole / 2))
      .map(Number)
      .filter((short) => short <= spare)) {
      const stride = whole > LONG ? Math.max(length, Math.ceil(whole / PLACES_IN_LONG)) : length > 2 ? length : 1;
      for (let start = 0; start + length <= whole; start += stride) {
        yield cutting(at, start, length, true);
        if (positions.length + graphs.length > 0) yield cutting(at, start, length, false);
      }
    }
  }
}

/** All the values of one name at once, and then of all names: to the simplest, to their ranks, and to a fraction. */
function* simplifyNames({ cells }: Survey): Generator<Edit> {
  const numeric = [...cells.keys()].filter((at) => typeof valueOf(cells[at]) !== 'string');
  const fields = [...new Set(numeric.map((at) => cells[at].field))];
  const groups = [numeric, ...fields.map((field) => numeric.filter((at) => cells[at].field === field))].filter(
    ({ length }) => length > 1,
  );
  for (const group of groups) {
    yield setting(group, simplestOf);
    yield (copy) => {
      const values = group.map((at) => valueOf(copy.cells[at]) as Int);
      const negatives = new Set(values.filter((value) => value < 0)).size;
      rank(values, negatives > 0 ? -negatives : simplestOf(cells[group[0]]));
      setting(group, (_, place) => values[place])(copy);
    };
    for (const divisor of [1000, 10, 2]) yield setting(group, (cell) => divide(valueOf(cell) as Int, divisor));
  }
}

function* simplifyStretches({ cells }: Survey): Generator<Edit> {
  for (let length = cells.length >> 1; length > Math.max(1, cells.length / 16); length >>= 1) {
    for (let start = 0; start < cells.length; start += length) {
      yield setting(
        listOf(Math.min(length, cells.length - start), (offset) => start + offset),
        simplest,
      );
    }
  }
}

/** A mistake may need two values to be equal, or two tests to share one. */
function* lowerEqualValues({ cells }: Survey): Generator<Edit> {
  const values = cells.map(valueOf);
  for (const value of [...new Set(values)].slice(0, cells.length > LONG ? PLACES_IN_LONG : undefined)) {
    const group = [...cells.keys()].filter((at) => values[at] === value);
    for (const lower of group.length > 1 ? stepsDown(cells[group[0]]) : []) yield setting(group, () => lower);
  }
}

function* lowerEachValue({ cells }: Survey): Generator<Edit> {
  const untidy = [...cells.keys()].filter((at) => valueOf(cells[at]) !== simplest(cells[at]));
  for (const at of untidy.length > LONG ? [] : untidy)
    for (const lower of stepsDown(cells[at])) yield setting([at], () => lower);
}

/** Two values may have to keep their difference, or their sum. */
function* lowerPairs({ cells }: Survey): Generator<Edit> {
  const untidy = [...cells.keys()].filter(
    (at) => typeof valueOf(cells[at]) !== 'string' && distanceOf(cells[at]) !== 0,
  );
  for (const [first, second] of untidy.length > 8
    ? []
    : untidy.flatMap((a) => untidy.filter((b) => b > a).map((b) => [a, b]))) {
    const distance = distanceOf(cells[first]);
    for (const sign of [1, -1]) {
      for (const step of halvings(distance < 0 ? subtract(0, distance) : distance)) {
        const [change, opposite] = distance < 0 ? [step, subtract(0, step)] : [subtract(0, step), step];
        yield setting([first, second], (cell, place) =>
          add(valueOf(cell) as Int, place === 0 || sign > 0 ? change : opposite),
        );
      }
    }
  }
}

function* simplifyWords({ cells }: Survey): Generator<Edit> {
  const words = [...cells.keys()].filter((at) => typeof valueOf(cells[at]) === 'string');
  const text = words.map((at) => valueOf(cells[at])).join('');
  const alphabet = [...new Set(words.slice(0, LONG).flatMap((at) => cells[at].field.alphabet ?? []))];
  for (const letter of new Set(text)) {
    for (const lower of alphabet.slice(0, Math.min(alphabet.indexOf(letter), 3)))
      yield setting(words, (cell) => (valueOf(cell) as string).replaceAll(letter, lower));
  }
  for (const at of text.length > LONG ? [] : words) {
    const letters = [...(valueOf(cells[at]) as string)];
    for (const position of letters.keys()) {
      for (const lower of cells[at].field.alphabet?.slice(0, 2) ?? [])
        yield setting([at], () => letters.with(position, lower).join(''));
    }
  }
}

/** Puts the edges in the order in which a person would write them. */
function* tidyEdges({ dimensions }: Survey): Generator<Edit> {
  for (const [at, { graphs }] of dimensions.entries()) {
    for (const index of graphs.keys()) {
      yield (copy) => {
        const { graph, edges } = copy.dimensions[at].graphs[index];
        for (const edge of edges)
          if (!graph.flags.has('directed') && edge[0] > edge[1]) [edge[0], edge[1]] = [edge[1], edge[0]];
        edges.sort((a, b) => Number(a[0]) - Number(b[0]) || Number(a[1]) - Number(b[1]));
      };
    }
  }
}

function cutting(dimension: number, start: number, length: number, renumbers: boolean): Edit {
  return (copy) => applyCut(copy.dimensions[dimension], { start, length, renumbers });
}

function setting(places: readonly number[], valueFor: (cell: Cell, place: number) => Value): Edit {
  return ({ cells }) => places.forEach((at, place) => (cells[at].holder[cells[at].index] = valueFor(cells[at], place)));
}

function valueOf({ holder, index }: Cell): Value {
  return holder[index] as Value;
}

function simplestOf({ low, high }: Cell): Int {
  return clamp(0, low, high);
}

function simplest(cell: Cell): Value {
  const value = valueOf(cell);
  return typeof value === 'string' ? (cell.field.alphabet?.[0].repeat(value.length) ?? value) : simplestOf(cell);
}

function distanceOf(cell: Cell): Int {
  return subtract(valueOf(cell) as Int, simplestOf(cell));
}

/** The simplest value, its neighbors, and then a bisection toward the present one. */
function stepsDown(cell: Cell): Value[] {
  const value = valueOf(cell);
  if (typeof value === 'string') return [simplest(cell)];
  const [target, distance] = [simplestOf(cell), distanceOf(cell)];
  const steps = halvings(distance < 0 ? subtract(0, distance) : distance).map((step) =>
    distance < 0 ? add(value, step) : subtract(value, step),
  );
  return [
    target,
    add(target, 1),
    add(target, -1),
    add(target, 2),
    ...(value < 0 ? [subtract(0, value)] : []),
    ...steps.slice(1),
  ];
}

/** The number itself, half of it, a quarter, and so on down to 1. */
function halvings(whole: Int): Int[] {
  const parts: Int[] = [];
  for (let part = whole; part > 0; part = divide(part, 2)) parts.push(part);
  return parts;
}
