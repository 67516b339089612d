import { abridged } from '../../core/output-text';
import { markedOutputs } from '../../judge/marked-output';
import { type Report, compilerLogOf, counterexampleOf } from '../../judge/report';
import { bothEnds } from '../../judge/report-text';
import type { ResultContent, ResultText } from '../../webview/messages';

const MOST_LINES = 8;
const MOST_COLUMNS = 160;
const MOST_LOG_LINES = 24;

/** The report with its long texts cut down to what the page shows. Its two outputs are given apart. */
export function excerptOf(report: Report): Pick<ResultContent, 'report' | 'cut' | 'outputs'> {
  const cut: ResultText[] = [];
  function shortened(name: ResultText, text: string, mostLines: number = MOST_LINES): string {
    const part = abridged(text, mostLines, MOST_COLUMNS);
    if (part.isCut) cut.push(name);
    return part.isCut ? part.text : text;
  }

  const [failure, log] = [counterexampleOf(report), compilerLogOf(report)];
  const stderr = report.stderr && bothEnds(report.stderr);
  if (stderr && stderr !== report.stderr?.trimEnd()) cut.push('stderr');
  const outputs = failure && markedOutputs(report, failure, MOST_LINES);
  if (outputs?.actual.isCut || outputs?.expected?.isCut) cut.push('output');
  const input = failure && shortened('input', failure.input);
  const counterexample = failure && { ...failure, input, expected: undefined, actual: '', proof: [] };
  const compilerLog = log && shortened('log', log, MOST_LOG_LINES);
  // The cards carry the samples' runs, whose outputs may be long.
  return { report: { ...report, stderr, counterexample, compilerLog, samples: undefined } as Report, cut, outputs };
}
