import {
  lstatSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { ignore } from '../core/log';
import type { RunExtras } from '../core/runs';
import { type Files, writeFiles } from './folder-files';

const LONG_AGO = new Date(2000, 0);

/** Starts the name of all that runs leave beside a build folder. */
export const RUN_PREFIX = 'run-_';

export function isOfRun(name: string): boolean {
  return name.startsWith(RUN_PREFIX);
}

/**
 * Where one run at a time takes place. It is a copy of the build folder and stands beside it,
 * so that a relative path means the same in both.
 */
export class WorkFolder {
  readonly path: string;
  /** What it starts with, by name. A file has the time when it was written. */
  private readonly stamps: Map<string, number | undefined>;

  constructor(buildFolder: string, built: Files) {
    this.path = mkdtempSync(join(dirname(buildFolder), RUN_PREFIX));
    writeFiles(this.path, built);
    // Dated back, since a change within the same tick of the clock would not show.
    for (const path of built.keys()) utimesSync(join(this.path, path), LONG_AGO, LONG_AGO);
    this.stamps = new Map(readdirSync(this.path).map((name) => [name, this.stampOf(name)]));
  }

  prepare({ files = {}, collect }: RunExtras): void {
    // A source that names such a file may have brought the user's own along.
    for (const name of [...Object.keys(files), collect ?? ''])
      if (this.stamps.delete(name)) rmSync(join(this.path, name), { recursive: true });
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(this.path, name), bytes);
  }

  /** Undefined if there is no such file. */
  sizeOf(name: string): number | undefined {
    const status = lstatSync(join(this.path, name), { throwIfNoEntry: false });
    return status?.isFile() ? status.size : undefined;
  }

  read(name: string, mostBytes: number): Uint8Array | undefined {
    const size = this.sizeOf(name);
    if (size === undefined) return undefined;
    if (size > mostBytes) truncateSync(join(this.path, name), mostBytes);
    return readFileSync(join(this.path, name));
  }

  /** The files that a run has added, or has changed since `prepare` wrote them. */
  written({ files = {} }: RunExtras): string[] {
    const isAsGiven = (name: string): boolean =>
      Object.hasOwn(files, name) &&
      this.sizeOf(name) === files[name].length &&
      readFileSync(join(this.path, name)).equals(files[name]);
    return readdirSync(this.path).filter(
      (name) => !this.stamps.has(name) && this.sizeOf(name) !== undefined && !isAsGiven(name),
    );
  }

  /** Removes what a run has added. False if the folder is not fit for another. */
  reset(): boolean {
    try {
      const added = readdirSync(this.path).filter((name) => !this.stamps.has(name));
      for (const name of added) rmSync(join(this.path, name), { recursive: true });
      return [...this.stamps].every(([name, stamp]) => this.stampOf(name) === stamp);
    } catch (error) {
      return ignore(error) ?? false;
    }
  }

  private stampOf(name: string): number | undefined {
    const status = lstatSync(join(this.path, name));
    return status.isFile() ? status.mtimeMs : undefined;
  }
}
