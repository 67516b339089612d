// Each pass proposes edits to a surveyed input, the boldest first.
import { listOf } from '../../core/lists';
import { type Spans, visit } from '../cursor';
import { planOf } from '../generate/plan';
import { type Int, add, clamp, divide, greatest, magnitude, subtract } from '../integers';
import { type Field, type List } from '../syntax';
import type { Tree, Value } from '../tree';
import { WordPatterns, forced } from '../word-patterns';
import { cutOut } from './cut';
import { ranksOf } from './ranks';
import type { Cell, Change } from './revise';
import { LONG, type Survey, simplest } from './survey';

/** Another tree, or a change to each value of the original. */
type TreeEdit = Tree | Change;
type Pass = (original: Survey) => Iterable<TreeEdit>;

const PLACES_IN_LONG = 3;
/** So many values can still be tried in combination. */
const FEW = 8;
/** Enough to reach 1 from 77 digits. A longer number must first lose some. */
const MOST_HALVINGS = 256;
/** With more values than this, what seldom helps costs too much to try. */
const HUGE = 20_000;

export const PASSES: readonly Pass[] = [
  cutEnds,
  cutStretches,
  simplifyNames,
  simplifyStretches,
  scaleLargeValues,
  lowerEqualValues,
  lowerEachValue,
  lowerPairs,
  simplifyWords,
  tidyEdges,
  simplifyPatterns,
];

/** Bisects each count, keeping the start of its lists. */
function* cutEnds({ format, tree, dimensions }: Survey): Generator<TreeEdit> {
  for (const dimension of dimensions) {
    for (const length of halvings(Math.min(dimension.spare, Number.MAX_SAFE_INTEGER)).map(Number))
      yield cutOut(format, tree, { dimension, start: dimension.length - length, length, renumbers: true });
  }
}

function* cutStretches({ format, tree, dimensions }: Survey): Generator<TreeEdit> {
  for (const dimension of dimensions) {
    const whole = Math.min(dimension.length, Number.MAX_SAFE_INTEGER);
    for (const length of halvings(Math.ceil(whole / 2)).map(Number)) {
      const stride = whole > LONG ? Math.max(length, Math.ceil(whole / PLACES_IN_LONG)) : length > 2 ? length : 1;
      for (let start = 0; length <= dimension.spare && start + length <= whole; start += stride) {
        const cut = cutOut(format, tree, { dimension, start, length, renumbers: true });
        yield cut;
        if (tree.values.length > HUGE) continue;
        const plain = cutOut(format, tree, { dimension, start, length, renumbers: false });
        if (plain.values.join() !== cut.values.join()) yield plain;
      }
    }
  }
}

/** The values of all names at once, and then of each name: to the simplest, to their ranks, and to a fraction. */
function* simplifyNames({ format, tree, firstCells }: Survey): Generator<TreeEdit> {
  const numeric = firstCells.filter(({ field }) => !field.alphabet);
  for (const group of [...(numeric.length > 1 ? [numeric] : []), ...numeric.map((cell) => [cell])]) {
    const fields = new Set(group.map(({ field }) => field));
    const changing =
      (change: (value: Int, cell: Cell) => Value): Change =>
      (cell) =>
        isNumeric(cell) && fields.has(cell.field) ? change(cell.value, cell) : cell.value;
    yield changing((_, cell) => simplest(cell));
    if (tree.values.length <= HUGE) {
      const values: Int[] = [];
      const value = (field: Field, one: Value): unknown =>
        typeof one !== 'string' && fields.has(field) && values.push(one);
      visit(format, tree, { value });
      const rankOf = ranksOf(values);
      const lowest = rankOf(0) > 0 ? -rankOf(0) : clamp(0, group[0].low, group[0].high);
      yield changing((one) => add(lowest, rankOf(one)));
    }
    for (const divisor of [1000, 10, 2]) yield changing((value) => divide(value, divisor));
  }
}

function* simplifyStretches({ format, untidy }: Survey): Generator<TreeEdit> {
  const { guides } = planOf(format);
  for (let length = untidy.length; length > Math.max(1, untidy.length / 16); length >>= 1) {
    for (let start = 0; start < untidy.length; start += length) {
      const [first, end] = [untidy[start], untidy[start + length] ?? Infinity];
      yield (cell) =>
        cell.at >= first && cell.at < end && !guides[cell.field.variable.slot].isCount ? simplest(cell) : cell.value;
    }
  }
}

/** A mistake may need a few large values to keep their ratio, and then a certain remainder too. */
function* scaleLargeValues({ cells }: Survey): Generator<TreeEdit> {
  const large = cells.filter(isNumeric).filter(({ value }) => magnitude(value) > 20);
  if (large.length < 2 || large.length > FEW) return;
  const top = large.map(({ value }) => magnitude(value)).reduce(greatest);
  for (const divisor of halvings(divide(top, 10)).filter((part, index) => index % 3 === 0 || part < 4)) {
    for (let variant = 0; divisor > 1 && variant < 9; variant++) {
      const offsetOf = (index: number): number => Math.floor(variant / 3 ** (index % 2)) % 3;
      yield setting(
        ...large.map((cell, index): [Cell, Value] => [cell, add(divide(cell.value, divisor), offsetOf(index))]),
      );
    }
  }
}

