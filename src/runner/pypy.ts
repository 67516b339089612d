import { realpath } from 'node:fs/promises';
import { dirname } from 'node:path';
import { decode } from '../core/decode';
import { ignore, orElse } from '../core/log';
import type { Tool } from './find-program';
import { TOOL_BOUNDS, launch } from './launch';

interface Finder {
  readonly signal: AbortSignal;
  lookFor(names: string): Promise<Tool | undefined>;
}

/** The path of an installed PyPy 3. */
export async function findPyPy(finder: Finder): Promise<string | undefined> {
  for (const name of ['pypy3', 'pypy']) {
    const tool = await finder.lookFor(name);
    if (!tool) continue;
    const question = { command: [tool.path, '--version'], folder: dirname(tool.path) };
    const run = await launch(question, { ...TOOL_BOUNDS, seconds: 20 }, finder.signal).catch(ignore);
    if (run && /^Python 3.*PyPy/s.test(decode(run.stdout))) return tool.path;
  }
  return undefined;
}

/** Goes by the name of the interpreter or of its folder, after following any link. */
export async function isPyPy(interpreter: string): Promise<boolean> {
  const path = await realpath(interpreter).catch(orElse(interpreter));
  return /(?:^|[\\/])pypy[^\\/]*(?:[\\/]python[^\\/]*)?$/i.test(path);
}
