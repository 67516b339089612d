// The second step of a check: from a failure to the smallest input that shows it, and what else can be seen there.
import { setTimeout as delay } from 'node:timers/promises';
import { type Diagnosis, diagnoseCrash, diagnoseSanitized } from './diagnosis/diagnose';
import { digest, testOf } from './exam';
import type { Examination } from './examination';
import { type Trend, measureGrowth } from './growth';
import { addsUp, resultOf } from './output';
import { LANES, type Referee } from './referee';
import { leadingFailure } from './run-stage';
import type { Failure, Searched } from './search';
import { shrink } from './shrink';
import { type Trial, hasAnswered } from './trial';
import { isOverLimit } from './verdicts';

/** Quick programs get more tries, since one that is rarely right would otherwise look steady. */
const REPEATS = { least: 3, ms: 200 };
/** Only a note rests on these. */
const MOST_REPEATS_OF_SOLUTION = 10;
/** How long a known failure waits for the sanitized copy to be built, by whether that is likely to name a line. */
const GRACE_MS = { promising: 10_000, other: 1000 };

export interface Investigation {
  readonly failure: Failure;
  readonly shrinking: 'finished' | 'out-of-time' | 'not-tried';
  readonly trend?: Trend;
  readonly isErratic?: boolean;
  readonly passesAlone?: boolean;
  readonly diagnosis?: Diagnosis;
  /** The sanitized copy's run on the same input, which may still be waiting for its build. */
  readonly strictTrial?: Promise<Trial | undefined>;
}

export type OnStep = (phase: 'shrinking' | 'timing', failure: Failure) => void;

/** Undefined if nothing failed. `onStep` hears of the failure at once, and of each smaller input. */
export async function investigate(
  examination: Examination,
  searched: Searched,
  onStep: OnStep,
): Promise<Investigation | undefined> {
  const found = leadingFailure(searched.failures);
  if (found) void examination.sanitized?.();
  return found && new Investigator(examination, searched, onStep).follow(found);
}

