import { abridged, tidy } from '../../core/output-text';
import { type Report, compilerLogOf, counterexampleOf } from '../../judge/report';
import { bothEnds } from '../../judge/report-text';
import type { ResultContent, ResultText } from '../../webview/messages';

const MOST_LINES = 8;
const MOST_COLUMNS = 160;
const MOST_LOG_LINES = 24;

/** The report with its long texts cut down to what the page shows. Long outputs start where they differ. */
export function excerptOf(report: Report): Pick<ResultContent, 'report' | 'cut' | 'firstOutputLine'> {
  const cut: ResultText[] = [];
  function shortened(name: ResultText, text: string, mostLines: number = MOST_LINES): string {
    const part = abridged(text, mostLines, MOST_COLUMNS);
    if (part.isCut) cut.push(name);
    return part.isCut ? part.text : text;
  }

  const [failure, log] = [counterexampleOf(report), compilerLogOf(report)];
  const stderr = report.stderr && bothEnds(report.stderr);
  if (stderr && stderr !== report.stderr?.trimEnd()) cut.push('stderr');
  const start =
    failure?.expected === undefined ? { line: 0, column: 0 } : whereToStart(failure.expected, failure.actual);
  if (start.line + start.column > 0) cut.push('output');
  const output = (text: string): string =>
    shortened(
      'output',
      (start.column > 0 ? '… ' : '') + text.split('\n').slice(start.line).join('\n').slice(start.column),
    );
  const counterexample = failure && {
    ...failure,
    input: shortened('input', failure.input),
    expected: failure.expected === undefined ? undefined : output(failure.expected),
    actual: output(failure.actual),
    proof: [],
  };
  const compilerLog = log && shortened('log', log, MOST_LOG_LINES);
  return { report: { ...report, stderr, counterexample, compilerLog } as Report, cut, firstOutputLine: start.line + 1 };
}

/** The very start, unless the first difference would then be out of sight. */
function whereToStart(expected: string, actual: string): { line: number; column: number } {
  const [right, printed] = [tidy(expected), tidy(actual)];
  if (right === printed) return { line: 0, column: 0 };
  let at = 0;
  while (right[at] === printed[at]) at++;
  const lines = right.slice(0, at).split('\n');
  const column = lines[lines.length - 1].length;
  if (column >= MOST_COLUMNS - 20) return { line: lines.length - 1, column: column - 20 };
  return { line: lines.length > MOST_LINES ? lines.length - 2 : 0, column: 0 };
}
