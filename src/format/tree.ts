// An input as the values that its format reads, laid out as the format is.
import { type Int, decimalText } from './integers';
import type { Block, Either, Field, Format, Line } from './syntax';

/** Numbers and words in one input. A word counts once for every eight characters. */
export const MOST_TOKENS = 10_000_000;

/** A literal and a word are strings. */
export type Value = Int | string;
/** One entry for each item. */
export type LineValues = (Value | Value[])[];
/** One entry for each statement: a line, the rounds of a repeat, the lines of a graph, or nothing. */
export type Tree = (LineValues | Tree[] | LineValues[] | undefined)[];

/** Millions of short strings that all stay alive cost far more than their text, so lines are joined in batches. */
const LINES_PER_BATCH = 512;

export function printTree({ root }: Format, tree: Tree): string {
  let text = '';
  const batch: string[] = [];
  printBlock(root, tree, (line) => {
    if (batch.length === LINES_PER_BATCH) text += `${batch.splice(0).join('\n')}\n`;
    batch.push(line);
  });
  return batch.length > 0 ? `${text}${batch.join('\n')}\n` : '';
}

export function printBlock({ statements }: Block, tree: Tree, print: (line: string) => void): void {
  statements.forEach((statement, index) => {
    const values = tree[index];
    if (statement.kind === 'line') print(printLine(statement, values as LineValues));
    else if (statement.kind === 'either')
      print(printLine(chosenLine(statement, values as LineValues), values as LineValues));
    else if (statement.kind === 'graph')
      for (const edge of values as LineValues[]) print(printLine(statement.line, edge));
    else if (statement.kind === 'repeat') {
      for (const round of values as Tree[]) printBlock(statement.body, round, print);
      if (statement.closing.length > 0) print(statement.closing.join(' '));
    }
  });
}

export function chosenLine({ lines }: Either, [opening]: LineValues): Line {
  return lines.find(({ items: [first] }) => first.kind === 'literal' && first.text === opening) ?? lines[0];
}

export function valueText({ places }: Field, value: Value): string {
  return places && typeof value !== 'string' ? decimalText(value, places) : String(value);
}

function printLine({ items }: Line, values: LineValues): string {
  let line = '';
  for (let index = 0; index < items.length; index++) {
    const [item, value] = [items[index], values[index]];
    let text: string;
    if (item.kind === 'literal') text = item.text;
    else if (!Array.isArray(value)) text = valueText(item, value);
    else text = (item.places ? value.map((element) => valueText(item, element)) : value).join(' ');
    line += line !== '' && text !== '' ? ` ${text}` : text;
  }
  return line;
}
