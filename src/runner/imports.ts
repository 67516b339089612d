// Which files a source may bring in. For C, C++, Java and Rust, the compiler then says which of them it does.
import { posix } from 'node:path';
import { withoutComments, withoutCommentsAndStrings } from '../core/code';
import { listOf } from '../core/lists';

const MOST_LEVELS_UP = 4;
const QUOTED = /["'](.*?)["']/g;
const DOTTED_NAME = /([\p{L}\p{N}_$.]+)/gu;
const PYTHON_COMMENT_OR_STRING = /#.*|("""|''')[\s\S]*?\1|(["'])(?:\\.|[^\\\n])*?\2|\\\r?\n/g;
const PYTHON_IMPORT = /(?:\bfrom *(\.*)(\S*) *)?\bimport\b *(\([^)]*|[^;\n]*)/g;

/** Paths from the build folder, like `name`, the source's own. Most of them need not exist. */
export function namesImportedBy(language: string, name: string, text: string): string[] {
  const { dir, name: stem, ext } = posix.parse(name);
  if (language === 'c' || language === 'cpp') return within([dir, '.'], headers(text));
  if (language === 'java') return javaClasses(withoutCommentsAndStrings(text), dir);
  if (language === 'python') return pythonModules(text, dir);
  if (language === 'javascript') return within([dir], javascriptModules(withoutComments(text)));
  if (language === 'rust') return within([dir, posix.join(dir, stem)], rustModules(text));
  // Go builds only the file that it is given.
  return language === 'go' ? [] : within([dir, '.'], likelyModules(text, ext));
}

/** The file names in any directive, and not only in #include, since a macro may hold the name. */
function headers(text: string): string[] {
  return captures(withoutComments(text), /^[ \t]*#(.*)/gm).flatMap((line) => captures(line, /["<]([^"<>]+)[">]/g));
}

function javaClasses(code: string, ownPackage: string): string[] {
  const packages = captures(code, /\bimport\s+(\S+)\.\*/g).map((name) => name.replaceAll('.', '/'));
  const files = captures(code, DOTTED_NAME).flatMap((name) => pathsAlong(name).map((path) => `${path}.java`));
  return within([ownPackage, '.', ...packages], files);
}

function pythonModules(text: string, folder: string): string[] {
  const filesOf = (module: string): string[] => pathsAlong(module).flatMap((at) => [`${at}.py`, `${at}/__init__.py`]);
  const searched = ['.', folder, ...addedToPath(text, folder)];
  const statements = [...text.replace(PYTHON_COMMENT_OR_STRING, ' ').matchAll(PYTHON_IMPORT)];
  const imported = statements.flatMap(([, dots, parent = '', list]) => {
    const modules = captures(list, /(?:^\(?|,)\s*([^\s,]+)/g).map((name) => `${parent}.${name}`);
    return within(dots ? [posix.join(folder, '../'.repeat(dots.length - 1))] : searched, modules.flatMap(filesOf));
  });
  const calls = captures(text, /^[^#\n]*\b(?:__import__|import_module|__all__)(.*)/gm);
  return [...imported, ...within(searched, captures(calls.join('\n'), QUOTED).flatMap(filesOf))];
}

/**
 * The folders that a script may add to sys.path. The way up is often worked out, as in `Path(__file__).parent.parent / "lib"`,
 * so each folder that is named is looked for above the script too. A copy that the path does not lead to does no harm.
 */
function addedToPath(text: string, folder: string): string[] {
  if (!/^[^#\n]*\bsys\.path\b/m.test(text)) return [];
  const lines = captures(text, /^([^#\n]*\b(?:sys\.path|os\.path|Path|__file__)\b.*|\w+ *= *\w+ *\/ *["'].*)/gm);
  const named = lines.map((line) => captures(line, QUOTED).join('/'));
  const above = listOf(MOST_LEVELS_UP + 1, (levels) => posix.join(folder, '../'.repeat(levels)));
  return [...named, ...within(above, named)];
}

function javascriptModules(code: string): string[] {
  const paths = captures(code, /\b(?:require|import|from)[\s(]*(?:["'`](?=\.)|.*__dirname\W*?["'])([^"'`]+)/g);
  return paths.flatMap((path) => (/\.\w+$/.test(path) ? [path, `${path}.js`] : [`${path}.js`, `${path}/index.js`]));
}

function rustModules(text: string): string[] {
  const files = captures(text, /\bmod\s+(\w+)\s*;/g).flatMap((name) => [`${name}.rs`, `${name}/mod.rs`]);
  const paths = captures(text, /\b(?:path\s*=|include\w*!\s*\()\s*"(.+?)"/g);
  return within(['.', ...captures(text, /\bmod\s+(\w+)\s*\{/g)], [...files, ...paths]);
}

/** For a language that the user has added: the names after a word that usually imports, and whole file names. */
function likelyModules(text: string, extension: string): string[] {
  const lines = captures(text, /\b(?:import|from|require\w*|include|uses?|using|load|open|mod)\b\s*(.*)/gi);
  const pathsIn = (code: string): string[] => captures(code, /([\p{L}\p{N}_./-]+)/gu);
  const modules = pathsIn(lines.join('\n')).flatMap((path) => [path, ...pathsAlong(path)]);
  const files = pathsIn(text).filter((path) => [extension, '.h', '.hh', '.hpp'].includes(posix.extname(path)));
  return [...modules.map((module) => module + extension), ...files];
}

/** `a.b` gives `a` and `a/b`. */
function pathsAlong(dottedName: string): string[] {
  const parts = dottedName.split('.').filter(Boolean);
  return parts.map((_, index) => parts.slice(0, index + 1).join('/'));
}

function within(folders: readonly string[], paths: readonly string[]): string[] {
  return folders.flatMap((folder) => paths.map((path) => posix.normalize(`./${folder}/${path}`.replaceAll('\\', '/'))));
}

function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, group]) => group);
}
