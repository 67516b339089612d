// Lists the items of a block that pictures the input, as AtCoder's statements have.
import { type Formula, formulaOf } from './formula';
import type { Item } from './items';
import { plainText, sizeBetween } from './notation';

const CELL = /(?<name>[A-Za-z]+)(?<index>_\{[^{}]*\}|_\d+(?:[A-Za-z]\b)?|_[A-Za-z])?|(?<dots>\.\.\.|:)/g;
const LONGEST_LINE = 200;

interface Cell {
  readonly name: string;
  readonly index?: string;
  readonly size?: Formula;
  /** Whether its values are written with no space between them. */
  readonly isWord?: boolean;
}

/** Nothing, if the section has no such block. */
export function itemsInLayout(section: readonly string[]): Item[] {
  const lines = section.map((line) => plainText(line.slice(0, LONGEST_LINE))).filter((line) => line !== '');
  const start = lines.findIndex((line) => /(format|form|follows|格式[^:]*|形式[^:]*)[:.。]$/i.test(line)) + 1;
  const end = lines.findIndex((line, index) => index >= start && !isPicture(line));
  const rows = lines.slice(start, end < 0 ? undefined : end).map(cellsOf);

  const items: Item[] = [];
  for (let line = 0; line < rows.length; line++) {
    const first = rows[line];
    let last = line;
    while (last + 1 < rows.length && (rows[last + 1].length === 0 || namesOf(rows[last + 1]) === namesOf(first)))
      last++;
    const isRepeated = rows.slice(line, last).some((cells) => cells.length === 0);
    const count = isRepeated ? formulaOf(sizeBetween(first[0]?.index ?? '1', rows[last][0]?.index ?? '')) : undefined;
    items.push(...first.map((cell) => itemOf(cell, line, count)));
    if (isRepeated) line = last;
  }
  return items;
}

function itemOf({ name, index, size, isWord }: Cell, line: number, rows: Formula | undefined): Item {
  const column = size ? '' : (/[,_{ ](\d)\}?$/.exec(index ?? '')?.[1] ?? '');
  const fullName =
    rows || size ? `${name}${index?.includes(',') ? column : ''}_i` : name + (index ?? '').replace(/\W|_/g, '');
  return isWord ? { name: fullName, line, rows, kind: 'word', length: size } : { name: fullName, line, rows, size };
}

function isPicture(line: string): boolean {
  return /^[\s,]*$/.test(line.replace(CELL, '')) && !/[a-z]{3} [a-z]{2}/i.test(line);
}

function namesOf(cells: readonly Cell[]): string {
  return cells.map(({ name }) => name).join(' ');
}

/** A run such as "a_1 a_2 ... a_N" is one cell. A line of dots has none. */
function cellsOf(line: string): Cell[] {
  const cells: Cell[] = [];
  let isAfterDots = false;
  for (const { groups: { name, index, dots } = {} } of line.matchAll(CELL)) {
    const first = isAfterDots ? cells.findIndex((cell) => cell.name === name && cell.index) : -1;
    if (first >= 0) {
      const size = formulaOf(sizeBetween(cells[first].index ?? '', index ?? ''));
      cells.splice(first, Infinity, {
        ...cells[first],
        size,
        isWord: new RegExp(`[}\\d](${name}_|\\.\\.\\.${name})`).test(line),
      });
    } else if (!dots) cells.push({ name, index });
    isAfterDots = Boolean(dots);
  }
  return cells;
}
