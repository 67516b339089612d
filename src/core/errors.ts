import { t } from '@vscode/l10n';
import { abridged, withVisibleCharacters } from './output-text';
import type { Spoken } from './runs';

const MOST_LINES = 60;
const MOST_COLUMNS = 400;

/** A line of one of the user's files. */
export interface SourceLine {
  /** An absolute path. */
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
}

export interface ErrorDetails {
  readonly location?: SourceLine;
  /** A compiler's messages. */
  readonly log?: string;
  readonly stderr?: string;
  /** The input on which it happened. */
  readonly input?: string;
  readonly dialogue?: readonly Spoken[];
  /** The toolchain whose compiler was not found. */
  readonly missingLanguage?: string;
  /** A compiler that would do, but was not run, since other users may be able to change it. */
  readonly sharedCompiler?: string;
  /** Lines for the format, any of which would clear it up. */
  readonly settings?: readonly string[];
  /** It may be a bug of ours, and the log has its stack. */
  readonly isUnexpected?: boolean;
}

/** Something other than the solution has gone wrong, so there can be no verdict. The message is for the user. */
export class ExplainedError extends Error {
  constructor(
    message: string,
    readonly details: ErrorDetails = {},
  ) {
    super(message);
  }
}

/** A checker or an interactor has failed on the input at hand, which an illegal input would explain. */
export class HelperFailure extends ExplainedError {}

export function explainedError(error: unknown): ExplainedError {
  if (error instanceof ExplainedError) return error;
  const message = error instanceof Error ? error.message : String(error);
  return new ExplainedError(t('Blocks Judge met an error that it did not expect: {0}', message), {
    isUnexpected: true,
  });
}

/** The message with all that it refers to, for where there is no report to show that. */
export function errorText(error: unknown): string {
  if (!(error instanceof ExplainedError)) return error instanceof Error ? error.message : String(error);
  const { location, input, log, stderr } = error.details;
  const section = (title: string, text: string | undefined): string | undefined =>
    text && `--- ${title} ---\n${abridged(text, MOST_LINES, MOST_COLUMNS).text}`;
  const parts = [
    location ? `${error.message}\n${location.file}:${location.line}` : error.message,
    section(t('Input'), input),
    section(t('Compiler messages'), log),
    section(t('Standard error'), stderr),
  ];
  return withVisibleCharacters(parts.filter(Boolean).join('\n\n'));
}
