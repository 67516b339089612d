import { readFileSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { constants } from 'node:os';
import { join } from 'node:path';
import { findProgram } from './find-program';
import { type Exit, IS_WINDOWS, type Launch, launch } from './processes';
import meterSource from './resources/meter.c';
import type { Toolchains } from './toolchains';

/** Undefined where it was not measured. */
export interface Usage {
  readonly cpuMs?: number;
  readonly peakKb?: number;
}

export type Measured = Exit & Usage;

let reportCount = 0;

/** Builds the small parent process that measures runs. Without a C compiler there is none. */
export async function buildMeter(
  folder: string,
  toolchains: Toolchains,
  signal: AbortSignal,
): Promise<string | undefined> {
  const compilers = [toolchains.c, toolchains.cpp].flatMap(({ compile }) => compile?.[0] ?? []).join('|');
  const compiler = await findProgram(compilers, folder, signal);
  if (!compiler) return undefined;
  const meter = join(folder, 'meter_.exe');
  await writeFile(join(folder, 'meter_.c'), meterSource);
  const common = { folder, signal, timeoutMs: 60_000, maxOutputBytes: 65_536 };
  const built = await launch({
    ...common,
    command: [compiler, '-x', 'c', 'meter_.c', '-o', meter, ...(IS_WINDOWS ? ['-static', '-lpsapi'] : [])],
  });
  if (built.code !== 0) return undefined;
  // A meter that does not work here must not turn into a verdict on the solution.
  const trial = await measure(meter, { ...common, command: [compiler, '--version'] }, Infinity).catch(() => undefined);
  return trial?.code === 0 && trial.stdout !== '' && trial.peakKb ? meter : undefined;
}

export async function measure(meter: string | undefined, run: Launch, maxKb: number): Promise<Measured> {
  if (!meter) return launch(run);
  const reportName = `usage-${reportCount++}`;
  const command = [meter, reportName, String(run.timeoutMs), String(Math.min(maxKb, 2 ** 31)), ...run.command];
  const exit = await launch({ ...run, command, timeoutMs: run.timeoutMs + 5000 });
  if (exit.stoppedFor) return exit;
  if (exit.code !== 0) throw new Error(exit.stderr.trim() || `Could not run ${run.command[0]}`);

  const reportPath = join(run.folder, reportName);
  const [cpuMs, peakKb, code, signalNumber, stoppedFor] = readFileSync(reportPath, 'utf8').split(' ').map(Number);
  rmSync(reportPath);
  const signal = Object.entries(constants.signals).find(([, number]) => number === signalNumber)?.[0] ?? null;
  return { ...exit, cpuMs, peakKb, code, signal, stoppedFor: ([undefined, 'time', 'memory'] as const)[stoppedFor] };
}
