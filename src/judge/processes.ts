import { type ChildProcess, type StdioOptions, spawn, spawnSync } from 'node:child_process';

export const IS_WINDOWS: boolean = process.platform === 'win32';

const MOST_STDERR_BYTES = 64 * 1024;
/** A process that left the group can hold the pipes open for ever. */
const DRAIN_MS = 1000;

export interface Invocation {
  readonly command: readonly string[];
  readonly folder: string;
  readonly env?: Readonly<Record<string, string>>;
}

export interface Launch extends Invocation {
  /** An open file. Unlike Node's pipes, a file can be reopened as /dev/stdin. */
  readonly stdin?: number;
  readonly timeoutMs: number;
  readonly maxOutputBytes: number;
  readonly signal: AbortSignal;
}

export interface Exit {
  readonly code: number | null;
  readonly signal: string | null;
  readonly stdout: string;
  readonly stderr: string;
  readonly wallMs: number;
  readonly stoppedFor?: 'time' | 'memory' | 'output';
}

// Copied once, because reading process.env is slow. NODE_OPTIONS is meant for the editor's Node.
const inherited: NodeJS.ProcessEnv = { ...process.env, NODE_OPTIONS: undefined };
const running: Set<ChildProcess> = new Set();

/** Starts a program without a shell, in a process group that ends with it. */
export function start({ command, folder, env }: Invocation, stdio: StdioOptions): ChildProcess {
  const child = spawn(command[0], command.slice(1), {
    cwd: folder,
    env: { ...inherited, TMPDIR: folder, TMP: folder, TEMP: folder, ...env },
    stdio,
    detached: !IS_WINDOWS,
    windowsHide: true,
  });
  if (child.pid !== undefined) running.add(child);
  return child.on('exit', () => {
    killTree(child);
    running.delete(child);
  });
}

/** Runs a program to its end. Rejects if cancelled. */
export function launch({ stdin, timeoutMs, maxOutputBytes, signal, ...invocation }: Launch): Promise<Exit> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const started = performance.now();
    const child = start(invocation, [stdin ?? 'ignore', 'pipe', 'pipe']);

    let stoppedFor: Exit['stoppedFor'];
    const stop = (reason?: Exit['stoppedFor']): void => {
      stoppedFor ??= reason;
      killTree(child);
    };
    const cancel = (): void => stop();
    signal.addEventListener('abort', cancel);
    const stdout = collect(child.stdout, maxOutputBytes, () => stop('output'));
    const stderr = collect(child.stderr, MOST_STDERR_BYTES);
    let timer = setTimeout(stop, timeoutMs, 'time');
    let wallMs = 0;

    child.on('error', reject);
    child.on('exit', () => {
      wallMs = performance.now() - started;
      clearTimeout(timer);
      timer = setTimeout(() => child.stdio.forEach((stream) => stream?.destroy()), DRAIN_MS);
    });
    child.on('close', (code, exitSignal) => {
      clearTimeout(timer);
      signal.removeEventListener('abort', cancel);
      if (signal.aborted) reject(signal.reason as Error);
      else resolve({ code, signal: exitSignal, stdout: stdout(), stderr: stderr(), wallMs, stoppedFor });
    });
  });
}

export function killAll(): void {
  running.forEach(killTree);
}

export function killTree(child: ChildProcess): void {
  if (child.pid === undefined || !running.has(child)) return;
  if (IS_WINDOWS) {
    if (child.exitCode === null) spawnSync('taskkill', ['/T', '/F', '/PID', String(child.pid)], { windowsHide: true });
    return;
  }
  try {
    process.kill(-child.pid, 'SIGKILL');
  } catch {
    // The whole group has already ended.
  }
}

function collect(stream: NodeJS.ReadableStream | null, maxBytes: number, onOverflow?: () => void): () => string {
  const chunks: Buffer[] = [];
  let length = 0;
  stream?.on('data', (chunk: Buffer) => {
    if (length < maxBytes) chunks.push(chunk.subarray(0, maxBytes - length));
    length += chunk.length;
    if (length > maxBytes) onOverflow?.();
  });
  return () => new TextDecoder().decode(Buffer.concat(chunks));
}
