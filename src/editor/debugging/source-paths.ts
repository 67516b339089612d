// The paths in messages of the Debug Adapter Protocol.
import { existsSync, realpathSync } from 'node:fs';
import { basename, normalize } from 'node:path';
import type { DebugProtocol } from '@vscode/debugprotocol';

/** One debugger reports C:\Users\ADMINI~1 as it was given, and another by its long name. */
export function isSameFile(path: string, other: string | undefined): boolean {
  function keyOf(each: string): string {
    const real = existsSync(each) ? realpathSync.native(each) : normalize(each);
    return process.platform === 'win32' ? real.toLowerCase() : real;
  }
  return typeof other === 'string' && keyOf(path) === keyOf(other);
}

/** Changes each source in a message, in place, from the first path of a pair to the second. */
export function renameSources(message: unknown, pairs: readonly (readonly string[])[]): void {
  if (typeof message !== 'object' || message === null) return;
  const { source } = message as { source?: DebugProtocol.Source };
  const path = source && pairs.find(([from]) => isSameFile(from, source.path))?.[1];
  if (path) Object.assign(source, { path, name: basename(path) });
  for (const part of Object.values(message)) renameSources(part, pairs);
}
