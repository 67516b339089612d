// Cuts an output down to the part where it goes wrong, and marks the wrong words.
import { tidy, withVisibleSpaces, wordsOf } from '../core/output-text';
import { type Counterexample, type Report, apparentVerdictOf } from './report';

const MOST_COLUMNS = 160;
/** How many words and gaps of a long line are shown before its first wrong word. */
const LEAD = 4;

/** A stretch of an output, with its wrong words marked. */
export interface MarkedText {
  readonly pieces: readonly Piece[];
  /** Counted from 1. */
  readonly firstLine: number;
  readonly isCut: boolean;
  /** Whether further lines follow. */
  readonly goesOn?: boolean;
}

interface Piece {
  readonly text: string;
  readonly isWrong: boolean;
}

export interface MarkedOutputs {
  readonly expected?: MarkedText;
  readonly actual: MarkedText;
}

/** Both outputs of a failure, from the same word on. In a Presentation Error, the spaces are made visible. */
export function markedOutputs(report: Report, failure: Counterexample, mostLines: number): MarkedOutputs {
  const { expected, actual, wrongWords = [] } = failure;
  const focus = wrongWords.at(0) ?? wordsBeforeDifference(expected ?? actual, actual);
  function excerpt(output: string): MarkedText {
    const marked = markedExcerpt(output, wrongWords, mostLines, focus);
    return apparentVerdictOf(report) === 'presentation-error' ? withSpacesShown(marked) : marked;
  }
  return { expected: expected === undefined ? undefined : excerpt(expected), actual: excerpt(actual) };
}

/** A few short lines of an output, from near the word `focus`. Words are counted from 0. */
export function markedExcerpt(
  output: string,
  wrongWords: readonly number[],
  mostLines: number,
  focus: number = wrongWords.at(0) ?? 0,
): MarkedText {
  const lines = output === '' ? [] : output.replace(/\r?\n$/, '').split(/\r?\n/);
  const wordsBefore = [0];
  for (const line of lines) wordsBefore.push(wordsBefore[wordsBefore.length - 1] + wordsOf(line).length);
  const focusLine = lines.findLastIndex((_, index) => wordsBefore[index] <= focus);
  const first = focusLine >= mostLines ? focusLine - 1 : 0;
  const shown = lines.slice(first, first + mostLines);
  const wrong = new Set(wrongWords);
  return {
    pieces: shown.flatMap((line, index) => [
      ...(index > 0 ? [plain('\n')] : []),
      ...piecesOf(line, wordsBefore[first + index], wrong, focus),
    ]),
    firstLine: first + 1,
    goesOn: first + shown.length < lines.length,
    isCut: shown.length < lines.length || shown.some(({ length }) => length > MOST_COLUMNS),
  };
}

function piecesOf(line: string, firstWord: number, wrong: ReadonlySet<number>, focus: number): Piece[] {
  let nextWord = firstWord;
  const all = (line.match(/[ \t\r]+|[^ \t\r]+/g) ?? []).map((text) => {
    const word = /[^ \t\r]/.test(text) ? nextWord++ : -1;
    return { text, isWrong: wrong.has(word), isInFocus: word === focus || wrong.has(word) };
  });
  const isLong = line.length > MOST_COLUMNS;
  const start = isLong ? Math.max(0, all.findIndex(({ isInFocus }) => isInFocus) - LEAD) : 0;
  const kept = start > 0 ? [plain('… ')] : [];
  let room = MOST_COLUMNS;
  for (const { text, isWrong } of all.slice(start)) {
    kept.push({ text: text.slice(0, room), isWrong });
    if ((room -= text.length) < 0) return [...kept, plain(' …')];
  }
  return kept;
}

function wordsBeforeDifference(expected: string, actual: string): number {
  const [right, printed] = [tidy(expected), tidy(actual)];
  if (right === printed) return 0;
  let at = 0;
  while (right[at] === printed[at]) at++;
  return Math.max(0, wordsOf(right.slice(0, at + 1)).length - 1);
}

function withSpacesShown({ pieces, ...rest }: MarkedText): MarkedText {
  return { ...rest, pieces: pieces.map(({ text, isWrong }) => ({ text: withVisibleSpaces(text), isWrong })) };
}

function plain(text: string): Piece {
  return { text, isWrong: false };
}
