import { closeSync, openSync, rm, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Bounds, Measured, Runner } from '../core/runs';
import { launch } from './launch';
import { Meter } from './meter';
import type { Invocation } from './processes';
import { assertRoom, bytesIn } from './scratch';
import type { SourceFile } from './sources';
import { withUserPaths } from './user-paths';

/** Room above the limit, so that a program that is merely too large still shows its answers. */
const SPARE_MEGABYTES = 256;
const MOST_FOLDER_BYTES = 512 << 20;
const FOLDER_POLL_MS = 200;
const NOTHING: Uint8Array = new Uint8Array();

let fileCount = 0;

/** A built program, ready to be run any number of times at once. Its standard error has the user's paths. */
export class Program {
  private idle: Meter[] = [];

  constructor(
    private readonly invocation: Invocation,
    private readonly meterPath: string | undefined,
    private readonly sources: readonly SourceFile[],
  ) {}

  /** Stops it a little past the bounds, so that a close call is measured to its end. */
  readonly run: Runner = (input, bounds, signal) =>
    this.guarded(signal, (stopper) =>
      this.meterPath
        ? this.runMetered(this.meterPath, input, bounds, stopper)
        : this.runUnmeasured(input, { ...bounds, seconds: bounds.seconds * 1.05 + 0.3 }, stopper),
    );

  /** For a program that takes arguments. Each of `files` is written out, and its path comes after them. */
  runWith(
    args: readonly string[],
    files: readonly Uint8Array[],
    bounds: Bounds,
    signal: AbortSignal,
  ): Promise<Measured> {
    return this.guarded(signal, (stopper) => this.runUnmeasured(NOTHING, bounds, stopper, args, files));
  }

  async dispose(): Promise<void> {
    await Promise.all(this.idle.map((meter) => meter.stop()));
  }

  /** Keeps the program from filling the disk, and a full disk from being blamed on the program. */
  private async guarded(signal: AbortSignal, run: (stopper: AbortSignal) => Promise<Measured>): Promise<Measured> {
    signal.throwIfAborted();
    const { folder } = this.invocation;
    const stopper = new AbortController();
    const stop = (): void => stopper.abort();
    signal.addEventListener('abort', stop);
    const started = performance.now();
    const poll = setInterval(() => bytesIn(folder) > MOST_FOLDER_BYTES && stop(), FOLDER_POLL_MS);
    try {
      const measured = await run(stopper.signal);
      assertRoom(folder);
      return { ...measured, stderr: measured.stderr && withUserPaths(measured.stderr, folder, this.sources) };
    } catch (error) {
      if (signal.aborted || !stopper.signal.aborted) throw error;
      const wallMs = performance.now() - started;
      return { code: null, signal: null, stdout: NOTHING, stderr: '', wallMs, stoppedFor: 'files' };
    } finally {
      clearInterval(poll);
      signal.removeEventListener('abort', stop);
    }
  }

  private runMetered(meterPath: string, input: Uint8Array, bounds: Bounds, signal: AbortSignal): Promise<Measured> {
    this.idle = this.idle.filter(({ isUsable }) => isUsable);
    const meter = this.idle.pop() ?? new Meter(meterPath, this.invocation);
    const roomy = { ...bounds, seconds: bounds.seconds * 1.02 + 0.03, megabytes: bounds.megabytes + SPARE_MEGABYTES };
    return meter.run(input, roomy, signal).finally(() => this.idle.push(meter));
  }

  private runUnmeasured(
    input: Uint8Array,
    bounds: Bounds,
    signal: AbortSignal,
    args: readonly string[] = [],
    files: readonly Uint8Array[] = [],
  ): Promise<Measured> {
    const [inputPath, ...paths] = [input, ...files].map((bytes) => {
      const path = join(this.invocation.folder, `file-${fileCount++}`);
      writeFileSync(path, bytes);
      return path;
    });
    const stdin = openSync(inputPath, 'r');
    const command = [...this.invocation.command, ...args, ...paths];
    return launch({ ...this.invocation, command }, bounds, signal, stdin).finally(() => {
      closeSync(stdin);
      for (const path of [inputPath, ...paths]) rm(path, () => undefined);
    });
  }
}
