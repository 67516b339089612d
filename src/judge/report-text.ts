import { t } from '@vscode/l10n';
import { countOfCases } from '../problems/read';
import type { CheckEvent, Report } from './check';
import type { Usage } from './meter';
import type { StageResult } from './run-stage';
import { stageName } from './stages';
import { tidy, verdictName } from './verdicts';

/** The whole report as plain text. What a program printed cannot steer the terminal. */
export function reportText(report: Report, seed: number | undefined): string {
  const { counterexample: failure, limits } = report;
  const shown = (output: string): string =>
    report.verdict === 'presentation-error' ? withVisibleSpaces(output) : output;
  const sections = [
    [headline(report), ...(failure?.notes ?? [])].join('\n'),
    report.compilerLog?.trimEnd(),
    failure && section(t('Input'), failure.input),
    failure && section(t('Expected output'), shown(failure.expected)),
    failure && section(t('Your output'), shown(failure.actual)),
    failure?.proof.length && section(t('Optimal moves'), failure.proof.join('\n')),
    report.stderr && section(t('Standard error'), report.stderr),
    [
      ...report.stages.filter(hasRun).map((stage) => `${stageName(stage.id)}: ${stageText(stage)}`),
      ...(limits ? [t('Limits: {0} s, {1} MB.', limits.seconds, limits.megabytes)] : []),
      ...(limits && seed !== undefined ? [t('Seed: {0}', seed)] : []),
    ].join('\n'),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`.replace(/\r\n/g, '\n').replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

export function headline({ verdict, correct, counterexample }: Report): string {
  if (counterexample?.isLegal === false)
    return t("No verdict: {0} only outside the judge's limits", verdictName(verdict));
  return verdict === 'accepted' ? t('Accepted: {0} tried', countOfCases(correct)) : verdictName(verdict);
}

export function stageText(stage: StageResult): string {
  const tally = stage.failure
    ? t('{0} ({1} right)', verdictName(stage.failure.trial.verdict), countOfCases(stage.correct))
    : stage.isComplete
      ? t('{0} right', countOfCases(stage.correct))
      : t('{0} right when the time budget ran out', countOfCases(stage.correct));
  return `${tally} · ${usageText(stage)}`;
}

export function progressText(event: CheckEvent): string {
  switch (event.type) {
    case 'compiling':
      return t('Compiling…');
    case 'running':
      return `${stageName(event.stage)}: ${countOfCases(event.correct)}`;
    case 'finished':
      return `${stageName(event.result.id)}: ${countOfCases(event.result.correct)}`;
    case 'shrinking':
      return t('Shrinking the failing input: {0}', countOfCases(event.best.cases.length));
  }
}

export function hasRun(stage: StageResult): boolean {
  return stage.correct > 0 || stage.failure !== undefined;
}

function section(title: string, text: string): string {
  return `--- ${title} ---\n${text.replace(/\n$/, '') || t('(nothing)')}`;
}

export function usageText({ cpuMs, peakKb }: Usage): string {
  if (cpuMs === undefined || peakKb === undefined) return t('CPU time and memory not measured');
  return t('{0} ms CPU, {1} MB', Math.ceil(cpuMs), (peakKb / 1024).toFixed(1));
}

/** The two outputs as a diff should show them, if the verdict is about their difference. */
export function diffSides({
  verdict,
  counterexample: failure,
}: Report): { expected: string; actual: string } | undefined {
  if (!failure?.isLegal || (verdict !== 'wrong-answer' && verdict !== 'presentation-error')) return undefined;
  const shown = verdict === 'presentation-error' ? withVisibleSpaces : tidy;
  return { expected: shown(failure.expected), actual: shown(failure.actual) };
}

function withVisibleSpaces(output: string): string {
  return output.replaceAll(' ', '·').replaceAll('\t', '→').replace(/\r?\n/g, '↵\n');
}
