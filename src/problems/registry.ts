import type { Problem } from '../core/problem';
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
