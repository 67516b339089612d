import { t } from '@vscode/l10n';
import { type Finding, Findings, type Span } from '../../core/findings';
import { type Line, classifyLines } from './lines';
import { normalize } from './normalize';
import { Scanner } from './scanner';
import { MAX_TEXT_LENGTH, tooMuchText } from './size-limits';
import { type Skipped, SkippedText } from './skipped';
import { Tokens } from './tokens';

/** The whole numbers in text as people paste it, before any one problem has looked at them. */
export interface Pasted {
  readonly tokens: Tokens;
  readonly skipped: readonly Skipped[];
  /** Without an error, there is at least one token. */
  readonly findings: readonly Finding[];
}

const NOWHERE: Span = { start: 0, end: 0 };

export function tokenize(source: string, isExcerpt: boolean = false): Pasted {
  if (source.length > MAX_TEXT_LENGTH) return refused(tooMuchText());
  const text = normalize(source);
  // A sample that is kept in a comment is read when there is no other.
  const pasted = readLines(new Tokens(text, isExcerpt), false) ?? readLines(new Tokens(text, true), true);
  if (!pasted) return refused(text.trim() === '' ? t('The input is empty.') : t('The input has no line of numbers.'));

  const foreign = /[^\d \t\r\n+-]+|[+-](?!\d)/.exec(source);
  if (!foreign) return pasted;
  const message = t("A judge's scanf would not read this. Only the numbers of the input were used.");
  const note: Finding = { kind: 'note', start: foreign.index, end: foreign.index + foreign[0].length, message };
  return { ...pasted, findings: [...pasted.findings, note] };
}

function refused(message: string): Pasted {
  return { tokens: new Tokens('', false), skipped: [], findings: [{ kind: 'error', ...NOWHERE, message }] };
}

function readLines(tokens: Tokens, readsComments: boolean): Pasted | undefined {
  const findings = new Findings();
  const scanner = new Scanner(tokens, findings);
  const skipped = new SkippedText();
  const hasCommas = tokens.text.includes(',');
  // Text below some numbers, a heading if there is one, and the first numbers below that text.
  let interruption: Line | undefined;
  let resumption: Span | undefined;

  for (const line of classifyLines(tokens.text, readsComments)) {
    skipped.add(line);
    if (line.numbers) {
      if (interruption) resumption ??= line.numbers;
      scanner.scanLine(line.numbers);
      if (hasCommas) rejectNumbersWithCommas(tokens.text, line.numbers, findings);
      if (scanner.hasGivenUp) break;
    } else if (tokens.count > 0 && line.kind !== 'comment' && !resumption) {
      if (!interruption || line.kind !== 'remark') interruption = line;
    }
  }
  scanner.finish();

  // Each array is a whole case, so anything may stand between two of them.
  if (interruption && resumption && !tokens.areAllInLists() && !findings.has('error')) {
    if (interruption.kind === 'remark')
      findings.add(
        'error',
        interruption,
        t('Text can stand above or below the numbers, but not among them. To keep it here, start it with //.'),
      );
    else findings.add('error', resumption, t('A second input starts here. Keep or select one input.'));
  }
  const isEmpty = tokens.count === 0 && !findings.has('error');
  return isEmpty ? undefined : { tokens, skipped: skipped.stretches, findings: findings.all };
}

/** Beside numbers that spaces separate, 1,000 and 8,5 could be one number or two. */
function rejectNumbersWithCommas(text: string, line: Span, findings: Findings): void {
  const doubtful = /(?<=\d )\d{1,15},\d{1,15}(?![,\d])|(?<![,\d])\d{1,15},\d{1,15}(?= \d)|(?<!\d)\d{1,3},0\d\d(?!\d)/g;
  for (const { 0: piece, index } of text.slice(line.start, line.end).matchAll(doubtful)) {
    if (findings.isFull('error')) return;
    const start = line.start + index;
    const message = t('"{0}" could be one number or two. Remove the comma, or put a space in its place.', piece);
    findings.add('error', { start, end: start + piece.length }, message);
  }
}
