import { t } from '@vscode/l10n';
import type { ChildProcess } from 'node:child_process';
import { existsSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { constants, release, totalmem } from 'node:os';
import { join } from 'node:path';
import { ifPossible, ignore } from '../core/log';
import type { Bounds, Measured } from '../core/runs';
import { ExplainedError } from '../core/errors';
import { passesOnce, stampOf } from './cache-folder';
import { CachingCompiler } from './caching-compiler';
import { HELP_SECONDS, writeSupportFiles } from './compiling';
import type { Tool } from './find-program';
import { TOOL_BOUNDS, edgesOf } from './launch';
import { commandLineWord, linkerFlags } from './platforms';
import { scratchParent } from './private-folder';
import { type Invocation, IS_WINDOWS, kill, start } from './processes';
import meterSource from './resources/meter.c?text';
import type { Wires } from './wires';
import { RUN_PREFIX } from './work-folder';

/** In the order of meter.c. */
const STOP_REASONS = [undefined, 'time', 'idle', 'memory', 'output'] as const;

/** Room above the limit, so that a program that is merely too large still shows its answers. */
const SPARE_MEGABYTES = 256;
/** A recursion without end overflows this before it is stopped for its memory, whatever the limit. */
export const LEAST_STACK_MEGABYTES = SPARE_MEGABYTES;
/** Such a recursion must not bring the machine to a halt. */
const MOST_STACK_MEGABYTES = totalmem() / 4 / 2 ** 20;

/** A run that is no longer wanted gets this long to end by itself. Stopping it costs the meter, and a new one takes longer. */
const GRACE_MS = 5;

let runCount = 0;

/**
 * A small parent process that runs one program again and again, and measures each run.
 * It stays alive between runs because a spawn from Node costs more than a small run does.
 */
export class Meter {
  isUsable: boolean = true;
  private readonly child: ChildProcess;
  private readonly ended: Promise<unknown>;
  /** Takes the next line of the meter, or nothing if it has ended. */
  private receive?: (report?: string) => void;

  /** `program` starts the meter, or a warm server that takes the same requests. With `wires`, it serves one run. */
  constructor(
    private readonly program: Invocation,
    private readonly mostStackMegabytes: number = MOST_STACK_MEGABYTES,
    private readonly wires?: Wires,
  ) {
    const env = wires ? { ...program.env, METER_TALKS: '1' } : program.env;
    this.child = start({ ...program, env }, ['pipe', 'pipe', 'ignore', ...(wires?.ends ?? [])]);
    wires?.attach(this.child, 3);
    // Each line is one short write, so it arrives whole.
    this.child.stdout?.on('data', (lines: Buffer) => {
      const report = /^\d.*/m.exec(lines.toString())?.[0];
      if (report) this.receive?.(report);
      else wires?.talker.onBusy();
    });
    this.child.stdin?.on('error', ignore);
    // Not `close`, which never comes if something still holds the pipes.
    this.ended = new Promise((resolve) => this.child.on('exit', resolve).on('error', resolve)).then(() => {
      for (const stream of this.child.stdio) stream?.destroy();
      this.isUsable = false;
      this.receive?.();
    });
  }

  /** One run at a time. It is stopped a little past the bounds. Rejects if cancelled. */
  async run(input: Uint8Array, args: readonly string[], bounds: Bounds, signal: AbortSignal): Promise<Measured> {
    signal.throwIfAborted();
    // Outside the program's own folder.
    const name = `../${RUN_PREFIX}stream-${runCount++}`;
    const stem = join(this.program.folder, name);
    const fileOf = (suffix: string): string => `${stem}.${suffix}`;
    writeFileSync(fileOf('in'), input);
    let grace: NodeJS.Timeout | undefined;
    const cancel = (): unknown => (grace = setTimeout(() => void this.stop(), GRACE_MS));
    signal.addEventListener('abort', cancel);
    const dismiss = (): unknown => ifPossible(() => writeFileSync(fileOf('stop'), ''));
    this.wires?.talker.dismissal.addEventListener('abort', dismiss);
    try {
      const report = await new Promise<string | undefined>((resolve) => {
        this.receive = resolve;
        this.child.stdin?.write(requestFor(name, args, bounds, this.mostStackMegabytes));
      });
      const [cpuMs, wallMs, peakKb, code, signalNumber, stoppedFor, hasStrays] = report?.split(' ').map(Number) ?? [];
      if (hasStrays) await this.stop();
      signal.throwIfAborted();
      if (report === undefined) throw new ExplainedError(t('{0} could not be run.', this.program.command[1]));

      const exitSignal = Object.entries(constants.signals).find(([, number]) => number === signalNumber)?.[0] ?? null;
      return {
        cpuMs,
        wallMs,
        peakKb,
        code,
        stdout: this.wires ? new Uint8Array() : readFileSync(fileOf('out')),
        stderr: edgesOf(readFileSync(fileOf('err'))).toString(),
        signal: exitSignal,
        stoppedFor: STOP_REASONS[stoppedFor] ?? (exitSignal === 'SIGXFSZ' ? 'files' : undefined),
      };
    } finally {
      clearTimeout(grace);
      signal.removeEventListener('abort', cancel);
      this.wires?.talker.dismissal.removeEventListener('abort', dismiss);
      // Windows may still hold a file. If so, it goes with the build folder.
      for (const suffix of ['in', 'out', 'err'])
        ifPossible(() => existsSync(fileOf(suffix)) && unlinkSync(fileOf(suffix)));
    }
  }

  /** Ends the meter, and all that its program started. */
  async stop(): Promise<void> {
    this.isUsable = false;
    kill(this.child);
    await this.ended;
  }
}

function requestFor(
  name: string,
  args: readonly string[],
  { seconds, megabytes, outputBytes }: Bounds,
  mostStackMegabytes: number,
): string {
  const stackKb = Math.max(LEAST_STACK_MEGABYTES, Math.min(megabytes, mostStackMegabytes)) * 1024;
  const amounts = [seconds * 1020 + 30, (megabytes + SPARE_MEGABYTES) * 1024, stackKb, outputBytes, args.length];
  const words = args.map((word) => `${commandLineWord(process.platform, word)}\0`);
  return `${name} ${amounts.map(Math.ceil).join(' ')}\n${words.join('')}`;
}

/** Returns the meter's path. Without a C or C++ compiler there is none. */
export async function buildMeter(
  folder: string,
  find: (language: string) => Promise<Tool | undefined>,
  signal: AbortSignal,
): Promise<string | undefined> {
  const compiler = (await find('c')) ?? (await find('cpp'));
  if (!compiler) return undefined;
  const { env, path: compilerPath } = compiler;
  const path = join(folder, 'meter_.exe');
  writeFileSync(join(folder, 'meter_.c'), meterSource);
  writeSupportFiles(folder);
  const libraries = IS_WINDOWS ? [...linkerFlags('win32'), '-lpsapi'] : [];
  const args = ['-x', 'c', '{source}', '-o', '{output}', ...libraries];
  const command = { ...compiler, language: 'c', args, usualArgs: args, folder, userFolder: folder, isOurs: true };
  if (!(await new CachingCompiler(command, signal).compile(['meter_.c'], 'meter_.exe', [], HELP_SECONDS)).succeeded)
    return undefined;

  // A meter that does not work here must not turn into a verdict on the solution.
  async function measures(): Promise<boolean> {
    const meter = new Meter({ command: [path, compilerPath, '--version'], folder, env });
    const bounds = { ...TOOL_BOUNDS, seconds: HELP_SECONDS };
    const trial = await meter.run(new Uint8Array(), [], bounds, signal).finally(() => meter.stop());
    return trial.code === 0 && trial.stdout.length > 0 && Boolean(trial.peakKb);
  }
  const topic = ['meter', meterSource, stampOf(compilerPath), release(), scratchParent()];
  return (await passesOnce(topic, measures)) ? path : undefined;
}
