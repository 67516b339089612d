// Copies a solution, and the files that it uses, into its build folder.
import { existsSync, statSync } from 'node:fs';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { basename, dirname, extname, join, posix, relative } from 'node:path';
import type { Harnessed } from '../core/harness';
import { javaNames } from '../core/java';
import { ignore } from '../core/log';
import type { CachingCompiler } from './caching-compiler';
import { type Compilation, type Compiler, usedByCompiler } from './compiling';
import type { Tool } from './find-program';
import { namesImportedBy } from './imports';
import { isInsideBuild } from './scratch';
import {
  type SourceContent,
  type ReadSource,
  type SourceFile,
  bytesOf,
  readContent,
  readSaved,
  textOf,
} from './sources';

const X86_TARGET = /^[ \t]*#[ \t]*pragma[ \t]+GCC[ \t]+target\b[ \t]*(?:\(.*?\)|".*")/gm;
const CODING_LINE = /^((?:.*\r?\n)?[ \t]*#.*?)coding[:=][ \t]*[\w.-]+/;

interface Copying {
  readonly language: string;
  readonly folder: string;
  readonly read: ReadSource;
}

/** A solution in its build folder, ready to be compiled. */
export interface CopiedSolution {
  /** The built-in language, if the file has one. */
  readonly language: string;
  readonly folder: string;
  /** The solution comes first. */
  readonly files: readonly SourceFile[];
  /** What to run, in a language that runs source. */
  readonly launcher: string;
  readonly executable: string;
  readonly env: Readonly<Record<string, string>>;
  readonly tool?: Tool;
  readonly compiler?: CachingCompiler;
  /** Undefined if the toolchain has no such step. */
  compile(flags?: readonly string[]): Promise<Compilation | undefined>;
  command(): Promise<string[]>;
}

/** `launcher` is what to run, in a language that runs source. */
export async function copySolution(
  path: string,
  copying: Copying,
  wrap?: (text: string) => Harnessed,
): Promise<{ solution: SourceFile; launcher: string; mainClass: string }> {
  const extension = extname(path) === '.C' ? '.cpp' : extname(path).toLowerCase();
  const content = await readContent(path, copying.read);
  const text = textOf(content);
  const wrapped = wrap?.(text) ?? { text };
  const java = copying.language === 'java' ? javaNames(wrapped.text) : undefined;
  // Java looks for the other classes of a package in that package's folder.
  const packageFolder = java?.packageName?.replaceAll('.', '/') ?? '';
  const name = posix.join(packageFolder, (java?.publicClass ?? 'solution_') + extension);
  await write(name, wrapped.text === text ? content : wrapped.text, copying);
  const launcher = wrapped.launcher ? `launcher_${extension}` : name;
  if (wrapped.launcher) await write(launcher, wrapped.launcher, copying);
  return { solution: { name, path, text }, launcher, mainClass: wrapped.mainClass ?? java?.mainClass ?? 'Main' };
}

/** Gives the files that are used. Only those go through `read`, since the result depends on all that does. */
export async function copyImports(
  solution: SourceFile,
  copying: Copying,
  compiler: Compiler | undefined,
  alreadyRead: Map<string, SourceContent> = new Map(),
): Promise<SourceFile[]> {
  const home = dirname(join(copying.folder, solution.name));
  const files = [solution];
  for (const file of files) {
    for (const name of new Set(namesImportedBy(copying.language, file.name, file.text))) {
      const path = join(dirname(solution.path), relative(home, join(copying.folder, name)));
      // On many disks, main.java would overwrite Main.java.
      const isTaken = path === solution.path || files.some((taken) => taken.name.toLowerCase() === name.toLowerCase());
      if (isTaken || !isInsideBuild(name)) continue;
      const content = alreadyRead.get(path) ?? (await readIfListed(path).catch(ignore));
      if (content === undefined) continue;
      files.push({ name, path, text: textOf(content) });
      await write(name, content, copying);
    }
  }
  const used = compiler ? await usedByCompiler(compiler, solution.name, files.slice(1)) : files.slice(1);
  for (const { path, text } of used.filter(({ path }) => !alreadyRead.has(path))) {
    const content = await readContent(path, copying.read);
    alreadyRead.set(path, content);
    // The editor's unsaved text may import other files than the saved one does, so the search starts again.
    if (textOf(content) !== text) return copyImports(solution, copying, compiler, alreadyRead);
  }
  return used;
}

/** Even where the disk ignores letter case, `import queue` does not mean Queue.py. */
async function readIfListed(path: string): Promise<SourceContent | undefined> {
  const isFile = existsSync(path) && statSync(path).isFile();
  const isListed = isFile && (await readdir(dirname(path))).includes(basename(path));
  return isListed ? readSaved(path) : undefined;
}

async function write(name: string, content: SourceContent, { language, folder }: Copying): Promise<void> {
  await mkdir(dirname(join(folder, name)), { recursive: true });
  await writeFile(join(folder, name), encodedFor(language, content));
}

/** Such a pragma only lets the compiler use faster instructions, and a compiler for Arm refuses it. */
function withoutX86Targets(source: Uint8Array): Uint8Array {
  return Buffer.from(Buffer.from(source).toString('latin1').replace(X86_TARGET, ''), 'latin1');
}

function encodedFor(language: string, content: SourceContent): SourceContent {
  const text = textOf(content);
  // Python reads the encoding that a saved file declares. Unsaved text is UTF-8, whatever it declares.
  if (language === 'python')
    return CODING_LINE.test(text) && bytesOf(content) === content ? content : text.replace(CODING_LINE, '$1');
  if ((language === 'c' || language === 'cpp') && process.arch.startsWith('arm'))
    return withoutX86Targets(bytesOf(content));
  // These take only UTF-8, even in a comment.
  return ['java', 'javascript', 'go', 'rust'].includes(language) ? text : bytesOf(content);
}
