import type { Mismatch } from '../core/cases';
import type { AnswerDoubt } from '../core/doubts';
import type { Care } from './evidence';
import type { Test } from './test';

/** Knows the answers to a problem, and judges output. */
export interface Oracle<Case = unknown> {
  answer(test: Test<Case>, care: Care, signal: AbortSignal): KnownAnswer | Promise<KnownAnswer>;
  judge(
    test: Test<Case>,
    output: Uint8Array,
    answer: Uint8Array | undefined,
    signal: AbortSignal,
  ): Judgement | Promise<Judgement>;
  /** Whether it can judge an input that it has not seen. */
  canJudgeAny(): boolean | Promise<boolean>;
  /** Looks closely at one answer, which costs too much to do for all. */
  audit?(test: Test<Case>, answer: Uint8Array, signal: AbortSignal): Promise<Audit>;
  /** Called once, before an output is held against the solution. Throws an ExplainedError if no answer at all can be trusted. */
  assertReliable?(test: Test<Case>, signal: AbortSignal): Promise<void>;
}

/** The right output for a test. It is `illegal` if a helper has refused the input, which then cannot be judged. */
export type KnownAnswer = Uint8Array | 'unknown' | 'illegal';

export type Judgement = 'right' | 'unknown' | Mismatch;

/** What a closer look at the brute force's answer has shown. With `illegal`, the answer is taken back. */
export type Audit = 'sound' | 'illegal' | AnswerDoubt;
