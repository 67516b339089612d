import type { Problem } from '../core/problem';
import { type Reading, hasErrors, read } from '../core/read';
import { blocks } from './blocks';
import { colorSquares } from './color-squares';

export const problems: readonly Problem[] = [blocks, colorSquares];

export function problemById(id: string): Problem {
  const problem = problems.find((candidate) => candidate.id === id);
  if (!problem) throw new Error(`Unknown problem: ${id}`);
  return problem;
}

export function inputSuffix(problem: Problem): string {
  return `.${problem.id}.in`;
}

export function problemOfFileName(name: string): Problem | undefined {
  return problems.find((problem) => name.toLowerCase().endsWith(inputSuffix(problem)));
}

/** The problem that the text is sound input for, when it was not for `problem`. */
export function betterFit(problem: Problem, reading: Reading, text: string): Problem | undefined {
  if (isSound(reading)) return undefined;
  return problems.find((other) => other !== problem && isSound(read(other, text)));
}

/** The problems that the text is legal input for, however it was pasted. */
export function soundFits(text: string): Problem[] {
  return problems.filter((problem) => isSound(read(problem, text)));
}

/** The problems that could answer the text, if only with warnings. */
export function possibleFits(text: string): Problem[] {
  return problems.filter((problem) => !hasErrors(read(problem, text)));
}

function isSound({ cases, findings }: Reading): boolean {
  return cases.length > 0 && findings.every(({ kind }) => kind === 'note');
}
