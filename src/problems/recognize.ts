import type { Problem } from '../core/problem';
import { type Reading, hasErrors, read } from '../core/read';
import { problems } from './registry';

const [SOUND, DOUBTFUL, ILLEGAL] = [0, 1, 2];

/** A problem that the text is legal input for, and suits better than it did `problem`. */
export function betterFit(problem: Problem, reading: Reading, text: string): Problem | undefined {
  const worst = trouble(reading);
  return worst === SOUND
    ? undefined
    : problems.find((other) => other !== problem && trouble(read(other, text)) < worst);
}

/** The problems that the text is flawless input for, however it was pasted. */
export function soundFits(text: string): Problem[] {
  return problems.filter((problem) => trouble(read(problem, text)) === SOUND);
}

/** The problems that could answer the text, if only with warnings. */
export function possibleFits(text: string): Problem[] {
  return problems.filter((problem) => !hasErrors(read(problem, text)));
}

function trouble({ cases, findings }: Reading): number {
  const levels = { note: SOUND, warning: DOUBTFUL, limit: ILLEGAL, error: ILLEGAL };
  return cases.length === 0 ? ILLEGAL : Math.max(SOUND, ...findings.map(({ kind }) => levels[kind]));
}
