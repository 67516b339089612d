import { t } from '@vscode/l10n';
import type { Findings } from '../../core/findings';
import { JUDGE_MAX_BOXES, JUDGE_MAX_CASES, LEETCODE_MAX_COLOR, type Row } from '../../games/blocks/rules';
import { numberedLine } from '../output';
import type { TokenRange, Tokens } from '../pasted/tokens';
import type { JudgeFormat, LocatedCase } from '../problem';
import { findCountedRows, objectionToLength } from './counted-rows';
import { areAllAsAnnounced, rowsUnderCount } from './layout';

export const format: JudgeFormat<Row> = {
  hasArrays: true,
  read: (tokens, findings) => (tokens.areAllInLists() ? readArrays(tokens, findings) : readCounted(tokens, findings)),
  fitsLines(tokens) {
    if (tokens.areAllInLists()) return true;
    const rows = rowsUnderCount(tokens);
    return rows.length === tokens.value(0) && areAllAsAnnounced(tokens, rows) && !strayList(tokens, rows);
  },
  print: (rows) => `${rows.length}\n${rows.map((row) => `${row.length}\n${row.join(' ')}\n`).join('')}`,
  outputLine: numberedLine,
  describe: () =>
    [
      t(
        '**Input:** the number of cases t, from 1 to {0}. Each case is n, from 1 to {1}, followed by n colors from 1 to n.',
        JUDGE_MAX_CASES,
        JUDGE_MAX_BOXES,
      ),
      t('**Output:** one line for each case, `Case i: score`.'),
    ].join('\n\n'),
};

function readArrays(tokens: Tokens, findings: Findings): LocatedCase<Row>[] {
  for (const { first, end, span } of tokens.lists) {
    const objection = objectionToLength(end - first);
    if (objection) findings.add('error', span, objection);
  }
  if (findings.has('error')) return [];
  return tokens.lists.map((list) => ({ ...list.span, value: readRow(tokens, list, true, findings) }));
}

function readCounted(tokens: Tokens, findings: Findings): LocatedCase<Row>[] {
  const rows = findCountedRows(tokens, findings);
  const stray = strayList(tokens, rows);
  if (stray && !findings.has('error'))
    findings.add('error', stray.span, t('Brackets must hold exactly the colors of one case.'));
  if (findings.has('error')) return [];
  return rows.map((row) => ({ ...tokens.span(row.first - 1, row.end), value: readRow(tokens, row, false, findings) }));
}

/** The first pair of brackets that does not hold exactly one of the rows. */
function strayList(tokens: Tokens, rows: readonly TokenRange[]): Tokens['lists'][number] | undefined {
  const rowEnds = new Map(rows.map(({ first, end }) => [first, end]));
  return tokens.lists.find(({ first, end }) => rowEnds.get(first) !== end);
}

/** Arrays come from LeetCode, whose colors do not depend on the row's length. */
function readRow(tokens: Tokens, { first, end }: TokenRange, isArray: boolean, findings: Findings): Row {
  const row = tokens.slice(first, end);
  const object = (box: number, message: string): void => findings.add('limit', tokens.span(first + box), message);
  if (row.length > JUDGE_MAX_BOXES)
    object(JUDGE_MAX_BOXES, t('The judge allows at most {0} boxes in a case.', JUDGE_MAX_BOXES));
  const maxColor = Math.max(row.length, isArray ? LEETCODE_MAX_COLOR : 0);
  const odd = row.findIndex((color) => color < 1 || color > maxColor);
  if (odd >= 0 && isArray) object(odd, t('LeetCode allows colors from 1 to {0}.', LEETCODE_MAX_COLOR));
  else if (odd >= 0) object(odd, t('The judge allows colors from 1 to n, which is {0} here.', row.length));
  return row;
}
