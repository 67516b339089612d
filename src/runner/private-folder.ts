// Where programs are built and run. No other user of the computer may be able to write there.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ifPossible, logFallback } from '../core/log';
import { cacheFolder } from './cache-folder';
import { IS_WINDOWS, logCommand, windowsTool } from './processes';

/** For icacls: drop what is inherited, and give all rights to the owner alone. */
const OWNER_ONLY = ['/inheritance:r', '/grant:r', '*S-1-3-4:(OI)(CI)F'];

export function makePrivateFolder(prefix: string): string {
  const shared = asciiSubstitute();
  return (shared && lockedFolderIn(shared, prefix)) || mkdtempSync(join(spellingOf(usersParent()), prefix));
}

/** Where the private folders are made, unless that has failed and the user's own folder was taken. */
export function scratchParent(): string {
  return asciiSubstitute() ?? usersParent();
}

/**
 * The temporary folder that the user has, or has chosen. Failing that it would be /tmp, where even a private folder is not safe:
 * Node, rustup and pyenv all obey files that they find in the folders above a build.
 */
function usersParent(): string {
  const { TMPDIR, TMP, TEMP } = process.env;
  return TMPDIR || TMP || TEMP ? tmpdir() : (cacheFolder('scratch') ?? tmpdir());
}

/** MinGW and GDB fail on a path that is not ASCII, and under a Chinese user name no folder of the user's own has one. */
function asciiSubstitute(): string | undefined {
  return IS_WINDOWS && !isAscii(usersParent()) ? process.env.ProgramData : undefined;
}

/** Undefined unless it could be closed to all others before any of them had put something in it. */
function lockedFolderIn(shared: string, prefix: string): string | undefined {
  const folder = ifPossible(() => mkdtempSync(join(shared, prefix)));
  if (!folder) return undefined;
  const [program, ...args] = [windowsTool('icacls'), folder, ...OWNER_ONLY];
  logCommand([program, ...args]);
  const isLocked = ifPossible(() => execFileSync(program, args, { windowsHide: true, stdio: 'pipe' })) !== undefined;
  if (isLocked && readdirSync(folder).length === 0) return folder;
  logFallback(`${folder} could not be closed to other users, so the temporary folder is used.`);
  rmSync(folder, { recursive: true, force: true });
  return undefined;
}

/**
 * Tools print the real path: macOS has its temporary folder behind a link, and Windows may give a short name such as ADMINI~1.
 * The short name stays if only that is ASCII.
 */
function spellingOf(folder: string): string {
  const real = realpathSync.native(folder);
  return isAscii(real) ? real : realpathSync(folder);
}

function isAscii(path: string): boolean {
  return /^[ -~]+$/.test(path);
}
