import { Trouble } from '../core/trouble';
import { parseFormat } from '../format/parse';
import { SETTING_LINE } from '../format/settings';
import { DRAFT_MARK, type Format, FormatError, UNREAD_MARK } from '../format/syntax';
import { type ReadSource, readText } from '../runner/sources';

export const DRAFT_LINE = new RegExp(`^${DRAFT_MARK}`, 'm');
const UNREAD_LINE = new RegExp(`^\\s*${UNREAD_MARK}(.*)`, 'gm');

export function withoutDraft(text: string): string {
  return text.split(DRAFT_LINE)[0];
}

/** What a draft did not take in, and the user has not dealt with. */
export function unreadIn(text: string): string[] {
  return [...withoutDraft(text).matchAll(UNREAD_LINE)].map(([, line]) => line.trim());
}

/** Whether it has more than settings and comments, right or wrong. */
export function hasStatements(text: string): boolean {
  return text.split('\n').some((line) => !/^\s*(#|$)/.test(line) && !SETTING_LINE.test(line));
}

/** A fault of the format comes out as Trouble, with its place. */
export async function loadFormat(path: string, read: ReadSource): Promise<Format> {
  const text = await readText(path, read);
  return placingFaults(path, () => parseFormat(withoutDraft(text)), text);
}

export function placingFaults<Result>(path: string, act: () => Result, text?: string): Result {
  try {
    return act();
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    const { line } = error.at;
    const location = { file: path, line, code: text?.split(/\r\n?|\n/)[line - 1].trim() };
    throw new Trouble(located(path, error), { location });
  }
}

export function located(path: string, { at, message }: Pick<FormatError, 'at' | 'message'>): string {
  return `${path.replace(/^.*[\\/]/, '')}:${at.line}:${at.column}: ${message}`;
}

/** A file with only settings describes no input. */
export function describesInput(format: Format | undefined): format is Format {
  return format !== undefined && format.root.statements.length > 0;
}
