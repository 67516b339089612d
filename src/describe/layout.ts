// Lists the items of a block that pictures the input, as AtCoder's statements have.
import { type Formula, apply, formulaOf, isName, plus, replaced, textOf } from './formula';
import type { Item } from './items';
import { plainText, sizeBetween } from './notation';
import { PLACEHOLDER } from './phrases/layout';
import type { ShapeLine } from './shape';

const CELL =
  /(?<name>[A-Za-z]+)(?<index>_\{(?:[^{}]|\{[^{}]*\})*\}|_\d+(?:[A-Za-z]\b)?|_[A-Za-z])?|(?<dots>\.\.\.|:|^\.$)/g;
/** What starts a line of one kind of query. */
const OPENING = /^(?:(\d)|"([^" ]+)")(?= |$)/;
const LONGEST_LINE = 200;

export interface Picture {
  readonly items: readonly Item[];
  /** The kinds of query, where they are pictured. */
  readonly queries: readonly ShapeLine[];
  /** The lines that it is made of, in plain text. */
  readonly lines: readonly string[];
}

interface LayoutCell {
  readonly name: string;
  readonly index?: string;
  readonly size?: Formula;
  /** Whether its values are written with no space between them. */
  readonly isWord?: boolean;
}

type LayoutRow = readonly LayoutCell[];

/** It has no items if the section has no such block. */
export function pictureIn(section: readonly string[]): Picture {
  const [main = [], ...others] = blocksIn(section);
  const items = itemsOf(main);
  const details = others.flat();
  const at = items.findIndex(({ name, rows }) => rows && PLACEHOLDER.test(name.replace(/_i$/, '')));
  if (at < 0) return { items, queries: [], lines: main };

  const lines = [...main, ...details];
  const { rows, line } = items[at];
  const withInPlace = (inner: readonly Item[]): Item[] => items.toSpliced(at, 1, ...inner);
  if (details.length === 0 || details.every((text) => OPENING.test(text)))
    return { items: withInPlace([{ name: '?', line, rows }]), queries: details.map(queryOf), lines };
  const inner = itemsOf(details).map((item) => ({ ...item, line: line + item.line }));
  if (details.length === 1 && !/case|test/i.test(items[at].name))
    return { items: withInPlace(inner.map((item) => ({ ...item, rows }))), queries: [], lines };
  return {
    items: withInPlace(inner).map((item) => ({ ...item, countsTests: item.name === rows })),
    queries: [],
    lines,
  };
}

/** The runs of lines that picture something. The first starts the section, or follows words on its format. */
function blocksIn(section: readonly string[]): string[][] {
  const lines = section
    .map((line) => plainText(line.slice(0, LONGEST_LINE * 4)))
    .flatMap((line) => line.split(/ (?=: :)/))
    .filter((line) => line !== '');
  const blocks: string[][] = [];
  for (const [index, line] of lines.entries()) {
    const isOpen = index > 0 && blocks.at(-1)?.at(-1) === lines[index - 1];
    const isAnnounced = index === 0 || /format|\bforms?\b|follows|type|格式|形式/i.test(lines[index - 1]);
    if (!isPicture(blocks.length > 0 ? line.replace(OPENING, '') : line)) continue;
    if (isOpen) blocks[blocks.length - 1].push(line);
    else if (isAnnounced) blocks.push([line]);
  }
  return blocks;
}

function queryOf(text: string): ShapeLine {
  const [whole = '', digit, word] = OPENING.exec(text) ?? [];
  const slots = cellsOf(text.slice(whole.length)).map((cell) => ({
    item: itemOf(cell, -1, undefined),
    size: cell.size,
  }));
  return { opening: digit ?? word, slots };
}

