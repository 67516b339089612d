import type { Problem } from '../problems/problem';
import type { Limits } from '../core/limits';
import { type BuildRequest, CompileError, withProgram } from './build';
import { type Counterexample, explain } from './explain';
import type { Usage } from './meter';
import { type FindAnswers, Referee, type Trial } from './referee';
import { type Failure, type StageResult, isOnlyTooLarge, runStage, worstUsage } from './run-stage';
import { shrink } from './shrink';
import type { Stage, StageId } from './stages';
import { type Verdict, isOverLimit, tidy } from './verdicts';

const SHRINK_MS = 20_000;
const REPEATS = 3;

export interface CheckRequest extends BuildRequest {
  readonly problem: Problem;
  readonly stages: readonly Stage[];
  readonly budgetSeconds: number;
  readonly findAnswers: FindAnswers;
  readonly onEvent?: (event: CheckEvent) => void;
}

export type CheckEvent =
  | { readonly type: 'compiling' }
  | { readonly type: 'running'; readonly stage: StageId; readonly correct: number }
  | { readonly type: 'finished'; readonly result: StageResult }
  | { readonly type: 'shrinking'; readonly best: Trial };

export interface Report extends Usage {
  readonly verdict: Verdict;
  /** How many cases were answered correctly. */
  readonly correct: number;
  readonly stages: readonly StageResult[];
  readonly limits?: Limits;
  readonly counterexample?: Counterexample;
  readonly compilerLog?: string;
  /** The start of what the first noisy run wrote. It is never judged. */
  readonly stderr?: string;
}

/** Checks a solution. Rejects if cancelled, which is not a verdict, or with a SetupError. */
export async function check(request: CheckRequest): Promise<Report> {
  const { problem, findAnswers, signal } = request;
  request.onEvent?.({ type: 'compiling' });
  try {
    return await withProgram(request, problem.limits, (program) =>
      judge(new Referee(problem, program, findAnswers, signal), request),
    );
  } catch (error) {
    if (error instanceof CompileError)
      return { verdict: 'compile-error', correct: 0, stages: [], compilerLog: error.log };
    throw error;
  }
}

async function judge(referee: Referee, request: CheckRequest): Promise<Report> {
  const stages: StageResult[] = [];
  let failure: Failure | undefined;
  for (const stage of request.stages) {
    const announce = (correct: number): void => request.onEvent?.({ type: 'running', stage: stage.id, correct });
    announce(0);
    const result = await runStage(referee, stage, request.budgetSeconds * 1000, announce);
    stages.push(result);
    request.onEvent?.({ type: 'finished', result });
    if (!result.failure) continue;
    const canGoOn = isOnlyTooLarge(result.failure.trial);
    if (!failure || !canGoOn) failure = result.failure;
    if (!canGoOn) break;
  }

  const correct = stages.reduce((sum, stage) => sum + stage.correct, 0);
  const counterexample = failure && (await investigate(referee, failure, correct, request));
  return {
    verdict: failure?.trial.verdict ?? 'accepted',
    correct,
    stages,
    limits: referee.program.limits,
    counterexample,
    stderr: counterexample?.stderr ?? referee.firstStderr,
    ...worstUsage(stages),
  };
}

async function investigate(
  referee: Referee,
  failure: Failure,
  correct: number,
  request: CheckRequest,
): Promise<Counterexample> {
  const onProgress = (best: Trial): void => request.onEvent?.({ type: 'shrinking', best });
  const { problem, program } = referee;
  const isLimit = isOverLimit(failure.trial.verdict);
  // Our large inputs are there to break limits, and shrinking one would only end on the borderline.
  const isWorthShrinking = !isLimit || failure.stage === 'small' || failure.stage === 'own';
  onProgress(failure.trial);
  const deadline = Date.now() + SHRINK_MS;
  const trial = isWorthShrinking ? await shrink(referee, failure.trial, deadline, onProgress) : failure.trial;

  const isQuick = !isLimit && !trial.run.stoppedFor;
  const isErratic = isQuick && (await variesBetweenRuns(referee, trial));
  const passesAlone = isQuick && !isErratic && trial.cases.length > 1 && (await eachPassesAlone(referee, trial));
  return explain(problem, program, { ...failure, trial }, { correct, isErratic, passesAlone });
}

async function variesBetweenRuns(referee: Referee, trial: Trial): Promise<boolean> {
  const started = Date.now();
  // Quick programs get many more tries, since one that is rarely right would otherwise look steady.
  for (let repeat = 0; repeat < REPEATS || (repeat < 30 && Date.now() - started < 200); repeat++) {
    const again = await referee.try(trial.cases);
    if (isOverLimit(again.verdict)) continue;
    if (again.verdict !== trial.verdict || tidy(again.run.stdout) !== tidy(trial.run.stdout)) return true;
  }
  return false;
}

async function eachPassesAlone(referee: Referee, { cases }: Trial): Promise<boolean> {
  if (cases.length > referee.problem.cases.perFile.most) return false;
  const { found } = await referee.findFirst(
    cases.map((testCase) => [testCase]).values(),
    1,
    ({ verdict }) => verdict !== 'accepted',
  );
  return found === undefined;
}
