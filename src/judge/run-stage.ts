import { setImmediate } from 'node:timers/promises';
import { chunks } from '../core/lists';
import type { Usage } from '../core/runs';
import type { Seen } from '../core/seen';
import { type Stage, type Test, caseCountOf, digest, testOf } from './exam';
import type { Examination } from './examination';
import { LANES, type Pace, type Referee } from './referee';
import type { StageResult } from './report';
import { type Trial, hasAnswered } from './trial';
import { isOverLimit } from './verdicts';

/** A short run that hangs is cut off after this share of the limit, and then gets the whole limit alone. */
const LIGHT_LEASH = 0.1;
/** So many known inputs in a row, and so many more for each that has been tried, show that there are no others. */
const REPEATS = { least: 1000, perInput: 20 };

export interface StageRun {
  readonly referee: Referee;
  /** Digests of the inputs that have been tried. Equal inputs count once. */
  readonly tried: Seen;
  readonly hasTime: () => boolean;
  readonly onTrial: (trial: Trial, soFar: StageResult) => void;
}

export interface StageOutcome {
  readonly result: StageResult;
  /** In order. Of the runs that were only too large, just the first. */
  readonly failures: readonly Trial[];
}

/** Runs a stage's tests until one fails or its time is up. CPU time and memory are the worst run's. */
export async function runStage(
  { exam: { kit }, signal }: Examination,
  stage: Stage,
  { referee, tried, hasTime, onTrial }: StageRun,
): Promise<StageOutcome> {
  let result: StageResult = { id: stage.id, correct: 0, unverified: 0, isComplete: false };
  const failures: Trial[] = [];
  /** Tests that were started, and must be run again. */
  const waiting: Test[] = [];
  let mostCases = Infinity;
  let isCutShort = false;
  let repeatsInRow = 0;
  /** An input with an answer file is run even if it is not new, since that answer may be another. */
  const repeats = new WeakSet<Test>();

  async function* offered(): AsyncGenerator<Test> {
    yield* stage.core();
    for await (const test of stage.isEndless && !hasTime() ? [] : (stage.more?.() ?? [])) {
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
      const { name, cases } = test;
      if (cases.length <= mostCases) yield test;
      else waiting.unshift(...[...chunks(cases, mostCases)].map((piece) => testOf(kit, name, piece)));
    }
  }

  function record(trial: Trial): void {
    const answered = !repeats.has(trial.test) && hasAnswered(trial) && !trial.isVoid ? caseCountOf(trial.test) : 0;
    // Known at once, since a stage may go on after it.
    result = { ...result, fault: result.fault ?? trial.fault };
    const counter = trial.isRight ? 'correct' : trial.mismatch ? 'doubtful' : 'unverified';
    result = { ...result, [counter]: (result[counter] ?? 0) + answered, ...worstUsage([result, trial.run]) };
    trial.test.onTrial?.(trial);
    stage.onTrial?.(trial);
    onTrial(trial, result);
  }
  function isSuspect(trial: Trial): boolean {
    const isKnown = isOnlyTooLarge(trial) && failures.length > 0;
    if (trial.fault === undefined || isKnown) record(trial);
    return trial.fault !== undefined && !isKnown;
  }

  while (stage.isListed || failures.every(isOnlyTooLarge)) {
    const pace: Pace = stage.isLight
      ? { lanes: LANES, seconds: referee.leash(LIGHT_LEASH), isRough: true }
      : { lanes: 1, seconds: referee.seconds };
    const { found, unjudged } = await referee.findFirst(due(), pace, isSuspect);
    if (!found) break;
    waiting.unshift(...unjudged);
    const trial = await referee.retimed(found, pace);
    if (isOverLimit(trial.fault) && trial.test.cases.length > kit.perFile.timed) {
      // The limits are only held against a modest file, so from now on longer ones are run in pieces.
      mostCases = kit.perFile.timed;
      waiting.unshift(trial.test);
      continue;
    }
    record(trial);
    if (trial.fault) failures.push(trial);
  }
  const fault = leadingFailure(failures)?.fault;
  return { result: { ...result, fault, isComplete: !fault && !isCutShort }, failures };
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
