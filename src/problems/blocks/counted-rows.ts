// Finds the cases in Blocks input that is written as the judge has it: t, then n and the colors of each case.
import { t } from '@vscode/l10n';
import { countOfCases } from '../../core/counts';
import { type Findings, type Fix, insertion } from '../../core/findings';
import { JUDGE_MAX_CASES } from '../../games/blocks/rules';
import { MAX_CASES, tooManyCases } from '../pasted/size-limits';
import type { TokenRange, Tokens } from '../pasted/tokens';
import { areAllAsAnnounced, isAsLongAsAnnounced, rowsByLines, rowsUnderCount } from './layout';

const MAX_BOXES = 5000;

/** The rows that follow one another after t, and the token at which they stop. */
interface Stream {
  readonly rows: TokenRange[];
  readonly end: number;
}

/** The colors of each case. None if an error was reported. */
export function findCountedRows(tokens: Tokens, findings: Findings): TokenRange[] {
  const stream = readStream(tokens);
  const isWhole = stream.end === tokens.count && stream.rows.length === tokens.value(0) && isCaseCount(tokens.value(0));
  const isSingle = isSingleCase(tokens);
  if (mayBeBareRow(tokens) && (isWhole || isSingle) && hasCommas(tokens)) {
    const message = t(
      'These could be one row of boxes, or counts and colors. Put a row in brackets, or use spaces in place of the commas.',
    );
    findings.add('error', tokens.span(0, tokens.count), message, bracketsFix(tokens));
    return [];
  }
  if (isSingle && !isWhole) return acceptSingleCase(tokens, findings);

  const uncounted = isWhole && tokens.lineCount === tokens.count ? [] : rowsByLines(tokens, 0);
  const looksUncounted = uncounted.length > 1 && uncounted.length <= MAX_CASES && areAllAsAnnounced(tokens, uncounted);
  if (looksUncounted && tokens.isExcerpt) return uncounted;
  if (looksUncounted) {
    const message = isWhole
      ? t('The lines look as if the number of cases is missing. Line breaks were ignored, as a judge ignores them.')
      : t('The number of cases is missing.');
    findings.add(isWhole ? 'warning' : 'error', tokens.span(0), message, countFix(tokens, uncounted.length));
  }
  if (isWhole) return acceptStream(tokens, stream, findings);
  if (!looksUncounted) reportFault(tokens, stream, findings);
  return [];
}

export function objectionToLength(n: number): string | undefined {
  if (n < 1) return t('Expected a case with at least 1 box.');
  return n > MAX_BOXES ? t('{0} boxes are over the size limit of {1} in a case.', n, MAX_BOXES) : undefined;
}

/** Reads as the judge does, without regard to lines. */
function readStream(tokens: Tokens): Stream {
  const rows: TokenRange[] = [];
  let end = 1;
  while (rows.length <= MAX_CASES && end + tokens.value(end) < tokens.count && !objectionToLength(tokens.value(end))) {
    const first = end + 1;
    end = first + tokens.value(end);
    rows.push({ first, end });
  }
  return { rows, end };
}

function isCaseCount(count: number): boolean {
  return count >= 1 && count <= MAX_CASES;
}

function acceptStream(tokens: Tokens, { rows }: Stream, findings: Findings): TokenRange[] {
  if (rows.length > JUDGE_MAX_CASES)
    findings.add('limit', tokens.span(0), t('The judge allows at most {0} cases.', JUDGE_MAX_CASES));
  for (const row of misfits(tokens)) {
    const message = `${misfitMessage(tokens, row)} ${t('Line breaks were ignored, as a judge ignores them.')}`;
    findings.add('warning', tokens.span(row.first, row.end), message);
  }
  return rows;
}

/** A lone number on the second line is an n, so that text is a counted file cut short. */
function isSingleCase(tokens: Tokens): boolean {
  const n = tokens.value(0);
  const looksCounted = tokens.lineCount > 1 && tokens.line(1).end === 2 && n > 1;
  return n > 0 && tokens.count === n + 1 && !looksCounted;
}

