// The first step of a check: runs the stages until the solution fails.
import { t } from '@vscode/l10n';
import { endedNormally } from '../core/runs';
import { Seen } from '../core/seen';
import { Reached, type Tally } from './coverage';
import type { Examination } from './examination';
import { type Failure, endsSearch } from './failures';
import { isBlank } from './output';
import type { Plan } from './plan';
import type { Referee } from './referee';
import { type SampleRun, type StageResult, hasTried } from './report';
import { type StageOutcome, type StageRun, runStage } from './run-stage';
import { sampleRunOf } from './sample-runs';
import type { Stage } from './stage';
import { digest } from './test';
import { type AnyTrial, isConfirmed } from './trial';

/** The cases of a longer input are not small enough to come up again in shrinking. */
const SMALL_INPUT_BYTES = 4096;

export interface Searched {
  readonly stages: readonly StageResult[];
  /** In the order in which they were found. */
  readonly failures: readonly Failure[];
  readonly samples: readonly SampleRun[];
  readonly planned: Plan['extent'];
  readonly tally: Tally;
  readonly remarks: readonly string[];
  /** Digests of single cases that were answered rightly. */
  readonly passed: Pick<Seen, 'has'>;
  readonly hasKeptMemoryLimit: boolean;
  readonly hasPrinted: boolean;
  /** What the first noisy run wrote. */
  readonly stderr: string;
}

export async function search(examination: Examination, plan: Plan, budgetSeconds: number): Promise<Searched> {
  const { exam, limits, referee, hurry, onProgress } = examination;
  const deadline = Date.now() + budgetSeconds * 1000;
  let stages: StageResult[] = [];
  const failures: Failure[] = [];
  const [tried, passed, remarks] = [new Seen(), new Seen(), new Set<string>()];
  const reached = new Reached(exam.kit);
  const willSanitize = plan.stages.some(({ isSanitized }) => isSanitized);
  let hasKeptMemoryLimit = false;
  let hasPrinted = false;
  let stderr = '';
  const samples: SampleRun[] = [];

  const announce = (result: StageResult, runs?: SampleRun[]): void =>
    onProgress({ phase: 'running', stages: followedBy(stages, result), samples: runs });
  const hasFailed = (): boolean => failures.some(endsSearch);
  const hasVerdict = (): boolean => failures.some((failure) => endsSearch(failure) && failure.test.legality === 'sure');
  function note(stage: Stage, trial: AnyTrial): void {
    const { test, run } = trial;
    if (test.remark) remarks.add(test.remark);
    if (stage.isListed && isConfirmed(trial)) samples.push(sampleRunOf(trial, examination.build));
    reached.add(trial, stage.isGenerated);
    if (trial.isVoid) return;
    stderr ||= run.stderr;
    hasPrinted ||= !isBlank(run.stdout);
    hasKeptMemoryLimit ||= endedNormally(run) && (run.peakKb ?? 0) <= limits.megabytes * 1024;
    if (trial.isRight && !trial.fault && test.input.length < SMALL_INPUT_BYTES)
      for (const testCase of test.cases) passed.add(digest(exam.kit.print([testCase])));
  }

  for (const stage of plan.stages) {
    if ((hasVerdict() && !stage.isListed) || (stage.isSanitized && !examination.sanitized)) continue;
    // The samples must not wait for its build, but the other stages can run beside that.
    if (willSanitize && (!stage.isListed || samples.length > 0)) void examination.sanitized?.();
    announce({ id: stage.id, correct: 0, unverified: 0, isComplete: false });
    const stageDeadline = Date.now() + (deadline - Date.now()) * stage.share;
    const run: StageRun = {
      referee,
      tried,
      wanted: hasFailed() ? 'surely-legal' : 'any',
      hasTime: () => Date.now() < stageDeadline && !(stage.isEndless && hurry?.aborted),
      onTrial(trial, soFar) {
        note(stage, trial);
        announce(soFar, stage.isListed ? samples : undefined);
      },
    };
    const { outcome, shortfalls } = stage.isSanitized
      ? await runSanitized(examination, stage, run, announce)
      : { outcome: await runStage(examination, stage, run), shortfalls: [] };
    const mayBeEmpty = stage.isEndless || run.wanted === 'surely-legal';
    if (outcome && (!mayBeEmpty || hasTried(outcome.result))) stages = followedBy(stages, outcome.result);
    failures.push(...(outcome?.failures ?? []).map((trial) => ({ ...trial, stage })));
    const concluded = (!hasFailed() && (await stage.conclude?.())) || [];
    for (const remark of [...shortfalls, ...concluded]) remarks.add(remark);
  }
  const found = { stages, failures, samples, passed, hasKeptMemoryLimit, hasPrinted, stderr };
  return { ...found, planned: plan.extent, tally: reached.tally(), remarks: [...remarks] };
}

/** A stage that comes a second time adds to its first result. */
function followedBy(stages: readonly StageResult[], result: StageResult): StageResult[] {
  const { unverified = 0 } = stages.find(({ id }) => id === result.id) ?? {};
  return [...stages.filter(({ id }) => id !== result.id), { ...result, unverified: result.unverified + unverified }];
}

/** There is no outcome if the copy does not work. */
async function runSanitized(
  examination: Examination,
  stage: Stage,
  { wanted, hasTime }: StageRun,
  announce: (result: StageResult) => void,
): Promise<{ outcome?: StageOutcome; shortfalls: string[] }> {
  const sanitized = await examination.sanitized?.();
  let isUnfinished = false;
  const runOn = (referee: Referee): Promise<StageOutcome> =>
    runStage(examination, stage, {
      referee,
      tried: new Seen(),
      wanted,
      hasTime,
      onTrial({ run, fault }, soFar) {
        isUnfinished ||= !stage.isEndless && !fault && !endedNormally(run);
        announce(soFar);
      },
    });
  const outcome = sanitized && (await runOn(sanitized.referee));
  if (!outcome || (isUnfinished && outcome.result.unverified === 0 && !outcome.result.fault))
    return {
      shortfalls: [t("Undefined behavior was not looked for, since this compiler's checks for it do not work here.")],
    };

  const lacks = {
    all: [],
    'arrays-and-overflow': t(
      'This compiler has no sanitizer libraries. Array indexes and signed overflow were checked, but not pointers or allocated memory.',
    ),
    overflow: t(
      'This compiler has no sanitizer libraries. Signed overflow was checked, but not indexes, pointers or allocated memory.',
    ),
  };
  const skipped = isUnfinished ? t('The search for undefined behavior did not finish on some inputs.') : [];
  // The copy's time and memory mean nothing.
  const result = { ...outcome.result, cpuMs: undefined, peakKb: undefined, skipped: undefined };
  return { outcome: { ...outcome, result }, shortfalls: [lacks[sanitized.thoroughness], skipped].flat() };
}
