// Copying a code block from a blog often brings its line numbers along: above it, below it, or beside it.
import { t } from '@vscode/l10n';
import { type Edit, type Finding, edited } from '../../core/findings';
import { listOf } from '../../core/lists';
import { tokenize } from './tokenize';
import type { Tokens } from './tokens';

const LONGEST_BLOCK = 100_000;

/**
 * An error with its fix, if the text has line numbers. Counting numbers can be input too, so they
 * are line numbers only where the lines fit the problem without them, and do not with them.
 */
export function findLineNumbers(tokens: Tokens, fitsLines: (tokens: Tokens) => boolean): Finding | undefined {
  if (tokens.text.length > LONGEST_BLOCK || tokens.lineCount < 2 || fitsLines(tokens)) return undefined;
  const edits = [columnAbove, columnBelow, columnBeside]
    .map((find) => find(tokens))
    .filter((candidate) => candidate.length > 0)
    .find((candidate) => {
      const rest = tokenize(edited(tokens.text, candidate), tokens.isExcerpt);
      return !rest.findings.some(({ kind }) => kind === 'error') && fitsLines(rest.tokens);
    });
  if (!edits) return undefined;
  const message = t('These look like line numbers, copied along with the input.');
  const { start, end } = edits[0];
  return { kind: 'error', start, end, message, fix: { title: t('Remove the line numbers'), edits } };
}

function columnAbove(tokens: Tokens): Edit[] {
  let length = 0;
  while (isLone(tokens, length, length + 1)) length++;
  // The input's own first line may continue the count.
  const lengths = [length, length - 1].filter((candidate) => numbersAllOtherLines(tokens, candidate));
  const fitting = lengths.find((candidate) => 2 * candidate === tokens.lineCount) ?? lengths[0];
  return listOf(fitting ?? 0, (line) => removal(tokens, line));
}

function columnBelow(tokens: Tokens): Edit[] {
  const length = tokens.value(tokens.count - 1);
  if (!numbersAllOtherLines(tokens, length)) return [];
  const lines = listOf(length, (index) => tokens.lineCount - length + index);
  return lines.every((line, index) => isLone(tokens, line, index + 1))
    ? lines.map((line) => removal(tokens, line))
    : [];
}

function columnBeside(tokens: Tokens): Edit[] {
  const lines = listOf(tokens.lineCount, (line) => line);
  const isCounting = lines.every((line) => tokens.value(tokens.line(line).first) === tokens.value(0) + line);
  // Two numbers in a row are too often chance.
  const isTelling = lines.length > 2 || tokens.lists.length > 0;
  return isCounting && isTelling ? lines.map((line) => removal(tokens, line)) : [];
}

/** Blank lines and headings may have been numbered too. */
function numbersAllOtherLines(tokens: Tokens, length: number): boolean {
  const mostLines = tokens.text.split(/\r\n?|\n/).length - length;
  return length > 1 && length < tokens.lineCount && length >= tokens.lineCount - length && length <= mostLines;
}

function isLone(tokens: Tokens, line: number, value: number): boolean {
  return line < tokens.lineCount && tokens.lineLength(line) === 1 && tokens.value(tokens.line(line).first) === value;
}

/** Removes a line's first number with the space after it, and the line break if nothing else is left. */
function removal(tokens: Tokens, line: number): Edit {
  const { start, end } = tokens.span(tokens.line(line).first);
  const space = /^ *(?:\r\n?|\n)?/.exec(tokens.text.slice(end))?.[0] ?? '';
  return { start, end: end + space.length, text: '' };
}
