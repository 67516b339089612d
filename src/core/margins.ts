import { t } from '@vscode/l10n';
import type { Findings, Span } from './findings';

const LINE = /[^\r\n]+/g;
const INPUT_HEADING = String.raw`(?:\p{L}+ ?){0,2}?(?:input|输入|輸入)(?:样例|樣例|范例|範例)?`;
const COUNTED_LABEL = new RegExp(String.raw`^ *(?:${INPUT_HEADING}(?: ?#?\d+)? ?:)? *(?:[a-z]\w* *=)?`, 'iu');
const OPENING = new RegExp(String.raw`^ *(?:${INPUT_HEADING}|/\*+|["'“\x60]+)?`, 'iu');
const CLOSING = /\*+\/|["'”\x60。]+ *$|\/\/| #/;
const OUTPUT_HEADING = /(?:sample |expected )?output|(?:样例|樣例|范例|範例)?(?:输出|輸出)|case ?#?\d+ ?:/i;
const LATER_INPUT =
  /^[#* ]*(?:sample input|input ?(?:#?\d|:)|(?:样例|樣例|范例|範例)(?:输入|輸入)|(?:输入|輸入) ?(?:#|:|样例|樣例))/im;
const WORD = /\p{L}{2}|\p{sc=Han}|\ufffd|[#≤<]/u;
/** A line shows what it is within this many characters. */
const GLANCE = 200;

/** Where the numbers are: the text without a title above them, or output and remarks below. */
export function withoutMargins(text: string, findings: Findings): Span | undefined {
  const start = firstNumbers(text);
  if (start === undefined) return undefined;

  const toOutput = text.slice(start).search(OUTPUT_HEADING);
  const limit = toOutput < 0 ? text.length : start + toOutput;
  const another = LATER_INPUT.exec(text.slice(limit));
  if (another && firstNumbers(text.slice(limit + another.index)) !== undefined) {
    const at = limit + another.index;
    findings.add(
      'error',
      { start: at, end: at + another[0].length },
      t('A second input starts here. Keep or select one input.'),
    );
  }
  return { start, end: start + lastNumbersEnd(text.slice(start, limit)) };
}

function firstNumbers(text: string): number | undefined {
  for (const { 0: line, index } of text.matchAll(LINE)) {
    const indent = line.length - line.trimStart().length;
    const head = line.slice(indent, indent + GLANCE);
    const label = matchLength(COUNTED_LABEL, head);
    if (!holdsData(line.slice(indent + label))) continue;
    return index + indent + label + matchLength(OPENING, head.slice(label));
  }
  return undefined;
}

function lastNumbersEnd(text: string): number {
  let end = text.length;
  for (;;) {
    let start = end;
    while (start > 0 && !'\r\n'.includes(text[start - 1])) start--;
    const line = text.slice(start, end).trimEnd();
    if (start === 0 || holdsData(line)) {
      const tail = Math.max(0, line.length - GLANCE);
      const closing = line.slice(tail).search(CLOSING);
      return start + (closing < 0 ? line.length : tail + closing);
    }
    end = start - 1;
  }
}

/** More numbers than words: so a mistyped case is an error, and is not skipped as a title. */
function holdsData(line: string): boolean {
  const head = line
    .trimStart()
    .slice(0, GLANCE)
    .split(/\/\/|(?:^| )#/)[0]
    .split(OUTPUT_HEADING)[0];
  const pieces = head.split(/[ ,;]+/);
  const words = pieces.filter((piece) => WORD.test(piece)).length;
  const numbers = pieces.filter((piece) => /\p{N}|\[\]/u.test(piece) && !WORD.test(piece)).length;
  // Undecodable text longer than a heading may be full-width digits.
  const mayHideNumbers = head.includes('\ufffd') && head.length >= 12 && !/[a-z]{2}/i.test(head);
  return numbers > words || mayHideNumbers;
}

function matchLength(pattern: RegExp, text: string): number {
  return pattern.exec(text)?.[0].length ?? 0;
}
