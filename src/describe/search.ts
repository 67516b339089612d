// Finds the cheapest shape that reads every sample. Whatever departs from the statement has a cost.
import { listOf } from '../core/lists';
import { type Formula, namesIn, plus, textOf } from './formula';
import { type Item, isNameless } from './items';
import {
  type SamplePlace,
  type ShapeLine,
  type ShapePart,
  type InputShape,
  type Slot,
  type RepeatedParts,
  afterPart,
  readsRest,
} from './shape';

/** What the statement says of the layout. Without a statement, it is empty. */
export interface Outline {
  readonly items: readonly Item[];
  /** The kinds of query, such as "1 k x" and "2 k". */
  readonly queries: readonly ShapeLine[];
  readonly ending?: 'closed' | 'open';
}

const COSTS = {
  skip: { doubtful: 1, nameless: 3, named: 8 },
  /** A line break more or less than the statement has. */
  lineBreak: 1,
  /** A size or a count that is stated, and not used. */
  unused: 3,
  /** A size or a count that is used, and not stated. */
  unstated: 3,
  fixedCount: 7,
  /** A line that the statement does not have, beside its own cost. */
  invented: 5,
  tests: { counted: 2, closed: 3, open: 8 },
};
const MOST_COST = 70;
/** Each part that is tried counts once, and so does each slot that is read. */
const MOST_WORK = 300_000;
const WIDEST_LINE = 12;
const MOST_SIZES = 6;
const MOST_QUERIES = 5;
const ROWS_TO_SEE_KINDS = 50;

interface PartialShape extends InputShape {
  readonly cost: number;
  /** The first item that is not yet placed. */
  readonly next: number;
  readonly cursors: readonly SamplePlace[];
}

interface Priced<Value> {
  readonly value: Value;
  readonly cost: number;
  readonly isGuess?: boolean;
}

interface ShapeStep extends Priced<ShapePart> {
  readonly items: number;
}

export function cheapestShape(outline: Outline, samples: readonly SamplePlace[]): InputShape | undefined {
  const byCost = listOf<PartialShape[]>(MOST_COST, () => []);
  byCost[0].push({ parts: [], cost: 0, next: 0, cursors: samples });
  let work = 0;
  const spend = (): void => void work++;
  for (const states of byCost) {
    // A step that costs nothing adds to the list that is being gone through.
    for (const state of states) {
      if (isComplete(state, outline, spend)) return { parts: state.parts, tests: state.tests };
      if (work > MOST_WORK) return undefined;
      for (const next of successors(state, outline, spend)) byCost.at(next.cost)?.push(next);
    }
  }
  return undefined;
}

function isComplete(state: PartialShape, { items }: Outline, spend: () => void): boolean {
  const hasBody = state.parts.length > (state.tests?.from ?? 0);
  return state.next >= items.length && hasBody && state.cursors.every((cursor) => readsRest(state, cursor, spend));
}

/** Nothing, as soon as one sample does not have the part. */
function cursorsAfter(part: ShapePart, cursors: readonly SamplePlace[], spend: () => void): SamplePlace[] | undefined {
  const moved: SamplePlace[] = [];
  spend();
  for (const cursor of cursors) {
    const next = afterPart(part, cursor, spend);
    if (!next) return undefined;
    moved.push(next);
  }
  return moved;
}

function* successors(state: PartialShape, outline: Outline, spend: () => void): Generator<PartialShape> {
  const item = outline.items.at(state.next);
  // Tests that the statement speaks of cost nothing, and so it costs to go on without them.
  const isAwaited =
    state.parts.length === 0 ? outline.ending === 'closed' : state.parts.length === 1 && outline.items[0]?.countsTests;
  const delay = isAwaited && !state.tests ? 1 : 0;
  for (const { value, cost } of testsAt(state, outline)) yield { ...state, tests: value, cost: state.cost + cost };
  for (const step of [...statedSteps(state, outline), ...inventedSteps(state, outline)]) {
    const cursors = cursorsAfter(step.value, state.cursors, spend);
    if (!cursors) continue;
    const parts = [...state.parts, { ...step.value, isGuess: step.isGuess }];
    yield { ...state, parts, cursors, next: state.next + step.items, cost: state.cost + step.cost + delay };
  }
  if (item) {
    const kind = item.isDoubtful ? 'doubtful' : isNameless(item) ? 'nameless' : 'named';
    yield { ...state, next: state.next + 1, cost: state.cost + COSTS.skip[kind] };
  }
}

