// Finds the lines that may be input. It errs toward yes, so that a mistyped case is an error and is never skipped.
import type { Span } from '../../core/findings';

/** The numbers of one line, without the label before them or the remark after them. */
export interface NumberLine extends Span {
  readonly body: string;
  /** How many headings stand above it. */
  readonly section: number;
  /** The first line of words since the row before. */
  readonly wordsAbove?: Span;
}

/** A line shows what it is within this many characters of either end. */
const GLANCE = 200;

/** An answer as a judge wants it, and not a case under the same label. */
export const ANSWER: RegExp = /case ?#?\d+ ?:(?! *(?:\d+[ ,]+\d|\[))/i;
const INPUT = /(?:input|[输輸]入(?:[样樣范範]例)?)(?: ?#?\d+(?![ ,]*\d))?[\]*: ]*/i;
const OUTPUT = /(?:sample |expected )?output|(?:[样樣范範]例)?[输輸]出/i;
/** Up to two words may lead, as in "My wrong output". The first keyword counts, since a table names both. */
const HEADING = new RegExp(
  String.raw`^[^\p{L}\d]*(?:\d+[.,)] *)?(?:(?<explanation>explanation|hint|constraints|解[释釋]|[说說]明|提示)|(?:example|示例) ?\d*\W*$|` +
    String.raw`(?:\p{L}{1,12}?[ :\d]{0,4}){0,2}?(?:${INPUT.source}|(?<output>${OUTPUT.source}|${ANSWER.source})))`,
  'iu',
);

const COMMENT = /^[> ]*(?:\/\/|#)/;
/** What Markdown, a quotation or a comment puts before a line. */
const MARKS = /^(?:[ >*#/"'“`]|- )*/;
/** `anything: [`, and `n = 4` but no statement of a program, such as `n = 4;`. */
const LABEL = /^(?:\p{L}[^[,]*[=:][ *`'"]*(?=\[ *[\d[])|[a-z]\w* *= *(?=[\d ,]+$))/iu;
/** Unless another input follows it, which must not be lost. */
const OUTPUT_AFTER_CASE = new RegExp(`(?:${OUTPUT.source}|${ANSWER.source})(?!.*(?:input|[输輸]入).*\\d)`, 'i');
const CLOSING = /\*+\/|(?<![ "'”`。*|])[ "'”`。*|]+$|\/\/| #/;
const WORDS_AFTER_ARRAY = /(?<=, *\d+ *\][\],;]*)(?: *[\p{L}(]| *[-=]+>| *→)[^[\]]*$/u;

export const WORD: RegExp = /\p{L}{2}|\p{sc=Han}|[#≤<=\ufffd]/u;
/** Not a subscript, as `dp[1]` is, nor a problem's number, which is too large for a color. */
export const ARRAY: RegExp = /(?:^|[ =:('"`])\[ *\d+ *,[\d ,]*(?:\]|$)|^\[(?:\d\d?|100)\]/;
export const FOUR_NUMBERS: RegExp = /\d(?:[ ,]+\d+){3}|\d(\W)\d+\1\d+\1\d/;
/** One character may be a slip of the finger. */
const NEARLY_A_NUMBER = /^[[{]*(?=.*\p{N})\p{N}*.?\p{N}*[\]}]*$|^[[\]]+$/u;
/** Output has one number to a line. */
const TOO_WIDE_FOR_OUTPUT = /^[^\p{L}[]*\d[ ,]+\d+[ ,]+\d/u;

/** With `readsComments`, a comment is read as any other line is. */
export function* findRows(text: string, readsComments: boolean): Generator<NumberLine> {
  const lines = /[^ \r\n][^\r\n]*/g;
  let part: 'input' | 'output' | 'explanation' = 'input';
  let section = 0;
  let wordsAbove: Span | undefined;
  let partStart = 0;
  for (let match = lines.exec(text); match; match = lines.exec(text)) {
    const [line, at] = [match[0].trimEnd(), match.index];
    const isPlain = !/[^\d ]/.test(line);
    const heading = isPlain ? null : HEADING.exec(line.slice(0, GLANCE));
    if (heading) {
      part = heading.groups?.explanation ? 'explanation' : heading.groups?.output ? 'output' : 'input';
      partStart = lines.lastIndex;
      wordsAbove ??= { start: at, end: at + line.length };
      section++;
    }
    if ((heading && part !== 'input') || (!readsComments && COMMENT.test(line))) continue;
    const { start, end } = isPlain ? { start: 0, end: line.length } : numbersIn(line, heading?.[0].length ?? 0);
    const body = line.slice(start, end);
    if (!isPlain && !holdsNumbers(body.slice(0, GLANCE))) {
      if (body !== '') wordsAbove ??= { start: at, end: at + line.length };
    } else if (part === 'input' || (part === 'output' && /^\[\d/.test(body))) {
      yield { start: at + start, end: at + end, body, section, wordsAbove };
      wordsAbove = undefined;
      partStart = lines.lastIndex;
      if (!isPlain && OUTPUT.exec(line.slice(end).trimStart())?.index === 0) [part, section] = ['output', section + 1];
    } else if (part === 'output' && TOO_WIDE_FOR_OUTPUT.test(body.slice(0, GLANCE))) {
      // This is input after all, and so may be the lone numbers above it.
      [part, lines.lastIndex] = ['input', partStart];
    }
  }
}

function numbersIn(line: string, from: number): Span {
  let start = from;
  for (const lead of [MARKS, LABEL]) start += lengthOf(lead, line.slice(start));
  let end = line.length;
  for (const ending of [OUTPUT_AFTER_CASE, CLOSING, WORDS_AFTER_ARRAY]) {
    const tailStart = Math.max(start, end - GLANCE);
    const at = line.slice(tailStart, end).search(ending);
    if (at >= 0) end = tailStart + at;
  }
  return { start, end };
}

function holdsNumbers(body: string): boolean {
  const pieces = body.split(/[ ,;]+/);
  const words = pieces.filter((piece) => WORD.test(piece)).length;
  const numbers = pieces.filter((piece) => NEARLY_A_NUMBER.test(piece) && !WORD.test(piece)).length;
  // Undecodable text longer than a heading may be full-width digits, and l and O get typed for 1 and 0.
  const mayHideNumbers = body.includes('\ufffd')
    ? body.length >= 12 && !/[a-z]{2}/i.test(body)
    : /^[lIOo ]+$/.test(body);
  return numbers > words || mayHideNumbers || FOUR_NUMBERS.test(body) || ARRAY.test(body);
}

function lengthOf(pattern: RegExp, line: string): number {
  return pattern.exec(line.slice(0, GLANCE))?.[0].length ?? 0;
}
