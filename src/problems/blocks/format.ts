import { t } from '@vscode/l10n';
import type { Findings, Fix } from '../../core/findings';
import type { Format, LocatedCase } from '../../core/problem';
import { MAX_CASES, countOfCases, tooManyCases } from '../../core/read';
import type { TokenRange, Tokens } from '../../core/tokens';
import { rowsByLines } from './layout';
import { JUDGE_MAX_BOXES, JUDGE_MAX_CASES, type Row } from './rules';

const MAX_BOXES = 5000;

export const format: Format<Row> = {
  read(tokens, findings) {
    if (tokens.lists.reduce((sum, { first, end }) => sum + end - first, 0) === tokens.count) {
      return readArrays(tokens, findings);
    }
    const rows = isSingleCase(tokens) ? findSingleRow(tokens, findings) : findCountedRows(tokens, findings);
    const rowEnds = new Map(rows.map(({ first, end }) => [first, end]));
    const stray = tokens.lists.find(({ first, end }) => rowEnds.get(first) !== end);
    if (stray && !findings.has('error')) {
      findings.add('error', stray.span, t('Brackets must hold exactly the colors of one case.'));
    }
    return rows.map((row) => ({
      ...tokens.span(row.first - 1, row.end),
      value: readRow(tokens, row, row.first - 1, findings),
    }));
  },
  print: (rows) => `${rows.length}\n${rows.map((row) => `${row.length}\n${row.join(' ')}\n`).join('')}`,
};

function readArrays(tokens: Tokens, findings: Findings): LocatedCase<Row>[] {
  if (tokens.lists.length > MAX_CASES) {
    findings.add('error', tokens.lists[MAX_CASES].span, tooManyCases());
  } else if (tokens.lists.length > JUDGE_MAX_CASES) {
    findings.add('limit', tokens.lists[JUDGE_MAX_CASES].span, overJudgeCases());
  }
  return tokens.lists.flatMap((list) => {
    const objection = objectionToLength(list.end - list.first);
    if (objection) findings.add('error', list.span, objection);
    return findings.has('error') ? [] : [{ ...list.span, value: readRow(tokens, list, list.first, findings) }];
  });
}

/** A lone number on the second line is an n, so that text is a counted file cut short. */
function isSingleCase(tokens: Tokens): boolean {
  const [n, next] = tokens.values;
  const looksCounted = tokens.lineStarts[1] === 1 && tokens.line(1).end === 2 && !(n === 1 && next === 1);
  return n > 0 && tokens.count === n + 1 && !looksCounted;
}

function findSingleRow(tokens: Tokens, findings: Findings): TokenRange[] {
  const objection = objectionToLength(tokens.values[0]);
  if (objection) findings.add('error', tokens.span(0), objection);
  else findings.add('note', tokens.span(0), t('Read as a single case. A judge expects the number of cases first.'));
  return objection ? [] : [{ first: 1, end: tokens.count }];
}

/** Reads as the judge does, as one stream. Lines only help to say where a fault is. */
function findCountedRows(tokens: Tokens, findings: Findings): TokenRange[] {
  const announced = tokens.values[0];
  if (announced < 1 || announced > MAX_CASES) {
    findings.add(
      'error',
      tokens.span(0),
      announced < 1 ? t('Expected the number of cases, at least 1.') : tooManyCases(),
    );
    return [];
  }
  if (announced > JUDGE_MAX_CASES) findings.add('limit', tokens.span(0), overJudgeCases());

  const rows: TokenRange[] = [];
  let next = 1;
  while (
    rows.length <= MAX_CASES &&
    next + tokens.values[next] < tokens.count &&
    !objectionToLength(tokens.values[next])
  ) {
    rows.push({ first: next + 1, end: (next += tokens.values[next] + 1) });
  }
  const isWhole = next === tokens.count;
  const isRight = isWhole && rows.length === announced;

  const misfits = rowsByLines(tokens).filter(
    ({ first, end }) => tokens.values[first - 1] !== end - first && tokens.values[first - 1] <= MAX_BOXES,
  );
  for (const { first, end } of misfits) {
    const message = t('n is {0}, but this row has {1}.', tokens.values[first - 1], countOfBoxes(end - first));
    if (isRight) {
      findings.add(
        'warning',
        tokens.span(first, end),
        `${message} ${t('Line breaks were ignored, as a judge ignores them.')}`,
      );
    } else {
      findings.add('error', tokens.span(first, end), message, replacement(tokens, first - 1, 'n', end - first));
    }
  }
  if (isRight) return rows;
  if (misfits.length > 0) return [];

  const fixCount = isWhole && rows.length > 0 ? replacement(tokens, 0, 't', rows.length) : undefined;
  if (rows.length >= announced) {
    const { end } = rows[announced - 1];
    const message = t('The input goes on after the {0} announced.', countOfCases(announced));
    findings.add('error', tokens.span(end), message, fixCount);
  } else if (isWhole) {
    findings.add(
      'error',
      tokens.span(0),
      t('{0} announced, but {1} found.', countOfCases(announced), rows.length),
      fixCount,
    );
  } else {
    const n = tokens.values[next];
    const message =
      objectionToLength(n) ?? t('n is {0}, but the input ends after {1}.', n, countOfBoxes(tokens.count - next - 1));
    findings.add('error', tokens.span(next), message);
  }
  return [];
}

function readRow(tokens: Tokens, { first, end }: TokenRange, head: number, findings: Findings): Row {
  const row = tokens.values.slice(first, end);
  if (row.length > JUDGE_MAX_BOXES) {
    findings.add('limit', tokens.span(head), t('The judge allows at most {0} boxes in a case.', JUDGE_MAX_BOXES));
  }
  const odd = row.findIndex((color) => color < 1 || color > row.length);
  if (odd >= 0) {
    findings.add(
      'limit',
      tokens.span(first + odd),
      t('The judge allows colors from 1 to n, which is {0} here.', row.length),
    );
  }
  return row;
}

function objectionToLength(n: number): string | undefined {
  if (n < 1) return t('Expected a case with at least 1 box.');
  return n > MAX_BOXES ? t('{0} boxes are over the size limit of {1} in a case.', n, MAX_BOXES) : undefined;
}

function replacement(tokens: Tokens, token: number, name: string, value: number): Fix {
  return { ...tokens.span(token), text: String(value), title: t('Change {0} to {1}', name, value) };
}

function overJudgeCases(): string {
  return t('The judge allows at most {0} cases.', JUDGE_MAX_CASES);
}

function countOfBoxes(count: number): string {
  return count === 1 ? t('1 box') : t('{0} boxes', count);
}
