import type { Spoken } from './runs';

/** A line of one of the user's files. */
export interface SourceLine {
  /** An absolute path. */
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
}

export interface TroubleDetails {
  readonly location?: SourceLine;
  /** A compiler's messages. */
  readonly log?: string;
  readonly stderr?: string;
  /** The input on which it happened. */
  readonly input?: string;
  readonly dialogue?: readonly Spoken[];
  /** The toolchain whose compiler was not found. */
  readonly missingLanguage?: string;
  /** Lines for the format, any of which would clear it up. */
  readonly settings?: readonly string[];
}

/** Something other than the solution has gone wrong, so there can be no verdict. The message is for the user. */
export class Trouble extends Error {
  constructor(
    message: string,
    readonly details: TroubleDetails = {},
  ) {
    super(message);
  }
}
