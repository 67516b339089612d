import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { IS_WINDOWS, killAll } from './processes';

const folders: Set<string> = new Set();
process.once('exit', cleanUp);

/** A private folder for one build. Its path is ASCII, since MinGW fails on a Chinese user name. */
export function makeScratchFolder(): string {
  const parent = [tmpdir(), IS_WINDOWS ? process.env.ProgramData : '/tmp'].find(
    (path) => path && /^[ -~]+$/.test(path),
  );
  const folder = mkdtempSync(join(parent ?? tmpdir(), 'blocks-judge-'));
  folders.add(folder);
  return folder;
}

export function removeScratchFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    folders.delete(folder);
  } catch {
    // Windows can hold on to a program's file. That must not cost the verdict, and cleanUp tries again.
  }
}

/** Ends every run and removes every build, at once. */
export function cleanUp(): void {
  killAll();
  folders.forEach(removeScratchFolder);
}
