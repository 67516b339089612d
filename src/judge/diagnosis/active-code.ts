import { blanked, withoutComments } from '../../core/code';

const DIRECTIVE = /^\s*#\s*(\w+)\s*(.*?)\s*$/;

/** The source with its comments, and the branches that the preprocessor may skip, turned to spaces. */
export function activeCode(source: string, predefined: readonly string[]): string {
  const defined = new Set(predefined);
  /** For each open #if: true if this branch surely counts, and false if neither it nor any before it does. */
  const branches: (boolean | undefined)[] = [];
  const lines = withoutComments(source).split('\n');
  const kept = lines.map((line) => {
    const [, directive, rest = ''] = DIRECTIVE.exec(line) ?? [];
    if (directive === 'ifdef' || directive === 'ifndef') branches.push(defined.has(rest) === (directive === 'ifdef'));
    else if (directive === 'if') branches.push(valueOf(rest, defined));
    else if (directive === 'endif') branches.pop();
    else if (directive === 'else' || directive === 'elif') {
      const value = directive === 'else' || valueOf(rest, defined);
      branches.push(branches.pop() === false ? value : undefined);
    }
    const isActive = branches.every(Boolean);
    if (isActive && directive === 'define') defined.add(rest.split(/\W/)[0]);
    if (isActive && directive === 'undef') defined.delete(rest);
    return isActive ? line : blanked(line);
  });
  return kept.join('\n');
}

/** Undefined for any condition that is more than one name or number. */
function valueOf(condition: string, defined: ReadonlySet<string>): boolean | undefined {
  const [, negation, name] = /^(!?)\s*(?:defined\b)?\s*\(?\s*(\w+)\s*\)?$/.exec(condition) ?? [];
  if (name === undefined) return undefined;
  return (/^\d/.test(name) ? name !== '0' : defined.has(name)) !== (negation === '!');
}
