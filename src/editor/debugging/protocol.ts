// As much of the Debug Adapter Protocol as we read.
import { basename, normalize } from 'node:path';

interface Source {
  name?: string;
  path?: string;
}

export interface Breakpoint {
  readonly line: number;
  readonly logMessage?: string;
}

export interface Message {
  readonly event?: string;
  readonly command?: string;
  readonly arguments?: {
    source?: Source;
    breakpoints?: Breakpoint[];
    lines?: number[];
    restart?: boolean;
    isOurs?: boolean;
  };
  readonly body?: {
    stackFrames?: { line: number; source?: Source }[];
    supportsRestartRequest?: boolean;
    capabilities?: { supportsRestartRequest?: boolean };
  };
}

export function isSameFile(path: string, other: string | undefined): boolean {
  const keyOf = (each: string): string => (process.platform === 'win32' ? each.toLowerCase() : each);
  return typeof other === 'string' && keyOf(normalize(path)) === keyOf(normalize(other));
}

/** Changes each source in a message, in place, from the first path of a pair to the second. */
export function renameSources(message: unknown, pairs: readonly (readonly string[])[]): void {
  if (typeof message !== 'object' || message === null) return;
  const { source } = message as { source?: Source };
  const path = source && pairs.find(([from]) => isSameFile(from, source.path))?.[1];
  if (path) Object.assign(source, { path, name: basename(path) });
  for (const part of Object.values(message)) renameSources(part, pairs);
}