function itemsOf(block: readonly string[]): Item[] {
  const rows = withGroupOnce(block.map(cellsOf));
  const items: Item[] = [];
  for (let line = 0; line < rows.length; line++) {
    const first = rows[line];
    let last = line;
    while (last + 1 < rows.length && (rows[last + 1].length === 0 || namesOf(rows[last + 1]) === namesOf(first)))
      last++;
    const isRepeated = first.length > 0 && rows.slice(line, last).some((cells) => cells.length === 0);
    const count = isRepeated ? formulaOf(sizeBetween(first[0].index ?? '1', rows[last][0]?.index ?? '')) : undefined;
    const cells = count ? withRowSizes(first, rows[last]) : first;
    items.push(...cells.map((cell) => itemOf(cell, line, count)));
    if (isRepeated) line = last;
  }
  return items;
}

/** Where several lines are repeated together, such as "K_1" and "A_{1,1} ... A_{1,K_1}", the samples show how often. */
function withGroupOnce(rows: readonly LayoutRow[]): readonly LayoutRow[] {
  const dots = rows.findLastIndex(({ length }) => length === 0);
  const group = rows.slice(dots + 1).map(namesOf);
  const start = rows.findIndex(
    (_, at) => at < dots && group.every((names, offset) => namesOf(rows[at + offset]) === names),
  );
  return dots > 0 && group.length > 1 && new Set(group).size > 1 && start >= 0
    ? rows.slice(0, start + group.length)
    : rows;
}

/** A size may be given at the start of its own row, or change from row to row as in a triangle. */
function withRowSizes(first: LayoutRow, last: LayoutRow): LayoutRow {
  const [top, bottom] = [first[first.length - 1], last.at(-1)];
  const isOfTwoIndexes = first.length === 1 && last.length === 1 && top.index?.includes(',');
  if (isOfTwoIndexes && top.size && !bottom?.size) return [{ ...top, size: lessRowsBefore(top.size) }];
  if (isOfTwoIndexes && !top.size && bottom?.size) return [{ ...top, size: 'i' }];
  const ownNames = first.map(({ name }) => `${name}1`);
  const ofRow = (part: Formula): Formula | undefined =>
    isName(part) && ownNames.includes(part) ? part.replace(/1$/, '_i') : undefined;
  return first.map((cell) => ({ ...cell, size: cell.size && replaced(cell.size, ofRow) }));
}

/** N-i for a first row of N-1. */
function lessRowsBefore(size: Formula): Formula {
  const whole = /^(\w+)-1$/.exec(textOf(size))?.[1];
  return whole ? apply('-', whole, 'i') : plus(apply('-', size, 'i'), 1);
}

function itemOf({ name, index, size, isWord }: LayoutCell, line: number, rows: Formula | undefined): Item {
  const column = size ? '' : (/[,_{ ](\d)\}?$/.exec(index ?? '')?.[1] ?? '');
  const fullName =
    rows || size ? `${name}${index?.includes(',') ? column : ''}_i` : name + (index ?? '').replace(/\W|_/g, '');
  return isWord ? { name: fullName, line, rows, kind: 'word', length: size } : { name: fullName, line, rows, size };
}

function isPicture(line: string): boolean {
  return (
    line.length <= LONGEST_LINE &&
    /^[\s,]*$/.test(line.replace(CELL, '')) &&
    !/[a-z]{3} [a-z]{2}|[a-z]{3}:$/i.test(line)
  );
}

function namesOf(cells: LayoutRow | undefined): string {
  return [...new Set(cells?.map(({ name }) => name))].join(' ');
}

/** A run such as "a_1 a_2 ... a_N" is one cell. A line of dots has none. */
function cellsOf(line: string): LayoutCell[] {
  const cells: LayoutCell[] = [];
  let isAfterDots = false;
  for (const { groups: { name, index, dots } = {} } of line.matchAll(CELL)) {
    const first = isAfterDots ? cells.findIndex((cell) => cell.name === name && cell.index) : -1;
    if (first >= 0) {
      const size = formulaOf(sizeBetween(cells[first].index ?? '', index ?? ''));
      const isWord = new RegExp(`[}\\d](${name}_|\\.\\.\\.${name})`).test(line);
      cells.splice(first, Infinity, { ...cells[first], size, isWord });
    } else if (!dots) cells.push({ name, index });
    isAfterDots = Boolean(dots);
  }
  return cells;
}
