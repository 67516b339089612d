// The one place that decides what a run shows. A verdict needs a legal input, a right answer and a fresh run.
import type { AnswerDoubt, InputDoubt, Legality } from '../core/doubts';
import { type Fault, isAboutOutput } from './verdicts';

/**
 * With `full` care every program runs in a fresh process, and an answer that the output differs from is audited.
 * A `quick` trial may do without both, so what it finds is only a lead.
 */
export type Care = 'quick' | 'full';

/** The parts of a trial that decide what it shows. */
export interface Evidence {
  readonly care: Care;
  readonly test: { readonly legality: Legality };
  /** Undefined if nothing was wrong. */
  readonly fault?: Fault;
  readonly mismatch?: { readonly doubt?: AnswerDoubt };
}

export type Conclusion =
  | { readonly kind: 'verdict'; readonly fault: Fault }
  /** `fault` would be the verdict if the doubts, of which there is at least one, were settled against the solution. */
  | {
      readonly kind: 'suspicion';
      readonly fault: Fault;
      readonly ofInput?: InputDoubt;
      readonly ofAnswer?: AnswerDoubt;
    }
  | { readonly kind: 'nothing' };

export function weigh(evidence: Evidence): Conclusion {
  const { care, fault, test } = evidence;
  if (!fault || care !== 'full') return { kind: 'nothing' };
  const ofInput = test.legality === 'sure' ? undefined : test.legality;
  const ofAnswer = answerDoubtOf(evidence);
  return ofInput || ofAnswer ? { kind: 'suspicion', fault, ofInput, ofAnswer } : { kind: 'verdict', fault };
}

/** A crash or a broken limit is a fault whatever the answer is. */
export function answerDoubtOf({ fault, mismatch }: Evidence): AnswerDoubt | undefined {
  return isAboutOutput(fault) ? mismatch?.doubt : undefined;
}

/**
 * Whether the first fault, if it is confirmed, tells more than the second. A verdict tells most, and then a plain fault
 * on an input that may not be legal. Of two outputs that may be right, the one that is farther off leads,
 * so that a tolerance on offer covers both.
 */
export function tellsMore(first: Evidence, second: Evidence): boolean {
  const rankOf = (evidence: Evidence): number =>
    answerDoubtOf(evidence) ? 0 : evidence.test.legality === 'sure' ? 2 : 1;
  const gapOf = (evidence: Evidence): number => answerDoubtOf(evidence)?.gap ?? 0;
  return (rankOf(first) - rankOf(second) || gapOf(first) - gapOf(second)) > 0;
}
