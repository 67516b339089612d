import { setImmediate } from 'node:timers/promises';
import { chunks } from '../core/lists';
import type { Usage } from '../core/runs';
import type { Seen } from '../core/seen';
import { answerDoubtOf } from './evidence';
import type { Examination } from './examination';
import { endsSearch, isNews, leadingFailure } from './failures';
import type { Pace, Referee } from './referee';
import type { StageResult } from './report';
import { LANES, findFirst } from './side-by-side';
import type { Stage, Wanted } from './stage';
import { type Test, caseCountOf, derivedTest, digest } from './test';
import { type AnyTrial, type FailedTrial, hasAnswered, hasFailed } from './trial';
import { isOverLimit } from './verdicts';

/** A short run that hangs is cut off after this share of the limit, and then gets the whole limit alone. */
const LIGHT_LEASH = 0.1;
/** So many known inputs in a row, and so many more for each that has been tried, show that there are no others. */
const REPEATS = { least: 1000, perInput: 20 };

export interface StageRun {
  readonly referee: Referee;
  /** Digests of the inputs that have been tried. Equal inputs count once. */
  readonly tried: Seen;
  readonly wanted: Wanted;
  readonly hasTime: () => boolean;
  readonly onTrial: (trial: AnyTrial, soFar: StageResult) => void;
}

export interface StageOutcome {
  readonly result: StageResult;
  /** In order. Those that added nothing to the ones before are left out. */
  readonly failures: readonly FailedTrial[];
}

/** Runs a stage's tests until one fails or its time is up. CPU time and memory are the worst run's. */
export async function runStage(
  { exam: { kit }, signal }: Examination,
  stage: Stage,
  { referee, tried, wanted, hasTime, onTrial }: StageRun,
): Promise<StageOutcome> {
  let result: StageResult = { id: stage.id, correct: 0, unverified: 0, isComplete: false };
  const failures: FailedTrial[] = [];
  /** Tests that were started, and must be run again. */
  const waiting: Test[] = [];
  let mostCases = Infinity;
  let isCutShort = false;
  let repeatsInRow = 0;
  /** An input with an answer file is run even if it is not new, since that answer may be another. */
  const repeats = new WeakSet<Test>();

  async function* offered(): AsyncGenerator<Test> {
    yield* stage.core(wanted);
    for await (const test of stage.isEndless && !hasTime() ? [] : (stage.more?.(wanted) ?? [])) {
      isCutShort = !stage.isEndless && !hasTime();
      if (!hasTime() || repeatsInRow > REPEATS.least + REPEATS.perInput * tried.size) return;
      yield test;
    }
  }
  const source = offered();
  async function nextFresh(): Promise<Test | undefined> {
    for (let next; !(next = await source.next()).done;) {
      repeatsInRow = tried.add(digest(next.value.input)) ? 0 : repeatsInRow + 1;
      if (repeatsInRow === 0) return next.value;
      // Without this, a long row of them would hold up Cancel.
      if (repeatsInRow % 100 === 0) await setImmediate(undefined, { signal });
      repeats.add(next.value);
      if (next.value.answer) return next.value;
    }
    return undefined;
  }
  async function* due(): AsyncGenerator<Test> {
    for (let test; (test = waiting.shift() ?? (await nextFresh()));) {
      if (test.cases.length <= mostCases) yield test;
      else waiting.unshift(...piecesOf(test, mostCases));
    }
  }
  const piecesOf = (test: Test, size: number): Test[] =>
    [...chunks(test.cases, size)].map((cases) => derivedTest(kit, test, cases));

  function record(trial: AnyTrial): void {
    const counter = repeats.has(trial.test) ? undefined : counterFor(trial);
    if (counter) result = { ...result, [counter]: (result[counter] ?? 0) + caseCountOf(trial.test) };
    result = { ...result, ...faultAmong(failures), ...worstUsage([result, trial.run]) };
    if (!trial.isVoid) trial.test.onRun?.(trial.run);
    stage.onTrial?.(trial);
    onTrial(trial, result);
  }
  /** Records a trial, unless it needs a closer look. */
  function isWanted(trial: AnyTrial): boolean {
    if (isNews(trial, failures)) return true;
    // One illegal case must not cost the others in its file their turn.
    if (trial.isVoid && stage.isLight && trial.test.cases.length > 1) waiting.push(...piecesOf(trial.test, 1));
    else record(trial);
    return false;
  }

  while (stage.isListed || !failures.some(endsSearch)) {
    const pace: Pace = stage.isLight
      ? { lanes: LANES, seconds: referee.leash(LIGHT_LEASH), care: 'quick' }
      : { lanes: 1, seconds: referee.seconds, care: 'full' };
    // A lead is confirmed in its own lane, so that a false one does not stop the others.
    async function attempt(test: Test, laneSignal: AbortSignal): Promise<AnyTrial> {
      const trial = await referee.tryAt(pace, test, laneSignal);
      return isNews(trial, failures) ? referee.confirm(trial, pace.seconds, laneSignal) : trial;
    }
    const { found, unjudged } = await findFirst(due(), { lanes: pace.lanes, signal, attempt, isWanted });
    waiting.unshift(...unjudged);
    if (!found && waiting.length === 0) break;
    if (!found) continue;
    const trial = await referee.retimed(await referee.confirm(found, pace.seconds), pace);
    if (isOverLimit(trial.fault) && trial.test.cases.length > kit.perFile.timed) {
      // The limits are only held against a modest file, so from now on longer ones are run in pieces.
      mostCases = kit.perFile.timed;
      waiting.unshift(trial.test);
      continue;
    }
    if (hasFailed(trial)) failures.push(trial);
    record(trial);
  }
  return { result: { ...result, isComplete: !result.fault && !isCutShort }, failures };
}

function counterFor(trial: AnyTrial): 'correct' | 'doubtful' | 'unverified' | 'skipped' | undefined {
  if (trial.isVoid) return 'skipped';
  if (!hasAnswered(trial)) return undefined;
  return trial.isRight ? 'correct' : trial.mismatch ? 'doubtful' : 'unverified';
}

/** An output that may be right is only counted. */
function faultAmong(failures: readonly FailedTrial[]): Pick<StageResult, 'fault' | 'isSuspected'> {
  const failure = leadingFailure(failures.filter((trial) => !answerDoubtOf(trial)));
  return failure ? { fault: failure.fault, isSuspected: failure.test.legality !== 'sure' } : {};
}

export function worstUsage(usages: readonly Usage[]): Usage {
  const worst = (key: keyof Usage): number | undefined => {
    const measured = usages.flatMap((usage) => usage[key] ?? []);
    return measured.length > 0 ? Math.max(...measured) : undefined;
  };
  return { cpuMs: worst('cpuMs'), peakKb: worst('peakKb') };
}
