// The live pipes between a program and whoever talks to it.
import { type ChildProcess, execFileSync } from 'node:child_process';
import { closeSync, constants, existsSync, openSync } from 'node:fs';
import { Socket } from 'node:net';
import { type Readable, type Writable, pipeline } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { Talker } from '../core/runs';
import { DRAIN_MS, IS_WINDOWS } from './processes';

export class Wires {
  /** What the program is to get as its input and its output. */
  readonly ends: readonly (number | 'pipe')[] = ['pipe', 'pipe'];
  private input: Writable | undefined;
  private output: Readable | undefined;

  /** Outside Windows, Node's own pipes cannot be reopened as /dev/stdin, so named ones are made beside `stem`. */
  constructor(
    readonly talker: Talker,
    stem: string,
  ) {
    if (IS_WINDOWS) return;
    const paths = [`${stem}.heard`, `${stem}.said`];
    if (!paths.every(existsSync)) execFileSync('/bin/sh', ['-c', 'command -p mkfifo "$@"', '-', ...paths]);
    const [heard, said] = paths.map(openBothEnds);
    this.ends = [heard.reading, said.writing];
    this.input = new Socket({ fd: heard.writing, readable: false });
    this.output = new Socket({ fd: said.reading, writable: false });
  }

  /** The child has the ends as its descriptors from `first` on. */
  attach(child: ChildProcess, first: number): void {
    for (const end of this.ends) if (end !== 'pipe') closeSync(end);
    this.input ??= child.stdio[first] as Writable;
    this.output ??= child.stdio[first + 1] as Readable;
    // A program need not read all that it is told.
    pipeline(this.talker.input, this.input, () => undefined);
    this.output.on('data', (bytes: Buffer) => this.talker.hear(bytes)).on('error', () => undefined);
  }

  /** Once the program has ended, waits for its last words. */
  async close(): Promise<void> {
    const { input, output } = this;
    const signal = AbortSignal.timeout(DRAIN_MS);
    if (output) await finished(output, { writable: false, signal }).catch(() => undefined);
    input?.destroy();
    output?.destroy();
  }
}

/** Opening one end waits for the other, so a third one holds the pipe open meanwhile. */
function openBothEnds(path: string): { reading: number; writing: number } {
  const holder = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writing = openSync(path, constants.O_WRONLY);
  const reading = openSync(path, constants.O_RDONLY);
  closeSync(holder);
  return { reading, writing };
}