function testsAt(state: PartialShape, { items, ending }: Outline): Priced<RepeatedParts>[] {
  const from = state.parts.length;
  if (state.tests || from > 2) return [];
  if (from > 0)
    return singlesOf(state).map((count) => ({
      value: { from, count },
      cost: count === items[0]?.name && items[0].countsTests ? 0 : COSTS.tests.counted,
    }));
  const closing = state.cursors[0]?.rows.at(-1) ?? [];
  const isClosing = closing.length > 0 && closing.every((token) => /^(0|-1|[A-Za-z#*.]+)$/.test(token));
  const extra = items.length > 0 ? 2 * COSTS.invented : 0;
  const open = { value: { from }, cost: ending ? 1 : COSTS.tests.open + extra };
  return isClosing
    ? [{ value: { from, closing }, cost: ending === 'closed' ? 0 : COSTS.tests.closed + extra }, open]
    : [open];
}

/** The ways to put the next few items on a line. */
function* statedSteps(state: PartialShape, { items, queries }: Outline): Generator<ShapeStep> {
  const rest = items.slice(state.next);
  if (queries.length > 0 && state.parts.length > 0) {
    const isOfQuery = (item: Item): boolean =>
      item.isDoubtful === true ||
      isNameless(item) ||
      queries.some(({ slots }) => slots.some((slot) => slot.item.name === item.name));
    const others = rest.findIndex((item) => !isOfQuery(item));
    const taken = others < 0 ? rest.length : others;
    for (const count of countsFor(rest.at(0)?.rows, state))
      if (count.value && taken > 0) yield { ...count, value: { count: count.value, lines: queries }, items: taken };
  }
  for (let width = 1; width <= Math.min(rest.length, WIDEST_LINE); width++) {
    const line = rest.slice(0, width);
    const [first, last] = [line[0], line[width - 1]];
    const breaks = new Set(line.map((item) => item.line)).size - 1 + (rest.at(width)?.line === last.line ? 1 : 0);
    const before = line.slice(0, -1).map((item): Slot => ({ item, size: item.size }));
    const known = [...singlesOf(state), ...before.map(({ item }) => item.name)];
    const isSizedByRow =
      first.rows !== undefined && namesIn(last.size).includes('i') && isKnown(last.size, [...known, 'i']);
    if (!before.every(({ size }) => isKnown(size, known))) return;
    const step = (count: Priced<Formula | undefined>, size: Priced<Formula | undefined>): ShapeStep => ({
      value: { count: count.value, lines: [{ slots: [...before, { item: last, size: size.value }] }] },
      cost: count.cost + size.cost + breaks * COSTS.lineBreak,
      isGuess: count.isGuess || size.isGuess || (state.cursors.length === 0 && line.some(isOpenToDoubt)),
      items: width,
    });
    if (isSizedByRow && isKnown(first.rows, known))
      yield step({ value: first.rows, cost: 0 }, { value: last.size, cost: 0 });
    for (const count of countsFor(first.rows, state))
      for (const size of sizesFor(last, known, state)) yield step(count, size);
    // "n integers" may well stand on a line each, and "two lines" may hold an item each.
    if (first.size && (!first.rows || areFew(first.rows)) && width === 1 && isKnown(first.size, known))
      yield step({ value: first.size, cost: COSTS.lineBreak }, { value: undefined, cost: 0 });
  }
}

function countsFor(stated: Formula | undefined, state: PartialShape): Priced<Formula | undefined>[] {
  const known = singlesOf(state);
  const names = namesIn(stated);
  // "The next 2t lines" and "the input has n+1 lines" speak of more than one part.
  const isOfWhole = names.includes(state.tests?.count ?? '') || !isKnown(stated, known);
  if (stated === undefined || isOfWhole)
    return [{ value: undefined, cost: 0 }, ...guessedSizes(known, state), ...fixedCount(state)];
  const isFew = areFew(stated);
  return [
    { value: stated, cost: isFew ? 1 : 0 },
    { value: undefined, cost: isFew ? 0 : COSTS.unused },
    ...guessedSizes(known, state),
  ];
}

/** A board has as many rows in every sample. One sample alone does not show that. */
function fixedCount({ cursors, tests }: PartialShape): Priced<Formula>[] {
  const [rows, ...others] = new Set(cursors.map((cursor) => cursor.rows.length - cursor.at));
  return rows > 2 && others.length === 0 && !tests
    ? [{ value: String(rows), cost: COSTS.fixedCount, isGuess: true }]
    : [];
}

/** "Two lines" more often hold an item each than the same items twice. */
function areFew(rows: Formula | undefined): boolean {
  return /^[2-4]$/.test(textOf(rows ?? '1'));
}

/** Whether only a sample can bear it out. */
function isOpenToDoubt(item: Item): boolean {
  return (item.isDoubtful === true && !item.countsTests) || isNameless(item) || areFew(item.rows);
}

function sizesFor(
  { size, length, name, kind }: Item,
  known: readonly string[],
  state: PartialShape,
): Priced<Formula | undefined>[] {
  const stated = size && isKnown(size, known) ? [{ value: size, cost: 0 }] : [];
  const spaced =
    kind === 'word' && length && length !== '1' && isKnown(length, known) ? [{ value: length, cost: 2 }] : [];
  const mayBeList = size !== undefined || /^\?|_i$/.test(name);
  const width = state.cursors[0]?.rows.at(state.cursors[0].at)?.length ?? 0;
  const fixed = width > 1 ? [{ value: String(width), cost: COSTS.unstated + 3, isGuess: true }] : [];
  return [
    ...stated,
    { value: undefined, cost: size ? COSTS.unused : 0 },
    ...spaced,
    ...(mayBeList ? [...guessedSizes(known, state), ...fixed] : []),
  ];
}

function guessedSizes(known: readonly string[], { cursors, tests }: PartialShape): Priced<Formula>[] {
  if (cursors.length === 0) return [];
  const names = known.filter((name) => name !== tests?.count).slice(-MOST_SIZES);
  // Samples do not fit by chance where they count to three, and no other name would fit as well.
  const isBorneOut = (name: string): boolean =>
    cursors.some(({ values }) => (values.get(name) ?? 0) > 2) &&
    names.every((other) => other === name || cursors.some(({ values }) => values.get(other) !== values.get(name)));
  return names.flatMap((name) => [
    { value: name, cost: COSTS.unstated, isGuess: !isBorneOut(name) },
    { value: plus(name, -1), cost: COSTS.unstated + 1, isGuess: true },
  ]);
}

/** The ways to read the next row of the samples with nothing to go on. */
function* inventedSteps(state: PartialShape, { items }: Outline): Generator<ShapeStep> {
  const cursor = state.cursors.find(({ rows, at }) => at < rows.length);
  if (!cursor) return;
  const slot = (place: number | string, size?: Formula): Slot => ({
    item: { name: `?${state.parts.length}.${place}`, line: -1 },
    size,
  });
  const singles = (width: number, prefix: string = ''): Slot[] => listOf(width, (place) => slot(prefix + place));
  const width = cursor.rows[cursor.at].length;
  const sizes = guessedSizes(singlesOf(state), state);
  const lines: Priced<ShapeLine[]>[] = [
    ...sizes.map(({ value, cost }) => ({
      value: [{ slots: [slot(0, value)] }],
      cost: cost + (width < 3 ? 1 : 0) + (typeof value === 'string' ? 0 : 2),
    })),
    {
      value: [{ slots: width > WIDEST_LINE / 2 ? [slot(0, String(width))] : singles(width) }],
      cost: 2 + Math.min(width, 7),
    },
    { value: [{ slots: [slot(0), slot(1, slot(0).item.name)] }], cost: 7 },
  ];
  const rest = state.cursors.flatMap(({ rows, at }) => rows.slice(at, at + ROWS_TO_SEE_KINDS));
  const widths = [...new Map(rest.map((row) => [row[0], row.length]))].sort();
  const queries = widths
    .slice(0, MOST_QUERIES)
    .map(([opening, length]) => ({ opening, slots: singles(Math.min(length - 1, WIDEST_LINE), `${opening}.`) }));
  const hasKinds =
    widths.length > 1 && widths.length <= MOST_QUERIES && widths.every(([opening]) => /^(\d|[^\d"]+)$/.test(opening));

  const extra = items.length > 0 ? COSTS.invented : 0;
  const step = (count: Formula | undefined, { value, cost }: Priced<ShapeLine[]>, more: number): ShapeStep => ({
    value: { count, lines: value },
    cost: cost + more + extra,
    isGuess: true,
    items: 0,
  });
  for (const line of lines) yield step(undefined, line, 0);
  for (const count of sizes)
    for (const line of hasKinds ? [...lines, { value: queries, cost: 7 }] : lines)
      yield step(count.value, line, count.cost - 1);
}

/** The names that a later size may use. */
function singlesOf({ parts }: InputShape): string[] {
  return parts
    .flatMap(({ count, lines }) => (count ? [] : lines[0].slots))
    .flatMap(({ item, size }) => (size || item.kind === 'word' ? [] : [item.name]));
}

function isKnown(formula: Formula | undefined, known: readonly string[]): boolean {
  return namesIn(formula).every((name) => known.includes(name));
}
