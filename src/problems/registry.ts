import { blocks } from './blocks';
import { colorSquares } from './color-squares';
import type { BuiltInProblem } from './problem';
import { removeBoxes } from './remove-boxes';

export const problems: readonly BuiltInProblem[] = [blocks, colorSquares, removeBoxes];

export function findProblem(id: unknown): BuiltInProblem | undefined {
  return problems.find((problem) => problem.id === id);
}

export function problemById(id: string): BuiltInProblem {
  const problem = findProblem(id);
  if (!problem) throw new Error(`Unknown problem: ${id}`);
  return problem;
}

export function inputSuffix(problem: BuiltInProblem): string {
  return `.${problem.id}.in`;
}

export function problemOfFileName(name: string): BuiltInProblem | undefined {
  return problems.find((problem) => name.toLowerCase().endsWith(inputSuffix(problem)));
}
