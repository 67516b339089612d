import type { Answer } from '../core/game';
import { listOf } from '../core/lists';
import type { BuiltInProblem } from './problem';

const LABELLED = /case ?#?(\d+)(?: ?:| )[ \t]*(?!case)(\S+?)(?=\s|$|case ?#?\d)/gi;
const BARE_ANSWER = /^(?:-?\d+|impossible)$/i;

export function answerText(answer: Answer): string {
  return answer === null ? 'Impossible' : String(answer);
}

/** The line "Case 1: 29", as POJ and HDU want it. */
export function numberedLine(answer: Answer, caseIndex: number): string {
  return `Case ${caseIndex + 1}: ${answerText(answer)}`;
}

export function printOutput({ format }: BuiltInProblem, answers: readonly Answer[]): string {
  return answers.map((answer, index) => `${format.outputLine(answer, index)}\n`).join('');
}

/** What a program printed for each case, read leniently. Undefined where it printed nothing. */
export function printedAnswers(output: string, caseCount: number): (string | undefined)[] {
  const plain = output.normalize('NFKC').replace(/\p{Cf}/gu, '');
  const labelled = [...plain.matchAll(LABELLED)];
  if (labelled.length === 0) {
    const words = plain.match(/\S+/g) ?? [];
    const areAnswers =
      words.length === caseCount || (words.length < caseCount && words.every((word) => BARE_ANSWER.test(word)));
    return listOf(caseCount, (index) => (areAnswers ? words[index] : undefined));
  }
  // Order is a better guide than the case numbers, which may be the mistake.
  if (labelled.length === caseCount) return labelled.map((match) => match[2]);
  const byNumber = new Map(labelled.map((match) => [Number(match[1]), match[2]]));
  return listOf(caseCount, (index) => byNumber.get(index + 1));
}
