import { PassThrough } from 'node:stream';
import { ignore } from '../../core/log';
import { type Bounds, type Measured, type Speaker, type StopReason, type Talker, mostWaitMs } from '../../core/runs';

/** A wait for the next line that is this short may be all ours, so little of it counts. */
const RELAY_MS = 0.2;

/** How to start one of the two programs. */
export interface Launch {
  readonly bounds: Bounds;
  start(talker: Talker): Promise<Measured>;
}

export interface Relay {
  pass(from: Party, bytes: Uint8Array): void;
  /** The time since either side last called this. */
  lap(): number;
}

/** One running program of a conversation. */
export class Party implements Talker {
  readonly input: PassThrough = new PassThrough();
  private readonly dismisser: AbortController = new AbortController();
  readonly dismissal: AbortSignal = this.dismisser.signal;
  readonly ended: Promise<Measured>;
  /** Given once it has ended. Its time by the clock is only that for which the other had to wait. */
  run: Measured | undefined;
  /** What it said once nobody was listening. */
  readonly lastWords: Uint8Array[] = [];
  /** Counts its signs of life. */
  signs: number = 0;
  private isMetered: boolean = false;
  private stoppedFor: StopReason | undefined;
  private ownMs: number = 0;
  private byteCount: number = 0;

  constructor(
    readonly name: Speaker,
    readonly launch: Launch,
    private readonly relay: Relay,
  ) {
    this.ended = launch.start(this).then((run) => {
      this.takeTurn();
      return (this.run = { ...run, wallMs: this.ownMs, stoppedFor: this.stoppedFor ?? run.stoppedFor });
    });
    // A rejection is thrown to whoever awaits this next. Until then it must not count as unhandled.
    this.ended.catch(ignore);
  }

  hear(bytes: Uint8Array): void {
    const { bounds } = this.launch;
    this.takeTurn();
    if ((this.byteCount += bytes.length) > bounds.outputBytes) this.stop('output');
    else if (!this.isMetered && this.ownMs > mostWaitMs(bounds)) this.stop('time');
    else this.relay.pass(this, bytes);
  }

  onBusy(): void {
    this.isMetered = true;
    this.signs++;
  }

  hangUp(): void {
    this.input.end();
  }

  stop(reason?: StopReason): void {
    this.stoppedFor ??= reason;
    this.dismisser.abort();
  }

  private takeTurn(): void {
    const waitedMs = this.relay.lap();
    this.ownMs += Math.max(waitedMs - RELAY_MS, waitedMs / 10);
    this.signs++;
  }
}
