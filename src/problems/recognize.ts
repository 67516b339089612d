import type { Pasted } from './pasted/tokenize';
import type { BuiltInProblem } from './problem';
import { type Reading, hasErrors, readPasted } from './read';
import { problems } from './registry';

const [SOUND, DOUBTFUL, ILLEGAL] = [0, 1, 2];

/** A problem that the text is legal input for, and suits better than it did `problem`. */
export function betterFit(problem: BuiltInProblem, reading: Reading, pasted: Pasted): BuiltInProblem | undefined {
  const worst = misfitOf(reading);
  if (worst === SOUND) return undefined;
  return candidatesFor(pasted).find(
    (other) => other.game !== problem.game && misfitOf(readPasted(other, pasted)) < worst,
  );
}

/** The problems that the text is flawless input for, however it was pasted. */
export function soundFits(pasted: Pasted): BuiltInProblem[] {
  return candidatesFor(pasted).filter((problem) => misfitOf(readPasted(problem, pasted)) === SOUND);
}

/** The problems that could answer the text, if only with warnings. */
export function possibleFits(pasted: Pasted): BuiltInProblem[] {
  return candidatesFor(pasted).filter((problem) => !hasErrors(readPasted(problem, pasted)));
}

/**
 * The problem that a solution is for: the one that the user chose, or else the one that its name gives.
 * A source that is only a function is for the judge that takes functions, if that poses the same game.
 */
export function problemOfSolution(path: string, source: string, chosen?: BuiltInProblem): BuiltInProblem | undefined {
  const asFunction = problems.find(
    (problem) => (!chosen || problem.game === chosen.game) && problem.asFunction?.isDefinedIn(source),
  );
  const stem = path.replace(/^.*[\\/]|\.\w+$/g, '').toLowerCase();
  const words = stem.match(/[a-z]+|\d+|\p{L}+/gu)?.join(' ') ?? '';
  const named = problems.filter(({ fileNames }) => fileNames.test(words));
  return asFunction ?? chosen ?? (named.length === 1 ? named[0] : undefined);
}

/** Each game is recognized as its first problem. */
export const recognizable: readonly BuiltInProblem[] = problems.filter(
  (problem) => problems.find(({ game }) => game === problem.game) === problem,
);

function candidatesFor({ tokens }: Pasted): readonly BuiltInProblem[] {
  return tokens.areAllInLists() ? recognizable.filter(({ format }) => format.hasArrays) : recognizable;
}

function misfitOf({ cases, findings }: Reading): number {
  const levels = { note: SOUND, warning: DOUBTFUL, limit: ILLEGAL, error: ILLEGAL };
  return cases.length === 0 ? ILLEGAL : Math.max(SOUND, ...findings.map(({ kind }) => levels[kind]));
}
