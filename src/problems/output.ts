import { listOf } from '../core/lists';
import type { Answer } from '../core/game';

export function answerText(answer: Answer): string {
  return answer === null ? 'Impossible' : String(answer);
}

export function outputLine(answer: Answer, caseIndex: number): string {
  return `Case ${caseIndex + 1}: ${answerText(answer)}`;
}

export function printOutput(answers: readonly Answer[]): string {
  return answers.map((answer, index) => `${outputLine(answer, index)}\n`).join('');
}

/** What a program printed for each case, read leniently. Undefined where it printed nothing. */
export function printedAnswers(output: string, caseCount: number): (string | undefined)[] {
  const labelled = [...output.matchAll(/case ?#?(\d+)(?: ?:| )[ \t]*(\S+)/gi)];
  const words = output.match(/\S+/g) ?? [];
  if (labelled.length === 0 && words.length === caseCount) return words;
  // Order is a better guide than the case numbers, which may be the mistake.
  if (labelled.length === caseCount) return labelled.map((match) => match[2]);
  const byNumber = new Map(labelled.map((match) => [Number(match[1]), match[2]]));
  return listOf(caseCount, (index) => byNumber.get(index + 1));
}

/** The indexes of the cases whose printed value is missing or is not the answer. */
export function wrongCases(printed: readonly (string | undefined)[], answers: readonly Answer[]): number[] {
  return answers.flatMap((answer, index) => (printed[index] === answerText(answer) ? [] : index));
}
