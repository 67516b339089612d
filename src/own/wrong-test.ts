// Finds the test that has failed in a sample of many. Only a brute force could answer that test alone, and there may be none.
import type { WrongTest } from '../core/cases';
import { chunks } from '../core/lists';
import { type MarkedText, markedExcerpt } from '../core/marked-text';
import { abridged, tidy, wordsOf } from '../core/output-text';
import { printTree } from '../format/print';
import { tryInput } from '../format/read';
import { roundsOf } from '../format/rounds';
import { type Format, FormatError } from '../format/syntax';
import { printedText } from '../judge/output';

const [MOST_LINES, MOST_COLUMNS] = [8, 160];

/** What is known of the way in which an input falls into tests. */
export interface TestLayout {
  readonly format?: Format;
  /** Whether a brute force has shown that the format's rounds are tests, and not rows or queries. Undefined without one. */
  readonly areRoundsTests?: boolean;
}

interface Split {
  readonly count: number;
  /** The test as an input by itself. */
  textOf(index: number): string;
}

interface ComparedTexts {
  readonly input: Uint8Array;
  readonly answer: Uint8Array;
  readonly output: Uint8Array;
}

/** Undefined unless the answer has the same number of lines for each test. Words are counted from 0. */
export function wrongTestIn(
  { input, answer, output }: ComparedTexts,
  wrongWords: readonly number[],
  { format, areRoundsTests }: TestLayout,
): WrongTest | undefined {
  if (areRoundsTests === false) return undefined;
  const tests = format ? roundsIn(printedText(input), format) : equalTestsIn(linesOf(input));
  const [right, printed] = [linesOf(answer), linesOf(output)];
  if (!tests || tests.count < 2 || right.length % tests.count !== 0) return undefined;
  let words = 0;
  const wrongLine = right.findIndex((line) => (words += wordsOf(line).length) > wrongWords[0]);
  if (wrongLine < 0) return undefined;

  const linesPerTest = right.length / tests.count;
  const index = Math.floor(wrongLine / linesPerTest);
  const start = index * linesPerTest;
  // If the output breaks its earlier lines elsewhere, its lines at this place belong to another test.
  const wordsBeforeIn = (lines: string[]): number => wordsOf(lines.slice(0, start).join(' ')).length;
  if (wordsBeforeIn(right) !== wordsBeforeIn(printed)) return undefined;
  const before = wordsBeforeIn(right);
  const inTest = wrongWords.map((word) => word - before);
  const partOf = (lines: string[]): MarkedText =>
    markedExcerpt(lines.slice(start, start + linesPerTest).join('\n'), inTest, MOST_LINES);
  return {
    number: index + 1,
    count: tests.count,
    input: abridged(tests.textOf(index), MOST_LINES, MOST_COLUMNS).text,
    expected: { ...partOf(right), isExpected: true },
    actual: partOf(printed),
    isSure: areRoundsTests === true && linesPerTest === 1,
  };
}

function roundsIn(input: string, format: Format): Split | undefined {
  const [rounds, reading] = [roundsOf(format), tryInput(format, input)];
  if (!rounds || reading instanceof FormatError) return undefined;
  const all = rounds.split(reading.tree);
  return { count: all.length, textOf: (index) => printTree(format, rounds.join([all[index]])) };
}

/** With no format, the usual layout is all there is to go by: a line with the number of tests, and then tests of equal length. */
function equalTestsIn([first, ...rest]: string[]): Split | undefined {
  const count = /^\d+$/.test(first) ? Number(first) : 0;
  if (count === 0 || rest.length === 0 || rest.length % count !== 0) return undefined;
  const tests = [...chunks(rest, rest.length / count)];
  return { count, textOf: (index) => ['1', ...tests[index]].join('\n') };
}

function linesOf(bytes: Uint8Array): string[] {
  return tidy(printedText(bytes)).split('\n');
}
