import type { TokenRange, Tokens } from '../../core/tokens';

/**
 * The rows as the line breaks show them, whatever each n says; none if the layout is not plain.
 * In a plain layout t has its own line, and each n stands above its colors or leads their line.
 */
export function rowsByLines(tokens: Tokens): TokenRange[] {
  const announced = tokens.values[0];
  const lineCount = tokens.lineStarts.length;
  const isLone = (line: number): boolean => tokens.line(line).end - tokens.line(line).first === 1;
  if (!isLone(0) || lineCount === 1) return [];

  const rows: TokenRange[] = [];
  if (!isLone(1)) {
    for (let line = 1; line < lineCount; line++) {
      if (isLone(line) || line > announced) return [];
      rows.push({ first: tokens.line(line).first + 1, end: tokens.line(line).end });
    }
    return rows.length === announced ? rows : [];
  }

  let isRegular = true;
  for (let line = 1; line < lineCount;) {
    if (++line === lineCount) return [];
    const { first } = tokens.line(line);
    if (isLone(line) && tokens.values[first - 1] > 2) isRegular = false;
    while (++line < lineCount && !isLone(line)) isRegular = false;
    rows.push({ first, end: tokens.line(line - 1).end });
  }
  return isRegular || rows.length === announced ? rows : [];
}
