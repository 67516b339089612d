import { realpath } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { decode } from '../core/decode';
import { findTool } from './find-program';
import { TOOL_BOUNDS, launch } from './launch';

/** The path of an installed PyPy 3. */
export async function findPyPy(): Promise<string | undefined> {
  const [folder, signal] = [tmpdir(), AbortSignal.timeout(20_000)];
  for (const name of ['pypy3', 'pypy']) {
    const tool = await findTool(name, folder, signal).catch(() => undefined);
    if (!tool) continue;
    const run = await launch({ command: [tool.path, '--version'], folder }, TOOL_BOUNDS, signal).catch(() => undefined);
    if (run && /^Python 3.*PyPy/s.test(decode(run.stdout))) return tool.path;
  }
  return undefined;
}

/** By the name of the interpreter or of its folder, behind any link. */
export async function isPyPy(interpreter: string): Promise<boolean> {
  const path = await realpath(interpreter).catch(() => interpreter);
  return /(?:^|[\\/])pypy[^\\/]*(?:[\\/]python[^\\/]*)?$/i.test(path);
}
