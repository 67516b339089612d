import { problemOfSolution } from '../problems/recognize';
import type { Toolchains } from '../runner/toolchains';
import { type ProblemFiles, filesOf, hasAnyFile, stemBeside, stemOf } from './files';
import { isOwnProblem, ownProblemId } from './problem-id';

/** The id of the problem that a solution is for. Files of its own name count most, and then its name and its source. */
export function recognizeProblem(path: string, source: string, toolchains: Toolchains): string | undefined {
  const stem = stemOf(path);
  return hasAnyFile(filesOf(stem, toolchains)) ? ownProblemId(stem) : problemOfSolution(path, source)?.id;
}

/** The files of the solution's own name, or else those of problem `id` beside it. There may be none yet. */
export function ownProblemOf(path: string, id: string | undefined, toolchains: Toolchains): ProblemFiles {
  const named = filesOf(stemOf(path), toolchains);
  if (hasAnyFile(named) || id === undefined || !isOwnProblem(id)) return named;
  const chosen = filesOf(stemBeside(path, id), toolchains);
  return hasAnyFile(chosen) ? chosen : named;
}
