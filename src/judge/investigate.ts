// The second step of a check: from a failure to the smallest input that shows it, and what else can be seen there.
import { setTimeout as delay } from 'node:timers/promises';
import { isFromDoubtfulFormat } from '../core/doubts';
import { ignore } from '../core/log';
import { type Diagnosis, diagnoseCrash, diagnoseSanitized } from './diagnosis/diagnose';
import { type Care, answerDoubtOf } from './evidence';
import type { CheckContext } from './context';
import type { Failure } from './failures';
import { measureGrowth } from './growth';
import { addsUp, resultOf } from './output';
import type { Referee } from './referee';
import { everDiffers } from './repeating';
import type { Searched } from './search';
import { type Shrunk, shrink } from './shrink';
import { LANES } from './side-by-side';
import { digest, testOf } from './test';
import type { Trend } from './trend';
import { type AnyTrial, type Trial, hasAnswered, hasFailed } from './trial';
import { isOverLimit } from './verdicts';

/** A failure is shown anew this often while it shrinks. A large one waits longer, and so does one that is slow to confirm. */
const REDRAW = { ms: 250, bytesPerMs: 2000, timesItsCost: 5 };
/** The solution is run again up to this often, to see whether it varies. Few runs will do, since only a note rests on them. */
const MOST_REPEATS_OF_SOLUTION = 10;
/** How long a known failure waits for the sanitized copy to be built, by whether that is likely to name a line. */
const GRACE_MS = { promising: 10_000, other: 1000 };

export interface Investigation {
  readonly failure: Failure;
  /** It is `forgone` where it would turn a verdict into a suspicion, and `by-chance` if only other inputs were tried. */
  readonly shrinking: Shrunk['ending'] | 'not-tried' | 'forgone' | 'by-chance';
  readonly trend?: Trend;
  readonly isErratic?: boolean;
  readonly passesAlone?: boolean;
  readonly diagnosis?: Diagnosis;
  /** The sanitized copy's run on the same input, which may still be waiting for its build. */
  readonly strictTrial?: Promise<Trial | undefined>;
}

export type OnStep = (phase: 'shrinking' | 'timing', failure: Failure) => void;

/**
 * `onStep` hears of the failure at once, and now and then of a smaller input.
 * Undefined if the answer that the failure rests on has been taken back meanwhile.
 */
export function investigate(
  context: CheckContext,
  searched: Searched,
  found: Failure,
  onStep: OnStep,
): Promise<Investigation | undefined> {
  return new Investigator(context, searched, onStep).follow(found);
}

/** What the sanitized copy finds on the input of a wrong answer or a crash. */
export async function locate(
  { sanitized, build }: CheckContext,
  { failure: { fault }, isErratic, strictTrial }: Investigation,
  onStart: () => void,
): Promise<Diagnosis | undefined> {
  const isCrash = fault === 'runtime-error';
  if (!strictTrial) return undefined;
  onStart();
  const isPromising = isCrash || isErratic === true || build.log.includes('uninitialized]');
  const grace = delay(isPromising ? GRACE_MS.promising : GRACE_MS.other, undefined, { ref: false });
  const trial = (await Promise.race([sanitized?.(), grace])) && (await strictTrial);
  return trial && (trial.fault || isCrash) ? diagnoseSanitized(trial.run, build.files) : undefined;
}

class Investigator {
  constructor(
    private readonly context: CheckContext,
    private readonly searched: Searched,
    private readonly onStep: OnStep,
  ) {}

  async follow(found: Failure): Promise<Investigation | undefined> {
    if (answerDoubtOf(found)) return this.ofDoubtfulOutput(found);
    void this.context.sanitized?.();
    if (found.fault === 'undefined-behavior') return this.ofUndefinedBehavior(found);
    return found.fault === 'time-limit' ? this.ofTimeout(found) : this.ofMistake(found);
  }

  /** Later answers may have cleared up the doubt, as when they show that an empty answer is meant. */
  private async ofDoubtfulOutput(found: Failure): Promise<Investigation | undefined> {
    const again = await this.context.referee.judgeAgain(found);
    if (!hasFailed(again)) return undefined;
    const failure = { ...again, stage: found.stage };
    return answerDoubtOf(failure) ? asFound(failure) : this.follow(failure);
  }

  private async ofMistake(found: Failure): Promise<Investigation | undefined> {
    const { problem, referee, sanitized, build, signal } = this.context;
    const isShrinkable =
      found.fault === 'memory-limit'
        ? found.stage.overLimit === 'shrink'
        : !found.mismatch || (await problem.oracle.canJudgeAny());
    const seen = isShrinkable ? await this.shrunk(referee, found, referee.shortLimit(0.1), 'quick') : asFound(found);
    if (!seen) return undefined;
    const { failure } = seen;
    if (isOverLimit(failure.fault) || failure.run.stoppedFor) return seen;

    const mayHaveLine = failure.fault === 'wrong-answer' || failure.fault === 'runtime-error';
    const strictTrial = mayHaveLine ? sanitized?.().then((copy) => copy?.referee.try(failure.test)) : undefined;
    // The check may be over before it is wanted.
    strictTrial?.catch(ignore);
    const [isErratic] = await Promise.all([
      this.variesBetweenRuns(failure),
      failure.mismatch && problem.oracle.assertReliable?.(failure.test, signal),
    ]);
    return {
      ...seen,
      isErratic,
      strictTrial,
      passesAlone: !isErratic && (await this.eachPassesAlone(failure)),
      diagnosis: failure.fault === 'runtime-error' ? diagnoseCrash(failure.run, build) : undefined,
    };
  }

