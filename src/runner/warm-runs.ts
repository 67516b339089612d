import { ignore, logFallback, unlessCancelled } from '../core/log';
import {
  type AnyRun,
  type Bounds,
  type Measured,
  type RunExtras,
  type Runner,
  mayHaveLostThread,
  timeOf,
} from '../core/runs';

/** A short check is over before a server would pay. */
const FRESH_RUNS_FIRST = 3;
const MOST_RUNS_BETWEEN_AUDITS = 256;
/** A longer run gains little from a quick start, and nothing watches its memory. */
const MOST_SECONDS = 0.25;
const MOST_WAIT_MS = 3000;
/** How much more time warm runs may waste than they have saved. */
const MOST_LOSS_MS = 1000;

/**
 * Serves a run warm where that is safe. A warm run stands only if it ends well, and far within its bounds.
 * Any other is done again fresh, so no crash and no broken limit ever comes from a warm one.
 */
export class WarmRuns {
  private isTrusted: boolean = true;
  private count: number = 0;
  /** An audit runs an input both ways. Until one has passed, every run is one. */
  private nextAudit: number = 0;
  /** About what a start costs. */
  private quickestFreshMs: number = Infinity;
  private savedMs: number = 0;
  private warm: Promise<Runner | undefined> | undefined;

  constructor(
    private readonly fresh: Runner,
    private readonly startWarm: () => Promise<Runner | undefined>,
  ) {}

  readonly run: Runner<AnyRun> = async (input, bounds, signal, extras = {}) => {
    const runFresh = async (): Promise<Measured> => {
      const run = await this.fresh(input, bounds, signal, extras);
      this.quickestFreshMs = Math.min(this.quickestFreshMs, timeOf(run));
      return run;
    };
    const pays = this.savedMs > -MOST_LOSS_MS;
    if (!this.isTrusted || !pays || ++this.count <= FRESH_RUNS_FIRST) return runFresh();

    const warm = await this.tryWarm(input, bounds, signal, extras);
    if (!warm) return runFresh();
    if (this.isTrusted && this.count < this.nextAudit) {
      this.savedMs += this.quickestFreshMs;
      return { ...warm, cpuMs: undefined, peakKb: undefined, isWarm: true };
    }
    const fresh = await runFresh();
    if (this.isTrusted && !isAlike(warm, fresh)) {
      this.isTrusted = false;
      logFallback('A warm run differed from a fresh one, so this program gets only fresh runs from now on.');
    }
    this.nextAudit = this.count + Math.min(3 * this.count, MOST_RUNS_BETWEEN_AUDITS);
    return fresh;
  };

  private async tryWarm(
    input: Uint8Array,
    bounds: Bounds,
    signal: AbortSignal,
    extras: RunExtras,
  ): Promise<Measured | undefined> {
    const seconds = Math.min(MOST_SECONDS, bounds.seconds / 2);
    const warm = await (this.warm ??= this.startWarm().catch(ignore));
    if (!warm) return undefined;
    const started = performance.now();
    // A server keeps the time of its own runs, but it may hang before it serves one.
    const run = await withDeadline(MOST_WAIT_MS, signal, (stopper) =>
      warm(input, { ...bounds, seconds }, stopper, extras),
    ).catch(unlessCancelled(signal));
    if (run && hasEndedWell(run, bounds, extras)) return run;
    this.savedMs -= performance.now() - started;
    logFallback('A warm run did not end well, so it is done again in a fresh process.');
    return undefined;
  }
}

async function withDeadline<Result>(
  ms: number,
  signal: AbortSignal,
  work: (stopper: AbortSignal) => Promise<Result>,
): Promise<Result> {
  signal.throwIfAborted();
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  const timer = setTimeout(stop, ms);
  signal.addEventListener('abort', stop);
  try {
    return await work(stopper.signal);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', stop);
  }
}

function hasEndedWell(
  run: Measured,
  { seconds, megabytes, outputBytes }: Bounds,
  { goodCodes = [0] }: RunExtras,
): boolean {
  const isSmall = (run.peakKb ?? 0) < (megabytes * 1024) / 2 && run.stdout.length < outputBytes;
  const isQuick = run.wallMs < seconds * 1000;
  return (
    isSmall &&
    isQuick &&
    goodCodes.includes(run.code ?? -1) &&
    !run.signal &&
    !run.stoppedFor &&
    !mayHaveLostThread(run)
  );
}

function isAlike(warm: Measured, fresh: Measured): boolean {
  const outputOf = ({ stdout, collected }: Measured): Buffer => Buffer.concat([stdout, collected ?? new Uint8Array()]);
  const hasEndedAlike = warm.code === fresh.code && !fresh.signal && !fresh.stoppedFor;
  return hasEndedAlike && outputOf(warm).equals(outputOf(fresh));
}
