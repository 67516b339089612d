import { withoutCommentsAndStrings } from './code';

export interface JavaOutline {
  readonly packageName?: string;
  readonly publicClass?: string;
  /** For each match of the method, the classes around it, the outermost first. */
  readonly owners: readonly (readonly string[])[];
}

export function javaOutline(source: string, method: RegExp): JavaOutline {
  const code = withoutCommentsAndStrings(source);
  const declaration = String.raw`(public\s+(?:\w+\s+)?)?(?<![.\w])(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)`;
  const enclosing: (string | undefined)[] = [];
  const owners: string[][] = [];
  let declared: string | undefined;
  let publicClass: string | undefined;
  for (const [landmark, isPublic, name] of code.matchAll(new RegExp(`${declaration}|[{}]|${method.source}`, 'gu'))) {
    if (name) {
      declared = name;
      if (isPublic && enclosing.length === 0) publicClass = name;
    } else if (landmark === '{') {
      enclosing.push(declared);
      declared = undefined;
    } else if (landmark === '}') {
      enclosing.pop();
    } else if (enclosing.length > 0) {
      owners.push(enclosing.filter((owner) => owner !== undefined));
    }
  }
  const packageName = /\bpackage\s+([\p{L}\p{N}_]+(?:\.[\p{L}\p{N}_]+)*)/u.exec(code)?.[1];
  return { packageName, publicClass, owners };
}

export function binaryName(packageName: string | undefined, classes: readonly string[]): string {
  return (packageName ? `${packageName}.` : '') + classes.join('$');
}

/** Java wants the file named after its public class. Of several classes with a main, a judge starts that one, or Main. */
export function javaNames(source: string): { packageName?: string; publicClass?: string; mainClass: string } {
  const { packageName, publicClass, owners } = javaOutline(source, /void\s+main\s*\(/);
  const within = (name: string | undefined): readonly string[] | undefined =>
    owners.filter(([outermost]) => outermost === name).toSorted((a, b) => a.length - b.length)[0];
  const owner = within(publicClass) ?? within('Main') ?? within('Solution') ?? owners.at(0);
  return { packageName, publicClass, mainClass: binaryName(packageName, owner ?? [publicClass ?? 'solution_']) };
}
