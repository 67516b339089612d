import { blanked, withoutComments } from '../../core/code';

const DIRECTIVE = /^\s*#\s*(\w+)\s*(.*?)\s*$/;

/** The source with its comments, and the branches that the preprocessor may skip, turned to spaces. */
export function activeCode(source: string, predefined: readonly string[]): string {
  const defined = new Set(predefined);
  /** For each open #if: whether this branch surely counts, and whether all before it surely did not. */
  const branches: { isTaken: boolean; isOpen: boolean }[] = [];
  const branchOn = (value: boolean | undefined): (typeof branches)[number] => ({
    isTaken: value === true,
    isOpen: value === false,
  });

  const lines = withoutComments(source).split('\n');
  const kept = lines.map((line) => {
    const [, directive, rest = ''] = DIRECTIVE.exec(line) ?? [];
    if (directive === 'ifdef' || directive === 'ifndef')
      branches.push(branchOn(defined.has(rest) === (directive === 'ifdef')));
    else if (directive === 'if') branches.push(branchOn(valueOf(rest, defined)));
    else if (directive === 'endif') branches.pop();
    else if (directive === 'else' || directive === 'elif') {
      const value = directive === 'else' || valueOf(rest, defined);
      branches.push(branchOn(branches.pop()?.isOpen ? value : undefined));
    }
    const isActive = branches.every(({ isTaken }) => isTaken);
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
