// Sets a program's answers to one input beside ours, case by case. Nothing is shrunk.
import { endedNormally } from '../core/runs';
import type { Procedure } from '../judge/check';
import { diagnoseCrash } from '../judge/diagnosis/diagnose';
import { derivedTest } from '../judge/test';
import type { CheckContext } from '../judge/context';
import { printedText } from '../judge/output';
import { reportOf } from '../judge/reporting';
import { leadingFailure } from '../judge/failures';
import { search } from '../judge/search';
import { type AnyTrial, type FailedTrial, hasFailed } from '../judge/trial';
import { verdictName } from '../judge/verdicts';
import { printedAnswers } from '../problems/output';

/** What became of one case: what was printed for it, or else what went wrong. Null if it was not reached. */
export type Mark = { readonly printed?: string; readonly fault?: string } | null;

/** Fills in `marks`, one for each of the cases. */
export function marking(path: string, cases: readonly unknown[], marks: Mark[]): Procedure {
  function mark({ test, run }: AnyTrial): void {
    const first = cases.indexOf(test.cases[0]);
    printedAnswers(printedText(run.stdout), test.cases.length).forEach((printed, index) => {
      marks[first + index] = { printed };
    });
  }

  return async (context, _, basis) => {
    const { problem, referee, build } = context;
    const stage = {
      ...problem.stageFor({ path, cases }),
      onTrial: (trial: AnyTrial) => hasEnded(trial) && mark(trial),
    };
    const searched = await search(context, { stages: [stage], extent: 'part' }, 0);
    const found = leadingFailure(searched.failures);
    if (!found) return reportOf(basis, context, searched);

    const culprit = hasEnded(found) ? undefined : await singleOut(context, found, mark);
    if (culprit) marks[cases.indexOf(culprit.test.cases.at(-1))] = { fault: verdictName(culprit.fault) };
    const failure = { ...(culprit ?? found), stage };
    const diagnosis = failure.fault === 'runtime-error' ? diagnoseCrash(failure.run, build) : undefined;
    const seen = { failure, shrinking: 'not-tried', diagnosis } as const;
    const report = reportOf(basis, context, searched, seen);
    return (await problem.annotate?.(report, seen, referee)) ?? report;
  };
}

function hasEnded({ run, fault }: AnyTrial): boolean {
  return endedNormally(run) && fault !== 'runtime-error';
}

/** A crash or a hang loses the output before it, so shorter files are run until the case at fault is the last. */
async function singleOut(
  { problem, referee }: CheckContext,
  found: FailedTrial,
  onEnded: (trial: AnyTrial) => void,
): Promise<FailedTrial | undefined> {
  const { cases } = found.test;
  const isHang = found.fault === 'time-limit';
  let [passing, shortest] = [0, found];
  while (shortest.test.cases.length - passing > 1) {
    const length = (passing + shortest.test.cases.length) >> 1;
    const trial = await referee.try(
      derivedTest(problem.model, found.test, cases.slice(0, length)),
      isHang ? referee.shortLimit(0.1) : undefined,
    );
    if (hasEnded(trial)) onEnded(trial);
    if (hasFailed(trial) && trial.fault === found.fault) shortest = trial;
    else passing = length;
  }
  // Under the short limit, a case may merely have been slow.
  const confirmed = isHang && shortest !== found ? await referee.try(shortest.test) : shortest;
  return hasFailed(confirmed) && confirmed.fault === found.fault ? confirmed : undefined;
}
