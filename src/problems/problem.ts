import type { Findings, Span } from '../core/findings';
import type { Answer, CaseMaker, Game } from '../core/game';
import type { Harness } from '../core/harness';
import type { Limits } from '../core/limits';
import type { Tokens } from './pasted/tokens';

/** A game as one judge poses it. */
export interface BuiltInProblem<Case = unknown> {
  readonly id: string;
  readonly name: string;
  /** The judge and number that people know it by. */
  readonly origin: string;
  /** Matches the name of a solution's file, in lower case and with a space between its words and numbers. */
  readonly fileNames: RegExp;
  readonly game: Game<Case>;
  readonly limits: Limits;
  readonly sample: { readonly input: string; readonly output: string };
  readonly format: JudgeFormat<Case>;
  readonly cases: CaseMaker<Case>;
  /** Given where a solution is a function, and not a whole program. */
  readonly asFunction?: { isDefinedIn(source: string): boolean; readonly harness: Harness };
  /** Where the limits are not the judge's own. */
  limitsRemark?(): string;
}

export interface JudgeFormat<Case> {
  /** Whether people write its cases as arrays. */
  readonly hasArrays: boolean;
  /** Whether its judge's own input is more than plain numbers, so that scanf is no concern. */
  readonly isJson?: boolean;
  /** Takes at least one token. The result means nothing if an error was reported. */
  read(tokens: Tokens, findings: Findings): LocatedCase<Case>[];
  /** Whether the numbers make whole cases, with the line breaks where the statement has them. */
  fitsLines(tokens: Tokens): boolean;
  print(cases: readonly Case[]): string;
  /** Without its line break. */
  outputLine(answer: Answer, caseIndex: number): string;
  /** The input and the output, as Markdown. */
  describe(): string;
}

export interface LocatedCase<Case = unknown> extends Span {
  readonly value: Case;
}
