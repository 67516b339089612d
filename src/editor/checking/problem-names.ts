import { findProblem } from '../../problems/registry';

export function problemNameOf(problemId: string): string {
  return findProblem(problemId)?.name ?? problemId;
}
