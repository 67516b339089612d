// The little that the judge must read in a solution's source.

/** The copy is UTF-8, whatever the original declares. */
export function withoutCodingLine(source: string): string {
  return source.replace(/^((?:.*\r?\n)?[ \t]*#.*?)coding[:=][ \t]*[\w.-]+/, '$1');
}

/** Java wants the file named after its public class, and is started by the class that has main. */
export function javaNames(source: string): { publicClass?: string; mainClass: string } {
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
