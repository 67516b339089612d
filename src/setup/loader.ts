import type { ProblemLoader } from '../judge/check';
import { loadOwnProblem } from '../own/load-problem';
import { withCarried } from '../own/test-folder';
import { problemById } from '../problems/registry';
import { loadGame } from './load-game';
import type { ProblemRef } from './identify';
import { keptStages } from './kept-stages';

/** With a `solution`, the inputs that stand beside it are run too, and with `tests` those of that folder. */
export function loaderOf({ id, files }: ProblemRef, solution?: string, tests?: string): ProblemLoader {
  if (files)
    return {
      id,
      prepare: (builder, limits) =>
        loadOwnProblem(tests === undefined ? files : withCarried(files, tests), builder, {
          tests,
          seconds: limits?.seconds,
        }),
    };
  const problem = problemById(id);
  return {
    id,
    harness: problem.asFunction?.harness,
    prepare: ({ readSource }) => loadGame(problem, solution ? keptStages(solution, problem, readSource, tests) : []),
  };
}
