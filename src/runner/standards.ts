// Code that was written for another judge may need a newer standard of its language than the default, or an older one.
import { t } from '@vscode/l10n';
import { extname } from 'node:path';
import { logFallback } from '../core/log';
import { ExplainedError } from '../core/errors';
import { recall, remember } from './cache-folder';
import { type Compilation, type Compiler, writeEmptyProgram } from './compiling';
import type { SourceFile } from './sources';

/** The few warnings that mean a bug are picked out of these. */
const WARNING_FLAGS = ['-Wuninitialized', '-Wreturn-type', '-Wformat'];
/**
 * Under these, code that compiles anywhere can behave otherwise: in C89, a main without `return 0` ends with any code.
 * So they are never remembered, lest the verdict on an edited source depend on what it was before.
 */
const ANCIENT = /(?:89|90|98|03)$/;
/** Stands for the compiler's own default. */
const NO_FLAG = '';

/**
 * Tries the default and then each of `retryFlags`, until one succeeds. The one that last worked for this file goes first,
 * since Apple's clang defaults to a standard that little code is written in. If none works, the attempt with the fewest
 * errors is the truest.
 */
export async function compileUnderAnyStandard(
  compiler: Compiler,
  source: SourceFile,
  output: string,
  retryFlags: readonly string[] = [],
  addedFlags: readonly string[] = [],
): Promise<Compilation> {
  const warnings = compiler.family === 'gcc' ? WARNING_FLAGS : [];
  const attemptWith = (flag: string): Promise<Compilation> =>
    compiler.compile([source.name], output, [...warnings, ...(flag === NO_FLAG ? [] : [flag]), ...addedFlags]);

  const topic = ['standard', compiler.command.path, compiler.command.args, source.path];
  const last = retryFlags.find((flag) => flag === recall(topic));
  const asLast = last === undefined ? undefined : await attemptWith(last);
  if (asLast?.succeeded) return asLast;

  const failures: Compilation[] = [];
  for (const flag of [NO_FLAG, ...retryFlags]) {
    if (flag !== NO_FLAG) logFallback(`${source.path} does not compile, so it is tried with ${flag}.`);
    const attempt = flag === last && asLast ? asLast : await attemptWith(flag);
    if (attempt.succeeded) {
      if (flag !== (last ?? NO_FLAG)) remember(topic, ANCIENT.test(flag) ? NO_FLAG : flag);
      return attempt;
    }
    // A compiler that does not know the standard never gets as far as the source.
    if (flag === NO_FLAG || attempt.log.includes(source.name)) failures.push(attempt);
    if (isHopeless(failures)) break;
  }
  if (compiler.family === 'gcc') await assertCompilerWorks(compiler, extname(source.name));
  return failures.toSorted((a, b) => errorsIn(a).length - errorsIn(b).length)[0];
}

/** The newest and the oldest standard come first, and an error under both is there under those between. */
function isHopeless([first, ...others]: readonly Compilation[]): boolean {
  const isUnderAll = (error: string): boolean => others.every((other) => errorsIn(other).includes(error));
  return others.length >= 2 && errorsIn(first).some(isUnderAll);
}

function errorsIn({ log }: Compilation): string[] {
  return log.match(/^.*\berror\b.*/gm) ?? [];
}

/** A C or C++ compiler that cannot build an empty program is broken, and says nothing of the solution. */
async function assertCompilerWorks({ compile, command }: Compiler, extension: string): Promise<void> {
  const { succeeded, log } = await compile([writeEmptyProgram(command.folder, extension)], 'empty_.exe', []);
  if (succeeded) return;
  const message = t('The compiler cannot build even an empty program. Check its installation and its flags.');
  throw new ExplainedError(message, { log });
}
