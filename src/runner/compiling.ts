import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { t } from '@vscode/l10n';
import { decode } from '../core/decode';
import type { Measured } from '../core/runs';
import { Trouble } from '../core/trouble';
import { TOOL_BOUNDS, launch } from './launch';
import type { Invocation } from './processes';
import allInOneHeader from './resources/stdc++.h';
import { assertRoom, fullDisk } from './scratch';

export interface Compilation {
  readonly succeeded: boolean;
  readonly log: string;
  /** The flags that were added for this attempt. */
  readonly flags: readonly string[];
}

const UNKNOWN_STANDARD = /(unrecognized command.line option|invalid value) .{0,30}-std=/;

/** What the built-in compile commands expect to find in their folder. */
export async function writeSupportFiles(folder: string): Promise<void> {
  for (const name of ['include/bits', 'classes', 'startup']) await mkdir(join(folder, name), { recursive: true });
  await writeFile(join(folder, 'include/bits/stdc++.h'), allInOneHeader);
  // MinGW cannot link its own file of this name from a path with a space, such as Program Files. An empty archive serves.
  await writeFile(join(folder, 'startup/default-manifest.o'), '!<arch>\n');
}

/** A C or C++ compiler that cannot build an empty program is broken, and says nothing of the solution. */
export async function assertCompilerWorks(
  compilerFor: (source: string) => Invocation,
  extension: string,
  signal: AbortSignal,
): Promise<void> {
  const compiler = compilerFor(`empty_${extension}`);
  await writeFile(join(compiler.folder, `empty_${extension}`), 'int main(void) { return 0; }\n');
  const { succeeded, log } = await compileOnce(compiler, [], signal);
  if (!succeeded)
    throw new Trouble(t('The compiler cannot build even an empty program. Check its installation and its flags.'), {
      log,
    });
}

/** Tries each of `retryFlags` until one succeeds. If none does, the attempt with the fewest errors is the truest. */
export async function compileWithRetries(
  compiler: Invocation,
  retryFlags: readonly string[],
  signal: AbortSignal,
): Promise<Compilation> {
  const attempts = [await compileOnce(compiler, [], signal)];
  for (const flag of retryFlags) {
    if (attempts.some(({ succeeded }) => succeeded) || isHopeless(attempts)) break;
    const attempt = await compileOnce(compiler, [flag], signal);
    if (!UNKNOWN_STANDARD.test(attempt.log)) attempts.push(attempt);
  }
  const byErrors = attempts.toSorted((a, b) => errorsIn(a).length - errorsIn(b).length);
  return attempts.find(({ succeeded }) => succeeded) ?? byErrors[0];
}

/** The newest and the oldest standard come first, and an error under both is there under those between. */
function isHopeless([first, ...others]: readonly Compilation[]): boolean {
  return (
    others.length >= 2 && errorsIn(first).some((error) => others.every((other) => errorsIn(other).includes(error)))
  );
}

/** Throws Trouble if the failure is not the source's. */
export async function compileOnce(
  compiler: Invocation,
  flags: readonly string[],
  signal: AbortSignal,
): Promise<Compilation> {
  const run = await launch({ ...compiler, command: [...compiler.command, ...flags] }, TOOL_BOUNDS, signal);
  const log = decode(run.stdout) + run.stderr;
  if (run.code === 0) return { succeeded: true, log, flags };
  if (/No space left on device|not enough space on the disk|Disk quota exceeded/i.test(log)) throw fullDisk();
  assertRoom(compiler.folder);
  const reason = whyNoAnswer(run, log);
  if (reason) throw new Trouble(reason, { log });
  return { succeeded: false, log, flags };
}

function whyNoAnswer({ stoppedFor, signal, code }: Measured, log: string): string | undefined {
  if (stoppedFor === 'time') return t('The compiler did not finish in {0} s.', TOOL_BOUNDS.seconds);
  if (stoppedFor === 'memory')
    return t('The compiler needed more than {0} MB of memory, and was stopped.', TOOL_BOUNDS.megabytes);
  if (stoppedFor) return undefined;
  if (
    signal ||
    /internal compiler error|signal terminated program|out of memory allocating|cannot execute|CreateProcess: No such/.test(
      log,
    )
  )
    return t('The compiler itself failed, or was stopped by the system.');
  return log.trim() === ''
    ? t('The compiler ended with code {0} and no message. It may not be installed properly.', code ?? 0)
    : undefined;
}

function errorsIn({ log }: Compilation): string[] {
  return log.match(/^.*\berror\b.*/gm) ?? [];
}
