import { FileQueue } from './file-queue';
import type { Usage } from './meter';
import { LANES, type Referee, type Trial } from './referee';
import type { Stage, StageId } from './stages';
import { isOverLimit } from './verdicts';

export interface Failure {
  readonly trial: Trial;
  readonly stage: StageId;
  readonly fileName: string;
}

export interface StageResult extends Usage {
  readonly id: StageId;
  /** How many cases were answered correctly. */
  readonly correct: number;
  /** False after a failure, or if the time budget ended the stage early. */
  readonly isComplete: boolean;
  readonly failure?: Failure;
}

/** Runs a stage's files until one fails or its time is up. CPU time and memory are the worst run's. */
export async function runStage(
  referee: Referee,
  stage: Stage,
  budgetMs: number,
  onProgress: (correct: number) => void,
): Promise<StageResult> {
  const deadline = Date.now() + budgetMs * stage.share;
  const lanes = stage.isHeavy ? 1 : LANES;
  const { timed } = referee.problem.cases.perFile;
  const queue = new FileQueue(stage.files);

  let correct = 0;
  let usage: Usage = {};
  function record({ verdict, run, cases }: Trial): void {
    usage = worstUsage([usage, run]);
    if (verdict === 'accepted' || (isOverLimit(verdict) && !run.stoppedFor && run.code === 0)) correct += cases.length;
    onProgress(correct);
  }
  function isSuspect(trial: Trial): boolean {
    if (trial.verdict === 'accepted') record(trial);
    return trial.verdict !== 'accepted';
  }

  let failure: Failure | undefined;
  for (;;) {
    const files = queue.takeWhile(() => correct === 0 || Date.now() < deadline);
    const { found, unjudged } = await referee.findFirst(files, lanes, isSuspect);
    if (!found) break;
    queue.putBack(unjudged);
    if (isOverLimit(found.verdict) && found.cases.length > timed) {
      // The limits are only held against a modest file.
      queue.mostCases = timed;
      queue.putBack([found.cases]);
      continue;
    }
    const trial = await referee.retimed(found, lanes === 1);
    record(trial);
    if (trial.verdict === 'accepted') continue;
    const current = { trial, stage: stage.id, fileName: queue.nameOf(found.cases) };
    failure = isOnlyTooLarge(trial) ? (failure ?? current) : current;
    if (!isOnlyTooLarge(trial)) break;
  }
  return { id: stage.id, correct, isComplete: !failure && queue.isEmpty(), failure, ...usage };
}

/** Such a program answers promptly, so the search for a wrong answer can go on. */
export function isOnlyTooLarge({ verdict, run }: Trial): boolean {
  return verdict === 'memory-limit' && !run.stoppedFor && run.code === 0;
}

export function worstUsage(usages: readonly Usage[]): Usage {
  const worst = (key: keyof Usage): number | undefined => {
    const measured = usages.flatMap((usage) => usage[key] ?? []);
    return measured.length > 0 ? Math.max(...measured) : undefined;
  };
  return { cpuMs: worst('cpuMs'), peakKb: worst('peakKb') };
}
