// Decides what each line of pasted text is. docs/input.md states the same rules for users.
import type { Span } from '../../core/findings';

export type LineKind = 'data' | 'heading' | 'output' | 'remark' | 'comment';

export interface Line extends Span {
  readonly kind: LineKind;
  /** Of a data line: the part that is left without its label and its remark. */
  readonly numbers?: Span;
}

/** The part of a judge's page that a line stands in. */
type Section = 'input' | 'output' | 'explanation';

/** A line shows what it is within this many characters of either end. */
const GLANCE = 200;

const ONLY_NUMBERS = /^[\d ]+$/;
const COMMENT = /^[> ]*(?:\/\/|#)/;
/** What Markdown, a quotation or a comment puts before a line. */
const DECORATION = /^(?:[ >*#/"'“`]|- )*/;

const SAMPLE = '(?:[样樣范範]例)';
const INPUT_HEADING = new RegExp(
  String.raw`^(?:\p{L}{1,12} ?){0,2}?(?:input|[输輸]入${SAMPLE}?)(?![a-z])(?: ?#?\d+(?=\**(?: ?:| *$)))?[*: ]*`,
  'iu',
);
const EXAMPLE_HEADING = /^(?:example|示例) ?\d*[*: ]*$/i;
const OUTPUT_HEADING = new RegExp(String.raw`(?:sample |expected )?output|${SAMPLE}?[输輸]出|case ?#?\d+ ?:`, 'i');
const EXPLANATION_HEADING = /^(?:explanation|hint|constraints|解[释釋]|[说說]明|提示)/i;

/** `boxes = [`, `test 1: [` and `n = 4`, but no statement of a program, such as `n = 4;`. */
const NAME = /^(?:\p{L}[\p{L}\d_ ]*[=:][ *`]*(?=\[ *[\d[])|[a-z]\w* *= *(?=[\d ,]+$))/iu;
/** An array that is not a subscript, as `dp[i]` is. */
const ARRAY = /(?:^|[ =:(])\[ *\d+ *,[\d ,]*(?:\]|$)/;
const CLOSING = /\*+\/|["'”`。*]+ *$|\/\/| #/;
/** Words after an array. After a lone `[546]` they would more likely be a title. */
const ARRAY_REMARK = /(?<=, *\d+ *\][\],;]*)(?: *[\p{L}(]| *[-=]+>| *→)[^[\]]*$/u;

const WORD = /\p{L}{2}|\p{sc=Han}|[#≤<=\ufffd]/u;
/** Letters that get typed for 1 and 0. */
const ONLY_LOOKALIKES = /^[lIOo ]+$/;

/** Gives each line that is not blank its kind. With `readsComments`, a comment is read as any other line is. */
export function* classifyLines(text: string, readsComments: boolean): Generator<Line> {
  let section: Section = 'input';
  for (const { 0: padded, index: start } of text.matchAll(/[^ \r\n][^\r\n]*/g)) {
    const line = padded.trimEnd();
    const span = { start, end: start + line.length };
    if (section === 'input' && ONLY_NUMBERS.test(line)) {
      yield { kind: 'data', start, end: span.end, numbers: span };
      continue;
    }

    const decoration = lengthOf(DECORATION, line);
    const opened = sectionOpenedBy(line.slice(decoration, decoration + GLANCE));
    section = opened ?? section;
    const numbers = numbersIn(line, decoration);
    const body = line.slice(numbers.start, Math.min(numbers.end, numbers.start + GLANCE));
    const isData = section === 'input' ? holdsData(body) : section === 'output' && !opened && isLikeACase(body);
    const isComment = COMMENT.test(line) && !readsComments;

    if (isData && !isComment) {
      yield { kind: 'data', ...span, numbers: { start: start + numbers.start, end: start + numbers.end } };
      if (OUTPUT_HEADING.exec(line.slice(numbers.end, numbers.end + GLANCE))?.index === 0) section = 'output';
    } else if (section === 'output') yield { kind: 'output', ...span };
    else if (opened) yield { kind: 'heading', ...span };
    else yield { kind: isComment || body === '' ? 'comment' : 'remark', ...span };
  }
}

function sectionOpenedBy(head: string): Section | undefined {
  if (INPUT_HEADING.test(head) || EXAMPLE_HEADING.test(head)) return 'input';
  if (EXPLANATION_HEADING.test(head)) return 'explanation';
  // Up to two words may lead, as in "My wrong output".
  const lead = head.slice(0, head.search(OUTPUT_HEADING));
  return OUTPUT_HEADING.test(head) && /^(?:\p{L}{1,12} ?){0,2}$/u.test(lead) ? 'output' : undefined;
}

/** Where a line's numbers would be: after its decoration and labels, and before its remark or output. */
function numbersIn(line: string, decoration: number): Span {
  let start = decoration;
  for (const label of [INPUT_HEADING, DECORATION, NAME]) start += lengthOf(label, line.slice(start));
  const tailStart = Math.max(start, line.length - GLANCE);
  const tail = line.slice(tailStart);
  const cuts = [CLOSING, ARRAY_REMARK, OUTPUT_HEADING].map((ending) => tail.search(ending)).filter((at) => at >= 0);
  return { start, end: tailStart + Math.min(tail.length, ...cuts) };
}

/** Errs toward yes, so that a mistyped case is an error and is not skipped as a remark. */
function holdsData(body: string): boolean {
  const pieces = body.split(/[ ,;]+/);
  const words = pieces.filter((piece) => WORD.test(piece)).length;
  const numbers = pieces.filter((piece) => /\p{N}|^[[\]]+$/u.test(piece) && !WORD.test(piece)).length;
  // Undecodable text longer than a heading may be full-width digits.
  const mayHideNumbers = body.includes('\ufffd') && body.length >= 12 && !/[a-z]{2}/i.test(body);
  const hasRunOfNumbers = /\d(?:[ ,]+\d+){3}/.test(body) || ARRAY.test(body) || /^\[\d+\]/.test(body);
  return numbers > words || hasRunOfNumbers || mayHideNumbers || ONLY_LOOKALIKES.test(body);
}

/** Output has one number to a line, so this is more input, as in a console's transcript. */
function isLikeACase(body: string): boolean {
  return /^\d+[ ,]+\d+[ ,]+\d|^\[\d/.test(body);
}

function lengthOf(pattern: RegExp, line: string): number {
  return pattern.exec(line.slice(0, GLANCE))?.[0].length ?? 0;
}
