import { closeSync, openSync, readdirSync, writeFileSync } from 'node:fs';
import type { Bounds, Measured, Runner, StopReason } from '../core/runs';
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
  private readonly builtNames: readonly string[];

  constructor(
    private readonly invocation: Invocation,
    private readonly meterPath: string | undefined,
    private readonly sources: readonly SourceFile[],
    private readonly traits: Traits = {},
  ) {
    this.builtNames = readdirSync(invocation.folder).filter((name) => !isOurExecutable(name));
  }

  /** Stops it a little past the bounds, so that a close call is measured to its end. */
  readonly run: Runner = async (input, bounds, signal, { args = [], files = {}, collect } = {}) => {
    signal.throwIfAborted();
    const lane = await this.freeLane();
    const { folder, meter } = lane;
    const hasFlooded = (): boolean => collect !== undefined && (folder.sizeOf(collect) ?? 0) > bounds.outputBytes;
    const whyStop = (): StopReason | undefined =>
      hasFlooded() ? 'output' : bytesIn(folder.path) > MOST_FOLDER_BYTES ? 'files' : undefined;
    try {
      folder.write(files);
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
      if (folder.reset()) this.idle.push(lane);
      else await meter?.stop();
    }
  };

  async dispose(): Promise<void> {
    for (const { meter } of this.idle) await meter?.stop();
  }

  private async freeLane(): Promise<Lane> {
    const lane = this.idle.pop();
    if (lane && lane.meter?.isUsable !== false) return lane;
    const folder = lane?.folder ?? (await WorkFolder.copyOf(this.invocation.folder, this.builtNames));
    const meter = this.meterPath
      ? new Meter(this.meterPath, { ...this.invocation, folder: folder.path }, this.traits.mostStackMegabytes)
      : undefined;
    return { folder, meter };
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
