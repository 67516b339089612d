import { type MarkedOutputs, type MarkedText, markedExcerpt } from '../core/marked-text';
import { tidy, withVisibleSpaces, wordsOf } from '../core/output-text';
import { type Counterexample, type Report, apparentVerdictOf } from './report';

/** Both outputs of a failure, from the same word on. In a Presentation Error, the spaces are made visible. */
export function markedOutputs(report: Report, failure: Counterexample, mostLines: number): MarkedOutputs {
  const { expected, actual, wrongWords = [] } = failure;
  const focus = wrongWords.at(0) ?? wordsBeforeDifference(expected ?? actual, actual);
  function excerpt(output: string): MarkedText {
    const marked = markedExcerpt(output, wrongWords, mostLines, focus);
    return apparentVerdictOf(report) === 'presentation-error' ? withSpacesShown(marked, output) : marked;
  }
  return {
    expected: expected === undefined ? undefined : { ...excerpt(expected), isExpected: true },
    actual: excerpt(actual),
  };
}

function wordsBeforeDifference(expected: string, actual: string): number {
  const [right, printed] = [tidy(expected), tidy(actual)];
  if (right === printed) return 0;
  let at = 0;
  while (right[at] === printed[at]) at++;
  return Math.max(0, wordsOf(right.slice(0, at + 1)).length - 1);
}

/** An excerpt leaves out the last line break of the output, which is shown here too. */
function withSpacesShown(marked: MarkedText, output: string): MarkedText {
  const pieces = marked.pieces.map(({ text, isWrong }) => ({ text: withVisibleSpaces(text), isWrong }));
  const lastBreak = marked.goesOn || output.endsWith('\n') ? [{ text: '↵', isWrong: false }] : [];
  return { ...marked, pieces: [...pieces, ...lastBreak] };
}
