// Changes to a source that keep each of its lines where it is.
import { blanked, withoutCommentsAndStrings } from '../../core/code';
import { edited } from '../../core/findings';

/** Replaces the matches that are code, and not in a comment or a string. */
export function replacedInCode(
  source: string,
  pattern: RegExp,
  replace: (match: string, offset: number) => string,
): string {
  const matches = [...withoutCommentsAndStrings(source).matchAll(pattern)];
  return edited(
    source,
    matches.map(({ 0: match, index }) => ({ start: index, end: index + match.length, text: replace(match, index) })),
  );
}

export function hasCode(source: string, pattern: RegExp): boolean {
  return pattern.test(withoutCommentsAndStrings(source));
}

/** Blanks each function whose head matches, down to its closing brace. */
export function withoutFunctions(source: string, head: RegExp): string {
  const code = withoutCommentsAndStrings(source);
  const edits = [...code.matchAll(head)].map(({ index: start }) => {
    let end = code.indexOf('{', start) + 1;
    for (let depth = 1; depth > 0 && end < code.length; end++)
      depth += Number(code[end] === '{') - Number(code[end] === '}');
    return { start, end, text: blanked(source.slice(start, end)) };
  });
  return edited(source, edits);
}

/** A file may hold several versions, one after another. The last is checked, and the others get another `name`. */
export function withLastVersion(source: string, declaration: RegExp, name: string): string {
  const starts = [...withoutCommentsAndStrings(source).matchAll(declaration)].map(({ index }) => index);
  return replacedInCode(source, new RegExp(`\\b${name}\\b`, 'g'), (match, offset) => {
    const version = starts.findLastIndex((start) => start <= offset);
    return version >= 0 && version < starts.length - 1 ? `${match}_version${version + 1}` : match;
  });
}
