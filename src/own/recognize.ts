import { dirname } from 'node:path';
import type { Problem } from '../problems/problem';
import { problemOfSolution } from '../problems/recognize';
import type { Toolchains } from '../runner/toolchains';
import { type ProblemFiles, filesOf, hasAnyFile, onlyStemIn, stemOf } from './files';

/** The user's own problem that a solution is for: that of its name, or else the folder's only one. It may have no files yet. */
export function ownProblemOf(path: string, toolchains: Toolchains): ProblemFiles {
  const named = filesOf(stemOf(path), toolchains);
  const only = hasAnyFile(named) ? undefined : onlyStemIn(dirname(path));
  return only === undefined ? named : filesOf(only, toolchains);
}

/** Files of the solution's own name count most, then its name and its source, and then the folder's only format. */
export function recognizeProblem(path: string, source: string, toolchains: Toolchains): Problem | 'own' | undefined {
  const own = ownProblemOf(path, toolchains);
  const isThere = hasAnyFile(own);
  return isThere && own.stem === stemOf(path)
    ? 'own'
    : (problemOfSolution(path, source) ?? (isThere ? 'own' : undefined));
}
