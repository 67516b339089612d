// The ways to make a trial: as a judge would, for time alone, and on the sanitized copy.
import { isFromDoubtfulFormat } from '../core/doubts';
import type { Limits } from '../core/limits';
import { ignore, unlessCancelled } from '../core/log';
import {
  type AnyRun,
  type Measured,
  type Runnable,
  type Runner,
  type StopReason,
  endedNormally,
  timeOf,
} from '../core/runs';
import { HelperFailure, ExplainedError } from '../core/errors';
import { exceptionOf, hasThreadCrashed } from './diagnosis/exceptions';
import { lackInRun } from './diagnosis/lacks';
import { sanitizerFinding } from './diagnosis/sanitizer';
import type { StrictRunner } from './diagnosis/uninitialized';
import type { Care } from './evidence';
import type { Judgement, Oracle } from './oracle';
import type { Test } from './test';
import type { AnyTrial, Trial } from './trial';
import type { Fault } from './verdicts';

const LEAST_OUTPUT_BYTES = 4 << 20;
const UNKNOWN_OUTPUT_BYTES = 64 << 20;
/** A sanitized copy keeps much memory of its own, which is never judged. */
const SANITIZED_SPARE_MEGABYTES = 2048;

const FAULT_OF_STOP: Record<StopReason, Fault> = {
  time: 'time-limit',
  idle: 'time-limit',
  deadlock: 'time-limit',
  circling: 'time-limit',
  memory: 'memory-limit',
  output: 'output-limit',
  files: 'output-limit',
};

const NOT_RUN: Measured = { code: 0, signal: null, stdout: new Uint8Array(), stderr: '', wallMs: 0 };

/** With less time than the limit, `time-limit` only means that the run needed more than that. */
export interface Judging {
  /** `done` is a run of this test that need not be repeated. */
  fully(test: Test, seconds: number, signal: AbortSignal, done?: Measured): Promise<Trial>;
  quickly(test: Test, seconds: number, signal: AbortSignal): Promise<AnyTrial>;
}

/** What is made of a run. */
type Ruling = Omit<AnyTrial, 'care' | 'test' | 'run'>;

/** Judges as a judge does. A run that ends with wrong output is wrong first, however slow or large it was. */
export function judging(
  oracle: Pick<Oracle, 'answer' | 'judge' | 'audit'>,
  program: Runnable,
  { megabytes }: Limits,
  language?: string,
): Judging {
  async function attempt<Run extends AnyRun>(
    test: Test,
    seconds: number,
    signal: AbortSignal,
    care: Care,
    runner: Runner<Run>,
  ): Promise<Ruling & { run: Run | Measured }> {
    const known = await oracle.answer(test, care, signal);
    if (known === 'illegal') return { run: NOT_RUN, isVoid: true };
    const answer = known === 'unknown' ? undefined : known;
    const outputBytes = answer ? LEAST_OUTPUT_BYTES + 4 * (test.input.length + answer.length) : UNKNOWN_OUTPUT_BYTES;
    const run = await runner(test.input, { seconds, megabytes, outputBytes }, signal);
    const badEnd = badEndOf(run, language);
    if (badEnd) return { run, answer, ...badEnd };

    const judgement = rejectionIn(run) ?? (await oracle.judge(test, run.stdout, answer, signal));
    const isWorthAudit = care === 'full' && answer && typeof judgement === 'object' && !rejectionIn(run);
    const audit = (isWorthAudit && (await oracle.audit?.(test, answer, signal))) || 'sound';
    if (audit === 'illegal') return { run: NOT_RUN, isVoid: true };
    const audited = audit !== 'sound' && typeof judgement === 'object' ? { ...judgement, doubt: audit } : judgement;
    return { run, answer, ...rulingOn(run, audited, { seconds, megabytes }) };
  }

  function fully(test: Test, seconds: number, signal: AbortSignal, done?: Measured): Promise<Trial> {
    const runner = done ? () => Promise.resolve(done) : program.run;
    return attempt(test, seconds, signal, 'full', runner).then(
      (ruling): Trial => ({ care: 'full', test, ...ruling }),
      (error) => voidOrThrow(test, error),
    );
  }

  return {
    fully,
    // No helper is blamed for a warm run either.
    quickly: (test, seconds, signal) =>
      attempt(test, seconds, signal, 'quick', program.runQuickly).then(
        (ruling): AnyTrial => ({ care: 'quick', test, ...ruling }),
        (error) => ignore(error) ?? fully(test, seconds, signal),
      ),
  };
}

