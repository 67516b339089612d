import { t } from '@vscode/l10n';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { decode } from '../core/decode';
import { logFallback } from '../core/log';
import type { Measured } from '../core/runs';
import { ExplainedError } from '../core/errors';
import { type Files, writeFiles } from './folder-files';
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
  /** The arguments, with their placeholders not yet filled in. */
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
  readonly command: CompileCommand;
  /** Throws an ExplainedError if a failure is not the source's, as when it takes more than `seconds`. */
  readonly compile: (
    sources: readonly string[],
    output: string,
    flags: readonly string[],
    seconds?: number,
  ) => Promise<Compilation>;
}

/** The most time for a compilation that a check can do without. */
export const HELP_SECONDS = 20;

const MOST_LOGGED = 1000;
const COMPILER_FAULT =
  /internal compiler error|signal terminated program|out of memory allocating|cannot execute|CreateProcess: No such/;

/** What the built-in compile commands expect to find in their folder. No run needs these. */
export const SUPPORT_FILES: Files = new Map([
  [join('include', 'bits', 'stdc++.h'), Buffer.from(allInOneHeader)],
  // MinGW cannot link its own file of this name from a path with a space, such as Program Files. An empty archive serves.
  [join('startup', 'default-manifest.o'), Buffer.from('!<arch>\n')],
]);

export function writeSupportFiles(folder: string): void {
  writeFiles(folder, SUPPORT_FILES);
  mkdirSync(join(folder, 'classes'), { recursive: true });
}

/** Writes a program in C or C++ that does nothing, and returns the name of its file. */
export function writeEmptyProgram(folder: string, extension: string): string {
  writeFileSync(join(folder, `empty_${extension}`), 'int main(void) { return 0; }\n');
  return `empty_${extension}`;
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
  { compile, family, command: { folder } }: Compiler,
  entry: string,
  files: SourceFile[],
): Promise<SourceFile[]> {
  if (!family || files.length === 0) return files;
  const { succeeded, log } = await compile([entry], 'listing_', LISTINGS[family].flags);
  const listing = join(folder, 'listing_');
  const answer = log + (existsSync(listing) ? readFileSync(listing, 'utf8') : '');
  const paths = new Set([...answer.matchAll(LISTINGS[family].file)].map(([, name]) => resolve(folder, name)));
  if (!succeeded && paths.size === 0) return files;
  return [...paths].flatMap((path) => files.filter(({ name }) => resolve(folder, name) === path));
}

export async function runCompiler(
  compiler: Invocation,
  signal: AbortSignal,
  seconds: number = TOOL_BOUNDS.seconds,
): Promise<Omit<Compilation, 'flags'>> {
  const run = await launch(compiler, { ...TOOL_BOUNDS, seconds }, signal);
  const log = decode(run.stdout) + run.stderr;
  if (run.code === 0) return { succeeded: true, log };
  logFallback(`The compiler failed (${run.stoppedFor ?? run.signal ?? run.code}):`, log.slice(0, MOST_LOGGED));
  if (/No space left on device|not enough space on the disk|Disk quota exceeded/i.test(log)) throw fullDisk();
  assertRoom(compiler.folder);
  const reason = whyNoAnswer(run, log, seconds);
  if (reason) throw new ExplainedError(reason, { log });
  return { succeeded: false, log };
}

function whyNoAnswer({ stoppedFor, signal, code }: Measured, log: string, seconds: number): string | undefined {
  if (stoppedFor === 'time') return t('The compiler did not finish in {0} s.', seconds);
  if (stoppedFor === 'memory')
    return t('The compiler needed more than {0} MB of memory, and was stopped.', TOOL_BOUNDS.megabytes);
  if (stoppedFor) return undefined;
  if (signal || COMPILER_FAULT.test(log)) return t('The compiler itself failed, or was stopped by the system.');
  return log.trim() === ''
    ? t('The compiler ended with code {0} and no message. It may not be installed properly.', code ?? 0)
    : undefined;
}
