import type { StageId } from './report';
import type { Tests } from './test';
import type { AnyTrial } from './trial';

/** How the judge treats a stage. */
export interface Policy {
  /** Its runs are short, so they go side by side. Long runs would distort each other's times. */
  readonly isLight: boolean;
  /** Its inputs show most mistakes, so it gets most of the time until they have all been tried. */
  readonly isFavored?: boolean;
  /** Its inputs are ours. Only answers to such inputs can earn Accepted. */
  readonly isGenerated: boolean;
  /** Each of its tests is run, whatever has failed, and gets its own place in the report. */
  readonly isListed: boolean;
  /** It runs the sanitized copy. */
  readonly isSanitized: boolean;
  /** How many of its first tests the sanitized copy runs too. */
  readonly toSanitize: number;
  /** Its `more` is meant to go on until the budget is spent, so it is never said to be cut short. */
  readonly isEndless: boolean;
  readonly shrinkSeconds: number;
  /** What a broken limit calls for. An input that is large on purpose would only shrink to the borderline. */
  readonly overLimit: 'report' | 'shrink' | 'measure';
}

/** Once the solution has failed on an input that may not be legal, only those that surely are can tell more. */
export type Wanted = 'any' | 'surely-legal';

export interface Stage<Case = unknown> extends Policy {
  /** Names the stage in the report. How it is run depends only on its policy. */
  readonly id: StageId;
  /** The names of its large tests, by which to say which there was no time for. */
  readonly shapes?: readonly string[];
  /** These come first, and get some time however small the budget is. Each call starts afresh, and makes the tests as they are wanted. */
  core(wanted: Wanted): Tests<Case>;
  /** These extend the search, for as long as the budget lasts. */
  more?(wanted: Wanted): Tests<Case>;
  /** Hears how each test went. It may throw an ExplainedError. */
  onTrial?(trial: AnyTrial): void;
  /** Called if it has passed. Says what it could not cover, or throws an ExplainedError. */
  conclude?(): string[] | Promise<string[]>;
}
