export interface CompilerMessage {
  readonly path: string;
  /** Counted from 1. */
  readonly line: number;
  readonly column: number;
  readonly isWarning: boolean;
  readonly text: string;
}

/** Finds the located messages in a compiler's log. */
export function compilerMessages(log: string): CompilerMessage[] {
  // Python and Node put the place first, and the reason some lines later.
  const reason = /^\w*Error: .*/m.exec(log)?.[0];
  const place = reason && (/File "(.+)", line (\d+)/.exec(log) ?? /^(.+):(\d+)\r?$/m.exec(log));
  if (reason && place) return [{ path: place[1], line: Number(place[2]), column: 1, isWarning: false, text: reason }];

  return [...log.matchAll(/^(?!In file included| )(.+?):(\d+):(?:(\d+):)? (?!note:| )(.+)/gm)].map(
    ([, path, line, column, text]) => ({
      path,
      line: Number(line),
      column: Number(column ?? 1),
      isWarning: text.startsWith('warning'),
      text: text.replace(/^(?:fatal error|error|warning): /, ''),
    }),
  );
}
