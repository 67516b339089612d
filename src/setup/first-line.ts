// Where a user's own code starts to run.
import { blanked, lineAt, withoutCommentsAndStrings } from '../core/code';
import type { SourceLine } from '../core/errors';
import { activeSourceOf } from '../judge/diagnosis/habits';
import type { SourceFile } from '../runner/sources';

const MAIN = /\bmain\s*\([^()]*\)[\w\s>-]*\{/g;
const PYTHON_COMMENT_OR_STRING = /#.*|(?:\b[rRuU])?(?:("""|''')[\s\S]*?\1|(["'])(?:\\.|[^\\\n])*?\2)/g;
/** A line that only declares something, or is empty. A debugger cannot stop on it. */
const JAVASCRIPT_DECLARATION = /^\s*(?:#!|(?:export\s+)?(?:async\s+)?(?:function|class|import)\b|[{;\s]*$)/;

/** `entry` is the head of the function that a harness calls. Undefined if that, or main, is not to be seen. */
export function firstLineOf(files: readonly SourceFile[], language: string, entry?: RegExp): SourceLine | undefined {
  const head = entry ?? (language === 'c' || language === 'cpp' ? MAIN : undefined);
  for (const { path, text } of head ? files : files.slice(0, 1)) {
    const code = codeOf(text, language);
    const match = head && [...code.matchAll(head)].at(-1);
    if (head && !match) continue;
    const from = match ? match.index + match[0].length : language === 'javascript' ? firstStatementIn(code) : 0;
    const distance = code.slice(from).search(/\S/);
    if (distance >= 0) return { file: path, line: lineAt(code, from + distance) };
  }
  return undefined;
}

function codeOf(text: string, language: string): string {
  if (language === 'python') return text.replace(PYTHON_COMMENT_OR_STRING, blanked);
  return withoutCommentsAndStrings(language === 'javascript' ? text : activeSourceOf(text, language, process));
}

function firstStatementIn(code: string): number {
  let [offset, depth] = [0, 0];
  for (const line of code.split('\n')) {
    if (depth === 0 && !JAVASCRIPT_DECLARATION.test(line)) return offset;
    depth += line.split(/[{(]/).length - line.split(/[})]/).length;
    offset += line.length + 1;
  }
  return 0;
}
