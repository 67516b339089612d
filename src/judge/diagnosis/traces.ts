// Reads the stack traces that crashes leave on standard error.
import { t } from '@vscode/l10n';
import type { SourceFile } from '../../runner/sources';
import { type Place, codeOf, twinsOf } from '../report';

const LONGEST_CYCLE = 24;
const LEAST_REPEATS = 3;

export type Written = { readonly language?: string; readonly files: readonly SourceFile[] };

/** Undefined unless it is a line that the user wrote. */
export function placeIn(files: readonly SourceFile[], file: string, line: number): Place | undefined {
  const lines =
    files
      .find(({ path }) => path === file)
      ?.text.split(/\r\n?|\n/)
      .map(codeOf) ?? [];
  const code = lines[line - 1] as string | undefined;
  if (code === undefined) return undefined;
  const twins = twinsOf(code, lines);
  return { file, line, code, among: [twins.indexOf(line - 1), twins.length] };
}

/** The lines of the user's files that a trace names, in its order. */
export function placesIn(trace: string, files: readonly SourceFile[]): Place[] {
  return trace.split('\n').flatMap((text) =>
    files.flatMap(({ path }) => {
      const [, after] = text.split(path, 2);
      const line = after && /^(?::|", line )(\d+)/.exec(after)?.[1];
      return (line && placeIn(files, path, Number(line))) || [];
    }),
  );
}

/** Folds lines that repeat, as the frames of a deep recursion do. */
export function withoutRepeats(trace: string): string {
  const lines = trace.split('\n');
  const shapes = lines.map((line) => line.replace(/0x[\da-f]+\??|#\d+/g, ''));
  const kept: string[] = [];
  for (let at = 0; at < lines.length;) {
    const { period, length } = longestCycleAt(shapes, at);
    kept.push(...lines.slice(at, at + period));
    if (length > period)
      kept.push(`  ${t('… the {0} lines above repeat {1} more times', period, length / period - 1)}`);
    at += length;
  }
  return kept.join('\n');
}

function longestCycleAt(shapes: readonly string[], start: number): { period: number; length: number } {
  let best = { period: 1, length: 1 };
  for (let period = 1; period <= LONGEST_CYCLE; period++) {
    let end = start + period;
    while (end < shapes.length && shapes[end] === shapes[end - period]) end++;
    const repeats = Math.floor((end - start) / period);
    if (repeats > LEAST_REPEATS && repeats * period > best.length) best = { period, length: repeats * period };
  }
  return best;
}
