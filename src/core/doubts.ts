// What can keep a failure from being a verdict.
import type { SourceLine } from './errors';

/** Whether the statement allows an input. */
export type Legality = 'sure' | InputDoubt;

export type InputDoubt =
  /** It was made from a format that may lack rules. Each of `reasons` names one, or a sample that the format does not read. */
  | { readonly kind: 'format'; readonly reasons: readonly string[] }
  /** It is the user's own, and breaks a game's limits or the problem's format. */
  | { readonly kind: 'over-limits' | 'misfit' };

/** Why an output that differs from the answer may be right. */
export interface AnswerDoubt {
  /** An `unsound` answer comes from a brute force that misbehaves on this input. */
  readonly kind: 'nearly-right' | 'many-answers' | 'unsound';
  readonly sentence: string;
  /** Lines for the format, any of which would settle it. The first lets the output pass. */
  readonly settings?: readonly string[];
  readonly nextStep?: NextStep;
  /** How far off the output is, from 0 to 1. For decimals, it is the tolerance that they need. */
  readonly gap?: number;
  /** Where the brute force misbehaves, and the sanitizer's words on that. */
  readonly location?: SourceLine;
  readonly stderr?: string;
}

/** The one thing to do for a verdict, or for a pass to become Accepted. */
export interface NextStep {
  /** The file to add or to mend. */
  readonly file: 'format' | 'brute' | 'gen' | 'checker';
  readonly sentence: string;
}

export function isFromDoubtfulFormat(legality: Legality): legality is InputDoubt & { kind: 'format' } {
  return legality !== 'sure' && legality.kind === 'format';
}
