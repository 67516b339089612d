// What the rows of the Testing view say, derived from the store alone.
import { t } from '@vscode/l10n';
import { type Progress, type Report, STAGE_IDS, type StageId, hasRun } from '../../judge/report';
import { headline, progressText, stageText, toneOf } from '../../judge/wording';
import type { Solution } from './solution-store';

export interface Row {
  /** Named after the methods of a TestRun. */
  readonly state: 'enqueued' | 'started' | 'passed' | 'failed' | 'errored' | 'skipped';
  readonly text: string;
}

export interface Rows {
  readonly solution: Row;
  readonly stages: ReadonlyMap<StageId, Row>;
}

export function rowsOf({ result, progress, isStale, wasCancelled }: Omit<Solution, 'uri' | 'problemId'>): Rows {
  if (progress) {
    const state = progress.phase === 'waiting' ? 'enqueued' : 'started';
    return { solution: { state, text: progressText(progress) }, stages: byStage((id) => liveRow(progress, id)) };
  }
  const report = result?.report;
  const texts = [isStale && t('changed since'), report && headline(report), wasCancelled && t('cancelled')].filter(
    Boolean,
  );
  return {
    solution: { state: report ? stateOf(report) : 'skipped', text: texts.join(' · ') || t('not checked') },
    stages: byStage((id) => finishedRow(report, id)),
  };
}

function stateOf(report: Report): Row['state'] {
  // VS Code paints an error red too, which a suspicion must not be.
  if (report.verdict === 'inconclusive' && !report.suspected) return 'errored';
  return ({ good: 'passed', bad: 'failed', doubtful: 'skipped' } as const)[toneOf(report)];
}

function liveRow(progress: Progress, id: StageId): Row {
  const stages = 'stages' in progress ? progress.stages : [];
  const stage = stages.find((candidate) => candidate.id === id);
  if (!stage) return { state: 'enqueued', text: '' };
  if (!stage.isComplete) return { state: 'started', text: '' };
  return { state: hasRun(stage) && !stage.doubtful ? 'passed' : 'enqueued', text: stageText(stage) };
}

function finishedRow(report: Report | undefined, id: StageId): Row {
  const stage = report?.stages.find((candidate) => candidate.id === id);
  if (!report || !stage) return { state: 'skipped', text: t('not run') };
  const text = stageText(stage);
  if (stage.isSuspected || (!stage.fault && stage.doubtful)) return { state: 'skipped', text };
  if (stage.fault) return { state: report.verdict === 'inconclusive' ? 'errored' : 'failed', text };
  // VS Code gives a row the best state of those under it, so one tick here would tick a solution that has no verdict.
  if (hasRun(stage) && stateOf(report) === 'skipped') return { state: 'skipped', text: `✓ ${text}` };
  return { state: hasRun(stage) ? 'passed' : 'skipped', text };
}

function byStage(rowOf: (id: StageId) => Row): Map<StageId, Row> {
  return new Map(STAGE_IDS.map((id) => [id, rowOf(id)]));
}
