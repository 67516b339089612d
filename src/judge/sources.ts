import { readdir, writeFile } from 'node:fs/promises';
import { basename, dirname, extname, join, parse } from 'node:path';
import { javaNames, withoutCodingLine } from './source-text';

export const HEADER_EXTENSIONS: readonly string[] = ['.h', '.hh', '.hpp'];

/** Gives a file's current text, which in an editor may be unsaved. */
export type ReadSource = (path: string) => Promise<string>;

export interface Sources {
  /** The solution's name in the build folder. */
  readonly entry: string;
  readonly text: string;
  readonly mainClass: string;
  /** The user's file behind each name in the build folder. */
  readonly originals: ReadonlyMap<string, string>;
}

/** Copies a solution, and the files beside it that it mentions, into the build folder. */
export async function copySources(path: string, folder: string, readSource: ReadSource): Promise<Sources> {
  const extension = extname(path).toLowerCase();
  const text = await readSource(path);
  const java = extension === '.java' ? javaNames(text) : undefined;
  const entry = (java?.publicClass ?? 'solution_') + extension;

  const neighbors = (await readdir(dirname(path), { withFileTypes: true }))
    .filter(
      (file) =>
        !file.isDirectory() &&
        file.name !== basename(path) &&
        [extension, ...HEADER_EXTENSIONS].includes(extname(file.name)),
    )
    .map(({ name }) => name);
  const originals = new Map([[entry, path]]);
  // The map grows as it is walked, so files that neighbors mention are copied too.
  for (const [name, original] of originals) {
    const content = original === path ? text : await readSource(original);
    await writeFile(join(folder, name), extension === '.py' ? withoutCodingLine(content) : content);
    const words = new Set(content.match(/[\p{L}\p{N}_-]+/gu));
    for (const neighbor of neighbors) {
      const isMentioned = words.has(parse(neighbor).name) || content.includes(neighbor);
      if (isMentioned && !originals.has(neighbor)) originals.set(neighbor, join(dirname(path), neighbor));
    }
  }
  return { entry, text, mainClass: java?.mainClass ?? 'Main', originals };
}
