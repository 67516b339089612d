import { type Finding, Findings } from '../core/findings';
import { findLineNumbers } from './pasted/line-numbers';
import { tooMuchText } from './pasted/size-limits';
import type { Skipped } from './pasted/skipped';
import { type Pasted, tokenize } from './pasted/tokenize';
import type { LocatedCase, Problem } from './problem';

export interface Reading<Case = unknown> {
  /** Empty if there is an error. */
  readonly cases: readonly LocatedCase<Case>[];
  /** In the order of the text. */
  readonly findings: readonly Finding[];
  readonly skipped: readonly Skipped[];
}

/** Reads any text, and never throws. */
export function read<Case>(problem: Problem<Case>, text: string): Reading<Case> {
  return readPasted(problem, tokenize(text));
}

export function readPasted<Case>({ format }: Problem<Case>, pasted: Pasted): Reading<Case> {
  const { tokens, skipped } = pasted;
  const lineNumbers = findLineNumbers(tokens, (candidate) => format.fitsLines(candidate));
  const textFindings = lineNumbers
    ? [lineNumbers]
    : pasted.findings.filter(({ kind }) => kind !== 'note' || !format.isJson);
  const formatFindings = new Findings();
  const cases = hasErrors({ findings: textFindings }) ? [] : format.read(tokens, formatFindings);

  const findings = [...textFindings, ...formatFindings.all]
    .sort((a, b) => a.start - b.start)
    // What is right for an excerpt could damage the text around it.
    .map((finding) => (tokens.isExcerpt ? { ...finding, fix: undefined } : finding));
  return hasErrors({ findings })
    ? { cases: [], findings: findings.filter(({ kind }) => kind === 'error'), skipped }
    : { cases, findings, skipped };
}

export function oversizedText(): Reading<never> {
  return { cases: [], findings: [{ kind: 'error', start: 0, end: 0, message: tooMuchText() }], skipped: [] };
}

export function hasErrors({ findings }: Pick<Reading, 'findings'>): boolean {
  return findings.some(({ kind }) => kind === 'error');
}

/** Whether the statement allows these cases in one file. */
export function isLegal(problem: Problem, cases: readonly unknown[]): boolean {
  return read(problem, problem.format.print(cases)).findings.length === 0;
}

export function valuesOf<Case>(reading: Reading<Case>): Case[] {
  return reading.cases.map(({ value }) => value);
}
