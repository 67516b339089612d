import { t } from '@vscode/l10n';
import type { Findings, Span } from './findings';

const SAMPLE = '(?:样例|樣例|范例|範例)';
const INPUT = '(?:输入|輸入)';
const INPUT_HEADING = String.raw`(?:\p{L}{1,12} ?){0,2}?(?:input|${INPUT})${SAMPLE}?`;
const OUTPUT_HEADING = new RegExp(
  String.raw`(?:sample |expected )?output|${SAMPLE}?(?:输出|輸出)|case ?#?\d+ ?:`,
  'gi',
);
const EXPLANATION_HEADING = /explanation|hint|解释|解釋|说明|說明|提示/i;

/** After such a label, even one number is input. */
const LABEL = new RegExp(String.raw`^(?:${INPUT_HEADING}(?: ?#?\d+)? ?:)? *(?:[a-z]\w* *=)?`, 'iu');
const OPENING = new RegExp(String.raw`^ *(?:${INPUT_HEADING}|/\*+|["'“\x60]+)?`, 'iu');
const CLOSING = /\*\/|["'”`。]+$|\/\/| #/;
const REMARK = /\/\/|^#/;
const WORD = /\p{L}{2}|\p{sc=Han}|[#≤<\ufffd]/u;

const LATER_HEADING = new RegExp(
  String.raw`^[#* ]{0,8}(?:sample input|input ?[#:\d]|${SAMPLE}${INPUT}|${INPUT} ?(?:[#:]|${SAMPLE}))`,
  'im',
);
const LATER_NUMBERS = /^ {0,16}\d{1,15}[ ,]{1,4}\d{1,15}[ ,]{1,4}\d|\[\d/m;

/** Letters that get typed for 1 and 0. */
const ONLY_LOOKALIKES = /^[lIOo ]+$/;

/** A line shows what it is within this many characters. */
const GLANCE = 200;

/** Where the numbers are: the text without a title above them, or output and remarks below. */
export function withoutMargins(text: string, findings: Findings): Span | undefined {
  const start = firstNumbers(text);
  if (start === undefined) return undefined;
  const toOutput = text.slice(start).search(OUTPUT_HEADING);
  const limit = toOutput < 0 ? text.length : start + toOutput;

  const toMore = moreInput(text.slice(limit));
  if (toMore >= 0) {
    const at = limit + toMore;
    findings.add('error', { start: at, end: at + 1 }, t('A second input starts here. Keep or select one input.'));
  }
  return { start, end: start + lastNumbersEnd(text.slice(start, limit)) };
}

function firstNumbers(text: string): number | undefined {
  for (const { 0: line, index } of text.matchAll(/[^ \r\n][^\r\n]*/g)) {
    if (!mayHoldData(line)) continue;
    const label = matchLength(LABEL, line.slice(0, GLANCE));
    if (holdsData(line.slice(label))) return index + label + matchLength(OPENING, line.slice(label, label + GLANCE));
  }
  return undefined;
}

function lastNumbersEnd(text: string): number {
  for (let rest = text.trimEnd(); ;) {
    let start = rest.length;
    while (start > 0 && rest[start - 1] !== '\n' && rest[start - 1] !== '\r') start--;
    const line = rest.slice(start);
    if (start === 0 || (mayHoldData(line) && holdsData(line))) {
      const tail = Math.max(start, rest.length - GLANCE);
      const closing = rest.slice(tail).search(CLOSING);
      return closing < 0 ? rest.length : tail + closing;
    }
    rest = rest.slice(0, start).trimEnd();
  }
}

/** Finds cases below the output, as in a console's transcript, which must not be dropped unseen. */
function moreInput(output: string): number {
  const heading = output.search(LATER_HEADING);
  if (heading >= 0 && firstNumbers(output.slice(heading)) !== undefined) return heading;
  return output.split(EXPLANATION_HEADING, 1)[0].search(LATER_NUMBERS);
}

function mayHoldData(line: string): boolean {
  return /[\p{N}[\ufffd]/u.test(line) || ONLY_LOOKALIKES.test(line);
}

/** Errs toward yes, so that a mistyped case is an error and is not skipped as a title. */
function holdsData(line: string): boolean {
  const head = line
    .trimStart()
    .slice(0, GLANCE)
    .split(REMARK, 1)[0]
    .split(/ #(?!\d)/, 1)[0]
    .replace(OUTPUT_HEADING, ' word ');
  const pieces = head.split(/[ ,;]+/);
  const words = pieces.filter((piece) => WORD.test(piece)).length;
  const numbers = pieces.filter((piece) => /\p{N}|\[\]/u.test(piece) && !WORD.test(piece)).length;
  // Undecodable text longer than a heading may be full-width digits.
  const mayHideNumbers = head.includes('\ufffd') && head.length >= 12 && !/[a-z]{2}/i.test(head);
  return numbers > words || /\d(?:[ ,]+\d+){3}/.test(head) || mayHideNumbers || ONLY_LOOKALIKES.test(head);
}

function matchLength(pattern: RegExp, text: string): number {
  return pattern.exec(text)?.[0].length ?? 0;
}
