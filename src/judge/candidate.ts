import type { Limits } from '../core/limits';
import type { Runner } from '../core/runs';
import type { Coverage } from '../runner/sanitizers';

/** One of the user's files, as it was checked. */
export interface UserFile {
  readonly path: string;
  readonly text: string;
}

/** A solution that is ready to be judged. Its runners give standard error with the user's own paths. */
export interface Candidate {
  readonly run: Runner;
  readonly limits: Limits;
  readonly language?: string;
  readonly files: readonly UserFile[];
  /** For C and C++. It may still be building, and gives undefined if the compiler has no checks. */
  readonly sanitized?: Promise<Sanitized | undefined>;
}

export interface Sanitized {
  readonly run: Runner;
  readonly coverage: Coverage;
}
