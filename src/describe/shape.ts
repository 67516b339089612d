// The shape of an input, without its bounds, and how a sample is read by it.
import { type Formula, valueOf } from './formula';
import type { Item } from './items';

export interface Slot {
  readonly item: Item;
  readonly size?: Formula;
}

export interface ShapeLine {
  /** The exact text that starts it, where a part has several kinds of line. */
  readonly opening?: string;
  readonly slots: readonly Slot[];
}

/** One line, or `count` of them. */
export interface ShapePart {
  readonly count?: Formula;
  readonly lines: readonly ShapeLine[];
  /** Whether the statement does not bear out its sizes. */
  readonly isGuess?: boolean;
}

/** The parts from `from` on come again and again: `count` times, up to a closing line, or else to the end. */
export interface RepeatedParts {
  readonly from: number;
  readonly count?: string;
  readonly closing?: readonly string[];
}

export interface InputShape {
  readonly parts: readonly ShapePart[];
  readonly tests?: RepeatedParts;
}

/** A place in a sample, with the single numbers that were read before it. */
export interface SamplePlace {
  readonly rows: readonly (readonly string[])[];
  readonly at: number;
  readonly values: ReadonlyMap<string, number>;
}

export type SlotVisitor = (slot: Slot, tokens: readonly string[], values: ReadonlyMap<string, number>) => void;

export const NUMBER = /^-?\d+(\.\d+)?$/;

export function afterPart(
  { count, lines }: ShapePart,
  cursor: SamplePlace,
  visit?: SlotVisitor,
): SamplePlace | undefined {
  const rounds = valueOf(count ?? '1', cursor.values);
  if (!Number.isInteger(rounds) || rounds < 0) return undefined;
  const values = new Map(cursor.values);
  let { at } = cursor;
  for (let round = 0; round < rounds; round++) {
    // The rows of a triangle are sized by their place.
    if (count && !cursor.values.has('i')) values.set('i', round + 1);
    const row = cursor.rows[at] ?? [];
    const line = lines.find(({ opening }) => opening === undefined || opening === row[0]);
    // An empty list has no row of its own.
    const isEmpty = line?.opening === undefined && line?.slots.every(({ size }) => size && valueOf(size, values) === 0);
    if (isEmpty && rounds <= cursor.rows.length + 1) continue;
    if (!line || row.length === 0 || !readsRow(line, row, values, visit)) return undefined;
    at++;
  }
  if (count && !cursor.values.has('i')) values.delete('i');
  return { ...cursor, at, values };
}

/** Whether the sample ends as it should, given a cursor after the first test. */
export function readsRest({ parts, tests }: InputShape, first: SamplePlace, visit?: SlotVisitor): boolean {
  const end = first.rows.length - (tests?.closing ? 1 : 0);
  const body = tests ? parts.slice(tests.from) : [];
  let cursor = first;
  let rounds = 1;
  for (; cursor.at < end; rounds++) {
    const next = afterParts(body, cursor, visit);
    if (!next || next.at === cursor.at) return false;
    cursor = next;
  }
  if (tests?.closing && first.rows[end].join(' ') !== tests.closing.join(' ')) return false;
  return cursor.at === end && (!tests?.count || first.values.get(tests.count) === rounds);
}

export function visitSample(shape: InputShape, start: SamplePlace, visit: SlotVisitor): void {
  const first = afterParts(shape.parts, start, visit);
  if (first) readsRest(shape, first, visit);
}

function afterParts(parts: readonly ShapePart[], start: SamplePlace, visit?: SlotVisitor): SamplePlace | undefined {
  return parts.reduce<SamplePlace | undefined>((cursor, part) => cursor && afterPart(part, cursor, visit), start);
}

function readsRow(
  { opening, slots }: ShapeLine,
  row: readonly string[],
  values: Map<string, number>,
  visit?: SlotVisitor,
): boolean {
  let at = opening === undefined ? 0 : 1;
  for (const slot of slots) {
    const size = valueOf(slot.size ?? '1', values);
    if (!(size >= 0 && at + size <= row.length)) return false;
    if (slot.item.kind === 'number' && size > 0 && !NUMBER.test(row[at])) return false;
    visit?.(slot, row.slice(at, at + size), values);
    if (!slot.size) values.set(slot.item.name, Number(row[at]));
    at += size;
  }
  return at === row.length;
}
