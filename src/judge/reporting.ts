// The last step of a check: puts what was found into a report.
import { t } from '@vscode/l10n';
import { Trouble } from '../core/trouble';
import { coverageSentence } from './coverage';
import { withoutRepeats } from './diagnosis/traces';
import { caseCountOf } from './exam';
import type { Examination } from './examination';
import { explain } from './explain';
import type { Investigation } from './investigate';
import { printedBy, printedText } from './output';
import { type Counterexample, type Report, totalOf } from './report';
import { worstUsage } from './run-stage';
import type { Searched } from './search';
import { verdictName } from './verdicts';

const MOST_EXTRA_OUTPUT = 64 * 1024;

/** What is known before anything is run. */
export type Basis = Pick<Report, 'problemId' | 'seed' | 'warnings' | 'remarks'>;

export function reportOf(
  basis: Basis,
  { exam, limits, build }: Examination,
  searched: Searched,
  seen?: Investigation,
): Report {
  const { stages, remarks, coverage, failures, samples, doubt } = searched;
  const stderr = seen ? seen.failure.run.stderr : searched.stderr;
  const common = {
    ...basis,
    stages,
    limits,
    samples,
    remarks: [...remarks, ...basis.remarks],
    stderr: stderr ? withoutRepeats(stderr) : undefined,
    ...worstUsage(stages),
  };
  if (!seen && doubt?.mismatch?.doubt) {
    const { sentence, settings } = doubt.mismatch.doubt;
    const counterexample = counterexampleOf({ failure: doubt, shrinking: 'not-tried' });
    return { ...common, verdict: 'inconclusive', notes: [sentence, doubt.mismatch.sentence], settings, counterexample };
  }
  if (!seen) return { ...common, verdict: 'accepted', coverage, notes: passNotes(searched) };

  const { fault = 'wrong-answer', test, run } = seen.failure;
  const notes = explain(seen, {
    limits,
    correct: totalOf(stages, 'correct'),
    isAlwaysTooLarge: !searched.hasKeptMemoryLimit && !run.stoppedFor,
    other: failures.at(-1),
    files: exam.files,
    language: build.language,
  });
  const failed = { ...common, location: seen.diagnosis?.location, counterexample: counterexampleOf(seen) };
  if (exam.oracle.admits(test)) return { ...failed, verdict: fault, notes };
  const reason = t(
    "This input gives {0}, but it breaks the judge's limits, so it does not show that the solution is wrong.",
    verdictName(fault),
  );
  return { ...failed, verdict: 'inconclusive', notes: [reason, ...notes] };
}

function passNotes({ coverage, stages, planned }: Searched): string[] {
  if (planned === 'whole' && totalOf(stages, 'correct') + totalOf(stages, 'unverified') === 0)
    throw new Trouble(t('No input could be run: your brute force called them all illegal.'));
  const lack =
    planned !== 'part'
      ? t('No answer was compared, so the solution may still be wrong.')
      : t('Only a whole check can accept the solution.');
  return [coverageSentence(coverage) ?? [], coverage.extent === 'part' ? lack : []].flat();
}

function counterexampleOf({ failure, shrinking }: Investigation): Counterexample {
  const { test, run, answer, stage, mismatch } = failure;
  const output = printedBy(run);
  const mostOutput = (answer?.length ?? 0) + MOST_EXTRA_OUTPUT;
  return {
    stage: stage.id,
    input: printedText(test.input),
    expected: answer && !run.dialogue ? printedText(answer) : undefined,
    actual: printedText(output.subarray(0, mostOutput)) + (output.length > mostOutput ? '…' : ''),
    dialogue: run.dialogue?.lines,
    caseCount: caseCountOf(test),
    hasWrongValue: mismatch?.kind === 'value',
    isShrunk: shrinking === 'finished',
    proof: [],
  };
}
