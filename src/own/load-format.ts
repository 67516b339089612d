import { ExplainedError } from '../core/errors';
import { parseFormat } from '../format/parse';
import { SETTING_LINE, settingNameOf } from '../format/settings';
import { DRAFT_MARK, type Format, FormatError, UNREAD_MARK } from '../format/syntax';
import { type ReadSource, readText } from '../runner/sources';

export const DRAFT_LINE = new RegExp(`^${DRAFT_MARK}`, 'm');
export const UNREAD_LINE = new RegExp(`^[^\\S\\r\\n]*${UNREAD_MARK}(.*)`, 'gm');

export interface LoadedFormat extends Format {
  /** What a draft did not take in, and the user has not dealt with. */
  readonly unread: readonly string[];
}

export function withoutDraft(text: string): string {
  return text.split(DRAFT_LINE)[0];
}

/**
 * A draft's settings count at once, or a sample would fail for want of its tolerance. Its other lines are left blank,
 * so that each line keeps its number.
 */
function partInForce(text: string): string {
  const confirmed = withoutDraft(text);
  if (hasStatements(confirmed)) return confirmed;
  return confirmed + text.slice(confirmed.length).replace(/.+/g, (line) => (settingNameOf(line) ? line : ''));
}

/** The draft that goes below `text`, whose own settings stay in force. */
export function draftBelow(text: string, advice: string, settings: readonly string[], body: string): string {
  const given = withoutDraft(text).split('\n').map(settingNameOf);
  const missing = settings.filter((setting) => !given.includes(settingNameOf(setting)));
  return [`${DRAFT_MARK} ${advice}`, ...missing, body].join('\n');
}

/** Whether it has more than settings and comments, right or wrong. */
export function hasStatements(text: string): boolean {
  return text.split('\n').some((line) => !/^\s*(#|$)/.test(line) && !SETTING_LINE.test(line));
}

/** A fault of the format comes out as an ExplainedError, with its place. */
export async function loadFormat(path: string, read: ReadSource): Promise<LoadedFormat> {
  const text = partInForce(await readText(path, read));
  const unread = [...text.matchAll(UNREAD_LINE)].map(([, line]) => line.trim() || UNREAD_MARK);
  return { ...placingFaults(path, () => parseFormat(text), text), unread };
}

export function placingFaults<Result>(path: string, act: () => Result, text?: string): Result {
  try {
    return act();
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    const { line } = error.at;
    const location = { file: path, line, code: text?.split(/\r\n?|\n/)[line - 1].trim() };
    throw new ExplainedError(located(path, error), { location });
  }
}

export function located(path: string, { at, message }: Pick<FormatError, 'at' | 'message'>): string {
  return `${path.replace(/^.*[\\/]/, '')}:${at.line}:${at.column}: ${message}`;
}

/** A file with only settings describes no input. */
export function describesInput(format: Format | undefined): boolean {
  return format !== undefined && format.root.statements.length > 0;
}
