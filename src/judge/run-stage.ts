import { type CaseKit, type Stage, type StageId, caseCountOf } from '../core/exam';
import type { Usage } from '../core/runs';
import { LANES, type Pace, type Referee } from './referee';
import type { StageResult } from './report';
import { TestQueue } from './test-queue';
import { type Trial, hasAnswered } from './trial';
import { isOverLimit } from './verdicts';

/** These have many short runs, which can go side by side. Long runs would distort each other's times. */
const LIGHT_STAGES: readonly StageId[] = ['small', 'random'];
/** A short run that hangs is cut off after this share of the limit, and then gets the whole limit alone. */
const LIGHT_LEASH = 0.1;

export interface StageOutcome<Case> {
  readonly result: StageResult;
  /** The first run that was only too large, and the fault that ended the stage. */
  readonly failures: readonly Trial<Case>[];
}

/** Runs a stage's tests until one fails or its time is up. CPU time and memory are the worst run's. */
export async function runStage<Case>(
  referee: Referee<Case>,
  kit: CaseKit<Case>,
  stage: Stage<Case>,
  hasTime: () => boolean,
  onProgress: (result: StageResult) => void = () => undefined,
): Promise<StageOutcome<Case>> {
  const queue = new TestQueue(stage, kit, hasTime);
  const failures: Trial<Case>[] = [];
  let result: StageResult = { id: stage.id, correct: 0, unverified: 0, isComplete: false };
  function record(trial: Trial<Case>): void {
    result = tallied(result, trial);
    onProgress(result);
  }
  function isSuspect(trial: Trial<Case>): boolean {
    const isKnown = isOnlyTooLarge(trial) && failures.length > 0;
    if (trial.fault === undefined || isKnown) record(trial);
    return trial.fault !== undefined && !isKnown;
  }

  onProgress(result);
  while (failures.every(isOnlyTooLarge)) {
    const pace: Pace = LIGHT_STAGES.includes(stage.id)
      ? { lanes: LANES, seconds: referee.leash(LIGHT_LEASH) }
      : { lanes: 1, seconds: referee.seconds };
    const { found, unjudged } = await referee.findFirst(queue.due(), pace, isSuspect);
    if (!found) break;
    queue.putBack(unjudged);
    const trial = await referee.retimed(found, pace);
    if (isOverLimit(trial.fault) && caseCountOf(trial.test) > kit.perFile.timed) {
      // The limits are only held against a modest file.
      queue.cutTo(kit.perFile.timed);
      queue.putBack([trial.test]);
      continue;
    }
    record(trial);
    if (trial.fault) failures.push(trial);
  }
  const fault = leadingFailure(failures)?.fault;
  return { result: { ...result, fault, isComplete: !fault && queue.isEmpty() }, failures };
}

/** Such a program answers promptly, so the search for a wrong answer can go on. */
export function isOnlyTooLarge(trial: Trial): boolean {
  return trial.fault === 'memory-limit' && hasAnswered(trial);
}

/** A mistake leads the report. Of two broken limits, the one that broke on the easier test does. */
export function leadingFailure<Failure extends Trial>(failures: readonly Failure[]): Failure | undefined {
  return failures.find(({ fault }) => !isOverLimit(fault)) ?? failures.at(0);
}

export function worstUsage(usages: readonly Usage[]): Usage {
  const worst = (key: keyof Usage): number | undefined => {
    const measured = usages.flatMap((usage) => usage[key] ?? []);
    return measured.length > 0 ? Math.max(...measured) : undefined;
  };
  return { cpuMs: worst('cpuMs'), peakKb: worst('peakKb') };
}

function tallied(result: StageResult, trial: Trial): StageResult {
  const answered = hasAnswered(trial) && !trial.isVoid ? caseCountOf(trial.test) : 0;
  const counter = trial.expected === undefined ? 'unverified' : 'correct';
  return { ...result, [counter]: result[counter] + answered, ...worstUsage([result, trial.run]) };
}