/** What the sanitized copy finds on the input of a wrong answer or a crash. */
export async function locate(
  { sanitized, build }: Examination,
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

/** Whether a program gives another result on any of several more runs. */
export async function everDiffers(mostRepeats: number, differsAgain: () => Promise<boolean>): Promise<boolean> {
  const deadline = Date.now() + REPEATS.ms;
  for (let repeat = 0; repeat < REPEATS.least || (repeat < mostRepeats && Date.now() < deadline); repeat++)
    if (await differsAgain()) return true;
  return false;
}

class Investigator {
  constructor(
    private readonly examination: Examination,
    private readonly searched: Searched,
    private readonly onStep: OnStep,
  ) {}

  follow(found: Failure): Promise<Investigation> {
    if (found.fault === 'undefined-behavior') return this.ofUndefinedBehavior(found);
    return found.fault === 'time-limit' ? this.ofTimeout(found) : this.ofMistake(found);
  }

  private async ofMistake(found: Failure): Promise<Investigation> {
    const { exam, referee, sanitized, build, signal } = this.examination;
    const isShrinkable =
      found.fault === 'memory-limit'
        ? found.stage.overLimit === 'shrink'
        : !found.mismatch || (await exam.oracle.canJudgeAny());
    const seen = isShrinkable ? await this.shrunk(referee, found, referee.leash(0.1)) : asFound(found);
    const { failure } = seen;
    if (isOverLimit(failure.fault) || failure.run.stoppedFor) return seen;

    const mayHaveLine = failure.fault === 'wrong-answer' || failure.fault === 'runtime-error';
    const strictTrial = mayHaveLine ? sanitized?.().then((copy) => copy?.referee.try(failure.test)) : undefined;
    // The check may be over before it is wanted.
    strictTrial?.catch(() => undefined);
    const [isErratic] = await Promise.all([
      this.variesBetweenRuns(failure),
      failure.mismatch && exam.oracle.vouch?.(failure.test, signal),
    ]);
    return {
      ...seen,
      isErratic,
      strictTrial,
      passesAlone: !isErratic && (await this.eachPassesAlone(failure)),
      diagnosis: failure.fault === 'runtime-error' ? diagnoseCrash(failure.run, build) : undefined,
    };
  }

  private async ofUndefinedBehavior(found: Failure): Promise<Investigation> {
    const { referee, sanitized, build } = this.examination;
    const { referee: strict = referee } = (await sanitized?.()) ?? {};
    const seen = await this.shrunk(strict, found, strict.leash(0.1));
    // The real build may show a plainer fault on this input.
    const real = { ...(await referee.try(seen.failure.test)), stage: found.stage };
    if (!hasAnswered(real)) return this.follow(real);
    const diagnosis = diagnoseSanitized(seen.failure.run, build.files);
    const run = { ...real.run, stderr: diagnosis?.report ?? '' };
    return { ...seen, failure: { ...real, fault: found.fault, run }, diagnosis };
  }

  /** Slowness is explained by its growth. A hang is shrunk on a short leash, and then confirmed once. */
  private async ofTimeout(found: Failure): Promise<Investigation> {
    const { referee } = this.examination;
    if (found.stage.overLimit === 'report') return asFound(found);
    this.onStep('timing', found);
    const trend = found.run.stoppedFor === 'deadlock' ? undefined : await measureGrowth(this.examination, found.test);
    const unshrunk = { ...asFound(found), trend };
    if ((trend && trend.kind !== 'abrupt') || !found.run.stoppedFor) return unshrunk;

    const seen = await this.shrunk(referee, found, referee.leash(0));
    if (seen.failure.test === found.test) return { ...seen, trend };
    const confirmed = await referee.try(seen.failure.test);
    return confirmed.fault === 'time-limit' ? { ...seen, failure: { ...confirmed, stage: found.stage } } : unshrunk;
  }

  private async shrunk(
    referee: Referee,
    found: Failure,
    leash: number,
    isRough: boolean = found.fault !== 'time-limit',
  ): Promise<Investigation> {
    const { exam, signal } = this.examination;
    const { fault, test, run, stage } = found;
    if (!fault || test.cases.length === 0) return asFound(found);
    this.onStep('shrinking', found);
    const deadline = Date.now() + stage.shrinkSeconds * 1000;
    // What it needed for the first failure, it may need for the next.
    const patience = fault === 'time-limit' ? leash : Math.max(leash, (2 * run.wallMs) / 1000);
    const { trial, isFinished } = await shrink(referee, exam.kit, found, {
      pace: { lanes: LANES, seconds: Math.min(patience, referee.seconds), isRough, confirmsLater: true },
      hasTime: () => Date.now() < deadline,
      // A run that was cut off early may not be a timeout, and a warm one proves nothing yet.
      onSmaller: (smaller) =>
        fault !== 'time-limit' && !smaller.run.isWarm && this.onStep('shrinking', { ...smaller, stage }),
      hasPassed: (testCase) =>
        fault !== 'undefined-behavior' && this.searched.passed.has(digest(exam.kit.print([testCase]))),
    });
    const confirmed = (await trial.confirm?.(signal)) ?? trial;
    if (confirmed.fault !== fault) return this.shrunk(referee, found, leash, false);
    return { failure: { ...confirmed, stage }, shrinking: isFinished ? 'finished' : 'out-of-time' };
  }

  private variesBetweenRuns({ test, run }: Trial): Promise<boolean> {
    return everDiffers(MOST_REPEATS_OF_SOLUTION, async () => {
      const again = await this.examination.timer.try(test);
      return !isOverLimit(again.fault) && resultOf(again.run) !== resultOf(run);
    });
  }

  /** False too unless the answers show that these very cases have nothing to do with each other. */
  private async eachPassesAlone({ test: { name, cases }, answer }: Trial): Promise<boolean> {
    const { referee, exam } = this.examination;
    if (!answer || cases.length < 2 || cases.length > exam.kit.perFile.most) return false;
    const answers: Uint8Array[] = [];
    for (const testCase of cases) {
      const alone = exam.kit.isLegal([testCase]) ? await referee.try(testOf(exam.kit, name, [testCase])) : undefined;
      if (!alone?.answer || alone.fault) return false;
      answers.push(alone.answer);
    }
    return addsUp(answers, answer);
  }
}

function asFound(failure: Failure): Investigation {
  return { failure, shrinking: 'not-tried' };
}
