import { writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { compileOnce } from './compiling';
import type { Invocation } from './processes';
import handlers from './resources/handlers.c';

/** How much a sanitized copy looks for. */
export type Coverage = 'all' | 'arrays-and-overflow' | 'overflow';

/** The few warnings that mean a bug are picked out of these. */
export const WARNING_FLAGS: readonly string[] = ['-Wuninitialized', '-Wreturn-type', '-Wformat'];

// Shifts and alignment are left out: contest code breaks those rules all the time, and to no harm.
const CHECKS = 'address,bounds,signed-integer-overflow,integer-divide-by-zero,null,return';
const DEBUG_FLAGS = [
  '-O1',
  '-g',
  '-w',
  '-D_GLIBCXX_ASSERTIONS',
  '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST',
];

export const SANITIZER_ENV: Readonly<Record<string, string>> = {
  // Contest programs never free, and looking for leaks takes seconds.
  ASAN_OPTIONS:
    'detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:allocator_may_return_null=1:color=never',
  UBSAN_OPTIONS: 'print_stacktrace=1:color=never',
};

/** The solution's compile command, for other sources and another output. */
export type CompilerFor = (sources: readonly string[], output: string) => Invocation;

/** Builds `output` with as many checks as the compiler can give. Undefined if it can give none. */
export async function buildSanitized(
  compilerFor: CompilerFor,
  source: string,
  output: string,
  signal: AbortSignal,
): Promise<Coverage | undefined> {
  const succeeds = async (compiler: Invocation, ...flags: string[]): Promise<boolean> =>
    (await compileOnce(compiler, flags, signal)).succeeded;
  const whole = compilerFor([source], output);
  if (await succeeds(whole, ...DEBUG_FLAGS, `-fsanitize=${CHECKS}`, '-fno-sanitize-recover=all')) return 'all';

  // Without the libraries, the checks are compiled in, and linked against handlers of our own.
  const [object, ownHandlers] = ['sanitized_.o', `handlers_${extname(source)}`];
  await writeFile(join(whole.folder, ownHandlers), handlers);
  const fallbacks = [
    ['arrays-and-overflow', 'bounds,signed-integer-overflow'],
    ['overflow', 'signed-integer-overflow'],
  ] as const;
  for (const [coverage, checks] of fallbacks) {
    const isCompiled = await succeeds(compilerFor([source], object), ...DEBUG_FLAGS, `-fsanitize=${checks}`, '-c');
    if (isCompiled && (await succeeds(compilerFor([object, ownHandlers], output), '-w'))) return coverage;
  }
  return undefined;
}
