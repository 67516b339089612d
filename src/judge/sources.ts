import { readdir, writeFile } from 'node:fs/promises';
import { basename, dirname, extname, join, parse } from 'node:path';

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

/** The copy is UTF-8, whatever the original declares. */
function withoutCodingLine(source: string): string {
  return source.replace(/^((?:.*\r?\n)?[ \t]*#.*?)coding[:=][ \t]*[\w.-]+/, '$1');
}

/** Java wants the file named after its public class, and is started by the class that has main. */
function javaNames(source: string): { publicClass?: string; mainClass: string } {
  const code = withoutCommentsAndStrings(source);
  const enclosing: (string | undefined)[] = [];
  let declared: string | undefined;
  let publicClass: string | undefined;
  let mainClass: string | undefined;
  const landmarks =
    /(public\s+(?:\w+\s+)?)?(?<![.\w])(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)|[{}]|void\s+main\s*\(/gu;
  for (const [landmark, isPublic, name] of code.matchAll(landmarks)) {
    if (name) {
      declared = name;
      if (isPublic && enclosing.length === 0) publicClass = name;
    } else if (landmark === '{') {
      enclosing.push(declared);
      declared = undefined;
    } else if (landmark === '}') {
      enclosing.pop();
    } else if (!mainClass || enclosing[0] === publicClass) {
      mainClass = enclosing.filter(Boolean).join('$');
    }
  }
  const inPackage = /\bpackage\s+([^\s;]+)/.exec(code)?.[1];
  return { publicClass, mainClass: [inPackage, mainClass || publicClass || 'solution_'].filter(Boolean).join('.') };
}

/** Whether the program swaps its standard streams for files even when a judge compiles it. */
export function hasUnguardedFreopen(source: string): boolean {
  return /\bfreopen\s*\(/.test(withoutCommentsAndStrings(source).replace(/#\s*if[\s\S]*?#\s*endif/g, ''));
}

function withoutCommentsAndStrings(source: string): string {
  return source.replace(/\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g, ' ');
}
