// The user's cache. Nothing in it is needed, so no error of it may reach a check.
import { createHash, randomUUID } from 'node:crypto';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  realpathSync,
  renameSync,
  statSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { ifPossible, logFallback } from '../core/log';
import { bytesIn } from './folder-files';
import { usualCacheFolder } from './platforms';

const MOST_BYTES = 700 << 20;
const MOST_INPUT_BYTES = 100 << 20;
/** An entry counts as at least this, which bounds their number too. */
const LEAST_ENTRY_BYTES = 512 << 10;
/** Looking through a full cache takes 10 ms, and it cannot grow much in this time. */
const TRIM_EVERY_MS = 30_000;
const DIGEST_LENGTH = 64;
const SHORT_DIGEST_LENGTH = 12;
const ENTRY_NAME = /^(?:[\da-f]{64}\.|[\da-f]{12}\.in$)/;

/** Undefined if there is none that is the user's alone: programs from it are run. */
export function cacheFolder(name: 'builds' | 'scratch' | 'inputs' = 'builds'): string | undefined {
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

/** Makes a trial, unless it has been passed before. The topic must name all that its outcome depends on. */
export async function passesOnce(topic: readonly unknown[], trial: () => Promise<boolean>): Promise<boolean> {
  if (recall(topic)) return true;
  const hasPassed = await trial();
  if (hasPassed) remember(topic, 'passed');
  return hasPassed;
}

/** The file starts with a digest of the rest, and appears whole or not at all. */
export function writeEntry(entry: string, body: Uint8Array): void {
  const draft = `${entry}.${randomUUID()}`;
  ifPossible(() => {
    writeFileSync(draft, Buffer.concat([Buffer.from(sha256(body)), body]));
    renameSync(draft, entry);
    trim(dirname(entry));
  });
  remove(draft);
}

/** Saves an input for the user to look at, which lasts until the cache needs the room. Returns its path, or undefined if it cannot. */
export function saveInput(text: string): string | undefined {
  const cache = cacheFolder('inputs');
  return ifPossible(() => {
    if (!cache) return undefined;
    trim(cache, MOST_INPUT_BYTES);
    const path = join(cache, sha256(text).slice(0, SHORT_DIGEST_LENGTH) + '.in');
    writeFileSync(path, text);
    return path;
  });
}

/** Undefined if it is missing or damaged. */
export function readEntry(entry: string): Buffer | undefined {
  const bytes = existsSync(entry) ? ifPossible(() => readFileSync(entry)) : undefined;
  if (!bytes) return undefined;
  const body = bytes.subarray(DIGEST_LENGTH);
  if (bytes.toString('latin1', 0, DIGEST_LENGTH) !== sha256(body)) return void logFallback(`${entry} is damaged.`);
  markUsed(entry);
  return body;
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

/** Stands for a program in a key, and changes when its file does. */
export function stampOf(path: string): unknown {
  const stamp = ifPossible(() => {
    const { size, mtimeMs, ctimeMs } = statSync(path);
    return [realpathSync.native(path), size, mtimeMs, ctimeMs];
  });
  return stamp ?? path;
}

export function markUsed(entry: string): void {
  ifPossible(() => utimesSync(entry, new Date(), new Date()));
}

export function remove(path: string): void {
  ifPossible(() => rmSync(path, { recursive: true, force: true }));
}

/** Removes the entries that have gone unused for longest, until the rest fit. */
export function trim(cache: string, mostBytes: number = MOST_BYTES): void {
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
    if (total > mostBytes) remove(path);
  }
}
