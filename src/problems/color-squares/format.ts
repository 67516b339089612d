import { t } from '@vscode/l10n';
import { type Findings, type Span, insertion } from '../../core/findings';
import { listOf } from '../../core/lists';
import { numberedLine } from '../output';
import { MAX_CASES, tooManyCases } from '../pasted/size-limits';
import type { JudgeFormat } from '../problem';
import type { TokenRange, Tokens } from '../pasted/tokens';
import { type Goal, JUDGE_MAX_TARGET, JUDGE_MAX_WEIGHT } from '../../games/color-squares/rules';

const CASE_LENGTH = 5;

export const format: JudgeFormat<Goal> = {
  hasArrays: false,
  read(tokens, findings) {
    let end = 0;
    while (end + CASE_LENGTH <= tokens.count && tokens.value(end) !== 0) end += CASE_LENGTH;
    const caseCount = end / CASE_LENGTH;
    if (caseCount > MAX_CASES) findings.add('error', tokens.span(MAX_CASES * CASE_LENGTH), tooManyCases());
    else checkEnding(tokens, end, findings);
    if (findings.has('error')) return [];

    return listOf(caseCount, (index) => {
      const first = index * CASE_LENGTH;
      const { start, end } = tokens.span(first, first + CASE_LENGTH);
      return { start, end, value: readGoal(tokens, first, findings) };
    });
  },
  fitsLines(tokens) {
    const isClosed = tokens.count % CASE_LENGTH === 1 && tokens.value(tokens.count - 1) === 0;
    const lengths = listOf(tokens.lineCount - (isClosed ? 1 : 0), (line) => tokens.lineLength(line));
    // The last line may hold several cases, since copies of the statement often have it all on one line.
    return tokens.count > 1 && lengths.every((length) => length === CASE_LENGTH);
  },
  print: (goals) => `${goals.map(({ weights, target }) => `${weights.join(' ')} ${target}\n`).join('')}0\n`,
  outputLine: numberedLine,
  describe: () =>
    [
      t(
        '**Input:** any number of cases `wb wr wg wy w`, where 1 ≤ wb ≤ wr ≤ wg ≤ wy ≤ {0} and 0 ≤ w ≤ {1}, and then a single 0.',
        JUDGE_MAX_WEIGHT,
        JUDGE_MAX_TARGET,
      ),
      t('**Output:** one line for each case, `Case i: steps` or `Case i: Impossible`.'),
    ].join('\n\n'),
};

function readGoal(tokens: Tokens, first: number, findings: Findings): Goal {
  const weights = tokens.slice(first, first + 4);
  const target = tokens.value(first + 4);
  const odd = weights.findIndex(
    (weight, color) => weight < (color > 0 ? weights[color - 1] : 1) || weight > JUDGE_MAX_WEIGHT,
  );
  const object = (offset: number, message: string): void => findings.add('limit', tokens.span(first + offset), message);
  if (odd >= 0) object(odd, t('The judge wants 1 <= wb <= wr <= wg <= wy <= {0}.', JUDGE_MAX_WEIGHT));
  if (target < 0 || target > JUDGE_MAX_TARGET)
    object(4, t('The judge allows a target from 0 to {0}.', JUDGE_MAX_TARGET));
  return { weights, target };
}

/** Judges what follows the last whole case, which ends before the token `end`. */
function checkEnding(tokens: Tokens, end: number, findings: Findings): void {
  const leftOver = tokens.count - end;
  let stray = end;
  while (tokens.value(stray) === 0) stray++;
  const hasStray = stray < tokens.count;
  // If a number was left out, a closing 0 has just been read as the last target.
  let lastCaseLine = tokens.lineCount - 1;
  while (lastCaseLine > 0 && tokens.line(lastCaseLine).first >= end) lastCaseLine--;
  const isLastCaseOnOwnLine = tokens.line(lastCaseLine).first === end - CASE_LENGTH;
  const mayHaveEatenZero =
    leftOver !== 1 && leftOver !== CASE_LENGTH && tokens.value(end - 1) === 0 && !isLastCaseOnOwnLine;
  const fail = (span: Span, message: string): void => findings.add('error', span, message);

  for (const { first, end } of misfitLines(tokens)) {
    const span = tokens.span(first, end);
    const message = t('A case has 5 numbers, but this line has {0}.', end - first);
    if (hasStray || mayHaveEatenZero) fail(span, message);
    else findings.add('warning', span, `${message} ${t('Line breaks were ignored, as a judge ignores them.')}`);
  }
  if (findings.has('error')) return;

  if (hasStray && tokens.value(end) === 0) fail(tokens.span(stray), t('The input goes on after the closing 0.'));
  else if (hasStray)
    fail(tokens.span(end, tokens.count), t('A case has 5 numbers, but the last one has {0}.', leftOver));
  else if (mayHaveEatenZero)
    fail(tokens.span(end - 1), t('This 0 could be a target or the closing 0. A number is missing.'));
  else if (leftOver === 0 && !tokens.isExcerpt) {
    const last = tokens.span(end - 1);
    const fix = { title: t('Add the closing 0'), edits: [insertion(last.end, '\n0')] };
    findings.add('warning', last, t('The closing 0 is missing.'), tokens.lists.length === 0 ? fix : undefined);
  } else if (leftOver > 1) {
    findings.add('note', tokens.span(end + 1, tokens.count), t('A single 0 ends the input.'));
  }
}

/** The lines that are not one case, if at least half of the lines are. */
function misfitLines(tokens: Tokens): TokenRange[] {
  const misfits: TokenRange[] = [];
  let lineCount = 0;
  for (let line = 0; line < tokens.lineCount && misfits.length <= MAX_CASES; line++) {
    const { first, end } = tokens.line(line);
    const isLast = end === tokens.count;
    if (tokens.value(first) === 0 && (isLast || end - first === 1)) break;
    const isClosedCase = isLast && tokens.value(end - 1) === 0 && (end - first) % CASE_LENGTH === 1;
    if ((end - first) % CASE_LENGTH !== 0 && !isClosedCase) misfits.push({ first, end });
    lineCount++;
  }
  const isOneCasePerLine = misfits.every(({ first, end }) => end - first < 2 * CASE_LENGTH);
  return isOneCasePerLine && misfits.length <= Math.max(1, lineCount / 2) ? misfits : [];
}
