import { wordsOf } from '../../core/output-text';
import type { MarkedText } from '../../webview/messages';

const MOST_COLUMNS = 160;
/** How many words and gaps of a long line are shown before its first wrong word. */
const LEAD = 4;

type Piece = MarkedText['pieces'][number];

/** A few short lines of an output, from near its first wrong word. */
export function markedExcerpt(output: string, wrongWords: readonly number[], mostLines: number): MarkedText {
  const lines = output === '' ? [] : output.replace(/\r?\n$/, '').split(/\r?\n/);
  const wordsBefore = [0];
  for (const line of lines) wordsBefore.push(wordsBefore[wordsBefore.length - 1] + wordsOf(line).length);
  const wrongLine = lines.findLastIndex((_, index) => wordsBefore[index] <= (wrongWords.at(0) ?? -1));
  const first = wrongLine >= mostLines ? wrongLine - 1 : 0;
  const shown = lines.slice(first, first + mostLines);
  const wrong = new Set(wrongWords);
  return {
    pieces: shown.flatMap((line, index) => [
      ...(index > 0 ? [plain('\n')] : []),
      ...piecesOf(line, wordsBefore[first + index], wrong),
    ]),
    firstLine: first + 1,
    isCut: shown.length < lines.length || shown.some(({ length }) => length > MOST_COLUMNS),
  };
}

function piecesOf(line: string, firstWord: number, wrong: ReadonlySet<number>): Piece[] {
  let word = firstWord;
  const all = (line.match(/[ \t\r]+|[^ \t\r]+/g) ?? []).map((text) => ({
    text,
    isWrong: /[^ \t\r]/.test(text) && wrong.has(word++),
  }));
  if (line.length <= MOST_COLUMNS) return all;
  const start = Math.max(0, all.findIndex(({ isWrong }) => isWrong) - LEAD);
  const kept = start > 0 ? [plain('… ')] : [];
  let room = MOST_COLUMNS;
  for (const { text, isWrong } of all.slice(start)) {
    kept.push({ text: text.slice(0, room), isWrong });
    if ((room -= text.length) < 0) return [...kept, plain(' …')];
  }
  return kept;
}

function plain(text: string): Piece {
  return { text, isWrong: false };
}
