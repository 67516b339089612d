import type { Findings, Span } from '../core/findings';
import type { CaseMaker, Game } from '../core/game';
import type { Limits } from '../core/limits';
import type { Tokens } from './pasted/tokens';

/** A game as one judge poses it. */
export interface Problem<Case = unknown> {
  readonly id: string;
  readonly name: string;
  /** The judge and number that people know it by. */
  readonly origin: string;
  readonly game: Game<Case>;
  readonly limits: Limits;
  readonly sample: { readonly input: string; readonly output: string };
  readonly format: Format<Case>;
  readonly cases: CaseMaker<Case>;
}

export interface Format<Case> {
  /** Whether people write its cases as arrays. */
  readonly hasArrays: boolean;
  /** Takes at least one token. The result means nothing if an error was reported. */
  read(tokens: Tokens, findings: Findings): LocatedCase<Case>[];
  /** Whether the numbers make whole cases, with the line breaks where the statement has them. */
  fitsLines(tokens: Tokens): boolean;
  print(cases: readonly Case[]): string;
}

export interface LocatedCase<Case = unknown> extends Span {
  readonly value: Case;
}
