// Cuts an output down to the part where it goes wrong, and marks the wrong words.
import { wordsOf } from './output-text';

const MOST_COLUMNS = 160;
/** How many words and gaps of a long line are shown before its first wrong word. */
const LEAD = 4;

/** A stretch of an output, with its wrong words marked. */
export interface MarkedText {
  readonly pieces: readonly Piece[];
  /** Counted from 1. */
  readonly firstLine: number;
  readonly isCut: boolean;
  /** In the expected output, the marked words are the right ones. */
  readonly isExpected?: boolean;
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
    // Half of a number would look like another number, so only a word that could never fit is cut.
    if (text.length <= room || isWrong || text.length > MOST_COLUMNS / 2)
      kept.push({ text: text.slice(0, Math.max(room, MOST_COLUMNS / 2)), isWrong });
    if ((room -= text.length) < 0) return [...kept, plain('…')];
  }
  return kept;
}

function plain(text: string): Piece {
  return { text, isWrong: false };
}
