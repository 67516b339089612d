// The little that must be read in a source in order to build it.
import { withoutCommentsAndStrings } from '../core/code';

const CODING_LINE = /^((?:.*\r?\n)?[ \t]*#.*?)coding[:=][ \t]*[\w.-]+/;

export function declaresCoding(python: string): boolean {
  return CODING_LINE.test(python);
}

export function withoutCodingLine(python: string): string {
  return python.replace(CODING_LINE, '$1');
}

/** Java wants the file named after its public class, and is started by the class that has main. */
export function javaNames(source: string): { packageName?: string; publicClass?: string; mainClass: string } {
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
  const packageName = /\bpackage\s+([\p{L}\p{N}_]+(?:\.[\p{L}\p{N}_]+)*)/u.exec(code)?.[1];
  return {
    packageName,
    publicClass,
    mainClass: [packageName, mainClass || publicClass || 'solution_'].filter(Boolean).join('.'),
  };
}
