import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Limits } from '../core/limits';
import { type Bounds, type Measured, Meter } from './meter';
import { type Invocation, launch } from './processes';

const MIN_OUTPUT_BYTES = 4 << 20;
/** Room above the limit, so that a program that is merely too large still shows its answers. */
const RUNAWAY_MEGABYTES = 256;

interface Setup extends Invocation {
  readonly meterPath?: string;
  readonly limits: Limits;
  /** Empty for a ready executable. */
  readonly source: string;
}

/** A built solution, ready to be run any number of times at once. */
export class Program {
  readonly limits: Limits;
  readonly source: string;
  private idle: Meter[] = [];
  private unmeasuredRuns: number = 0;

  constructor(private readonly setup: Setup) {
    this.limits = setup.limits;
    this.source = setup.source;
  }

  /** `patience` stretches the wall-clock deadline, for a machine that is busy with other work. */
  async run(input: string, signal: AbortSignal, patience: number = 1): Promise<Measured> {
    const { meterPath, limits } = this.setup;
    const bounds = {
      timeoutMs: Math.ceil((limits.seconds * 1250 + 300) * patience),
      maxKb: (limits.megabytes + RUNAWAY_MEGABYTES) * 1024,
      maxOutputBytes: MIN_OUTPUT_BYTES + 4 * input.length,
    };
    if (!meterPath) return this.runUnmeasured(input, bounds, signal);
    this.idle = this.idle.filter(({ isUsable }) => isUsable);
    const meter = this.idle.pop() ?? new Meter(meterPath, this.setup);
    return meter.run(input, bounds, signal).finally(() => this.idle.push(meter));
  }

  async dispose(): Promise<void> {
    await Promise.all(this.idle.map((meter) => meter.stop()));
  }

  private runUnmeasured(input: string, bounds: Bounds, signal: AbortSignal): Promise<Measured> {
    const inputPath = join(this.setup.folder, `input-${this.unmeasuredRuns++}`);
    writeFileSync(inputPath, input);
    const stdin = openSync(inputPath, 'r');
    return launch({ ...this.setup, ...bounds, stdin, signal }).finally(() => closeSync(stdin));
  }
}
