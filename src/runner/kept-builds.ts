// A finished build in the cache: one file, which starts with a digest of the rest.
import { randomUUID } from 'node:crypto';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { digestOf, ifPossible, markUsed, remove, trim } from './cache-folder';
import { type Files, writeFiles } from './folder-files';

const DIGEST_LENGTH = 64;
const MOST_BUILD_BYTES = 64 << 20;

/** Looking through a full cache takes 10 ms, which a check pays only once. */
const TRIM_EVERY_MS = 5000;
const trimmedAt: Map<string, number> = new Map();

export interface KeptBuild {
  /** Where it was built. Its log and its traces name that folder. */
  readonly folder: string;
  readonly log: string;
  readonly outputs: Files;
}

export function keepBuild(entry: string, build: KeptBuild): void {
  const body = serialize(build);
  if (body.length > MOST_BUILD_BYTES) return;
  const draft = `${entry}.${randomUUID()}`;
  ifPossible(() => {
    writeFileSync(draft, Buffer.concat([Buffer.from(digestOf(body)), body]));
    renameSync(draft, entry);
    const cache = dirname(entry);
    if (Date.now() - (trimmedAt.get(cache) ?? 0) < TRIM_EVERY_MS) return;
    trimmedAt.set(cache, Date.now());
    trim(cache);
  });
  remove(draft);
}

/** Writes its outputs into `folder`. Undefined if the entry is missing or damaged. */
export function restoreBuild(entry: string, folder: string): KeptBuild | undefined {
  const build = ifPossible(() => {
    const bytes = readFileSync(entry);
    const body = bytes.subarray(DIGEST_LENGTH);
    return bytes.toString('latin1', 0, DIGEST_LENGTH) === digestOf(body) ? (deserialize(body) as KeptBuild) : undefined;
  });
  if (!build) return undefined;
  markUsed(entry);
  writeFiles(folder, build.outputs);
  return build;
}
