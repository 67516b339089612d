import { mkdir, readFile, readdir, writeFile } from 'node:fs/promises';
import { dirname, extname, join, parse, posix, sep } from 'node:path';
import { t } from '@vscode/l10n';
import { decode, encode, withoutByteOrderMark } from '../core/decode';
import type { Harnessed } from '../core/harness';
import { Trouble } from '../core/trouble';
import { declaresCoding, javaNames, withoutCodingLine } from './source-text';

const HEADER_EXTENSIONS = ['.h', '.hh', '.hpp'];
/** A solution may stand in a home folder, where following names must not take long. */
const MOST_FILES = 200;

/** Gives a file's content: its bytes as saved, or an editor's unsaved text. */
export type ReadSource = (path: string) => Promise<Uint8Array | string>;

export interface SourceFile {
  /** Its path in the build folder, with forward slashes. */
  readonly name: string;
  /** The user's file. */
  readonly path: string;
  readonly text: string;
}

export interface Sources {
  /** The solution comes first. */
  readonly files: readonly SourceFile[];
  /** What to compile. */
  readonly entry: string;
  /** What to run, in a language that runs source. */
  readonly launcher: string;
  readonly mainClass: string;
}

export const readSaved: ReadSource = (path) => readFile(path);

export async function readText(path: string, read: ReadSource = readSaved): Promise<string> {
  return textOf(await contentOf(path, read));
}

/** The file as a judge would have it: as it was saved, but in plain UTF-8 if it is unsaved or has a byte-order mark. */
export async function readBytes(path: string, read: ReadSource = readSaved): Promise<Uint8Array> {
  const content = await contentOf(path, read);
  return typeof content === 'string' ? encode(content) : withoutByteOrderMark(content);
}

/** Copies a solution, and the files beside and below it that it mentions, into the build folder. */
export async function copySources(
  path: string,
  folder: string,
  read: ReadSource,
  wrap?: (text: string) => Harnessed,
): Promise<Sources> {
  const extension = extname(path).toLowerCase();
  const content = await contentOf(path, read);
  const text = textOf(content);
  const wrapped = wrap?.(text);
  const java = extension === '.java' ? javaNames(wrapped?.text ?? text) : undefined;
  // Java looks for the other classes of a package in that package's folder.
  const home = java?.packageName?.replaceAll('.', '/') ?? '';
  const name = posix.join(home, (java?.publicClass ?? 'solution_') + (extname(path) === '.C' ? '.cpp' : extension));

  const files: SourceFile[] = [];
  async function copy(file: SourceFile, saved: Uint8Array | string): Promise<void> {
    files.push(file);
    await mkdir(dirname(join(folder, file.name)), { recursive: true });
    await writeFile(join(folder, file.name), extension === '.py' ? forPython(saved) : textOf(saved));
  }
  await copy({ name, path, text }, wrapped && wrapped.text !== text ? wrapped.text : content);

  const isInPackage = home !== '' && dirname(path).endsWith(sep + home.replaceAll('/', sep));
  const places = new Map([[dirname(path), home]]);
  if (isInPackage) places.set(dirname(path).slice(0, -home.length - 1), '');
  const extensions = [extname(path), ...HEADER_EXTENSIONS];
  // A file may mention one that was passed over before it, so this goes on until nothing is new.
  for (let known = 0; known < files.length + places.size && files.length + places.size < MOST_FILES;) {
    known = files.length + places.size;
    const isMentioned = mentionsOf(files);
    for (const [place, prefix] of [...places]) {
      for (const entry of await readdir(place, { withFileTypes: true }).catch(() => [])) {
        const other = { name: posix.join(prefix, entry.name), path: join(place, entry.name) };
        if (!isMentioned(entry.name) || files.some((file) => isSameFile(file, other))) continue;
        if (entry.isDirectory()) places.set(other.path, other.name);
        else if (extensions.includes(extname(entry.name))) {
          const saved = await read(other.path).catch(() => undefined);
          if (saved !== undefined) await copy({ ...other, text: textOf(saved) }, saved);
        }
      }
    }
  }

  const launcher = wrapped?.launcher ? `launcher_${extension}` : name;
  if (wrapped?.launcher) await writeFile(join(folder, launcher), wrapped.launcher);
  return { files, entry: name, launcher, mainClass: wrapped?.mainClass ?? java?.mainClass ?? 'Main' };
}

async function contentOf(path: string, read: ReadSource): Promise<Uint8Array | string> {
  return read(path).catch(({ code }: NodeJS.ErrnoException) => {
    if (code === 'ENOENT') throw new Trouble(t('The file {0} is not there.', path));
    throw new Trouble(code === 'EISDIR' ? t('{0} is not a file.', path) : t('The file {0} cannot be read.', path));
  });
}

function textOf(content: Uint8Array | string): string {
  return typeof content === 'string' ? content : decode(content);
}

/** Python reads the encoding that a saved file declares. Unsaved text is UTF-8, whatever it declares. */
function forPython(content: Uint8Array | string): Uint8Array | string {
  const text = textOf(content);
  return typeof content !== 'string' && declaresCoding(text) ? content : withoutCodingLine(text);
}

function mentionsOf(files: readonly SourceFile[]): (fileName: string) => boolean {
  const words = new Set(files.flatMap(({ text }) => text.match(/[\p{L}\p{N}_-]+/gu) ?? []));
  return (fileName) =>
    ['__init__.py', 'index.js', 'mod.rs'].includes(fileName) ||
    words.has(parse(fileName).name) ||
    files.some(({ text }) => fileName.includes('.') && text.includes(fileName));
}

/** On many disks, main.java would overwrite Main.java. */
function isSameFile(a: Omit<SourceFile, 'text'>, b: Omit<SourceFile, 'text'>): boolean {
  return a.path === b.path || a.name.toLowerCase() === b.name.toLowerCase();
}
