// The little that must be read in a source in order to build it.
import { binaryName, javaOutline } from '../core/java';

const CODING_LINE = /^((?:.*\r?\n)?[ \t]*#.*?)coding[:=][ \t]*[\w.-]+/;

export function declaresCoding(python: string): boolean {
  return CODING_LINE.test(python);
}

export function withoutCodingLine(python: string): string {
  return python.replace(CODING_LINE, '$1');
}

/** Java wants the file named after its public class, and is started by the class that has main. */
export function javaNames(source: string): { packageName?: string; publicClass?: string; mainClass: string } {
  const { packageName, publicClass, owners } = javaOutline(source, /void\s+main\s*\(/);
  const owner = owners.findLast(([outermost]) => outermost === publicClass) ??
    owners.at(0) ?? [publicClass ?? 'solution_'];
  return { packageName, publicClass, mainClass: binaryName(packageName, owner) };
}
