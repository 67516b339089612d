import { readFile, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import type { Compiler } from './compiling';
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

/** Half of the link would go to checking that the sanitizers' own libraries are complete. */
const QUICK_LINK = process.platform === 'linux' ? ['-Wl,--allow-shlib-undefined'] : [];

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
  wrap?: (text: string) => string,
): Promise<{ thoroughness: Thoroughness; locals: readonly Local[] } | undefined> {
  const [{ name, text }] = files;
  const path = join(compiler.folder, name);
  const plain = await readFile(path);
  // Without a harness, the bytes stay as they are, whatever their encoding.
  const filled = withLocalsFilled(wrap ? text : plain.toString('latin1'), files.map((file) => file.text).join('\n'));
  if (filled.locals.length > 0) {
    await writeFile(path, wrap?.(filled.text) ?? Buffer.from(filled.text, 'latin1'));
    const thoroughness = await buildChecked(compiler, solutionFlags, name, output);
    await writeFile(path, plain);
    if (thoroughness) return { thoroughness, locals: filled.locals };
  }
  const thoroughness = await buildChecked(compiler, solutionFlags, name, output);
  return thoroughness && { thoroughness, locals: [] };
}

/** With as many checks as the compiler can give. */
async function buildChecked(
  { compile, folder }: Compiler,
  solutionFlags: readonly string[],
  source: string,
  output: string,
): Promise<Thoroughness | undefined> {
  const succeeds = async (sources: string[], target: string, ...flags: string[]): Promise<boolean> =>
    (await compile(sources, target, [...solutionFlags, ...flags])).succeeded;
  await writeFile(join(folder, 'assertions_.h'), assertions);
  await writeFile(join(folder, 'locals_.h'), localsHeader);
  const withLibraries = [...DEBUG_FLAGS, `-fsanitize=${CHECKS}`, '-fno-sanitize-recover=all', ...QUICK_LINK];
  if (await succeeds([source], output, ...withLibraries)) return 'all';

  // Without the libraries, the checks are compiled in, and linked against handlers of our own.
  const [object, ownHandlers] = ['sanitized_.o', `handlers_${extname(source)}`];
  await writeFile(join(folder, ownHandlers), handlers);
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
