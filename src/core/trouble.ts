/** A line of one of the user's files. */
export interface SourceLine {
  /** An absolute path. */
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
}

/** Something other than the solution has gone wrong, so there can be no verdict. The message is for the user. */
export class Trouble extends Error {
  constructor(
    message: string,
    readonly details: { readonly location?: SourceLine; readonly log?: string; readonly missingLanguage?: string } = {},
  ) {
    super(message);
  }
}
