import { lstatSync, mkdtempSync, readFileSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Starts the name of all that runs leave beside a build folder. */
export const RUN_PREFIX = 'run_-';

/**
 * Where one run at a time takes place. It is a copy of the build folder and stands beside it,
 * so that a relative path means the same in both.
 */
export class WorkFolder {
  private constructor(
    readonly path: string,
    private readonly names: readonly string[],
  ) {}

  static async copyOf(buildFolder: string, names: readonly string[]): Promise<WorkFolder> {
    const path = mkdtempSync(join(dirname(buildFolder), RUN_PREFIX));
    await Promise.all(names.map((name) => cp(join(buildFolder, name), join(path, name), { recursive: true })));
    return new WorkFolder(path, names);
  }

  write(files: Readonly<Record<string, Uint8Array>>): void {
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

  /** Removes what a run has added. False if the folder is not fit for another. */
  reset(): boolean {
    try {
      const present = readdirSync(this.path);
      const added = present.filter((name) => !this.names.includes(name));
      for (const name of added) rmSync(join(this.path, name), { recursive: true });
      return present.length - added.length === this.names.length;
    } catch {
      return false;
    }
  }
}
