import { closeSync, openSync, writeFileSync } from 'node:fs';
import { performance } from 'node:perf_hooks';
import {
  type AnyRun,
  type Bounds,
  type Measured,
  type RunExtras,
  type Runnable,
  type Runner,
  type StopReason,
  type Talker,
  mostWaitMs,
} from '../core/runs';
import { remove } from './cache-folder';
import { SUPPORT_FILES } from './compiling';
import { type Files, bytesIn, filesIn } from './folder-files';
import { launch } from './launch';
import { Meter } from './meter';
import type { Invocation } from './processes';
import { assertRoom, isOurExecutable } from './scratch';
import type { SourceFile } from './sources';
import { withUserPaths } from './user-paths';
import { WarmRuns } from './warm-runs';
import type { WarmServer } from './warm-servers';
import { Wires } from './wires';
import { WorkFolder } from './work-folder';

const MOST_FOLDER_BYTES = 512 << 20;
const FOLDER_POLL_MS = 200;
/** The clock runs on while a program waits for an answer, so whoever talks to it keeps its time. */
const NO_DEADLINE_SECONDS = 1e6;

/** What one run at a time needs. */
interface Lane {
  readonly folder: WorkFolder;
  meter?: Meter;
  runsLeft: number;
}

/** The lanes of one way to run the program. Without `server`, each run is started by itself. */
interface Pool {
  readonly idle: Lane[];
  readonly server: readonly string[] | undefined;
  readonly runsOfServer: number;
}

export interface Traits {
  /** For a kept build: the folders that its traces name. */
  readonly origins?: Iterable<string>;
  readonly mostStackMegabytes?: number;
  /** Called once, when a warm run is first wanted. */
  readonly warmServer?: () => Promise<WarmServer | undefined>;
}

/** A built program, ready to be run any number of times at once. Its standard error has the user's paths. */
export class Program implements Runnable {
  /** Stops it a little past the bounds, so that a close call is measured to its end. */
  readonly run: Runner;
  readonly runQuickly: Runner<AnyRun>;
  /** The busy ones too, since a check may be over before a run is. */
  private readonly lanes: Set<Lane> = new Set();
  /** What each run finds in its folder. Our executables are started where they are. */
  private readonly built: Files;

  constructor(
    private readonly invocation: Invocation,
    private readonly meterPath: string | undefined,
    private readonly sources: readonly SourceFile[],
    private readonly traits: Traits = {},
  ) {
    this.built = new Map([...filesIn(invocation.folder, isOurExecutable)].filter(([path]) => !SUPPORT_FILES.has(path)));
    const fresh = this.runnerBy(meterPath === undefined ? undefined : [meterPath, ...invocation.command], Infinity);
    const startWarm = async (): Promise<Runner | undefined> => {
      const server = await traits.warmServer?.();
      return server && this.runnerBy(server.command, server.mostRuns);
    };
    const talking = this.runnerBy(undefined, Infinity);
    this.run = (input, bounds, signal, extras) => (extras?.talker ? talking : fresh)(input, bounds, signal, extras);
    this.runQuickly = traits.warmServer ? new WarmRuns(fresh, startWarm).run : fresh;
  }

  async dispose(): Promise<void> {
    const meters = [...this.lanes].flatMap(({ meter }) => meter ?? []);
    await Promise.all(meters.map((meter) => meter.stop()));
  }

  private runnerBy(server: Pool['server'], runsOfServer: number): Runner {
    const pool: Pool = { idle: [], server, runsOfServer };
    return (input, bounds, signal, extras = {}) => this.runIn(pool, input, bounds, signal, extras);
  }

  private async runIn(
    pool: Pool,
    input: Uint8Array,
    bounds: Bounds,
    signal: AbortSignal,
    extras: RunExtras,
  ): Promise<Measured> {
    const { args = [], collect, talker } = extras;
    signal.throwIfAborted();
    const lane = this.freeLane(pool);
    const { folder, meter } = lane;
    const hasFlooded = (): boolean => collect !== undefined && (folder.sizeOf(collect) ?? 0) > bounds.outputBytes;
    const whyStop = (): StopReason | undefined =>
      hasFlooded() ? 'output' : bytesIn(folder.path) > MOST_FOLDER_BYTES ? 'files' : undefined;
    try {
      folder.prepare(extras);
      const measured = await watched(whyStop, signal, (stopper) => {
        if (talker) return this.runTalking(folder, talker, args, bounds, stopper);
        return meter
          ? meter.run(input, args, bounds, stopper)
          : this.runUnmeasured(folder, input, args, bounds, stopper);
      });
      // A full disk must not be blamed on the program.
      if (measured.stoppedFor !== 'files') assertRoom(folder.path);
      const homes = [folder.path, this.invocation.folder, ...(this.traits.origins ?? [])];
      return {
        ...measured,
        stderr: measured.stderr && withUserPaths(measured.stderr, homes, this.sources),
        stoppedFor: hasFlooded() ? 'output' : measured.stoppedFor,
        collected: collect === undefined ? undefined : folder.read(collect, bounds.outputBytes),
        written: extras.listsFiles ? folder.written(extras) : undefined,
      };
    } finally {
      await this.release(pool, lane);
    }
  }

  private freeLane({ idle, server, runsOfServer }: Pool): Lane {
    const { invocation, built, traits } = this;
    const lane = idle.pop() ?? { folder: new WorkFolder(invocation.folder, built), runsLeft: runsOfServer };
    this.lanes.add(lane);
    if (server && !lane.meter?.isUsable) {
      lane.meter = new Meter({ ...invocation, command: server, folder: lane.folder.path }, traits.mostStackMegabytes);
      lane.runsLeft = runsOfServer;
    }
    return lane;
  }

  private async release({ idle }: Pool, lane: Lane): Promise<void> {
    if (--lane.runsLeft === 0) await lane.meter?.stop();
    if (lane.folder.reset()) return void idle.push(lane);
    await lane.meter?.stop();
    remove(lane.folder.path);
    this.lanes.delete(lane);
  }

  private async runTalking(
    { path }: WorkFolder,
    talker: Talker,
    args: readonly string[],
    bounds: Bounds,
    signal: AbortSignal,
  ): Promise<Measured> {
    const { invocation, meterPath, traits } = this;
    const wires = new Wires(talker, path);
    const running = (...command: string[]): Invocation => ({ ...invocation, command, folder: path });
    const meter = meterPath && new Meter(running(meterPath, ...invocation.command), traits.mostStackMegabytes, wires);
    try {
      if (meter) return await meter.run(new Uint8Array(), args, bounds, signal);
      return await launch(
        running(...invocation.command, ...args),
        { ...bounds, seconds: NO_DEADLINE_SECONDS },
        signal,
        wires,
      );
    } finally {
      await wires.close();
      if (meter) await meter.stop();
    }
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
    const roomy = { ...bounds, seconds: mostWaitMs(bounds) / 1000 };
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
