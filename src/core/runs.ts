/** Undefined where it was not measured. */
export interface Usage {
  readonly cpuMs?: number;
  readonly peakKb?: number;
}

/** Why we ended a program. `idle` means that it was past its time by the clock, and using no CPU. */
export type StopReason = 'time' | 'idle' | 'deadlock' | 'circling' | 'memory' | 'output' | 'files';

/** One run of a program, to its end, in a fresh process or a warm one. */
export interface AnyRun extends Usage {
  readonly code: number | null;
  readonly signal: string | null;
  readonly stdout: Uint8Array;
  /** A long text keeps only its start and its end. */
  readonly stderr: string;
  readonly wallMs: number;
  readonly stoppedFor?: StopReason;
  /** The file named by `collect`, bounded like standard output. Undefined if it was not written. */
  readonly collected?: Uint8Array;
  /** The names of the files that it wrote, if `listsFiles` asked for them. */
  readonly written?: readonly string[];
  /** Given if it was run against an interactor. */
  readonly dialogue?: Dialogue;
  /** A runtime that had started already served it. It ended well, and its usage is not known. */
  readonly isWarm?: boolean;
}

/** A run in a fresh process, as a judge would make it. Nobody may be blamed for any other. */
export interface Measured extends AnyRun {
  readonly isWarm?: false;
}

export function isFresh(run: AnyRun): run is Measured {
  return !run.isWarm;
}

/** A dialogue is `circling` after so many exchanges in a row that have all been had before. */
export const MOST_STALE_EXCHANGES = 30_000;

export type Speaker = 'solution' | 'interactor';

/** A line of a dialogue. One without a speaker stands for those that are left out. */
export interface Spoken {
  readonly by?: Speaker;
  readonly text: string;
}

export interface Dialogue {
  readonly lines: readonly Spoken[];
  /** All that the program said, and all that it was told. */
  readonly said: Uint8Array;
  readonly heard: Uint8Array;
  /** A sentence on why the program has lost, if it has. */
  readonly rejection?: string;
}

/** Gives a program its input while it runs, and takes its output as it comes. */
export interface Talker {
  readonly input: AsyncIterable<Uint8Array>;
  /** Stops the program, whose run is still reported. A program that only waits is stopped in no other way. */
  readonly dismissal: AbortSignal;
  hear(bytes: Uint8Array): void;
  /** The program has used more CPU time. Only the meter can tell. */
  onBusy(): void;
}

/** What one run may use before it is stopped. */
export interface Bounds {
  readonly seconds: number;
  readonly megabytes: number;
  readonly outputBytes: number;
}

/** What a solution reads and writes in place of its standard streams. */
export interface NamedFiles {
  readonly input: string;
  readonly output: string;
}

/** Files have plain names, in a working folder that holds nothing from any other run. */
export interface RunExtras {
  readonly args?: readonly string[];
  /** Written before the run. */
  readonly files?: Readonly<Record<string, Uint8Array>>;
  /** The file to read after the run. */
  readonly collect?: string;
  readonly listsFiles?: boolean;
  /** The exit codes with which a warm run stands, if that is not just 0. */
  readonly goodCodes?: readonly number[];
  readonly talker?: Talker;
}

/** Runs a program on an input. It may be called many times at once, and rejects if cancelled. */
export type Runner<Run extends AnyRun = Measured> = (
  input: Uint8Array,
  bounds: Bounds,
  signal: AbortSignal,
  extras?: RunExtras,
) => Promise<Run>;

/** The two ways to run a program. */
export interface Runnable {
  readonly run: Runner;
  /** A runtime that has started already may serve. */
  readonly runQuickly: Runner<AnyRun>;
}

/** CPU time, or the clock's where that was not measured. */
export function timeOf(run: AnyRun): number {
  return run.cpuMs ?? run.wallMs;
}

export function endedNormally(run: AnyRun): boolean {
  return !run.stoppedFor && !run.signal && run.code === 0;
}

/** In Python and Java, a thread can die of an exception while the process ends with code 0. */
export function mayHaveLostThread({ stderr }: AnyRun): boolean {
  return stderr.includes('Exception in thread');
}

/** A little past the time limit, for a run that is timed by the clock. */
export function mostWaitMs({ seconds }: Bounds): number {
  return seconds * 1050 + 300;
}
