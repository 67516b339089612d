import { lstatSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ifPossible } from '../core/log';

/** Contents, by their paths within a folder. */
export type Files = ReadonlyMap<string, Buffer>;

export function filesIn(folder: string, isLeftOut: (name: string) => boolean): Files {
  const pathsIn = (inner: string): string[] =>
    readdirSync(join(folder, inner), { withFileTypes: true }).flatMap((entry) => {
      if (isLeftOut(entry.name)) return [];
      return entry.isDirectory() ? pathsIn(join(inner, entry.name)) : join(inner, entry.name);
    });
  const paths = pathsIn('').sort();
  return new Map(paths.map((path) => [path, readFileSync(join(folder, path))]));
}

/** A program may be changing the folder meanwhile. */
export function bytesIn(folder: string): number {
  const names = ifPossible(() => readdirSync(folder, { recursive: true, encoding: 'utf8' })) ?? [];
  const sizes = names.map((name) => ifPossible(() => lstatSync(join(folder, name)).size) ?? 0);
  // Even an empty file takes room.
  return sizes.reduce((sum, size) => sum + 4096 + size, 0);
}

/** Any of them may be a program. */
export function writeFiles(folder: string, files: Files): void {
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes, { mode: 0o700 });
  }
}
