import type { Subject } from '../judge/check';
import { ownExam } from '../own/exam';
import { withCarried } from '../own/test-folder';
import { problemById } from '../problems/registry';
import { gameExam } from './game-exam';
import type { ProblemRef } from './identify';
import { keptStages } from './kept-stages';

/** With a `solution`, the inputs that stand beside it are run too, and with `tests` those of that folder. */
export function subjectOf({ id, files }: ProblemRef, solution?: string, tests?: string): Subject {
  if (files)
    return {
      id,
      prepare: (workshop, limits) =>
        ownExam(tests === undefined ? files : withCarried(files, tests), workshop, { tests, seconds: limits?.seconds }),
    };
  const problem = problemById(id);
  return {
    id,
    harness: problem.asFunction?.harness,
    prepare: ({ readSource }) => gameExam(problem, solution ? keptStages(solution, problem, readSource, tests) : []),
  };
}
