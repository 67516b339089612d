// The short phrases of a report, which every way of showing it shares.
import { t } from '@vscode/l10n';
import type { WrongTest } from '../core/cases';
import { countOfCases } from '../core/counts';
import { withVisibleCharacters, withVisibleSpaces } from '../core/output-text';
import type { Spoken, Usage } from '../core/runs';
import {
  type Progress,
  type Report,
  type SampleRun,
  type StageId,
  type StageResult,
  apparentVerdictOf,
  hangsOnLegality,
  hasRun,
  hasTried,
  totalOf,
} from './report';
import { type Fault, isAboutOutput, verdictName } from './verdicts';

export function stageName(id: StageId): string {
  return {
    saved: t('Saved failures'),
    sample: t('Sample'),
    own: t('Your inputs'),
    tests: t("The judge's tests"),
    small: t('Small cases'),
    random: t('Random cases'),
    extremes: t('Extremes'),
    further: t('Further search'),
    sanitized: t('Undefined behavior'),
  }[id];
}

/** The verdict in a word or two. */
export function titleOf(report: Report): string {
  if (hangsOnLegality(report)) return faultName(report.suspected, true);
  if (report.verdict !== 'accepted') return verdictName(report.verdict);
  return { whole: verdictName('accepted'), samples: t('Samples passed'), part: t('Partly checked') }[
    report.coverage.extent
  ];
}

function faultName(fault: Fault, isSuspected: boolean = false): string {
  return isSuspected ? t('{0}, if this input is legal', verdictName(fault)) : verdictName(fault);
}

export function toneOf(report: Report): 'good' | 'bad' | 'doubtful' {
  if (report.verdict === 'accepted') return report.coverage.extent === 'part' ? 'doubtful' : 'good';
  return report.verdict === 'inconclusive' ? 'doubtful' : 'bad';
}

export function headline(report: Report): string {
  return report.verdict === 'accepted' ? t('{0}: {1}', titleOf(report), coverageText(report)) : titleOf(report);
}

/** How much a check without a failure has tried. A run without an answer to compare does not count. */
export function coverageText({ stages }: Report): string {
  const compared = totalOf(stages, 'correct');
  return compared > 0 ? t('{0} tried', countOfCases(compared)) : t('no answer was compared');
}

export function stageText(stage: StageResult): string {
  if (!hasTried(stage)) return stage.isComplete ? t('nothing to run') : t('no time was left');
  if (stage.id === 'sanitized')
    return stage.fault
      ? faultName(stage.fault, stage.isSuspected)
      : t('none found in {0}', countOfCases(stage.unverified));
  const { doubtful = 0, skipped = 0 } = stage;
  const counts = [
    ...(stage.correct > 0 || stage.unverified + doubtful === 0 ? [t('{0} right', countOfCases(stage.correct))] : []),
    ...(stage.unverified > 0 ? [t('{0} run without a known answer', countOfCases(stage.unverified))] : []),
    ...(doubtful > 0 ? [t('{0} different, but perhaps right', countOfCases(doubtful))] : []),
    ...(skipped > 0 ? [t('{0} left out', countOfCases(skipped))] : []),
  ].join(', ');
  const tally = stage.fault
    ? t('{0} ({1})', faultName(stage.fault, stage.isSuspected), counts)
    : stage.isComplete
      ? counts
      : t('{0} when the search ended', counts);
  return `${tally} · ${usageText(stage)}`;
}

export function progressText(progress: Progress): string {
  switch (progress.phase) {
    case 'waiting':
      return t('Waiting for another check…');
    case 'compiling':
      return t('Compiling…');
    case 'running': {
      const { stages, running, secondsLeft } = progress;
      const count = totalOf(stages, 'correct') + totalOf(stages, 'unverified');
      const isClean =
        stages.some((stage) => stage.id !== running && hasRun(stage)) &&
        stages.every(({ fault, doubtful }) => !fault && !doubtful);
      const step = isClean
        ? t('No mistake in {0} so far', countOfCases(count))
        : t('{0}: {1}', stageName(running), t('running…'));
      if (secondsLeft === undefined) return step;
      return `${step} · ${secondsLeft > 0 ? t('{0} s left', secondsLeft) : t('finishing…')}`;
    }
    case 'shrinking':
      return t('{0}. Shrinking the input…', faultName(progress.fault, progress.isSuspected));
    case 'timing':
      return t('{0}. Timing smaller inputs…', faultName(progress.fault, progress.isSuspected));
    case 'locating':
      return t('{0}. Looking for the line…', faultName(progress.fault, progress.isSuspected));
  }
}

export function outcomeName({ outcome }: SampleRun): string {
  switch (outcome) {
    case 'right':
      return t('Passed');
    case 'unknown':
      return t('No known answer');
    case 'doubtful':
      return t('Nearly right');
    case 'different':
      return t('Different, but perhaps right');
    case 'illegal':
      return t('Not legal');
    default:
      return verdictName(outcome);
  }
}

export function toneOfRun({ outcome }: SampleRun): ReturnType<typeof toneOf> {
  return outcome === 'right'
    ? 'good'
    : ['unknown', 'doubtful', 'different', 'illegal'].includes(outcome)
      ? 'doubtful'
      : 'bad';
}

export function wrongTestName({ number, count, isSure }: WrongTest): string {
  return isSure
    ? t('Test {0} of {1} is the first that differs', number, count)
    : t('If this sample is {1} tests, test {0} is the first that differs', number, count);
}

/** The title of an output that may be shown only from some line on. */
export function fromLine(title: string, firstLine: number): string {
  return firstLine > 1 ? t('{0}, from line {1}', title, firstLine) : title;
}

export function speakerName({ by }: Spoken): string {
  return by === undefined ? '' : { solution: t('Your program'), interactor: t('Interactor') }[by];
}

export function usageText({ cpuMs, peakKb }: Usage): string {
  if (cpuMs === undefined || peakKb === undefined) return t('CPU time and memory not measured');
  return t('{0} ms CPU, {1} MB', Math.ceil(cpuMs), (peakKb / 1024).toFixed(1));
}

export function legalityQuestion(): string {
  return t('Is this input legal? It was made from the format, which is in doubt:');
}

/** An output as it should be shown, so that the difference which the verdict is about can be seen. */
export function shownOutput(report: Report, output: string): string {
  return withVisibleCharacters(apparentVerdictOf(report) === 'presentation-error' ? withVisibleSpaces(output) : output);
}

/** Whether what the program printed is the point of the report. */
export function turnsOnOutput(report: Report): boolean {
  const verdict = apparentVerdictOf(report);
  return isAboutOutput(verdict) || verdict === 'output-limit';
}
