// A finished build in the cache.
import { existsSync, linkSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { ifPossible } from '../core/log';
import { markUsed, readEntry, remove, sha256, writeEntry } from './cache-folder';
import { type Files, writeFiles } from './folder-files';
import { IS_WINDOWS } from './processes';

const MOST_BUILD_BYTES = 64 << 20;

export interface KeptBuild {
  /** A digest of what it depends on outside its folder. */
  readonly fingerprint: string;
  /** Where it was built. Its log and its traces name that folder. */
  readonly folder: string;
  readonly log: string;
  readonly outputs: Files;
}

/** Its outputs stand in `tree`. */
export function keepBuild(entry: string, build: KeptBuild, tree: string): void {
  const body = serialize(build);
  if (body.length > MOST_BUILD_BYTES) return;
  writeEntry(entry, body);
  shareExecutables(build.outputs, tree, dirname(entry));
}

/** Writes its outputs into `tree`. Undefined if the entry is missing, damaged or out of date. */
export function restoreBuild(entry: string, fingerprint: string, tree: string): KeptBuild | undefined {
  return ifPossible(() => {
    const body = readEntry(entry);
    const build = body && (deserialize(body) as KeptBuild);
    if (build?.fingerprint !== fingerprint) return undefined;
    writeFiles(tree, build.outputs);
    shareExecutables(build.outputs, tree, dirname(entry));
    return build;
  });
}

/**
 * macOS scans each new executable before its first run, which takes longer than a small check does. So equal executables
 * become links to one file in the cache. Windows would not let a check remove its link while another runs that file.
 */
function shareExecutables(outputs: Files, tree: string, cache: string): void {
  for (const [name, bytes] of IS_WINDOWS ? [] : outputs) {
    if (!name.endsWith('.exe')) continue;
    const [own, shared] = [join(tree, name), join(cache, `${sha256(bytes)}.exe`)];
    ifPossible(() => {
      if (!existsSync(shared) || !readFileSync(shared).equals(bytes)) {
        remove(shared);
        return linkSync(own, shared);
      }
      linkSync(shared, `${own}.link`);
      renameSync(`${own}.link`, own);
      markUsed(shared);
    });
  }
}
