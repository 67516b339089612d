import { closeSync, openSync, writeFileSync } from 'node:fs';
import type { Bounds, Measured, Runner, StopReason } from '../core/runs';
import { remove } from './cache-folder';
import { type Files, filesIn } from './folder-files';
import { launch } from './launch';
import { Meter } from './meter';
import type { Invocation } from './processes';
import { assertRoom, bytesIn, isOurExecutable } from './scratch';
import type { SourceFile } from './sources';
import { withUserPaths } from './user-paths';
import { WorkFolder } from './work-folder';

const MOST_FOLDER_BYTES = 512 << 20;
const FOLDER_POLL_MS = 200;

/** What one run at a time needs. */
interface Lane {
  readonly folder: WorkFolder;
  readonly meter: Meter | undefined;
}

export interface Traits {
  /** For a kept build: the folders that its traces name. */
  readonly origins?: Iterable<string>;
  readonly mostStackMegabytes?: number;
}

/** A built program, ready to be run any number of times at once. Its standard error has the user's paths. */
export class Program {
  private readonly idle: Lane[] = [];
  /** What each run finds in its folder. Our executables are started where they are. */
  private readonly built: Files;

  constructor(
    private readonly invocation: Invocation,
    private readonly meterPath: string | undefined,
    private readonly sources: readonly SourceFile[],
    private readonly traits: Traits = {},
  ) {
    this.built = filesIn(invocation.folder, isOurExecutable);
  }

  /** Stops it a little past the bounds, so that a close call is measured to its end. */
  readonly run: Runner = async (input, bounds, signal, extras = {}) => {
    const { args = [], collect } = extras;
    signal.throwIfAborted();
    const lane = this.freeLane();
    const { folder, meter } = lane;
    const hasFlooded = (): boolean => collect !== undefined && (folder.sizeOf(collect) ?? 0) > bounds.outputBytes;
    const whyStop = (): StopReason | undefined =>
      hasFlooded() ? 'output' : bytesIn(folder.path) > MOST_FOLDER_BYTES ? 'files' : undefined;
    try {
      folder.prepare(extras);
      const measured = await watched(whyStop, signal, (stopper) =>
        meter ? meter.run(input, args, bounds, stopper) : this.runUnmeasured(folder, input, args, bounds, stopper),
      );
      // A full disk must not be blamed on the program.
      if (measured.stoppedFor !== 'files') assertRoom(folder.path);
      const homes = [folder.path, this.invocation.folder, ...(this.traits.origins ?? [])];
      return {
        ...measured,
        stderr: measured.stderr && withUserPaths(measured.stderr, homes, this.sources),
        stoppedFor: hasFlooded() ? 'output' : measured.stoppedFor,
        collected: collect === undefined ? undefined : folder.read(collect, bounds.outputBytes),
      };
    } finally {
      await this.release(lane);
    }
  };

  async dispose(): Promise<void> {
    for (const { meter } of this.idle) await meter?.stop();
  }

  private freeLane(): Lane {
    const lane = this.idle.pop();
    if (lane && lane.meter?.isUsable !== false) return lane;
    const folder = lane?.folder ?? new WorkFolder(this.invocation.folder, this.built);
    const meter = this.meterPath
      ? new Meter(this.meterPath, { ...this.invocation, folder: folder.path }, this.traits.mostStackMegabytes)
      : undefined;
    return { folder, meter };
  }

  private async release(lane: Lane): Promise<void> {
    if (lane.folder.reset()) return void this.idle.push(lane);
    await lane.meter?.stop();
    remove(lane.folder.path);
  }

  private runUnmeasured(
    { path }: WorkFolder,
    input: Uint8Array,
    args: readonly string[],
    bounds: Bounds,
    signal: AbortSignal,
  ): Promise<Measured> {
    writeFileSync(`${path}.in`, input);
    const stdin = openSync(`${path}.in`, 'r');
    const invocation = { ...this.invocation, command: [...this.invocation.command, ...args], folder: path };
    const roomy = { ...bounds, seconds: bounds.seconds * 1.05 + 0.3 };
    return launch(invocation, roomy, signal, stdin).finally(() => closeSync(stdin));
  }
}

/** Asks `whyStop` now and then, and ends the run once it gives a reason. */
async function watched(
  whyStop: () => StopReason | undefined,
  signal: AbortSignal,
  run: (stopper: AbortSignal) => Promise<Measured>,
): Promise<Measured> {
  signal.throwIfAborted();
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  signal.addEventListener('abort', stop);
  const started = performance.now();
  let stoppedFor: StopReason | undefined;
  const poll = setInterval(() => (stoppedFor ??= whyStop()) && stop(), FOLDER_POLL_MS);
  try {
    return await run(stopper.signal);
  } catch (error) {
    if (signal.aborted || !stoppedFor) throw error;
    const wallMs = performance.now() - started;
    return { code: null, signal: null, stdout: new Uint8Array(), stderr: '', wallMs, stoppedFor };
  } finally {
    clearInterval(poll);
    signal.removeEventListener('abort', stop);
  }
}
