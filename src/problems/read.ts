import { t } from '@vscode/l10n';
import { type Finding, type FindingKind, Findings, type Span } from '../core/findings';
import { findOmissions } from './pasted/omissions';
import { tooMuchText } from './pasted/size-limits';
import { type Pasted, tokenize } from './pasted/tokenize';
import type { JudgeFormat, LocatedCase, BuiltInProblem } from './problem';

export interface Reading<Case = unknown> {
  /** Empty if there is an error. */
  readonly cases: readonly LocatedCase<Case>[];
  /** In the order of the text. */
  readonly findings: readonly Finding[];
  readonly skipped: readonly Span[];
}

/** With fewer line numbers, or fewer numbers in all, a damaged input may count up by chance. */
const TELLING = { lineNumbers: 4, numbers: 8 };

/** Reads any text, and never throws. */
export function read<Case>(problem: BuiltInProblem<Case>, text: string): Reading<Case> {
  return readPasted(problem, tokenize(text));
}

/** Takes the text as it stands if that is laid out as an input, and else looks for the reading that is. */
export function readPasted<Case>({ format }: BuiltInProblem<Case>, pasted: Pasted): Reading<Case> {
  const { tokens, rows } = pasted;
  const fits = (candidate: Pasted): boolean => !hasErrors(candidate) && format.fitsLines(candidate.tokens);
  const plain = readAs(format, pasted);
  if (rows.length === 0 || fits(pasted)) return plain;

  const others = findOmissions(tokens.text, rows).map(({ junk, lineNumbers }) => ({
    lineNumbers,
    rest: tokenize(tokens.text, tokens.isExcerpt, [...junk, ...lineNumbers]),
  }));
  const fitting = others.filter(({ rest }) => fits(rest));
  const isPlainLegal = plain.findings.every(({ kind }) => kind === 'note');
  // Answers that come only with warnings are not worth the risk that they count line numbers.
  const suspects = isPlainLegal || hasErrors(plain) ? [] : others;
  const chosen = fitting[0] ?? suspects.find(({ lineNumbers }) => lineNumbers.length >= TELLING.lineNumbers);
  if (!chosen) return plain;
  const { rest, lineNumbers } = chosen;
  if (lineNumbers.length === 0) return readAs(format, rest);
  return fitting.length === 1 && !isPlainLegal && lineNumbers.length + rest.tokens.count >= TELLING.numbers
    ? readAs(format, { ...rest, findings: [numberingFound('warning', lineNumbers), ...rest.findings] })
    : readAs(format, { ...pasted, findings: [numberingFound('error', lineNumbers)] });
}

function numberingFound(kind: FindingKind, lineNumbers: readonly Span[]): Finding {
  const edits = lineNumbers.map(({ start, end }) => ({ start, end, text: '' }));
  const message = t('These look like line numbers, copied along with the input.');
  return {
    kind,
    start: edits[0].start,
    end: edits[0].end,
    message,
    fix: { title: t('Remove the line numbers'), edits },
  };
}

function readAs<Case>(format: JudgeFormat<Case>, pasted: Pasted): Reading<Case> {
  const { tokens, skipped } = pasted;
  const formatFindings = new Findings();
  const cases = hasErrors(pasted) ? [] : format.read(tokens, formatFindings);
  const findings = [...pasted.findings.filter(({ kind }) => kind !== 'note' || !format.isJson), ...formatFindings.all]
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
export function isLegal(problem: BuiltInProblem, cases: readonly unknown[]): boolean {
  return read(problem, problem.format.print(cases)).findings.length === 0;
}

export function valuesOf<Case>(reading: Reading<Case>): Case[] {
  return reading.cases.map(({ value }) => value);
}
