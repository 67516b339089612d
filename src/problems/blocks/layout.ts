// What the line breaks of Blocks input suggest. A judge ignores them, so they only help to find a fault.
import { MAX_CASES } from '../pasted/size-limits';
import type { TokenRange, Tokens } from '../pasted/tokens';

/**
 * The colors of each case from line `firstLine` on, whatever its n says. There are none unless
 * every n stands alone above one line of colors, or every n leads its line.
 */
export function rowsByLines(tokens: Tokens, firstLine: number): TokenRange[] {
  const lineCount = tokens.lineCount - firstLine;
  if (lineCount < 1 || lineCount > 2 * MAX_CASES) return [];
  const isStacked = tokens.lineLength(firstLine) === 1;
  const rows: TokenRange[] = [];
  for (let line = firstLine; line < tokens.lineCount; line++) {
    const startsAlone = tokens.lineLength(line) === 1;
    if (startsAlone !== isStacked) return [];
    const first = tokens.line(line).first + 1;
    if (isStacked && ++line === tokens.lineCount) return [];
    rows.push({ first, end: tokens.line(line).end });
  }
  // Numbers that stand one to a line show no layout at all.
  const isBare = ({ first, end }: TokenRange): boolean => end - first === 1 && tokens.value(first - 1) > 2;
  return isStacked && rows.some(isBare) ? [] : rows;
}

/** The rows under a count that stands alone on the first line. */
export function rowsUnderCount(tokens: Tokens): TokenRange[] {
  return tokens.lineLength(0) === 1 ? rowsByLines(tokens, 1) : [];
}

export function isAsLongAsAnnounced(tokens: Tokens, { first, end }: TokenRange): boolean {
  return tokens.value(first - 1) === end - first;
}

export function areAllAsAnnounced(tokens: Tokens, rows: readonly TokenRange[]): boolean {
  return rows.length > 0 && rows.every((row) => isAsLongAsAnnounced(tokens, row));
}
