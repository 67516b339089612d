// One run of a solution on one test, judged.
import { t } from '@vscode/l10n';
import type { Mismatch } from '../core/cases';
import type { Limits } from '../core/limits';
import { type Measured, type Runner, type StopReason, endedNormally, timeOf } from '../core/runs';
import { Trouble } from '../core/trouble';
import { lacksLibrary } from './diagnosis/diagnose';
import { exceptionOf, hasThreadCrashed } from './diagnosis/exceptions';
import { sanitizerFinding } from './diagnosis/sanitizer';
import type { StrictRunner } from './diagnosis/uninitialized';
import type { Judgement, Oracle, Test } from './exam';
import type { Fault } from './verdicts';

const LEAST_OUTPUT_BYTES = 4 << 20;
const UNKNOWN_OUTPUT_BYTES = 64 << 20;
/** A sanitized copy keeps much memory of its own, which is never judged. */
const SANITIZED_SPARE_MEGABYTES = 2048;

const FAULT_OF_STOP: Record<StopReason, Fault> = {
  time: 'time-limit',
  idle: 'time-limit',
  deadlock: 'time-limit',
  memory: 'memory-limit',
  output: 'output-limit',
  files: 'output-limit',
};

export interface Trial {
  readonly test: Test;
  readonly run: Measured;
  /** Undefined if the right answer is not known. */
  readonly answer?: Uint8Array;
  /** Its output was judged, and found right. */
  readonly isRight?: boolean;
  /** Undefined if nothing was wrong. */
  readonly fault?: Fault;
  /** Tells faults of one verdict apart. Shrinking keeps it. */
  readonly kind?: string;
  /** Without a fault, it is one that only some judges mind. */
  readonly mismatch?: Mismatch;
  /** The run shows nothing either way. */
  readonly isVoid?: boolean;
  /** Given if what is wrong may rest on a warm run. Judges the test by fresh runs alone. */
  readonly confirm?: (signal: AbortSignal) => Promise<Trial>;
}

/** With less time than the limit, `time-limit` only means that the run needed more than that. */
export type Attempt = (test: Test, seconds: number, signal: AbortSignal, isRough?: boolean) => Promise<Trial>;

const NOT_RUN: Measured = { code: 0, signal: null, stdout: new Uint8Array(), stderr: '', wallMs: 0 };

/** Judges as a judge does. A run that ends with wrong output is wrong first, however slow or large it was. */
export function judging(
  oracle: Pick<Oracle, 'answer' | 'judge'>,
  runner: Runner,
  { megabytes }: Limits,
  language?: string,
): Attempt {
  let isWarmTrusted = true;

  async function judged(trial: Trial, seconds: number, signal: AbortSignal): Promise<Trial> {
    const { test, run, answer } = trial;
    if (lacksLibrary(run))
      throw new Trouble(
        t(
          'The program could not start, because a DLL of its compiler is missing. Add -static to the flags, or reinstall the compiler.',
        ),
      );
    if (run.stoppedFor) return { ...trial, fault: FAULT_OF_STOP[run.stoppedFor] };
    if (!rejectionIn(run) && (!endedNormally(run) || hasThreadCrashed(run.stderr, language))) {
      const isOutOfMemory = /OutOfMemoryError|\bMemoryError|heap out of memory/.test(run.stderr);
      const kind = exceptionOf(run.stderr, language)?.split(/[:\d]/)[0];
      return isOutOfMemory ? { ...trial, fault: 'memory-limit' } : { ...trial, fault: 'runtime-error', kind };
    }
    const judgement = rejectionIn(run) ?? (await oracle.judge(test, run.stdout, answer, signal));
    const mismatch = typeof judgement === 'object' ? judgement : undefined;
    if (mismatch && !mismatch.doubt) {
      const fault = mismatch.kind === 'spacing' ? 'presentation-error' : 'wrong-answer';
      return { ...trial, fault, kind: `${mismatch.kind} ${mismatch.degree}`, mismatch };
    }
    const answered = { ...trial, mismatch, isRight: judgement === 'right' };
    if (timeOf(run) > seconds * 1000) return { ...answered, fault: 'time-limit' };
    return (run.peakKb ?? 0) > megabytes * 1024 ? { ...answered, fault: 'memory-limit' } : answered;
  }

  /** `done` is a fresh run that need not be repeated. */
  async function attempt(
    test: Test,
    seconds: number,
    signal: AbortSignal,
    isRough: boolean,
    done?: Measured,
  ): Promise<Trial> {
    const known = await oracle.answer(test, signal, isRough);
    if (known === 'illegal') return { test, run: NOT_RUN, isVoid: true };
    const answer = known === 'unknown' ? undefined : known;
    const outputBytes = answer ? LEAST_OUTPUT_BYTES + 4 * (test.input.length + answer.length) : UNKNOWN_OUTPUT_BYTES;
    const run = done ?? (await runner(test.input, { seconds, megabytes, outputBytes }, signal, { mayBeWarm: isRough }));
    if (!isRough) return judged({ test, run, answer }, seconds, signal);

    async function confirm(later: AbortSignal): Promise<Trial> {
      // A fresh run is kept, since a program that is only sometimes wrong may be right the next time.
      const fresh = await attempt(test, seconds, later, false, run.isWarm ? undefined : run);
      isWarmTrusted &&= fresh.fault !== undefined || fresh.mismatch !== undefined;
      return fresh;
    }
    return judged({ test, run, answer }, seconds, signal).then(
      (trial) => (trial.fault || trial.mismatch ? { ...trial, confirm } : trial),
      () => confirm(signal),
    );
  }

  return (test, seconds, signal, isRough = false) => attempt(test, seconds, signal, isRough && isWarmTrusted);
}

/** Judges all but the output. */
export function timing(runner: Runner, limits: Limits, language?: string): Attempt {
  return judging({ answer: () => 'unknown', judge: () => 'unknown' }, runner, limits, language);
}

/** Faults only what the sanitized copy reports. Its time, memory and output are not judged. */
export function sanitizing(oracle: Oracle, strict: StrictRunner, limits: Limits): Attempt {
  return async (test, seconds, signal) => {
    const megabytes = limits.megabytes + SANITIZED_SPARE_MEGABYTES;
    async function isRight(run: Measured): Promise<boolean> {
      const answer = await oracle.answer(test, signal);
      const judgement =
        rejectionIn(run) ?? oracle.judge(test, run.stdout, typeof answer === 'string' ? undefined : answer, signal);
      // A checker may crash on what a wild value prints.
      return (await Promise.resolve(judgement).catch(() => signal.throwIfAborted())) === 'right';
    }
    const run = await strict.run(
      test.input,
      { seconds, megabytes, outputBytes: UNKNOWN_OUTPUT_BYTES },
      signal,
      isRight,
    );
    if (endedNormally(run)) return { test, run };
    const finding = sanitizerFinding(run.stderr);
    const isIllegal = (await oracle.answer(test, signal)) === 'illegal';
    return finding?.isCertain && !isIllegal
      ? { test, run, fault: 'undefined-behavior', kind: finding.kind }
      : { test, run: isIllegal ? NOT_RUN : run, isVoid: true };
  };
}

function rejectionIn({ dialogue }: Measured): Judgement | undefined {
  const reason = dialogue?.rejection;
  return reason === undefined ? undefined : { kind: 'value', sentence: t('Your interactor rejects it: {0}', reason) };
}

/** Whether the program ran to its end, with no wrong output. It may still have broken a limit. */
export function hasAnswered({ fault, run }: Trial): boolean {
  return fault === undefined || ((fault === 'time-limit' || fault === 'memory-limit') && endedNormally(run));
}
