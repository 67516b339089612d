// Sets a program's answers to one input beside ours, case by case. Nothing is shrunk.
import { endedNormally } from '../core/runs';
import type { Procedure } from '../judge/check';
import { diagnoseCrash } from '../judge/diagnosis/diagnose';
import { testOf } from '../judge/exam';
import { printedText } from '../judge/output';
import { reportOf } from '../judge/reporting';
import { leadingFailure } from '../judge/run-stage';
import { search } from '../judge/search';
import type { Trial } from '../judge/trial';
import { verdictName } from '../judge/verdicts';
import { printedAnswers } from '../problems/output';

/** What became of one case: what was printed for it, or else what went wrong. Null if it was not reached. */
export type Mark = { readonly printed?: string; readonly fault?: string } | null;

/** Fills in `marks`, one for each of the cases. */
export function marking(path: string, cases: readonly unknown[], marks: Mark[]): Procedure {
  function mark({ test, run }: Trial): void {
    const first = cases.indexOf(test.cases[0]);
    printedAnswers(printedText(run.stdout), test.cases.length).forEach((printed, index) => {
      marks[first + index] = { printed };
    });
  }
  const hasEnded = ({ run, fault }: Trial): boolean => endedNormally(run) && fault !== 'runtime-error';

  return async (examination, _, basis) => {
    const { exam, referee, build } = examination;
    const stage = { ...exam.stageFor({ path, cases }), onTrial: (trial: Trial) => hasEnded(trial) && mark(trial) };
    const searched = await search(examination, { stages: [stage], isWhole: false }, 0);
    let failure = leadingFailure(searched.failures);
    if (!failure) return reportOf(basis, examination, searched);

    // A crash loses the output before it, so shorter files are run until the case at fault is the last.
    let passing = 0;
    while (
      (failure.fault === 'runtime-error' || failure.fault === 'output-limit') &&
      failure.test.cases.length - passing > 1
    ) {
      const { name, cases: failing } = failure.test;
      const length = (passing + failing.length) >> 1;
      const trial: Trial = await referee.try(testOf(exam.kit, name, failing.slice(0, length)));
      if (hasEnded(trial)) mark(trial);
      if (trial.fault === failure.fault) failure = { ...trial, stage };
      else passing = length;
    }
    const { test, run, fault } = failure;
    if (fault && !hasEnded(failure) && test.cases.length - passing === 1)
      marks[cases.indexOf(test.cases[0]) + passing] = { fault: verdictName(fault) };
    const diagnosis = fault === 'runtime-error' ? diagnoseCrash(run, build) : undefined;
    const seen = { failure, shrinking: 'not-tried', diagnosis } as const;
    const report = reportOf(basis, examination, searched, seen);
    return (await exam.annotate?.(report, seen, referee)) ?? report;
  };
}
