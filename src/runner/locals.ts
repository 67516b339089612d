// Rewrites C or C++ so that a run can choose what each local without an initializer holds. See resources/locals.h.
import { blanked, lineAt, withoutCommentsAndStrings } from '../core/code';
import { type Edit, edited, insertion } from '../core/findings';

/** Holds a byte for each local. */
export const FILLS_FILE = 'fills_.bin';
const MOST_LOCALS = 1024;

export interface Local {
  readonly name: string;
  readonly line: number;
}

interface Declarator {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const DIRECTIVE = /^[ \t]*#(?:.*\\\r?\n)*.*/gm;
/** A raw string may hold what looks like code, and a macro may hide that a variable starts at 0. */
const UNREADABLE = /R"\w*\(|#\s*define\s+\w+\s[\w\s]*\b(?:static|extern|thread_local|__thread)\b/;
const TYPE_WORDS = /\s*(?:[A-Za-z_]\w*(?:::\w+)*\s+)+(?=[*A-Za-z_])/y;
const NO_PLAIN_LOCAL =
  /\b(?:static|extern|thread_local|_Thread_local|__thread|const|constexpr|typedef|using|return|else|do|goto|case|new|delete|throw|co_\w+|not|and|or|xor)\b|\b(?:struct|class|union|enum)\s*$/;
const OPENS_NO_CODE = /\b(?:struct|class|union|enum|namespace)\b[^()]*$/;
const BARE_DECLARATOR = /^\s*([A-Za-z_]\w*)\s*((?:\[[^\]]+\]\s*)*)$/;

/**
 * Lines stay where they are. It reads no types, so each fill comes with one more declarator:
 * what only looked like a declaration then fails to compile. `context` is the text of the other files.
 */
export function withLocalsFilled(source: string, context: string): { text: string; locals: Local[] } {
  const code = withoutCommentsAndStrings(source).replace(DIRECTIVE, blanked);
  const locals: Local[] = [];
  const edits: Edit[] = [];
  for (const start of UNREADABLE.test(source + context) ? [] : statementStarts(code)) {
    const declarators = declaratorsAt(code, start);
    // A `goto` or a `case` may jump past a declaration only if that has no initializer.
    const mayInitialize = code[start - 1] === '(' || declarators.some(({ text }) => /[=({]/.test(text));
    let statements = '';
    for (const { text, start: from, end } of declarators) {
      const [, name, sizes] = BARE_DECLARATOR.exec(text) ?? [];
      if (!name || locals.length === MOST_LOCALS) continue;
      const fill = `FILL_(${name}, ${name}${sizes.replace(/\[[^\]]+\]/g, '[0]').replace(/\s/g, '')}, ${locals.length})`;
      const extra = `local_${locals.length}_`;
      edits.push(insertion(end, mayInitialize ? `, *${extra} = (${fill}, (__typeof__(${extra}))0)` : `, *${extra}`));
      if (!mayInitialize) statements += `; ${fill}`;
      locals.push({ name, line: lineAt(code, from + text.indexOf(name)) });
    }
    if (statements) edits.push(insertion(declarators[declarators.length - 1].end, statements));
  }
  return { text: edited(source, edits), locals };
}

/** Where a declaration could begin inside a function. None if the braces do not match, as under `#if`. */
function statementStarts(code: string): number[] {
  const starts: number[] = [];
  const isCode: boolean[] = [];
  let last = 0;
  for (const { 0: mark, index } of code.matchAll(/[{};]|\bfor\s*\(/g)) {
    const head = code.slice(last, index);
    if (mark === '{') isCode.push(!OPENS_NO_CODE.test(head) && (isCode.at(-1) === true || head.includes(')')));
    if (mark === '}' && isCode.pop() === undefined) return [];
    last = index + mark.length;
    if (isCode.at(-1)) starts.push(last);
  }
  return isCode.length === 0 ? starts : [];
}

/** None unless a declaration begins at `start`. It is also left alone if it holds a block, such as a lambda's. */
function declaratorsAt(code: string, start: number): Declarator[] {
  TYPE_WORDS.lastIndex = start;
  const type = TYPE_WORDS.exec(code)?.[0];
  if (type === undefined || NO_PLAIN_LOCAL.test(type)) return [];
  const declarators: Declarator[] = [];
  for (let at = start + type.length, from = at, depth = 0; at < code.length && depth >= 0; at++) {
    const mark = code[at];
    if ('([{'.includes(mark)) depth++;
    if (')]}'.includes(mark)) depth--;
    if (depth > 0 && mark === ';') break;
    if (depth > 0 || !',;'.includes(mark)) continue;
    declarators.push({ text: code.slice(from, at), start: from, end: at });
    if (mark === ';') return declarators;
    from = at + 1;
  }
  return [];
}
