import { blocks } from './blocks';
import { colorSquares } from './color-squares';
import type { Problem } from './problem';
import { removeBoxes } from './remove-boxes';

export const problems: readonly Problem[] = [blocks, colorSquares, removeBoxes];

export function findProblem(id: unknown): Problem | undefined {
  return problems.find((problem) => problem.id === id);
}

export function problemById(id: string): Problem {
  const problem = findProblem(id);
  if (!problem) throw new Error(`Unknown problem: ${id}`);
  return problem;
}

export function inputSuffix(problem: Problem): string {
  return `.${problem.id}.in`;
}

export function problemOfFileName(name: string): Problem | undefined {
  return problems.find((problem) => name.toLowerCase().endsWith(inputSuffix(problem)));
}
