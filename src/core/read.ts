import { t } from '@vscode/l10n';
import { type Finding, Findings } from './findings';
import type { LocatedCase, Problem } from './problem';
import { tokenize } from './tokenize';

export const MAX_TEXT_LENGTH = 16 * 1024 * 1024;
export const MAX_CASES = 100_000;

export interface Reading<Case = unknown> {
  /** Empty if there is an error. */
  readonly cases: readonly LocatedCase<Case>[];
  /** In the order of the text. */
  readonly findings: readonly Finding[];
}

/** Reads any text, and never throws. */
export function read<Case>(problem: Problem<Case>, text: string): Reading<Case> {
  if (text.length > MAX_TEXT_LENGTH) return oversizedText();
  const findings = new Findings();
  const tokens = tokenize(text, findings);
  const cases = findings.has('error') ? [] : problem.format.read(tokens, findings);
  const sorted = findings.all.toSorted((a, b) => a.start - b.start);
  return findings.has('error')
    ? { cases: [], findings: sorted.filter(({ kind }) => kind === 'error') }
    : { cases, findings: sorted };
}

export function oversizedText(): Reading<never> {
  const message = t('The input is over the size limit of 16 MB.');
  return { cases: [], findings: [{ kind: 'error', start: 0, end: 0, message }] };
}

export function tooManyCases(): string {
  return t('The input is over the size limit of {0} cases.', MAX_CASES);
}

export function hasErrors({ findings }: Pick<Reading, 'findings'>): boolean {
  return findings.some(({ kind }) => kind === 'error');
}

export function valuesOf<Case>(reading: Reading<Case>): Case[] {
  return reading.cases.map(({ value }) => value);
}

/** Whether the statement allows these cases in one file. */
export function isLegal<Case>(problem: Problem<Case>, cases: readonly Case[]): boolean {
  return read(problem, problem.format.print(cases)).findings.length === 0;
}

export function countOfCases(count: number): string {
  return count === 1 ? t('1 case') : t('{0} cases', count);
}