/** Judges all but the output. */
export function timing(program: Runnable, limits: Limits, language?: string): Judging {
  return judging({ answer: () => 'unknown', judge: () => 'unknown' }, program, limits, language);
}

/** Faults only what the sanitized copy reports. Its time, memory and output are not judged. */
export function sanitizing(oracle: Oracle, strict: StrictRunner, limits: Limits): Judging {
  async function fully(test: Test, seconds: number, signal: AbortSignal): Promise<Trial> {
    const megabytes = limits.megabytes + SANITIZED_SPARE_MEGABYTES;
    async function isRight(run: Measured): Promise<boolean> {
      const answer = await oracle.answer(test, 'full', signal);
      const judgement =
        rejectionIn(run) ?? oracle.judge(test, run.stdout, typeof answer === 'string' ? undefined : answer, signal);
      // A checker may crash on what a wild value prints.
      return (await Promise.resolve(judgement).catch(unlessCancelled(signal))) === 'right';
    }
    const bounds = { seconds, megabytes, outputBytes: UNKNOWN_OUTPUT_BYTES };
    const run = await strict.run(test.input, bounds, signal, isRight);
    if (endedNormally(run)) return { care: 'full', test, run };
    const finding = sanitizerFinding(run.stderr);
    // Nothing can come of this run, and a brute force would take long over such an input too.
    if (run.stoppedFor && !finding) return { care: 'full', test, run, isVoid: true };
    const isIllegal = (await oracle.answer(test, 'full', signal)) === 'illegal';
    return finding?.isCertain && !isIllegal
      ? { care: 'full', test, run, fault: 'undefined-behavior', kind: finding.kind }
      : { care: 'full', test, run: isIllegal ? NOT_RUN : run, isVoid: true };
  }
  const skippingIllegal: Judging['fully'] = (test, seconds, signal) =>
    fully(test, seconds, signal).catch((error) => voidOrThrow(test, error));
  return { fully: skippingIllegal, quickly: skippingIllegal };
}

/** An input that may be illegal is left out if a helper fails on it. */
function voidOrThrow(test: Test, error: unknown): Trial {
  if (!(error instanceof HelperFailure && isFromDoubtfulFormat(test.legality))) throw error;
  ignore(error);
  return { care: 'full', test, run: NOT_RUN, isVoid: true };
}

/** The fault of a run that was stopped, or crashed. */
function badEndOf(run: AnyRun, language: string | undefined): Ruling | undefined {
  const lack = lackInRun(run, language);
  if (lack) throw new ExplainedError(lack, { stderr: run.stderr });
  if (run.stoppedFor) return { fault: FAULT_OF_STOP[run.stoppedFor] };
  if (rejectionIn(run) || (endedNormally(run) && !hasThreadCrashed(run.stderr, language))) return undefined;
  if (/OutOfMemoryError|\bMemoryError|heap out of memory/.test(run.stderr)) return { fault: 'memory-limit' };
  return { fault: 'runtime-error', kind: exceptionOf(run.stderr, language)?.split(/[:\d]/)[0] };
}

/** A broken limit is sure, so it comes before an output that may be right. */
function rulingOn(run: AnyRun, judgement: Judgement, { seconds, megabytes }: Limits): Ruling {
  const mismatch = typeof judgement === 'object' ? judgement : undefined;
  const brokenLimit =
    timeOf(run) > seconds * 1000 ? 'time-limit' : (run.peakKb ?? 0) > megabytes * 1024 ? 'memory-limit' : undefined;
  if (!mismatch || (mismatch.doubt && brokenLimit))
    return { fault: brokenLimit, mismatch, isRight: judgement === 'right' };
  const fault = mismatch.kind === 'spacing' ? 'presentation-error' : 'wrong-answer';
  return { fault, mismatch, kind: [mismatch.kind, mismatch.degree, mismatch.doubt?.kind].join() };
}

function rejectionIn({ dialogue }: AnyRun): Judgement | undefined {
  const sentence = dialogue?.rejection;
  return sentence === undefined ? undefined : { kind: 'value', sentence };
}
