// A finished build in the cache: one file, which starts with a digest of the rest.
import { randomUUID } from 'node:crypto';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { ifPossible } from '../core/if-possible';
import { markUsed, remove, sha256, trim } from './cache-folder';
import { type Files, writeFiles } from './folder-files';

const DIGEST_LENGTH = 64;
const MOST_BUILD_BYTES = 64 << 20;

export interface KeptBuild {
  /** A digest of what it depends on outside its folder. */
  readonly fingerprint: string;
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
    writeFileSync(draft, Buffer.concat([Buffer.from(sha256(body)), body]));
    renameSync(draft, entry);
    trim(dirname(entry));
  });
  remove(draft);
}

/** Writes its outputs into `folder`. Undefined if the entry is missing, damaged or out of date. */
export function restoreBuild(entry: string, fingerprint: string, folder: string): KeptBuild | undefined {
  const build = ifPossible(() => {
    const bytes = readFileSync(entry);
    const body = bytes.subarray(DIGEST_LENGTH);
    return bytes.toString('latin1', 0, DIGEST_LENGTH) === sha256(body) ? (deserialize(body) as KeptBuild) : undefined;
  });
  if (build?.fingerprint !== fingerprint) return undefined;
  markUsed(entry);
  writeFiles(folder, build.outputs);
  return build;
}
