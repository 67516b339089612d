// Reads how a problem is judged: its limits, how outputs are compared, and its files.
import { isPlainFileName } from '../format/settings';
import { plainText } from './notation';

const LONGEST_LINE = 600;
const TIME =
  /(?:time limit|时间限制|時間限制|时限)(?: per test)?[:\s]*(\d{1,5}(?:\.\d{1,3})?) ?(ms|millisecond|毫秒|s|秒)/i;
const MEMORY = /(?:memory limit|内存限制|空间限制|記憶體限制)(?: per test)?[:\s]*(\d{1,8}(?:\.\d{1,3})?) ?([kmg])/i;
const MEGABYTES: Readonly<Record<string, number>> = { k: 1 / 1024, m: 1, g: 1024 };
const ERROR = /(?:absolute|relative) (?:error|difference|precision)|[误誤]差/i;
const SMALL_NUMBER = /(?:10\^?\(? ?|1e)- ?(\d{1,2})|\b0\.(0{0,17}1)\b/;
const ANY_CASE =
  /\bin (any|either|arbitrary) (letter )?(case|register)|case[- ]insensitive|大小写不敏感|不区分大小写|不區分大小寫|任意大小写/i;
const PRINTING = /print|output|answer|[输輸]出/i;
const MANY_ANSWERS = [
  /(?<!not |n't |without )\b(print|output|find)(ing)? (out )?any\b(?! (letter |extra )?(case|register|spaces?)\b)/i,
  /\bany\b[^.]{0,40} (is|are|will be) (considered |judged |also )?(accepted|correct|acceptable)/i,
  /\b(print|output)\b[^.]{0,60} in (any|arbitrary|an arbitrary) order/i,
  /\b(several|multiple|many|more than one) (\w+ )?(solutions?|answers?)\b[^.]*\bany\b/i,
  /[输輸]出(其中的?)?(任意|任何|任)一|任意[输輸]出|任意[顺順]序[输輸]出|找出任意一|多[组种个組種個]\S{0,8}任(意|一)\S{0,10}(即可|均可|都可)/,
];
const FILE = /\b[\w-]{1,40}\.(in|out)\b|\b(in|out)put\.txt\b/g;

export function settingsOf(statement: string): string[] {
  const lines = statement.split('\n').map((line) => plainText(line.slice(0, LONGEST_LINE)));
  const text = lines.filter((line) => line !== '').join('\n');
  return [
    timeOf(text),
    memoryOf(text),
    toleranceOf(lines),
    comparisonOf(lines),
    answersOf(lines),
    filesOf(text),
  ].filter((setting) => setting !== undefined);
}

function timeOf(text: string): string | undefined {
  const [, amount = '0', unit = ''] = TIME.exec(text) ?? [];
  return Number(amount) > 0 ? `time ${Number(amount)} ${/^[m毫]/i.test(unit) ? 'ms' : 's'}` : undefined;
}

function memoryOf(text: string): string | undefined {
  const [, amount = '0', unit = 'm'] = MEMORY.exec(text) ?? [];
  const megabytes = Math.ceil(Number(amount) * MEGABYTES[unit.toLowerCase()]);
  return megabytes > 0 && megabytes <= 1e5 ? `memory ${megabytes} MB` : undefined;
}

function toleranceOf(lines: readonly string[]): string | undefined {
  const found = lines
    .map((line) => (ERROR.test(line) ? SMALL_NUMBER.exec(line) : null))
    .find((match) => match !== null);
  return found ? `tolerance 1e-${found[1] ? Number(found[1]) : found[2].length}` : undefined;
}

function comparisonOf(lines: readonly string[]): string | undefined {
  return lines.some(
    (line) => ANY_CASE.test(line) && PRINTING.test(line) && /yes|letter|case\b.*(upper|lower)|答案/i.test(line),
  )
    ? 'compare any-case'
    : undefined;
}

function answersOf(lines: readonly string[]): string | undefined {
  return lines.some((line) => MANY_ANSWERS.some((phrase) => phrase.test(line))) ? 'answers many' : undefined;
}

/** Several such names are a list of samples, and not the files of the solution. */
function filesOf(text: string): string | undefined {
  const names = [...new Set(text.match(FILE))].filter(
    (name) => isPlainFileName(name) && !/^System\.|\d\.\w+$/.test(name),
  );
  const [inputs, outputs] = [/\.in$|^input\./, /\.out$|^output\./].map((ending) =>
    names.filter((name) => ending.test(name)),
  );
  return inputs.length === 1 && outputs.length === 1 && inputs[0] !== outputs[0]
    ? `files ${inputs[0]} ${outputs[0]}`
    : undefined;
}
