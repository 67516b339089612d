/** A source that is only a function, made into a whole program. */
export interface Harnessed {
  /** Each line of the source keeps its number. */
  readonly text: string;
  /** A second file, to be run in the source's place. */
  readonly launcher?: string;
  /** The head of the function that is called, up to its body. The last match counts. */
  readonly entry?: RegExp;
  /** For Java. */
  readonly mainClass?: string;
}

/** Throws an ExplainedError for a language that it does not know. */
export type Harness = (language: string, source: string) => Harnessed;
