import { t } from '@vscode/l10n';
import { lstatSync, readdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { ifPossible, ignore } from '../core/log';
import { ExplainedError } from '../core/errors';
import { makePrivateFolder, scratchParent } from './private-folder';
import { IS_WINDOWS, killAll } from './processes';

const PREFIX = 'blocks-judge-';
const LEAST_FREE_BYTES = 4 << 20;
/** A build stands this deep in a folder of its own, so that a file such as ../lib.h has a place. */
const BUILD_DEPTH = 8;
const REMOVING = { recursive: true, force: true, maxRetries: 5 };

const folders: Set<string> = new Set();
process.once('exit', cleanUp);

/** A private folder for one check, named after this process. */
export function makeScratchFolder(): string {
  const folder = makePrivateFolder(`${PREFIX}${process.pid}-`);
  folders.add(folder);
  // Node looks upward for this file, and one that it found there could turn a script into a module.
  writeFileSync(join(folder, 'package.json'), '{}');
  removeAbandoned();
  return folder;
}

export async function makeBuildFolder(scratchFolder: string): Promise<string> {
  const folder = join(await mkdtemp(join(scratchFolder, 'build-')), ...'_'.repeat(BUILD_DEPTH));
  await mkdir(folder, { recursive: true });
  return folder;
}

/** The folder that holds a build folder, and the files that it uses from above. */
export function buildTreeOf(buildFolder: string): string {
  return join(buildFolder, '../'.repeat(BUILD_DEPTH));
}

/** This is also true of the folder of debug information that macOS puts beside an executable. */
export function isOurExecutable(name: string): boolean {
  return name.includes('_.exe');
}

export function isInsideBuild(name: string): boolean {
  return !name.startsWith('../'.repeat(BUILD_DEPTH + 1));
}

/** Windows holds a folder for a moment after its programs end, and only the asynchronous rm waits for that. It is slower. */
export async function removeScratchFolder(folder: string): Promise<void> {
  try {
    if (IS_WINDOWS) await rm(folder, REMOVING);
    else rmSync(folder, REMOVING);
    folders.delete(folder);
  } catch (error) {
    // A folder that cannot be removed must not cost the verdict, and cleanUp tries again.
    ignore(error);
  }
}

/** If that fails, a later check will find it abandoned. */
function removeAtOnce(folder: string): void {
  ifPossible(() => rmSync(folder, REMOVING));
}

/** Ends every run and removes every build, at once. */
function cleanUp(): void {
  killAll();
  folders.forEach(removeAtOnce);
}

/** On a full disk a program's output is lost without a word, so nothing that happened there can be judged. */
export function assertRoom(folder: string): void {
  const { bavail, bfree, bsize, files, ffree } = statfsSync(folder);
  const freeBlocks = process.getuid?.() === 0 ? bfree : bavail;
  if (freeBlocks * bsize < LEAST_FREE_BYTES || (files > 0 && ffree === 0)) throw fullDisk();
}

export function fullDisk(): ExplainedError {
  return new ExplainedError(
    t('The disk of the temporary folder {0} is full. Make some room, and check again.', scratchParent()),
  );
}

/** Puts an error of the system in words. Any other error comes back as it is. */
export function inWords(error: unknown, folder: string | undefined): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  const parent = scratchParent();
  if (error instanceof ExplainedError) return error;
  if (code) ignore(error);
  if (code === 'ENOSPC' || code === 'EDQUOT') return fullDisk();
  if (!folder) return new ExplainedError(t('Nothing can be written to the temporary folder {0}.', parent));
  if (!lstatSync(folder, { throwIfNoEntry: false }))
    return new ExplainedError(t('The temporary folder {0} was deleted during the check. Check again.', folder));
  if ((code === 'EACCES' || code === 'EPERM') && syscall?.startsWith('spawn'))
    return new ExplainedError(
      t(
        'The system does not let programs run in the temporary folder {0}. Point TMPDIR, or TEMP on Windows, at another folder.',
        parent,
      ),
    );
  return error;
}

/** A check that was killed could not remove its own folder. */
export function removeAbandoned(): void {
  const parent = scratchParent();
  for (const name of readdirSync(parent)) {
    const owner = new RegExp(`^${PREFIX}(\\d+)-\\w{6}$`).exec(name)?.[1];
    if (owner && !isAlive(Number(owner))) removeAtOnce(join(parent, name));
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
