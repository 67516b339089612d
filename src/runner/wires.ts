// The live pipes between a program and whoever talks to it.
import { type ChildProcess, execFileSync } from 'node:child_process';
import { closeSync, constants, existsSync, openSync, readSync } from 'node:fs';
import { Socket } from 'node:net';
import { type Readable, type Writable, pipeline } from 'node:stream';
import { finished } from 'node:stream/promises';
import { ifPossible, ignore } from '../core/log';
import type { Talker } from '../core/runs';
import { DRAIN_MS, logCommand } from './processes';

const MOST_PIPE_BYTES = 1 << 20;

export class Wires {
  /** What the program is to get as its input and its output. */
  readonly ends: readonly (number | 'pipe')[] = ['pipe', 'pipe'];
  private input: Writable | undefined;
  private output: Readable | undefined;
  /** The file descriptor of `output`, if that is a named pipe. */
  private descriptor: number | undefined;

  /**
   * On Linux, Node's own pipes cannot be reopened as /dev/stdin, so named ones are made beside `stem`.
   * On macOS they can, and there the end of a named pipe would wake nobody.
   */
  constructor(
    readonly talker: Talker,
    stem: string,
  ) {
    if (process.platform !== 'linux') return;
    const paths = [`${stem}.heard`, `${stem}.said`];
    if (!paths.every(existsSync)) makeNamedPipes(paths);
    const [heard, said] = paths.map(openBothEnds);
    this.ends = [heard.reading, said.writing];
    this.input = new Socket({ fd: heard.writing, readable: false });
    this.output = new Socket({ fd: said.reading, writable: false });
    this.descriptor = said.reading;
  }

  /** The child has the ends as its descriptors from `first` on. */
  attach(child: ChildProcess, first: number): void {
    for (const end of this.ends) if (end !== 'pipe') closeSync(end);
    this.input ??= child.stdio[first] as Writable;
    this.output ??= child.stdio[first + 1] as Readable;
    // A program need not read all that it is told.
    pipeline(this.talker.input, this.input, () => undefined);
    this.output.on('data', (bytes: Buffer) => this.talker.hear(bytes)).on('error', ignore);
  }

  /** Once the program has ended, takes its last words. Those in a named pipe are all there, so its end is not awaited. */
  async close(): Promise<void> {
    const { input, output, descriptor } = this;
    const rest = descriptor !== undefined && !output?.destroyed ? restOf(descriptor) : undefined;
    if (rest?.length) this.talker.hear(rest);
    if (output && descriptor === undefined)
      await finished(output, { writable: false, signal: AbortSignal.timeout(DRAIN_MS) }).catch(ignore);
    input?.destroy();
    output?.destroy();
  }
}

function makeNamedPipes(paths: readonly string[]): void {
  const args = ['-c', 'command -p mkfifo "$@"', '-', ...paths];
  logCommand(['/bin/sh', ...args]);
  execFileSync('/bin/sh', args);
}

/** One read takes all that a pipe holds. It does not wait, since the socket has made the descriptor non-blocking. */
function restOf(descriptor: number): Uint8Array {
  const bytes = Buffer.allocUnsafe(MOST_PIPE_BYTES);
  return bytes.subarray(0, ifPossible(() => readSync(descriptor, bytes)) ?? 0);
}

/** Opening one end waits for the other, so a third one holds the pipe open meanwhile. */
function openBothEnds(path: string): { reading: number; writing: number } {
  const holder = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writing = openSync(path, constants.O_WRONLY);
  const reading = openSync(path, constants.O_RDONLY);
  closeSync(holder);
  return { reading, writing };
}
