import { quotable } from '../core/output-text';
import { verdictName } from '../judge/verdicts';
import type { Grade } from './grade';

export interface GradedFile extends Grade {
  readonly name: string;
}

const HEADINGS = ['Passed', 'Tests', 'Verdict', 'CPU ms', 'Memory MB', 'Solution', 'First failure'];
const WIDTHS = [6, 5, 21, 6, 9];
/** Excel reads a file as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = '\uFEFF';

export const TABLE_HEADING: string = tableLine(HEADINGS.with(-1, '(first failure)'));

/** The name comes after the columns, since Chinese characters would put them out of line. */
export function tableRow(file: GradedFile, testCount: number): string {
  return tableLine(cellsOf(file, testCount).with(-1, file.detail ? `(${file.detail})` : ''));
}

export function csvOf(files: readonly GradedFile[], testCount: number): string {
  // A spreadsheet takes other starts for a formula, a number or a date. With ./ it is still the same path.
  const asText = (name: string): string => (/^[\p{L}./]/u.test(name) ? name : `./${name}`);
  const rows = files.map((file) =>
    cellsOf({ ...file, name: asText(file.name), detail: file.detail?.replace(/^[=+\-@\s]/, "'$&") }, testCount),
  );
  const quoted = (cell: string): string => (/[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return BYTE_ORDER_MARK + [HEADINGS, ...rows].map((cells) => `${cells.map(quoted).join(',')}\r\n`).join('');
}

function cellsOf({ name, passed, verdict, cpuMs, peakKb, detail = '' }: GradedFile, testCount: number): string[] {
  return [
    verdict === 'inconclusive' ? '' : String(passed),
    String(testCount),
    verdictName(verdict),
    cpuMs?.toFixed(0) ?? '',
    peakKb === undefined ? '' : (peakKb / 1024).toFixed(1),
    name,
    detail,
  ];
}

function tableLine(cells: readonly string[]): string {
  const padded = cells.map((cell, column) => quotable(cell.replace(/\s/g, ' '), 400).padEnd(WIDTHS[column] ?? 0));
  return `${padded.join('  ').trimEnd()}\n`;
}
