import type { Pasted } from './pasted/tokenize';
import type { Problem } from './problem';
import { type Reading, hasErrors, readPasted } from './read';
import { problems } from './registry';

const [SOUND, DOUBTFUL, ILLEGAL] = [0, 1, 2];

/** A problem that the text is legal input for, and suits better than it did `problem`. */
export function betterFit(problem: Problem, reading: Reading, pasted: Pasted): Problem | undefined {
  const worst = trouble(reading);
  if (worst === SOUND) return undefined;
  return candidatesFor(pasted).find((other) => other !== problem && trouble(readPasted(other, pasted)) < worst);
}

/** The problems that the text is flawless input for, however it was pasted. */
export function soundFits(pasted: Pasted): Problem[] {
  return candidatesFor(pasted).filter((problem) => trouble(readPasted(problem, pasted)) === SOUND);
}

/** The problems that could answer the text, if only with warnings. */
export function possibleFits(pasted: Pasted): Problem[] {
  return candidatesFor(pasted).filter((problem) => !hasErrors(readPasted(problem, pasted)));
}

/** The problem that a solution is for: the one that the user chose, or else the one that its name gives. */
export function problemOfSolution(path: string, source: string, chosen?: Problem): Problem | undefined {
  const words = `-${path
    .replace(/^.*[\\/]/, '')
    .toLowerCase()
    .replace(/[^a-z]+/g, '-')}-`;
  const named = problems.filter(({ id }) => words.includes(`-${id}-`));
  return chosen ?? (named.length === 1 && source ? named[0] : undefined);
}

function candidatesFor({ tokens }: Pasted): readonly Problem[] {
  return tokens.areAllInLists() ? problems.filter(({ format }) => format.hasArrays) : problems;
}

function trouble({ cases, findings }: Reading): number {
  const levels = { note: SOUND, warning: DOUBTFUL, limit: ILLEGAL, error: ILLEGAL };
  return cases.length === 0 ? ILLEGAL : Math.max(SOUND, ...findings.map(({ kind }) => levels[kind]));
}
