import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Limits } from '../core/problem';
import { type Measured, measure } from './meter';

const MIN_OUTPUT_BYTES = 4 << 20;
/** Room above the limit, so that a program that is merely too large still shows its answers. */
const RUNAWAY_MEGABYTES = 256;

interface Setup {
  readonly command: readonly string[];
  readonly folder: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly meter?: string;
  readonly limits: Limits;
  /** Empty for a ready executable. */
  readonly source: string;
}

/** A built solution, ready to be run any number of times at once. */
export class Program {
  readonly limits: Limits;
  readonly source: string;
  private runCount: number = 0;

  constructor(private readonly setup: Setup) {
    this.limits = setup.limits;
    this.source = setup.source;
  }

  /** `patience` stretches the wall-clock deadline, for a machine that is busy with other work. */
  async run(input: string, signal: AbortSignal, patience: number = 1): Promise<Measured> {
    const { command, folder, env, meter, limits } = this.setup;
    const inputPath = join(folder, `input-${this.runCount++}`);
    writeFileSync(inputPath, input);
    const stdin = openSync(inputPath, 'r');
    const timeoutMs = Math.ceil((limits.seconds * 1250 + 300) * patience);
    const maxOutputBytes = MIN_OUTPUT_BYTES + 4 * input.length;
    try {
      return await measure(
        meter,
        { command, folder, env, stdin, timeoutMs, maxOutputBytes, signal },
        (limits.megabytes + RUNAWAY_MEGABYTES) * 1024,
      );
    } finally {
      closeSync(stdin);
      rmSync(inputPath, { force: true });
    }
  }
}
