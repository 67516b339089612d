import { posix } from 'node:path';
import type { SourceFile } from './sources';

/** Puts the user's own paths in place of the build's, in what a compiler or a crash printed. */
export function withUserPaths(text: string, folder: string, files: readonly SourceFile[]): string {
  const paths = new Map<string, string>();
  for (const { name, path } of files.toReversed()) {
    // Java's traces give only the last part of the name.
    if (name.endsWith('.java')) paths.set(posix.basename(name), path);
    paths.set(name, path);
  }
  const pattern = (path: string): string =>
    path
      .split(/[\\/]/)
      .map((part) => part.replace(/[$()*+.?[\]^{|}]/g, '\\$&'))
      .join('[\\\\/]');
  const names = [...paths.keys()].map(pattern).join('|');
  const inBuild = new RegExp(
    `(?<=^|[\\s"'(])(?:file:/{2,3})?(?:/?${pattern(folder.replace(/^\//, ''))}[\\\\/])?(?:\\.[\\\\/])?(${names})(?=[:")])`,
    'gm',
  );
  return text.replace(inBuild, (whole, name: string) => paths.get(name.replaceAll('\\', '/')) ?? whole);
}
