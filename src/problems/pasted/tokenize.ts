import { t } from '@vscode/l10n';
import { type Finding, Findings, type Span } from '../../core/findings';
import { normalize } from './normalize';
import { type NumberLine, findRows } from './rows';
import { Scanner } from './scanner';
import { MAX_TEXT_LENGTH, tooMuchText } from './size-limits';
import { Tokens } from './tokens';

/** The whole numbers in text as people paste it, before any one problem has looked at them. */
export interface Pasted {
  readonly tokens: Tokens;
  /** Empty if the text is too long to try other readings of. */
  readonly rows: readonly NumberLine[];
  /** Text that was not read as input. It is always shown to the user. */
  readonly skipped: readonly Span[];
  /** Without an error, there is at least one token. */
  readonly findings: readonly Finding[];
}

/** More than an editor could draw. */
export const MOST_SKIPPED = 20_000;
const LONGEST_PAGE = 100_000;

/** Reads the text as if the `omitted` parts were blank. */
export function tokenize(source: string, isExcerpt: boolean = false, omitted: readonly Span[] = []): Pasted {
  if (source.length > MAX_TEXT_LENGTH) return refused(tooMuchText());
  const whole = normalize(source);
  const text = omitted.length === 0 ? whole : blanked(whole, omitted);
  // A sample that is kept in a comment is read when there is no other.
  const pasted = readRows(whole, new Tokens(text, isExcerpt), false) ?? readRows(whole, new Tokens(text, true), true);
  if (!pasted) return refused(text.trim() === '' ? t('The input is empty.') : t('No line reads as input.'));

  const foreign = /[^\d \t\r\n+-]+|[+-](?!\d)/.exec(source);
  if (!foreign) return pasted;
  const message = t("A judge's scanf would not read this. Only the numbers of the input were used.");
  const note: Finding = { kind: 'note', start: foreign.index, end: foreign.index + foreign[0].length, message };
  return { ...pasted, findings: [...pasted.findings, note] };
}

/** Keeps every offset and line break. */
function blanked(text: string, spans: readonly Span[]): string {
  const characters = text.split('');
  for (const { start, end } of spans) characters.fill(' ', start, start + text.slice(start, end).trimEnd().length);
  return characters.join('');
}

function refused(message: string): Pasted {
  const findings: Finding[] = [{ kind: 'error', start: 0, end: 0, message }];
  return { tokens: new Tokens('', false), rows: [], skipped: [], findings };
}

function readRows(whole: string, tokens: Tokens, readsComments: boolean): Pasted | undefined {
  const { text } = tokens;
  const found = findRows(text, readsComments);
  const rows = text.length <= LONGEST_PAGE ? [...found] : undefined;
  const findings = new Findings();
  const scanner = new Scanner(tokens, findings);
  const skipped: Span[] = [];
  let previous: NumberLine | undefined;
  let interrupted: [NumberLine, NumberLine] | undefined;
  const skipUpTo = (end: number): void => {
    const start = previous?.end ?? 0;
    const gap = whole.slice(start, end);
    if (skipped.length < MOST_SKIPPED && gap.trim() !== '')
      skipped.push({ start: end - gap.trimStart().length, end: start + gap.trimEnd().length });
  };

  for (const row of rows ?? found) {
    skipUpTo(row.start);
    if (previous && (row.wordsAbove || row.section !== previous.section)) interrupted ??= [previous, row];
    previous = row;
    scanner.scanLine(row);
    if (row.body.includes(',')) rejectNumbersWithCommas(row, findings);
    if (scanner.hasGivenUp) break;
  }
  if (!scanner.hasGivenUp) skipUpTo(text.length);
  scanner.finish();

  // Each array is a whole case, so anything may stand between two of them.
  if (interrupted && !tokens.areAllInLists() && !findings.has('error')) reportInterruption(...interrupted, findings);
  const isEmpty = tokens.count === 0 && !findings.has('error');
  return isEmpty ? undefined : { tokens, rows: rows ?? [], skipped, findings: findings.all };
}

function reportInterruption(previous: NumberLine, row: NumberLine, findings: Findings): void {
  const among = t('Text can stand above or below the numbers, but not among them. To keep it here, start it with //.');
  if (row.wordsAbove && row.section === previous.section) findings.add('error', row.wordsAbove, among);
  else findings.add('error', row, t('A second input starts here. Keep or select one input.'));
}

/** Beside numbers that spaces separate, 1,000 and 8,5 could be one number or two. */
function rejectNumbersWithCommas(row: NumberLine, findings: Findings): void {
  const doubtful = /(?<=\d )\d{1,15},\d{1,15}(?![,\d])|(?<![,\d])\d{1,15},\d{1,15}(?= \d)|(?<!\d)\d{1,3},0\d\d(?!\d)/g;
  for (const { 0: piece, index } of row.body.matchAll(doubtful)) {
    if (findings.isFull('error')) return;
    const start = row.start + index;
    const message = t('"{0}" could be one number or two. Remove the comma, or put a space in its place.', piece);
    findings.add('error', { start, end: start + piece.length }, message);
  }
}