  private async ofUndefinedBehavior(found: Failure): Promise<Investigation | undefined> {
    const { referee, sanitized, build } = this.context;
    const { referee: strict = referee } = (await sanitized?.()) ?? {};
    const seen = await this.shrunk(strict, found, strict.shortLimit(0.1), 'full');
    if (!seen) return undefined;
    // The real build may show a plainer fault on this input.
    const { stage, fault } = found;
    const real = await referee.try(seen.failure.test);
    if (hasFailed(real) && !hasAnswered(real)) return this.follow({ ...real, stage });
    const diagnosis = diagnoseSanitized(seen.failure.run, build.files);
    const run = { ...real.run, stderr: diagnosis?.report ?? '' };
    return { ...seen, failure: { ...real, stage, fault, run }, diagnosis };
  }

  /** Slowness is explained by its growth. A hang is shrunk under a short time limit, and then confirmed once. */
  private async ofTimeout(found: Failure): Promise<Investigation> {
    const { referee } = this.context;
    if (found.stage.overLimit === 'report' || found.test.ifSlow) return asFound(found);
    this.onStep('timing', found);
    const trend = found.run.stoppedFor === 'deadlock' ? undefined : await measureGrowth(this.context, found.test);
    const unshrunk = { ...asFound(found), trend };
    // A generator climbs to its largest inputs, so smaller ones of this kind have just passed.
    const isLargeOnPurpose = found.test.offers !== undefined && !found.stage.isLight;
    if ((trend && trend.kind !== 'abrupt') || !found.run.stoppedFor || isLargeOnPurpose) return unshrunk;

    const seen = await this.shrunk(referee, found, referee.shortLimit(0), 'full');
    if (!seen || seen.failure.test === found.test) return { ...unshrunk, ...seen };
    const { fault, stage } = found;
    const confirmed = await referee.try(seen.failure.test);
    return confirmed.fault === fault ? { ...seen, failure: { ...confirmed, fault, stage } } : unshrunk;
  }

  /** Undefined if the answer to `found` has been taken back meanwhile. */
  private async shrunk(
    referee: Referee,
    found: Failure,
    shortLimit: number,
    care: Care,
  ): Promise<Investigation | undefined> {
    const { model } = this.context.problem;
    const { fault, test, run, stage } = found;
    if (test.cases.length === 0 && !test.offers) return asFound(found);
    if (!test.offers && test.legality === 'sure' && isFromDoubtfulFormat(model.legality))
      return { failure: found, shrinking: 'forgone' };
    this.onStep('shrinking', found);
    const deadline = Date.now() + stage.shrinkSeconds * 1000;
    // What it needed for the first failure, it may need for the next.
    const patience = fault === 'time-limit' ? shortLimit : Math.max(shortLimit, (2 * run.wallMs) / 1000);
    const { trial, ending } = await shrink(referee, model, found, {
      pace: { lanes: LANES, seconds: Math.min(patience, referee.seconds), care },
      hasTime: () => Date.now() < deadline,
      // A run that was cut off early may not be a timeout.
      onSmaller: fault === 'time-limit' ? undefined : this.redrawing(referee, found),
      hasPassed: (testCase) =>
        fault !== 'undefined-behavior' && this.searched.passed.has(digest(model.print([testCase]))),
    });
    // Shrinking teaches much about the brute force, so even an answer that was audited before is audited again.
    const settled = (last: AnyTrial): Promise<Trial> =>
      last.mismatch ? referee.judgeAgain(last) : referee.confirm(last, referee.seconds);
    const smallest = likeFailure(await settled(trial), found);
    if (smallest) return { failure: smallest, shrinking: test.offers?.caveat === undefined ? ending : 'by-chance' };
    if (!likeFailure(await settled(found), found)) return undefined;
    return care === 'quick'
      ? this.shrunk(referee, found, shortLimit, 'full')
      : { failure: found, shrinking: 'gave-up' };
  }

  /** Shows a smaller failure now and then, once it is confirmed. */
  private redrawing(referee: Referee, found: Failure): (smaller: AnyTrial) => Promise<void> {
    let restsUntil = Date.now();
    return async (smaller) => {
      const start = Date.now();
      if (start < restsUntil + REDRAW.ms + smaller.test.input.length / REDRAW.bytesPerMs) return;
      const failure = likeFailure(await referee.confirm(smaller, referee.seconds), found);
      if (failure) this.onStep('shrinking', failure);
      restsUntil = Date.now() + REDRAW.timesItsCost * (Date.now() - start);
    };
  }

  private variesBetweenRuns({ test, run }: Trial): Promise<boolean> {
    return everDiffers(MOST_REPEATS_OF_SOLUTION, async () => {
      const again = await this.context.timer.try(test);
      return !isOverLimit(again.fault) && resultOf(again.run) !== resultOf(run);
    });
  }

  /** False too unless the answers show that these very cases have nothing to do with each other. */
  private async eachPassesAlone({ test: { name, cases }, answer }: Trial): Promise<boolean> {
    const { referee, problem } = this.context;
    if (!answer || cases.length < 2 || cases.length > problem.model.perFile.most) return false;
    const answers: Uint8Array[] = [];
    for (const testCase of cases) {
      const alone = problem.model.isLegal([testCase])
        ? await referee.try(testOf(problem.model, name, [testCase]))
        : undefined;
      if (!alone?.answer || alone.fault) return false;
      answers.push(alone.answer);
    }
    return addsUp(answers, answer);
  }
}

/** Undefined unless the trial has the same fault as `found`, and no doubt on its answer. */
function likeFailure(trial: Trial, { fault, stage }: Failure): Failure | undefined {
  return trial.fault === fault && !answerDoubtOf(trial) ? { ...trial, fault, stage } : undefined;
}

function asFound(failure: Failure): Investigation {
  return { failure, shrinking: 'not-tried' };
}
