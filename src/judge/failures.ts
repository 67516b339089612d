// Which of the failures of a search matters most, and when there is no use in looking for another.
import { answerDoubtOf, tellsMore } from './evidence';
import type { Stage } from './stage';
import { type AnyTrial, type FailedTrial, hasAnswered } from './trial';
import { isOverLimit } from './verdicts';

export interface Failure extends FailedTrial {
  readonly stage: Stage;
}

/** The search goes on past an output that may be right, and past a program that answers promptly but is too large. */
export function endsSearch(trial: AnyTrial): boolean {
  const isOnlyTooLarge = trial.fault === 'memory-limit' && hasAnswered(trial);
  return trial.fault !== undefined && !isOnlyTooLarge && !answerDoubtOf(trial);
}

/** Whether it adds anything to the `known` failures, and so is worth confirming. */
export function isNews(trial: AnyTrial, known: readonly FailedTrial[]): boolean {
  if (!trial.fault || endsSearch(trial)) return trial.fault !== undefined;
  return known.every((other) => other.fault !== trial.fault || tellsMore(trial, other));
}

/** Of those that tell most, a mistake leads. Of two broken limits, the one that broke on the easier test does. */
export function leadingFailure<Failed extends FailedTrial>(failures: readonly Failed[]): Failed | undefined {
  const telling = failures.filter((failure) => !failures.some((other) => tellsMore(other, failure)));
  return telling.find(({ fault }) => !isOverLimit(fault)) ?? telling.at(0);
}
