import { readFileSync, writeFileSync } from 'node:fs';
import { release } from 'node:os';
import { extname, join } from 'node:path';
import { logFallback } from '../core/log';
import { endedNormally } from '../core/runs';
import { recall, remember, remove, stampOf } from './cache-folder';
import { type Compiler, HELP_SECONDS, writeEmptyProgram } from './compiling';
import { TOOL_BOUNDS, launch } from './launch';
import { type Local, withLocalsFilled } from './locals';
import assertions from './resources/assertions.h?text';
import handlers from './resources/handlers.c?text';
import localsHeader from './resources/locals.h?text';
import type { SourceFile } from './sources';

/** How much a sanitized copy looks for. */
export type Thoroughness = 'all' | 'arrays-and-overflow' | 'overflow';

// Shifts and alignment are left out: contest code breaks those rules all the time, and to no harm.
const CHECKS = 'address,bounds,signed-integer-overflow,integer-divide-by-zero,null,return';
const LIBRARY_CHECKS = ['-D_GLIBCXX_ASSERTIONS', '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST'];
const DEBUG_FLAGS = ['-O1', '-g1', '-w', ...LIBRARY_CHECKS, '-include', 'assertions_.h', '-include', 'locals_.h'];

const WITH_LIBRARIES = [`-fsanitize=${CHECKS}`, '-fno-sanitize-recover=all'];
/**
 * The ways to link those, the quickest first. Linux's usual linker spends a third of a small build on the libraries,
 * and half of that on checking that they are complete. Not every system has gold.
 */
const LINKS =
  process.platform === 'linux'
    ? ['-fuse-ld=gold', '-Wl,--allow-shlib-undefined'].map((flag) => [...WITH_LIBRARIES, flag])
    : [WITH_LIBRARIES];
const TRIAL_SECONDS = 2;
const HOUR_MS = 3_600_000;

export const SANITIZER_ENV: Readonly<Record<string, string>> = {
  // Contest programs never free, and looking for leaks takes seconds.
  ASAN_OPTIONS:
    'detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:allocator_may_return_null=1:color=never',
  UBSAN_OPTIONS: 'print_stacktrace=1:color=never',
};

/**
 * Builds `output` from the first of `files`, with its locals filled if that compiles. `wrap` adds the harness.
 * Undefined if the compiler has no checks.
 */
export async function buildSanitized(
  compiler: Compiler,
  solutionFlags: readonly string[],
  files: readonly SourceFile[],
  output: string,
  signal: AbortSignal,
  wrap?: (text: string) => string,
): Promise<{ thoroughness: Thoroughness; locals: readonly Local[] } | undefined> {
  const [{ name, text }] = files;
  const path = join(compiler.command.folder, name);
  const links = await workingLinks(compiler, extname(name), signal);
  const build = (): Promise<Thoroughness | undefined> => buildChecked(compiler, solutionFlags, name, output, links);
  const plain = readFileSync(path);
  // Without a harness, the bytes stay as they are, whatever their encoding.
  const filled = withLocalsFilled(wrap ? text : plain.toString('latin1'), files.map((file) => file.text).join('\n'));
  if (filled.locals.length > 0) {
    writeFileSync(path, wrap?.(filled.text) ?? Buffer.from(filled.text, 'latin1'));
    const thoroughness = await build();
    writeFileSync(path, plain);
    if (thoroughness) return { thoroughness, locals: filled.locals };
    logFallback('The sanitized copy does not compile with its locals filled, so it is built without that.');
  }
  const thoroughness = await build();
  return thoroughness && { thoroughness, locals: [] };
}

/**
 * Gives the sanitizers' libraries one short trial on an empty program. That it links is not enough: on some versions
 * of macOS it then spins before main. Such a failure is remembered for the hour, and a success until something is updated.
 * Returns the ways to link, from the first that has worked. There are none if the libraries do not work.
 */
async function workingLinks(compiler: Compiler, extension: string, signal: AbortSignal): Promise<string[][]> {
  const { path, args, folder, env } = compiler.command;
  const success = ['sanitizers', stampOf(path), args, LINKS, release()];
  const failure = [...success, Math.floor(Date.now() / HOUR_MS)];
  const known = recall(success);
  if (known) return LINKS.slice(Number(known));

  const [source, output] = [writeEmptyProgram(folder, extension), 'empty_.exe'];
  const links = recall(failure) ? [] : [...LINKS];
  while (links.length > 0 && !(await compiler.compile([source], output, links[0], HELP_SECONDS)).succeeded)
    links.shift();
  const trial = { command: [join(folder, output)], folder, env: { ...env, ...SANITIZER_ENV } };
  const run = links.length > 0 ? await launch(trial, { ...TOOL_BOUNDS, seconds: TRIAL_SECONDS }, signal) : undefined;
  const works = run !== undefined && endedNormally(run);
  for (const name of [source, output]) remove(join(folder, name));
  if (run) remember(works ? success : failure, String(LINKS.length - links.length));
  if (!works) logFallback("The sanitizers' libraries do not work, so fewer checks are compiled in.", run?.stderr);
  return works ? links : [];
}

/** With as many checks as the compiler can give. */
async function buildChecked(
  { compile, command: { folder } }: Compiler,
  solutionFlags: readonly string[],
  source: string,
  output: string,
  links: readonly string[][],
): Promise<Thoroughness | undefined> {
  const succeeds = async (sources: string[], target: string, ...flags: string[]): Promise<boolean> =>
    (await compile(sources, target, [...solutionFlags, ...flags], HELP_SECONDS)).succeeded;
  writeFileSync(join(folder, 'assertions_.h'), assertions);
  writeFileSync(join(folder, 'locals_.h'), localsHeader);
  for (const link of links) if (await succeeds([source], output, ...DEBUG_FLAGS, ...link)) return 'all';

  // Without the libraries, the checks are compiled in, and linked against handlers of our own.
  const [object, ownHandlers] = ['sanitized_.o', `handlers_${extname(source)}`];
  writeFileSync(join(folder, ownHandlers), handlers);
  const fallbacks = [
    ['arrays-and-overflow', 'bounds,signed-integer-overflow'],
    ['overflow', 'signed-integer-overflow'],
  ] as const;
  for (const [thoroughness, checks] of fallbacks) {
    const isCompiled = await succeeds([source], object, ...DEBUG_FLAGS, `-fsanitize=${checks}`, '-c');
    if (isCompiled && (await succeeds([object, ownHandlers], output, '-w'))) return thoroughness;
  }
  return undefined;
}
