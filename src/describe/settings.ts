// Reads how a problem is judged: its limits, how outputs are compared, and its files.
import { isPlainFileName } from '../format/settings';
import { plainText } from './notation';
import type { Page } from './page/page';
import { ANY_CASE, ERROR, MANY_ANSWERS, PRINTING } from './phrases/judging';

const LONGEST_LINE = 600;
const TIME =
  /(?:time limit|时间限制|時間限制|时限)(?: per test)?[:\s]*(\d{1,5}(?:\.\d{1,3})?) ?(ms|millisecond|毫秒|s|秒)/i;
const MEMORY = /(?:memory limit|内存限制|空间限制|記憶體限制)(?: per test)?[:\s]*(\d{1,8}(?:\.\d{1,3})?) ?([kmg])/i;
const MEGABYTES: Readonly<Record<string, number>> = { k: 1 / 1024, m: 1, g: 1024 };
const SMALL_NUMBER = /(?:10\^?\(? ?|1e)- ?(\d{1,2})|\b0\.(0{0,17}1)\b/;
const FILE = /\b[\w-]{1,40}\.(in|out)\b|\b(in|out)put\.txt\b/g;

/** The limits and the files may stand anywhere on the page. */
export function settingsOf(statement: string, { sections }: Page): string[] {
  const plain = (written: readonly string[]): string[] => written.map((line) => plainText(line.slice(0, LONGEST_LINE)));
  const text = plain(statement.split('\n'))
    .filter((line) => line !== '')
    .join('\n');
  const lines = plain(Object.values(sections).flat());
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
  return lines.some((line) => MANY_ANSWERS.test(line)) ? 'answers many' : undefined;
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
