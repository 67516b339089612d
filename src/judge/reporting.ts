// The last step of a check: puts what was found into a report.
import { t } from '@vscode/l10n';
import { type InputDoubt, isFromDoubtfulFormat } from '../core/doubts';
import { ExplainedError } from '../core/errors';
import { coverageSentence } from './coverage';
import { withoutRepeats } from './diagnosis/traces';
import { weigh } from './evidence';
import type { LoadedProblem } from './loaded-problem';
import type { CheckContext } from './context';
import { explain } from './explain';
import type { Investigation } from './investigate';
import { printedBy, printedText } from './output';
import {
  type Accepted,
  type Counterexample,
  type Coverage,
  type Report,
  type SampleRun,
  hasRun,
  totalOf,
} from './report';
import { worstUsage } from './run-stage';
import type { Searched } from './search';
import { caseCountOf } from './test';
import { type Fault, verdictName } from './verdicts';

const MOST_EXTRA_OUTPUT = 64 * 1024;

/** What is known before anything is run. */
export type Basis = Pick<Report, 'problemId' | 'seed' | 'warnings' | 'remarks'>;

export function reportOf(
  basis: Basis,
  { problem, limits, build }: CheckContext,
  searched: Searched,
  seen?: Investigation,
): Report {
  const { stages, remarks, failures, samples } = searched;
  const skipped = totalOf(stages, 'skipped');
  const leftOut = skipped > 0 ? [t('Cases that were left out as illegal, or as probably illegal: {0}.', skipped)] : [];
  const stderr = seen ? seen.failure.run.stderr : searched.stderr;
  const common = {
    ...basis,
    stages,
    limits,
    samples: samples.map((run) => withDiagnosis(run, seen)),
    remarks: [...remarks, ...leftOut, ...basis.remarks],
    stderr: stderr ? withoutRepeats(stderr) : undefined,
    ...worstUsage(stages),
  };
  const finding = seen && weigh(seen.failure);
  if (!finding || finding.kind === 'nothing') return { ...common, ...passOf(problem, searched) };

  const notes = explain(seen, {
    limits,
    correct: totalOf(stages, 'correct'),
    isAlwaysTooLarge: !searched.hasKeptMemoryLimit && !seen.failure.run.stoppedFor,
    other: failures.findLast((other) => weigh(other).kind === finding.kind),
    files: problem.namedFiles,
    language: build.language,
  });
  const failed = { ...common, location: seen.diagnosis?.location, counterexample: counterexampleOf(seen) };
  if (finding.kind === 'verdict') return { ...failed, verdict: finding.fault, notes };

  const { fault, ofInput, ofAnswer } = finding;
  const suspicion = { ...failed, verdict: 'inconclusive', suspected: fault } as const;
  if (!ofAnswer) return { ...suspicion, doubt: ofInput?.kind, notes: [...illegalityNotes(ofInput, fault), ...notes] };
  const { kind, sentence, settings, location, nextStep } = ofAnswer;
  return {
    ...suspicion,
    doubt: kind,
    notes: [sentence, ...notes],
    settings,
    location,
    stderr: ofAnswer.stderr ?? common.stderr,
    nextStep,
  };
}

/** The investigation may find a better cause for a crash than the sample's own run showed, and the two must agree. */
function withDiagnosis(run: SampleRun, seen: Investigation | undefined): SampleRun {
  const isItsCrash = run.outcome === 'runtime-error' && seen?.failure.test.name === run.name;
  return isItsCrash && seen.failure.fault === run.outcome
    ? { ...run, sentence: seen.diagnosis?.sentence ?? run.sentence }
    : run;
}

/** A doubt on the format needs no note, since it stands in the heading and beside the input. */
function illegalityNotes(doubt: InputDoubt | undefined, fault: Fault): string[] {
  const name = verdictName(fault);
  if (doubt?.kind === 'over-limits')
    return [
      t(
        "This input gives {0}, but it breaks the judge's limits, so it does not show that the solution is wrong.",
        name,
      ),
    ];
  return doubt?.kind === 'misfit'
    ? [
        t(
          'This input gives {0}, but it does not fit the format, so it may not be legal. If it is, correct the format.',
          name,
        ),
      ]
    : [];
}

function passOf(
  problem: LoadedProblem,
  searched: Searched,
): Pick<Accepted, 'verdict' | 'coverage' | 'notes' | 'nextStep'> {
  const { tally, stages, planned } = searched;
  const { hasComparedAny, ours, ofGenerator, comparedUpTo, runUpTo } = tally;
  const nextStep = planned === 'whole' ? problem.stepToAccepted?.(tally) : undefined;
  if (planned === 'whole' && !stages.some(hasRun))
    throw new ExplainedError([t('No input could be run.'), nextStep?.sentence ?? []].flat().join(' '));

  function extent(): Coverage['extent'] {
    if (planned === 'part' || !hasComparedAny) return 'part';
    if (ours.compared + ofGenerator.compared === 0) return 'samples';
    return nextStep ? 'part' : 'whole';
  }
  const coverage = { extent: extent(), comparedUpTo, runUpTo };
  const lack = planned === 'part' ? t('Only a whole check can accept the solution.') : [];
  return { verdict: 'accepted', coverage, nextStep, notes: [coverageSentence(coverage) ?? [], lack].flat() };
}

function counterexampleOf({ failure, shrinking }: Investigation): Counterexample {
  const { test, run, stage, mismatch } = failure;
  // An unsound answer must not be shown as the right one, or be kept with its input.
  const answer = mismatch?.doubt?.kind === 'unsound' ? undefined : failure.answer;
  const output = printedBy(run);
  const mostOutput = (answer?.length ?? 0) + MOST_EXTRA_OUTPUT;
  return {
    stage: stage.id,
    input: printedText(test.input),
    expected: answer && !run.dialogue ? printedText(answer) : undefined,
    actual: printedText(output.subarray(0, mostOutput)) + (output.length > mostOutput ? '…' : ''),
    wrongWords: mismatch?.wrongWords,
    wrongTest: mismatch?.wrongTest,
    origin: test.file && test.name,
    dialogue: run.dialogue?.lines,
    caseCount: caseCountOf(test),
    hasWrongValue: mismatch?.kind === 'value',
    isShrunk: shrinking === 'finished',
    unread: isFromDoubtfulFormat(test.legality) ? test.legality.reasons : undefined,
    proof: [],
  };
}
