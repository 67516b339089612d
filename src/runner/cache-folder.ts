// The user's cache. Nothing in it is needed, so no error of it may reach a check.
import { createHash } from 'node:crypto';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { ifPossible, logFallback } from '../core/log';
import { bytesIn } from './folder-files';
import { usualCacheFolder } from './platforms';

const MOST_BYTES = 700 << 20;
/** An entry counts as at least this, which bounds their number too. */
const LEAST_ENTRY_BYTES = 512 << 10;
/** Looking through a full cache takes 10 ms, and it cannot grow much in this time. */
const TRIM_EVERY_MS = 30_000;
const ENTRY_NAME = /^[\da-f]{64}\./;

/** Undefined if there is none that is the user's alone: programs from it are run. */
export function cacheFolder(name: 'builds' | 'scratch' = 'builds'): string | undefined {
  return ifPossible(() => {
    const { env, platform } = process;
    const folder = resolve(env.BLOCKS_JUDGE_CACHE || usualCacheFolder(platform, env, homedir()), name);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const { uid, mode } = lstatSync(folder);
    if (!process.getuid || (uid === process.getuid() && (mode & 0o077) === 0)) return folder;
    logFallback(`${folder} is open to other users, so it is not used.`);
    return undefined;
  });
}

/** Keeps a few words for later checks, such as which flag has worked. */
export function remember(topic: readonly unknown[], note: string): void {
  const path = notePathOf(topic);
  if (path) ifPossible(() => writeFileSync(path, note));
}

export function recall(topic: readonly unknown[]): string | undefined {
  const path = notePathOf(topic);
  return path && existsSync(path) ? ifPossible(() => readFileSync(path, 'utf8')) : undefined;
}

function notePathOf(topic: readonly unknown[]): string | undefined {
  const cache = cacheFolder();
  return cache && join(cache, `${keyOf(...topic)}.note`);
}

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

export function keyOf(...parts: unknown[]): string {
  return sha256(JSON.stringify(parts));
}

export function markUsed(entry: string): void {
  ifPossible(() => utimesSync(entry, new Date(), new Date()));
}

export function remove(path: string): void {
  ifPossible(() => rmSync(path, { recursive: true, force: true }));
}

/** Removes the entries that have gone unused for longest, until the rest fit. */
export function trim(cache: string): void {
  const stamp = join(cache, 'trimmed');
  if (Math.abs(Date.now() - (lstatSync(stamp, { throwIfNoEntry: false })?.mtimeMs ?? 0)) < TRIM_EVERY_MS) return;
  writeFileSync(stamp, '');
  const entries = readdirSync(cache).flatMap((name) => {
    const path = join(cache, name);
    const status = ENTRY_NAME.test(name) && lstatSync(path, { throwIfNoEntry: false });
    return status ? { path, usedAt: status.mtimeMs, bytes: status.isDirectory() ? bytesIn(path) : status.size } : [];
  });
  let total = 0;
  for (const { path, bytes } of entries.sort((a, b) => b.usedAt - a.usedAt)) {
    total += Math.max(bytes, LEAST_ENTRY_BYTES);
    if (total > MOST_BYTES) remove(path);
  }
}
