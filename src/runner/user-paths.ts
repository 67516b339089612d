import { posix } from 'node:path';
import type { SourceFile } from './sources';

/** Puts the user's own paths in place of the build's, in what a compiler or a crash printed. `folders` are copies of it. */
export function withUserPaths(text: string, folders: readonly string[], files: readonly SourceFile[]): string {
  const withSlashes = (path: string): string => posix.normalize(path.replaceAll('\\', '/'));
  const homes = folders.map((folder) => withSlashes(folder).replace(/^\//, ''));
  const paths = new Map<string, string>();
  for (const { name, path } of files.toReversed()) {
    // Java's traces give only the last part of the name.
    if (name.endsWith('.java')) paths.set(posix.basename(name), path);
    for (const home of ['.', ...homes]) paths.set(posix.join(home, name), path);
  }
  const pattern = (path: string): string => path.replace(/[$()*+.?[\]^{|}]/g, '\\$&').replaceAll('/', '[\\\\/]');
  // A name is known as it stands, or takes a detour such as lib/../a.h.
  const names = `(?:\\.[\\\\/])?(?:${[...paths.keys()].map(pattern).join('|')})|[^\\s"'():]+`;
  const anyHome = homes.map((home) => pattern(`${home}/`)).join('|');
  const inBuild = new RegExp(`(?<=^|[\\s"'(])(?:file://)?/?(?:${anyHome})?(${names})(?=[:")])`, 'gm');
  return text.replace(inBuild, (whole, name: string) => paths.get(withSlashes(name)) ?? whole);
}
