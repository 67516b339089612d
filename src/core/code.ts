const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.[^'\n]{0,8}|[^'\\\n])'/g;

/** For languages with C's comments. What is removed turns to spaces, so that offsets and lines hold. */
export function withoutCommentsAndStrings(source: string): string {
  return source.replace(COMMENT_OR_STRING, blanked);
}

export function withoutComments(source: string): string {
  return source.replace(COMMENT_OR_STRING, (match) => (match.startsWith('/') ? blanked(match) : match));
}

export function blanked(text: string): string {
  return text.replace(/[^\r\n]/g, ' ');
}

/** Counted from 1. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}
