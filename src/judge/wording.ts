// The short phrases of a report, which every way of showing it shares.
import { t } from '@vscode/l10n';
import { countOfCases } from '../core/counts';
import { withVisibleCharacters, withVisibleSpaces } from '../core/output-text';
import type { Spoken, Usage } from '../core/runs';
import { type Progress, type Report, type SampleRun, type StageId, type StageResult, hasRun, totalOf } from './report';
import { verdictName } from './verdicts';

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
  if (report.verdict !== 'accepted') return verdictName(report.verdict);
  return { whole: verdictName('accepted'), samples: t('Samples passed'), part: t('Partly checked') }[
    report.coverage.extent
  ];
}

export function toneOf(report: Report): 'good' | 'bad' | 'doubtful' {
  if (report.verdict === 'accepted') return report.coverage.extent === 'part' ? 'doubtful' : 'good';
  return report.verdict === 'inconclusive' ? 'doubtful' : 'bad';
}

export function headline(report: Report): string {
  return report.verdict === 'accepted' ? t('{0}: {1}', titleOf(report), coverageText(report)) : titleOf(report);
}

/** How much a check without a failure has tried. */
export function coverageText({ stages }: Report): string {
  const unverified = totalOf(stages, 'unverified');
  const all = countOfCases(totalOf(stages, 'correct') + unverified);
  const tried =
    unverified === 0 ? t('{0} tried', all) : t('{0} tried, {1} of them without a known answer', all, unverified);
  const cutShort = stages.filter(({ isComplete }) => !isComplete).map(({ id }) => stageName(id));
  return cutShort.length === 0 ? tried : t('{0}; the time budget cut short {1}', tried, cutShort.join(', '));
}

export function stageText(stage: StageResult): string {
  if (!hasRun(stage)) return stage.isComplete ? t('nothing to run') : t('no time was left');
  if (stage.id === 'sanitized')
    return stage.fault ? t('found') : t('none found in {0}', countOfCases(stage.unverified));
  const { doubtful = 0 } = stage;
  const counts = [
    ...(stage.correct > 0 || stage.unverified + doubtful === 0 ? [t('{0} right', countOfCases(stage.correct))] : []),
    ...(stage.unverified > 0 ? [t('{0} run without a known answer', countOfCases(stage.unverified))] : []),
    ...(doubtful > 0 ? [t('{0} nearly right', countOfCases(doubtful))] : []),
  ].join(', ');
  const tally = stage.fault
    ? t('{0} ({1})', verdictName(stage.fault), counts)
    : stage.isComplete
      ? counts
      : t('{0} when its time ran out', counts);
  return `${tally} · ${usageText(stage)}`;
}

export function progressText(progress: Progress): string {
  switch (progress.phase) {
    case 'waiting':
      return t('Waiting for another check…');
    case 'compiling':
      return t('Compiling…');
    case 'running': {
      const [{ id, correct, unverified }] = progress.stages.slice(-1);
      const step = t(
        '{0}: {1}',
        stageName(id),
        correct + unverified > 0 ? countOfCases(correct + unverified) : t('running…'),
      );
      const finished = progress.stages.slice(0, -1);
      const isClean = finished.some(hasRun) && progress.stages.every(({ fault, doubtful }) => !fault && !doubtful);
      return isClean ? t('No mistake so far. {0}', step) : step;
    }
    case 'shrinking':
      return t('{0}. Shrinking the input…', verdictName(progress.fault));
    case 'timing':
      return t('{0}. Timing smaller inputs…', verdictName(progress.fault));
    case 'locating':
      return t('{0}. Looking for the line…', verdictName(progress.fault));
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
    case 'illegal':
      return t('Not legal');
    default:
      return verdictName(outcome);
  }
}

export function toneOfRun({ outcome }: SampleRun): ReturnType<typeof toneOf> {
  return outcome === 'right' ? 'good' : ['unknown', 'doubtful', 'illegal'].includes(outcome) ? 'doubtful' : 'bad';
}

export function speakerName({ by }: Spoken): string {
  return by === undefined ? '' : { solution: t('Your program'), interactor: t('Interactor') }[by];
}

export function usageText({ cpuMs, peakKb }: Usage): string {
  if (cpuMs === undefined || peakKb === undefined) return t('CPU time and memory not measured');
  return t('{0} ms CPU, {1} MB', Math.ceil(cpuMs), (peakKb / 1024).toFixed(1));
}

export function legalityQuestion(): string {
  return t(
    'Is this input legal? The format may lack what follows. Add each rule that is missing, and delete its UNREAD line.',
  );
}

/** An output as it should be shown, so that the difference which the verdict is about can be seen. */
export function shownOutput({ verdict }: Report, output: string): string {
  return withVisibleCharacters(verdict === 'presentation-error' ? withVisibleSpaces(output) : output);
}

/** Whether the verdict is about what the program printed. */
export function isAboutOutput({ verdict }: Report): boolean {
  return verdict === 'wrong-answer' || verdict === 'presentation-error' || verdict === 'output-limit';
}
