// Runs the stages until the solution fails.
import { type Exam, type Stage, type StageId, type Test, caseCountOf } from '../core/exam';
import { chunks, spread } from '../core/lists';
import { LANES, type Referee } from './referee';
import type { StageResult } from './report';
import { isOnlyTooLarge, runStage } from './run-stage';
import type { Trial } from './trial';

/** The part of the remaining budget after which a stage starts no more runs. Some is left to explain a timeout. */
const SHARES: Record<StageId, number> = {
  saved: 0.3,
  sample: 0.3,
  own: 0.3,
  small: 0.15,
  random: 0.3,
  sanitized: 1,
  extremes: 0.75,
};

/** How many tests of each stage the sanitized copy runs. */
const SANITIZED_TESTS: Partial<Record<StageId, number>> = {
  saved: 4,
  sample: 4,
  own: 2,
  small: 2,
  random: 1,
  extremes: 6,
};

export interface Failure<Case = unknown> extends Trial<Case> {
  readonly stage: StageId;
}

export interface Findings<Case> {
  readonly stages: readonly StageResult[];
  /** In the order in which they were found. All but the last were only too large. */
  readonly failures: readonly Failure<Case>[];
}

/** Goes on from what was found so far. */
export async function search<Case>(
  referee: Referee<Case>,
  exam: Exam<Case>,
  plan: readonly Stage<Case>[],
  soFar: Findings<Case>,
  deadline: number,
  onProgress: (stages: readonly StageResult[]) => void,
): Promise<Findings<Case>> {
  const [stages, failures] = [[...soFar.stages], [...soFar.failures]];
  for (const stage of plan) {
    if (!failures.every(isOnlyTooLarge)) break;
    const stageDeadline = Date.now() + (deadline - Date.now()) * (stage.share ?? SHARES[stage.id]);
    const hasTime = (): boolean => Date.now() < stageDeadline;
    const outcome = await runStage(referee, exam.cases, stage, hasTime, (result) => onProgress([...stages, result]));
    stages.push(outcome.result);
    failures.push(...outcome.failures.map((trial) => ({ ...trial, stage: stage.id })));
  }
  return { stages, failures };
}

/** A few tests from all over the plan, since each costs the sanitized copy several times as much. */
export function testsToSanitize<Case>(plan: readonly Stage<Case>[]): Test<Case>[] {
  return plan.flatMap(({ id, core, more = [], toSanitize: count = SANITIZED_TESTS[id] ?? 0 }) => {
    const [first = []] = core.length === 0 ? chunks(more, count) : [core];
    return spread(first, count);
  });
}

export async function searchSanitized<Case>(
  referee: Referee<Case>,
  tests: readonly Test<Case>[],
  onProgress: (result: StageResult) => void,
): Promise<{ result: StageResult; failure?: Failure<Case>; unfinished: number }> {
  let result: StageResult = { id: 'sanitized', correct: 0, unverified: 0, isComplete: false };
  let unfinished = 0;
  const { found } = await referee.findFirst(tests.values(), { lanes: LANES, seconds: referee.seconds }, (trial) => {
    if (trial.isVoid) unfinished++;
    else if (!trial.fault)
      onProgress((result = { ...result, unverified: result.unverified + caseCountOf(trial.test) }));
    return trial.fault !== undefined;
  });
  return {
    result: { ...result, fault: found?.fault, isComplete: !found && unfinished === 0 },
    failure: found && { ...found, stage: 'sanitized' },
    unfinished,
  };
}
