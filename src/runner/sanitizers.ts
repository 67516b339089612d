import { writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import type { Compiler } from './compiling';
import assertions from './resources/assertions.h';
import handlers from './resources/handlers.c';

/** How much a sanitized copy looks for. */
export type Coverage = 'all' | 'arrays-and-overflow' | 'overflow';

// Shifts and alignment are left out: contest code breaks those rules all the time, and to no harm.
const CHECKS = 'address,bounds,signed-integer-overflow,integer-divide-by-zero,null,return';
const LIBRARY_CHECKS = ['-D_GLIBCXX_ASSERTIONS', '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST'];
const DEBUG_FLAGS = ['-O1', '-g', '-w', ...LIBRARY_CHECKS, '-include', 'assertions_.h'];

export const SANITIZER_ENV: Readonly<Record<string, string>> = {
  // Contest programs never free, and looking for leaks takes seconds.
  ASAN_OPTIONS:
    'detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:allocator_may_return_null=1:color=never',
  UBSAN_OPTIONS: 'print_stacktrace=1:color=never',
};

/** Builds `output` with as many checks as the compiler can give. Undefined if it can give none. */
export async function buildSanitized(
  { compile, folder }: Compiler,
  solutionFlags: readonly string[],
  source: string,
  output: string,
): Promise<Coverage | undefined> {
  const succeeds = async (sources: string[], target: string, ...flags: string[]): Promise<boolean> =>
    (await compile(sources, target, [...solutionFlags, ...flags])).succeeded;
  await writeFile(join(folder, 'assertions_.h'), assertions);
  if (await succeeds([source], output, ...DEBUG_FLAGS, `-fsanitize=${CHECKS}`, '-fno-sanitize-recover=all'))
    return 'all';

  // Without the libraries, the checks are compiled in, and linked against handlers of our own.
  const [object, ownHandlers] = ['sanitized_.o', `handlers_${extname(source)}`];
  await writeFile(join(folder, ownHandlers), handlers);
  const fallbacks = [
    ['arrays-and-overflow', 'bounds,signed-integer-overflow'],
    ['overflow', 'signed-integer-overflow'],
  ] as const;
  for (const [coverage, checks] of fallbacks) {
    const isCompiled = await succeeds([source], object, ...DEBUG_FLAGS, `-fsanitize=${checks}`, '-c');
    if (isCompiled && (await succeeds([object, ownHandlers], output, '-w'))) return coverage;
  }
  return undefined;
}