/** A mistake may need two values to be equal, or two tests to share one. */
function* lowerEqualValues({ format, tree, cells }: Survey): Generator<TreeEdit> {
  const { guides } = planOf(format);
  const firsts = cells.filter((cell) => cell === cells.find(({ value }) => value === cell.value));
  for (const first of firsts.slice(0, cells.length > LONG ? PLACES_IN_LONG : undefined)) {
    const isShared = tree.values.indexOf(first.value) !== tree.values.lastIndexOf(first.value);
    for (const lower of isShared ? stepsDown(first) : [])
      yield ({ value, field }) => (value === first.value && !guides[field.variable.slot].isCount ? lower : value);
  }
}

function* lowerEachValue({ cells }: Survey): Generator<TreeEdit> {
  for (const cell of cells.length > LONG ? [] : cells)
    for (const lower of stepsDown(cell)) yield setting([cell, lower]);
}

/** Two values may have to keep their difference, or their sum. */
function* lowerPairs({ cells }: Survey): Generator<TreeEdit> {
  const numeric = cells.filter(isNumeric);
  for (const [index, first] of numeric.length > FEW ? [] : numeric.entries()) {
    const distance = subtract(first.value, clamp(0, first.low, first.high));
    const steps = halvings(magnitude(distance)).map((step) => (distance < 0 ? step : subtract(0, step)));
    for (const second of numeric.slice(index + 1)) {
      for (const move of [add, subtract])
        for (const step of steps) yield setting([first, add(first.value, step)], [second, move(second.value, step)]);
    }
  }
}

function* simplifyWords({ tree, cells, firstCells }: Survey): Generator<TreeEdit> {
  const text = tree.values.filter((value) => typeof value === 'string').join('');
  const alphabet = [...new Set(firstCells.flatMap(({ field }) => field.alphabet ?? []))];
  for (const letter of new Set(text)) {
    for (const lower of alphabet.slice(0, Math.max(0, alphabet.indexOf(letter))).slice(0, 3))
      yield ({ value }) => (typeof value === 'string' ? value.split(letter).join(lower) : value);
  }
  for (const cell of text.length > LONG ? [] : cells) {
    const letters = typeof cell.value === 'string' ? [...cell.value] : [];
    for (const position of letters.keys()) {
      for (const lower of cell.field.alphabet?.slice(0, 2) ?? [])
        yield setting([cell, letters.with(position, lower).join('')]);
    }
  }
}

/** Puts the edges in the order in which a person would write them. */
function* tidyEdges({ format, tree }: Survey): Generator<TreeEdit> {
  const graphs: { isDirected: boolean; spans: Spans }[] = [];
  const listEnd = (list: List, spans: Spans): unknown =>
    list.kind === 'graph' && graphs.push({ isDirected: list.flags.has('directed'), spans });
  if (tree.values.length <= HUGE) visit(format, tree, { listEnd });
  for (const { isDirected, spans } of graphs.slice(0, LONG)) {
    const edges = listOf(spans.values.length - 1, (edge) => {
      const [u, v, ...rest] = tree.values.slice(spans.values[edge], spans.values[edge + 1]);
      return {
        values: !isDirected && u > v ? [v, u, ...rest] : [u, v, ...rest],
        shape: tree.shape.slice(spans.shape[edge], spans.shape[edge + 1]),
      };
    }).sort(({ values: a }, { values: b }) => Number(a[0]) - Number(b[0]) || Number(a[1]) - Number(b[1]));
    const [values, shape] = [edges.flatMap((edge) => edge.values), edges.flatMap((edge) => edge.shape)];
    yield {
      values: tree.values.toSpliced(spans.values[0], values.length, ...values),
      shape: tree.shape.toSpliced(spans.shape[0], shape.length, ...shape),
    };
  }
}

/** Tries each other choice for a word, and then the first characters of its parts at each place. */
function* simplifyPatterns({ cells }: Survey): Generator<TreeEdit> {
  for (const cell of cells.length > LONG ? [] : cells) {
    const { value, domain } = cell;
    if (!(domain instanceof WordPatterns) || typeof value !== 'string') continue;
    const letters = new Set(domain.patterns.flat().flatMap(({ alphabet }) => alphabet.slice(0, 2)));
    const words = new Set(domain.patterns.flatMap((pattern) => [forced(pattern, ''), forced(pattern, value)]));
    for (let place = 0; place < Math.min(value.length, LONG); place++)
      for (const letter of letters) words.add(value.slice(0, place) + letter + value.slice(place + 1));
    for (const word of words) if (word !== value && domain.has(word)) yield setting([cell, word]);
  }
}

function isNumeric(cell: Cell): cell is Cell & { readonly value: Int } {
  return typeof cell.value !== 'string';
}

function setting(...changes: [Cell, Value][]): Change {
  return ({ at, value }) => changes.find(([cell]) => cell.at === at)?.[1] ?? value;
}

/** The simplest value, its neighbors, and then a bisection toward the present one. */
function stepsDown(cell: Cell): Value[] {
  const { value, low, high } = cell;
  if (typeof value === 'string') return [simplest(cell)];
  const target = clamp(0, low, high);
  const steps = halvings(magnitude(subtract(value, target))).map((step) =>
    (value < target ? add : subtract)(value, step),
  );
  const mirrored = value < 0 ? [magnitude(value)] : [];
  return [target, add(target, 1), add(target, -1), add(target, 2), ...mirrored, ...steps.slice(1)];
}

/** The number itself, half of it, a quarter, and so on down to 1. */
function halvings(whole: Int): Int[] {
  const parts: Int[] = [];
  for (let part = whole; part > 0 && parts.length < MOST_HALVINGS; part = divide(part, 2)) parts.push(part);
  return parts;
}
