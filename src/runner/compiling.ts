import { t } from '@vscode/l10n';
import { mkdirSync, writeFileSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { extname, join, resolve } from 'node:path';
import { decode } from '../core/decode';
import type { Measured } from '../core/runs';
import { Trouble } from '../core/trouble';
import { TOOL_BOUNDS, launch } from './launch';
import type { Invocation } from './processes';
import allInOneHeader from './resources/stdc++.h?text';
import { assertRoom, fullDisk } from './scratch';
import type { SourceFile } from './sources';

export interface Compilation {
  readonly succeeded: boolean;
  readonly log: string;
  /** What was added to the toolchain's command. */
  readonly flags: readonly string[];
}

/** How each compiler is asked which files it reads, and where its answer names them. */
const LISTINGS = {
  gcc: { flags: ['-MM', '-H'], file: /^\.+ (.+)/gm },
  javac: { flags: ['-verbose', '-implicit:none'], file: /^\[parsing started \w+\[(?:.*:(?![\\/]))?(.+)\]\]/gm },
  rustc: { flags: ['--emit=dep-info'], file: /^(.+):$/gm },
};

/** A toolchain's compile command, for one build folder. */
export interface CompileCommand extends Omit<Invocation, 'command'> {
  readonly language: string;
  readonly path: string;
  /** With their placeholders. */
  readonly args: readonly string[];
  /** What `args` would be without the user's settings. */
  readonly usualArgs: readonly string[];
  readonly userFolder: string;
  readonly mainClass?: string;
  /** A kept build names the folder where it was first built, which would mislead a debugger. */
  readonly isForDebugger?: boolean;
  /** For a program of ours, which serves alike whatever headers it was built with. */
  readonly isOurs?: boolean;
}

/** A compile command, ready to run in one build folder. */
export interface Compiler {
  /** Whose flags it takes, if that is known. */
  readonly family?: keyof typeof LISTINGS;
  readonly folder: string;
  /** Throws Trouble if a failure is not the source's. */
  readonly compile: (sources: readonly string[], output: string, flags: readonly string[]) => Promise<Compilation>;
}

/** The few warnings that mean a bug are picked out of these. */
const WARNING_FLAGS = ['-Wuninitialized', '-Wreturn-type', '-Wformat'];
const UNKNOWN_STANDARD =
  /(unrecognized command.line option|invalid value) .{0,30}-std=|`--edition` must be|edition \d+ is unstable/;
const COMPILER_FAULT =
  /internal compiler error|signal terminated program|out of memory allocating|cannot execute|CreateProcess: No such/;

/** What the built-in compile commands expect to find in their folder. */
export function writeSupportFiles(folder: string): void {
  for (const name of ['include/bits', 'classes', 'startup']) mkdirSync(join(folder, name), { recursive: true });
  writeFileSync(join(folder, 'include/bits/stdc++.h'), allInOneHeader);
  // MinGW cannot link its own file of this name from a path with a space, such as Program Files. An empty archive serves.
  writeFileSync(join(folder, 'startup/default-manifest.o'), '!<arch>\n');
}

export function filled(
  words: readonly string[],
  { userFolder, mainClass = '' }: Pick<CompileCommand, 'userFolder' | 'mainClass'>,
  sources: readonly string[],
  output: string,
): string[] {
  const values: Record<string, string> = { source: sources[0], output, folder: userFolder, class: mainClass };
  const fill = (word: string): string => word.replace(/{(\w+)}/g, (whole, name: string) => values[name] ?? whole);
  return words.flatMap((word) => (word === '{source}' ? sources : fill(word)));
}

export function invocationOf(
  command: CompileCommand,
  sources: readonly string[],
  output: string,
  flags: readonly string[],
): Invocation {
  // rustc refuses a second edition, where GCC takes the last standard.
  const isEdition = (word: string): boolean => word.startsWith('--edition=');
  const args = command.args.filter((word) => !(isEdition(word) && flags.some(isEdition)));
  // Its messages are read, so they must not be translated.
  const env = { LANGUAGE: 'en', ...command.env };
  return { command: [command.path, ...filled(args, command, sources, output), ...flags], folder: command.folder, env };
}

/** Those of `files` that the compiler reads for `entry`, in that order. All of them, if it cannot say. */
export async function usedByCompiler(
  { compile, family, folder }: Compiler,
  entry: string,
  files: SourceFile[],
): Promise<SourceFile[]> {
  if (!family || files.length === 0) return files;
  const { succeeded, log } = await compile([entry], 'listing_', LISTINGS[family].flags);
  const answer = log + (await readFile(join(folder, 'listing_'), 'utf8').catch(() => ''));
  const paths = new Set([...answer.matchAll(LISTINGS[family].file)].map(([, name]) => resolve(folder, name)));
  if (!succeeded && paths.size === 0) return files;
  return [...paths].flatMap((path) => files.filter(({ name }) => resolve(folder, name) === path));
}

/** A C or C++ compiler that cannot build an empty program is broken, and says nothing of the solution. */
async function assertCompilerWorks({ compile, folder }: Compiler, extension: string): Promise<void> {
  await writeFile(join(folder, `empty_${extension}`), 'int main(void) { return 0; }\n');
  const { succeeded, log } = await compile([`empty_${extension}`], 'empty_.exe', []);
  if (succeeded) return;
  const message = t('The compiler cannot build even an empty program. Check its installation and its flags.');
  throw new Trouble(message, { log });
}

/** Tries each of `retryFlags` until one succeeds. If none does, the attempt with the fewest errors is the truest. */
export async function compileWithRetries(
  compiler: Compiler,
  source: string,
  output: string,
  retryFlags: readonly string[] = [],
  addedFlags: readonly string[] = [],
): Promise<Compilation> {
  const warnings = compiler.family === 'gcc' ? WARNING_FLAGS : [];
  const attempts: Compilation[] = [];
  for (const flags of [[], ...retryFlags.map((flag) => [flag])]) {
    const attempt = await compiler.compile([source], output, [...warnings, ...flags, ...addedFlags]);
    if (attempt.succeeded) return attempt;
    if (attempts.length === 0 || !UNKNOWN_STANDARD.test(attempt.log)) attempts.push(attempt);
    if (isHopeless(attempts)) break;
  }
  if (compiler.family === 'gcc') await assertCompilerWorks(compiler, extname(source));
  return attempts.toSorted((a, b) => errorsIn(a).length - errorsIn(b).length)[0];
}

/** The newest and the oldest standard come first, and an error under both is there under those between. */
function isHopeless([first, ...others]: readonly Compilation[]): boolean {
  const isUnderAll = (error: string): boolean => others.every((other) => errorsIn(other).includes(error));
  return others.length >= 2 && errorsIn(first).some(isUnderAll);
}

export async function runCompiler(compiler: Invocation, signal: AbortSignal): Promise<Omit<Compilation, 'flags'>> {
  const run = await launch(compiler, TOOL_BOUNDS, signal);
  const log = decode(run.stdout) + run.stderr;
  if (run.code === 0) return { succeeded: true, log };
  if (/No space left on device|not enough space on the disk|Disk quota exceeded/i.test(log)) throw fullDisk();
  assertRoom(compiler.folder);
  const reason = whyNoAnswer(run, log);
  if (reason) throw new Trouble(reason, { log });
  return { succeeded: false, log };
}

function whyNoAnswer({ stoppedFor, signal, code }: Measured, log: string): string | undefined {
  if (stoppedFor === 'time') return t('The compiler did not finish in {0} s.', TOOL_BOUNDS.seconds);
  if (stoppedFor === 'memory')
    return t('The compiler needed more than {0} MB of memory, and was stopped.', TOOL_BOUNDS.megabytes);
  if (stoppedFor) return undefined;
  if (signal || COMPILER_FAULT.test(log)) return t('The compiler itself failed, or was stopped by the system.');
  return log.trim() === ''
    ? t('The compiler ended with code {0} and no message. It may not be installed properly.', code ?? 0)
    : undefined;
}

function errorsIn({ log }: Compilation): string[] {
  return log.match(/^.*\berror\b.*/gm) ?? [];
}
