// What the rows of the Testing view say, derived from the store alone.
import { t } from '@vscode/l10n';
import { type Progress, type Report, STAGE_IDS, type StageId, hasRun } from '../../judge/report';
import { headline, progressText, stageText, toneOf } from '../../judge/wording';
import type { Solution } from './solution-store';

export interface TestRow {
  /** Named after the methods of a TestRun. */
  readonly state: 'enqueued' | 'started' | 'passed' | 'failed' | 'errored' | 'skipped';
  readonly text: string;
}

export interface TestRows {
  readonly solution: TestRow;
  readonly stages: ReadonlyMap<StageId, TestRow>;
}

export function rowsOf(solution: Omit<Solution, 'uri' | 'problemId'>): TestRows {
  const { result, progress, isStale, wasCancelled, stageIds } = solution;
  const report = result?.report;
  const isAsked = (id: StageId): boolean => stageIds?.includes(id) ?? true;
  if (progress) {
    const state = progress.phase === 'waiting' ? 'enqueued' : 'started';
    const stages = byStage((id) => (isAsked(id) ? liveRow(progress, id) : finishedRow(report, id)));
    return { solution: { state, text: progressText(progress) }, stages };
  }
  // An earlier result still stands in the result view, but this check has shown nothing.
  if (wasCancelled) {
    const cancelled: TestRow = { state: 'skipped', text: t('cancelled') };
    return { solution: cancelled, stages: byStage((id) => (isAsked(id) ? cancelled : finishedRow(report, id))) };
  }
  const texts = [isStale && t('changed since'), report && headline(report)].filter(Boolean);
  return {
    solution: { state: report ? stateOf(report) : 'skipped', text: texts.join(' · ') || t('not checked') },
    stages: byStage((id) => finishedRow(report, id)),
  };
}

/**
 * The rows that the run of the latest check may give a state. Undefined stands for the solution's own row.
 * VS Code counts each as a test of that run, so a row that keeps an earlier pass or failure is left alone.
 */
export function rowsOfRun(solution: Omit<Solution, 'uri' | 'problemId'>): Map<StageId | undefined, TestRow> {
  const { stageIds = STAGE_IDS, result } = solution;
  const rows = rowsOf(solution);
  const stages = [...rows.stages].filter(([id, { state }]) => stageIds.includes(id) || state === 'skipped');
  const hasFailedHere = stages.some(([, { state }]) => state === 'failed' || state === 'errored');
  const isInherited =
    stageIds.length < STAGE_IDS.length &&
    ['passed', 'failed'].includes(rows.solution.state) &&
    !hasFailedHere &&
    result?.report.verdict !== 'compile-error';
  return new Map<StageId | undefined, TestRow>(isInherited ? stages : [...stages, [undefined, rows.solution]]);
}

function stateOf(report: Report): TestRow['state'] {
  // VS Code paints an error red too, which a suspicion must not be.
  if (report.verdict === 'inconclusive' && !report.suspected) return 'errored';
  return ({ good: 'passed', bad: 'failed', doubtful: 'skipped' } as const)[toneOf(report)];
}

function liveRow(progress: Progress, id: StageId): TestRow {
  const stages = 'stages' in progress ? progress.stages : [];
  const stage = stages.find((candidate) => candidate.id === id);
  if (!stage) return { state: 'enqueued', text: '' };
  if (!stage.isComplete) return { state: 'started', text: '' };
  return { state: hasRun(stage) && !stage.doubtful ? 'passed' : 'enqueued', text: stageText(stage) };
}

function finishedRow(report: Report | undefined, id: StageId): TestRow {
  const stage = report?.stages.find((candidate) => candidate.id === id);
  if (!report || !stage) return { state: 'skipped', text: t('not run') };
  const text = stageText(stage);
  if (stage.isSuspected || (!stage.fault && stage.doubtful)) return { state: 'skipped', text };
  if (stage.fault) return { state: report.verdict === 'inconclusive' ? 'errored' : 'failed', text };
  // VS Code gives a row the best state of those under it, so one tick here would tick a solution that has no verdict.
  if (hasRun(stage) && stateOf(report) === 'skipped') return { state: 'skipped', text: `✓ ${text}` };
  return { state: hasRun(stage) ? 'passed' : 'skipped', text };
}

function byStage(rowOf: (id: StageId) => TestRow): Map<StageId, TestRow> {
  return new Map(STAGE_IDS.map((id) => [id, rowOf(id)]));
}
