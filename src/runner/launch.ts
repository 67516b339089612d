import { performance } from 'node:perf_hooks';
import { type Bounds, type Measured, type StopReason } from '../core/runs';
import { residentKb } from './memory-watch';
import { DRAIN_MS, type Invocation, killTree, start } from './processes';
import type { Wires } from './wires';

const MEMORY_POLL_MS = 100;
/** Most runs are over by then, and a reading costs 10 ms. */
const FIRST_POLL_MS = 300;
const HEAD_BYTES = 64 << 10;
const TAIL_BYTES = 192 << 10;

/** For compilers and other tools. */
export const TOOL_BOUNDS: Bounds = { seconds: 120, megabytes: 2048, outputBytes: 1 << 20 };

/**
 * Runs a program to its end without the meter: time is the clock's, and memory is only watched for a runaway.
 * `streams` are wires, or an open file as its input, which can be reopened as /dev/stdin. Rejects if cancelled.
 */
export function launch(
  invocation: Invocation,
  bounds: Bounds,
  signal: AbortSignal,
  streams?: Wires | number,
): Promise<Measured> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const started = performance.now();
    const [wires, stdin] = typeof streams === 'object' ? [streams] : [undefined, streams];
    const child = start(invocation, [...(wires?.ends ?? ([stdin ?? 'ignore', 'pipe'] as const)), 'pipe']);
    wires?.attach(child, 0);
    let wallMs: number | undefined;
    let stoppedFor: StopReason | undefined;
    function stop(reason?: StopReason): void {
      stoppedFor ??= reason;
      killTree(child);
    }
    const cancel = (): void => stop();
    signal.addEventListener('abort', cancel);
    wires?.talker.dismissal.addEventListener('abort', () => wallMs === undefined && stop('idle'));

    const output: Buffer[] = [];
    let outputLength = 0;
    child.stdout?.on('data', (chunk: Buffer) => {
      if (wires) return;
      if (outputLength < bounds.outputBytes) output.push(chunk);
      if ((outputLength += chunk.length) > bounds.outputBytes) stop('output');
    });
    let errors: Buffer = Buffer.alloc(0);
    child.stderr?.on('data', (chunk: Buffer) => (errors = edgesOf(Buffer.concat([errors, chunk]))));

    let deadline = setTimeout(stop, bounds.seconds * 1000, 'time');
    let poll = setTimeout(watchMemory, FIRST_POLL_MS);
    function watchMemory(): void {
      void residentKb(child.pid ?? 0).then((kb) => {
        if (wallMs !== undefined) return;
        if (kb > bounds.megabytes * 1024) stop('memory');
        else poll = setTimeout(watchMemory, MEMORY_POLL_MS);
      });
    }
    function onEnd(): void {
      wallMs = performance.now() - started;
      clearTimeout(deadline);
      clearTimeout(poll);
    }

    child.on('error', (error) => {
      onEnd();
      reject(error);
    });
    child.on('exit', () => {
      onEnd();
      deadline = setTimeout(() => child.stdio.forEach((stream) => stream?.destroy()), DRAIN_MS);
    });
    child.on('close', (code, exitSignal) => {
      clearTimeout(deadline);
      signal.removeEventListener('abort', cancel);
      if (signal.aborted) return reject(signal.reason as Error);
      const stdout = Buffer.concat(output);
      resolve({ code, signal: exitSignal, stdout, stderr: errors.toString(), wallMs: wallMs ?? 0, stoppedFor });
    });
  });
}

/** Keeps the start and the end of standard error, since a long trace names its cause at one or the other. */
export function edgesOf(stderr: Buffer): Buffer {
  if (stderr.length <= HEAD_BYTES + TAIL_BYTES) return stderr;
  return Buffer.concat([stderr.subarray(0, HEAD_BYTES), Buffer.from('\n…\n'), stderr.subarray(-TAIL_BYTES)]);
}
