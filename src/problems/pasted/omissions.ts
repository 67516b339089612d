// What a copy may have added to an input. Each is only a guess, for a problem's format to confirm.
import type { Span } from '../../core/findings';
import { ANSWER, ARRAY, FOUR_NUMBERS, type NumberLine, WORD } from './rows';

/** What one reading of a text leaves out. */
export interface Omission {
  readonly junk: readonly Span[];
  /** Kept apart, since unlike junk they could be input. */
  readonly lineNumbers: readonly Span[];
}

export function findOmissions(text: string, rows: readonly NumberLine[]): Omission[] {
  const strays = new Set(strayRows(rows));
  const kept = rows.filter((row) => !strays.has(row));
  const answers = matchesOf(new RegExp(`^${ANSWER.source} *\\w+`, 'gim'), text);
  return [
    ...[[], prefixes(text, kept[0]), answers].map((junk) => ({ junk: [...strays, ...junk], lineNumbers: [] })),
    ...numberings(text, kept).map((lineNumbers) => ({ junk: [...strays], lineNumbers })),
  ].filter(({ junk, lineNumbers }) => junk.length + lineNumbers.length > 0);
}

/**
 * The stretches of rows that cannot hold a case, such as a problem's number, or that repeat the input.
 * A stretch is never cut, since a damaged input often holds a shorter, legal one.
 */
function strayRows(rows: readonly NumberLine[]): NumberLine[] {
  const cases = new Set(rows.filter((row, index) => looksLikeCase(row.body, rows[index + 1]?.body)));
  const [first] = cases;
  if (!first) return [];
  const starts = rows.flatMap(({ wordsAbove }, index) => (wordsAbove || index === 0 ? index : []));
  const stretches = starts.map((start, index) => rows.slice(start, starts[index + 1]));
  // Above the input's heading, a sentence may have any numbers. Below it, only a lone one is harmless.
  const mayBeInput = (row: NumberLine): boolean =>
    cases.has(row) || (row.section >= first.section && !/^[1-9]\d*$/.test(row.body));
  const inputs = stretches.filter((stretch) => stretch.some(mayBeInput));
  const isRepeated =
    inputs[0].length > 1 && new Set(inputs.map((input) => input.map(({ body }) => body).join('\n'))).size === 1;
  const kept = new Set(isRepeated ? inputs[0] : inputs.flat());
  return rows.filter((row) => !kept.has(row));
}

/** The only case that is made of lone numbers is one box of color 1. */
function looksLikeCase(body: string, next: string | undefined): boolean {
  const [first, second] = body.split(/[ ,;]+/, 2);
  return ARRAY.test(body) || (second ? !WORD.test(first) : first.startsWith('[') || (first === '1' && next === '1'));
}

/** What stands before the numbers of the first row, on every line that has it. Its own digits may vary. */
function prefixes(text: string, { body }: NumberLine): Span[] {
  const prefix = /^[^,]{0,60}(?:[^\d ,](?= )|:)(?= *(?:\d[\d ,]*|\[[\d ,]*\])$)/.exec(body)?.[0];
  if (!prefix || FOUR_NUMBERS.test(prefix)) return [];
  const shape = prefix.replace(/[^\w ]/g, '\\$&').replace(/\d+/g, '\\d+');
  const spans = matchesOf(new RegExp(`^[^\\w\\r\\n]{0,20}?${shape}(?:(?<=:)|(?!\\d))`, 'gm'), text);
  return spans.length > 1 || prefix.endsWith(':') ? spans : [];
}

/** Numbers that count the other rows: above them, below them, between them, or at the start of each. */
function numberings(text: string, rows: readonly NumberLine[]): Span[][] {
  const leads = rows.map(({ start, body }) => {
    const lead = /^\d+(?: *\||[.,:)])? *(?:\r\n?|\n)?/.exec(text.slice(start, start + 40))?.[0] ?? '';
    return { start, end: start + lead.length, value: parseInt(lead), isAlone: lead.length >= body.length };
  });
  const isNext = ({ value, isAlone }: (typeof leads)[number], index: number): boolean => isAlone && value === index + 1;
  const counted = leads.findIndex((lead, index) => !isNext(lead, index));
  const lineCount = text.split(/\r\n?|\n/).length;
  // The input's own first line may continue the count, and blank lines may have been numbered too.
  const candidates = [leads.slice(0, counted), leads.slice(0, counted - 1), leads.slice(-leads[rows.length - 1].value)];
  const blocks = candidates.filter(({ length }) => rows.length <= 2 * length && 2 * length <= lineCount);
  const between = leads.filter((_, index) => index % 2 === 0 && (rows.length > 4 || rows[1]?.body.includes(' ')));
  const columns = [...blocks, between].filter(
    (column) => column.length > 1 && column.length < rows.length && column.every(isNext),
  );
  // A block of code that is one line long has the lone number 1 above it. No count of 1 stands above an array of several.
  const ones = leads.filter((lead, index) => isNext(lead, 0) && /^\[.*,/.test(rows[index + 1]?.body ?? ''));
  if (2 * ones.length === rows.length) return [ones];
  // Two numbers in a row are too often chance.
  const isBeside =
    rows.length > (text.includes('[') ? 1 : 2) && leads.every(({ value }, index) => value === leads[0].value + index);
  return isBeside ? [...columns, leads] : columns;
}

function matchesOf(pattern: RegExp, text: string): Span[] {
  return [...text.matchAll(pattern)].map(({ 0: match, index }) => ({ start: index, end: index + match.length }));
}
