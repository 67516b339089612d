import { realpath } from 'node:fs/promises';
import { delimiter, dirname } from 'node:path';
import which from 'which';
import { launch } from './processes';

/**
 * The first of the `a|b` alternatives that is installed, preferably in the same folder as `sibling`:
 * an older `java` often stands before the JDK's own on the PATH.
 */
export async function findProgram(
  alternatives: string,
  folder: string,
  signal: AbortSignal,
  sibling?: string,
): Promise<string | undefined> {
  const names = alternatives.split('|');
  const path = [sibling && dirname(await realpath(sibling)), process.env.PATH].filter(Boolean).join(delimiter);
  for (const name of names) {
    // Windows cannot start a batch file without a shell.
    const found = await which(name, { nothrow: true, path, pathExt: '.EXE;.COM' });
    if (!found) continue;
    if (names.length === 1 || found === process.execPath) return found;
    // Windows and macOS ship stand-ins for python and g++ that only offer to install them.
    const probe = await launch({
      command: [found, '--version'],
      folder,
      timeoutMs: 20_000,
      maxOutputBytes: 65_536,
      signal,
    });
    if (probe.code === 0) return found;
  }
  return undefined;
}