function acceptSingleCase(tokens: Tokens, findings: Findings): TokenRange[] {
  const objection = objectionToLength(tokens.value(0));
  if (objection) findings.add('error', tokens.span(0), objection);
  else findings.add('note', tokens.span(0), t('Read as a single case. A judge expects the number of cases first.'));
  return objection ? [] : [{ first: 1, end: tokens.count }];
}

/** A number is changed by a fix only where the lines show that it is a count. */
function reportFault(tokens: Tokens, { rows, end }: Stream, findings: Findings): void {
  const announced = tokens.value(0);
  const report = (token: number, message: string, fix?: Fix): void =>
    findings.add('error', tokens.span(token), message, mayBeBareRow(tokens) ? bracketsFix(tokens) : fix);

  if (mayBeBareRow(tokens) && hasCommas(tokens))
    return report(0, t('A row of boxes needs brackets, or its length before it.'));
  if (announced < 1) return report(0, t('Expected the number of cases, at least 1.'));
  if (announced > MAX_CASES) return report(0, tooManyCases());
  for (const row of misfits(tokens)) {
    // An n that leads its line could as well be the first color of a row without one.
    const fix = tokens.lineLength(1) === 1 ? changeFix(tokens, row.first - 1, 'n', row.end - row.first) : undefined;
    findings.add('error', tokens.span(row.first, row.end), misfitMessage(tokens, row), fix);
  }
  if (findings.has('error')) return;

  const byLines = rowsUnderCount(tokens);
  const fix = areAllAsAnnounced(tokens, byLines) ? changeFix(tokens, 0, 't', byLines.length) : undefined;
  if (rows.length >= announced)
    return report(
      rows[announced - 1].end,
      t('The input goes on after the {0} announced.', countOfCases(announced)),
      fix,
    );
  if (end === tokens.count)
    return report(0, t('{0} announced, but {1} found.', countOfCases(announced), rows.length), fix);
  const n = tokens.value(end);
  report(
    end,
    objectionToLength(n) ?? t('n is {0}, but the input ends after {1}.', n, countOfBoxes(tokens.count - end - 1)),
  );
}

/** The rows whose line is not as long as their n says, where there are as many rows as t says. */
function misfits(tokens: Tokens): TokenRange[] {
  const rows = rowsUnderCount(tokens);
  if (rows.length !== tokens.value(0)) return [];
  return rows.filter((row) => !isAsLongAsAnnounced(tokens, row) && tokens.value(row.first - 1) <= MAX_BOXES);
}

function misfitMessage(tokens: Tokens, { first, end }: TokenRange): string {
  return t('n is {0}, but this row has {1}.', tokens.value(first - 1), countOfBoxes(end - first));
}

function mayBeBareRow(tokens: Tokens): boolean {
  return tokens.lineCount === 1 && tokens.lists.length === 0 && tokens.count <= MAX_BOXES;
}

function hasCommas(tokens: Tokens): boolean {
  const { start, end } = tokens.span(0, tokens.count);
  return tokens.text.slice(start, end).includes(',');
}

function bracketsFix(tokens: Tokens): Fix {
  const { start, end } = tokens.span(0, tokens.count);
  return { title: t('Add brackets, to make this one row'), edits: [insertion(start, '['), insertion(end, ']')] };
}

function countFix(tokens: Tokens, count: number): Fix {
  return { title: t('Add the number of cases, {0}', count), edits: [insertion(tokens.span(0).start, `${count}\n`)] };
}

function changeFix(tokens: Tokens, token: number, name: string, value: number): Fix {
  return { title: t('Change {0} to {1}', name, value), edits: [{ ...tokens.span(token), text: String(value) }] };
}

function countOfBoxes(count: number): string {
  return count === 1 ? t('1 box') : t('{0} boxes', count);
}
