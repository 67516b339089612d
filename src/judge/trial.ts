// One run of a solution on one test, judged.
import { t } from '@vscode/l10n';
import type { Exam, Expectation, Mismatch, Oracle, Test } from '../core/exam';
import type { Limits } from '../core/limits';
import { type Measured, type Runner, type StopReason, endedNormally, timeOf } from '../core/runs';
import { Trouble } from '../core/trouble';
import { lacksLibrary } from './diagnosis/diagnose';
import { exceptionOf, hasThreadCrashed } from './diagnosis/exceptions';
import { sanitizerFinding } from './diagnosis/sanitizer';
import type { Fault } from './verdicts';

const LEAST_OUTPUT_BYTES = 4 << 20;
const UNKNOWN_OUTPUT_BYTES = 64 << 20;
/** A sanitized copy keeps much memory of its own, which is never judged. */
const SANITIZED_SPARE_MEGABYTES = 2048;

const FAULT_OF_STOP: Record<StopReason, Fault> = {
  time: 'time-limit',
  idle: 'time-limit',
  memory: 'memory-limit',
  output: 'output-limit',
  files: 'output-limit',
};

export interface Trial<Case = unknown> {
  readonly test: Test<Case>;
  readonly run: Measured;
  /** Undefined if the right answer is not known. */
  readonly expected?: string;
  /** Undefined if nothing was wrong. */
  readonly fault?: Fault;
  /** Tells faults of one verdict apart. Shrinking keeps it. */
  readonly kind?: string;
  readonly mismatch?: Mismatch;
  /** The run shows nothing either way. */
  readonly isVoid?: boolean;
}

/** With less time than the limit, `time-limit` only means that the run needed more than that. */
export type Attempt<Case> = (test: Test<Case>, seconds: number, signal: AbortSignal) => Promise<Trial<Case>>;

export function voidTrial<Case>(test: Test<Case>): Trial<Case> {
  return { test, run: { code: 0, signal: null, stdout: '', stderr: '', wallMs: 0 }, isVoid: true };
}

/** Judges as a judge does. A run that ends with wrong output is wrong first, however slow or large it was. */
export function judging<Case>(
  { oracle }: Exam<Case>,
  runner: Runner,
  { megabytes }: Limits,
  language?: string,
): Attempt<Case> {
  return async (test, seconds, signal) => {
    const expectation = await expectationFor(test, oracle, signal);
    if (expectation === 'illegal') return voidTrial(test);
    const expected = expectation === 'unknown' ? undefined : expectation.output;
    const outputBytes =
      expected === undefined ? UNKNOWN_OUTPUT_BYTES : LEAST_OUTPUT_BYTES + 4 * (test.input.length + expected.length);
    const run = await runner(test.input, { seconds, megabytes, outputBytes }, signal);
    const trial = { test, run, expected };

    if (lacksLibrary(run))
      throw new Trouble(
        t(
          'The program could not start, because a DLL of its compiler is missing. Add -static to the flags, or reinstall the compiler.',
        ),
      );
    if (run.stoppedFor) return { ...trial, fault: FAULT_OF_STOP[run.stoppedFor] };
    if (!endedNormally(run) || hasThreadCrashed(run.stderr, language)) {
      const isOutOfMemory = /OutOfMemoryError|\bMemoryError|heap out of memory/.test(run.stderr);
      const kind = exceptionOf(run.stderr, language)?.split(/[:\d]/)[0];
      return isOutOfMemory ? { ...trial, fault: 'memory-limit' } : { ...trial, fault: 'runtime-error', kind };
    }
    const mismatch = expected === undefined ? undefined : await oracle.compare(test, expected, run.stdout, signal);
    if (mismatch) {
      const fault = mismatch.kind === 'spacing' ? 'presentation-error' : 'wrong-answer';
      return { ...trial, fault, kind: mismatch.kind, mismatch };
    }
    if (timeOf(run) > seconds * 1000) return { ...trial, fault: 'time-limit' };
    return (run.peakKb ?? 0) > megabytes * 1024 ? { ...trial, fault: 'memory-limit' } : trial;
  };
}

function expectationFor<Case>(
  test: Test<Case>,
  oracle: Oracle<Case>,
  signal: AbortSignal,
): Promise<Expectation> | Expectation {
  if (test.isOnlyTimed) return 'unknown';
  return test.expected === undefined ? oracle.expect(test, signal) : { output: test.expected };
}

/** Faults only what the sanitizer reports. The copy's time, memory and output mean nothing. */
export function sanitizing<Case>({ oracle }: Exam<Case>, runner: Runner, limits: Limits): Attempt<Case> {
  return async (test, seconds, signal) => {
    const megabytes = limits.megabytes + SANITIZED_SPARE_MEGABYTES;
    const run = await runner(test.input, { seconds, megabytes, outputBytes: UNKNOWN_OUTPUT_BYTES }, signal);
    const finding = endedNormally(run) ? undefined : sanitizerFinding(run.stderr);
    if (finding?.isCertain && (await expectationFor(test, oracle, signal)) === 'illegal') return voidTrial(test);
    return finding?.isCertain
      ? { test, run, fault: 'undefined-behavior', kind: finding.kind }
      : { test, run, isVoid: !endedNormally(run) };
  };
}

/** Whether the program ran to its end, with no wrong output. It may still have broken a limit. */
export function hasAnswered({ fault, run }: Trial): boolean {
  return fault === undefined || ((fault === 'time-limit' || fault === 'memory-limit') && endedNormally(run));
}
