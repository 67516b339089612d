// All that the judge knows about a problem.
import type { InputModel } from '../core/cases';
import type { NextStep } from '../core/doubts';
import type { Limits } from '../core/limits';
import type { NamedFiles, Runnable } from '../core/runs';
import type { Build } from '../runner/program-builder';
import type { Tally } from './coverage';
import type { Oracle } from './oracle';
import type { Referee } from './referee';
import type { Report } from './report';
import type { Stage } from './stage';
import type { Trend } from './trend';
import type { Trial } from './trial';

export interface LoadedProblem<Case = unknown> {
  /** These are raised for slower languages. */
  readonly usualLimits: Limits;
  /** The limits that the problem states. They replace the usual ones, and get no allowance for a slow language. */
  readonly statedLimits: Partial<Limits>;
  /** Given if the solution must use these in place of its standard streams. */
  readonly namedFiles?: NamedFiles;
  /** Whether the user could ask for named files, by a `files` line in the format. */
  readonly mayNameFiles: boolean;
  /** Connects a program to its files or its interactor, where it does not just read and print. */
  readonly wiring?: (program: Runnable) => Runnable;
  readonly oracle: Oracle<Case>;
  readonly model: InputModel<Case>;
  /** The whole search for a mistake. The `solution` may suggest inputs. */
  stages(seed: number, solution?: Build): Stage<Case>[];
  /** The stage that runs one input of the user's. */
  stageFor(given: Given): Stage<Case>;
  /** What to say if a limit is our guess. `fixed` are those that the problem or the user has set, and `limits` hold. */
  limitsRemarks(fixed: Partial<Limits>, limits: Limits): string[];
  /** What must be done before a whole check without a failure can say Accepted. Undefined if nothing must. */
  stepToAccepted?(tally: Tally): NextStep | undefined;
  /** Adds what only this problem can tell to the report of a failure. */
  annotate?(report: Report, seen: { failure: Trial; trend?: Trend }, referee: Referee): Promise<Report>;
}

/** An input file. That of a game has been read already, since it may be pasted text. */
export interface Given {
  readonly path: string;
  readonly cases?: readonly unknown[];
}
