// A debugger runs the same copies as a check, whose paths trouble no tool, and shows each as the user's file.
import { t } from '@vscode/l10n';
import { appendFile, readFile, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ExplainedError } from '../core/errors';
import type { CopiedSolution } from './copying';
import type { Tool } from './find-program';
import nativeStart from './resources/debug-start.c?text';
import nodeStart from './resources/debug-start.cjs?text';
import cppStart from './resources/debug-start.h?text';
import pythonStart from './resources/debug_start.py?text';
import type { SourceFile } from './sources';
import { withUserPaths } from './user-paths';

const OPTIMIZING_PRAGMA = /^[ \t]*#[ \t]*pragma[ \t]+GCC[ \t]+optimize\b[ \t]*(?:\(.*?\)|".*")/gm;

/** All that a debugger must be told, as plain data. */
export interface DebugLaunch {
  /** An executable, or with `runtime` a script. */
  readonly program: string;
  /** An interpreter and its flags. */
  readonly runtime: readonly string[];
  readonly folder: string;
  readonly env: Readonly<Record<string, string>>;
  /** The solution comes first. */
  readonly originals: readonly (readonly [copy: string, original: string])[];
  /** Whether the debugger sees the copies' paths. An interpreter is made to name the originals. */
  readonly namesCopies?: boolean;
  readonly gdb?: string;
}

export interface DebugBuild {
  readonly launch: DebugLaunch;
  readonly files: readonly SourceFile[];
}

/** Throws an ExplainedError if it does not compile. `lookFor` prefers the compiler's folder. */
export async function buildForDebugger(
  layout: CopiedSolution,
  stdin: Uint8Array,
  lookFor: (name: string) => Promise<Tool | undefined>,
): Promise<DebugBuild> {
  const { language, folder, files, env } = layout;
  const script = join(folder, layout.launcher);
  await writeFile(join(folder, 'input_'), stdin);
  const originals = files.map(({ name, path }) => [join(folder, name), path] as const);
  const isNative = language === 'c' || language === 'cpp';
  const compilation = await layout.compile(isNative ? await prepareNative(layout) : []);
  if (compilation?.succeeded === false)
    throw new ExplainedError(t('The compiler refused the source.'), {
      log: withUserPaths(compilation.log, [folder], files),
    });

  const common = { folder, env, originals };
  if (isNative)
    return {
      files,
      launch: {
        ...common,
        program: layout.executable,
        runtime: [],
        namesCopies: true,
        gdb: (await lookFor('gdb'))?.path,
      },
    };
  const runtime = (await layout.command()).filter((word) => word !== layout.launcher);
  const start = join(folder, language === 'python' ? 'debug_start_.py' : 'debug_start_.cjs');
  if (language === 'python') {
    await writeFile(start, pythonStart);
    await writeFile(join(folder, 'debug_start_.json'), JSON.stringify([script, originals]));
    return { files, launch: { ...common, program: start, runtime } };
  }
  // A check can run on VS Code's own Electron, but the debugger would open a second window with it.
  if (process.versions.electron && runtime[0] === process.execPath)
    throw new ExplainedError(t('Debugging JavaScript needs Node.js. Install it, and restart VS Code.'));
  await writeFile(start, nodeStart);
  for (const [copy, original] of originals.filter(([copy]) => /\.[cm]?js$/.test(copy)))
    await appendFile(copy, `\n//# sourceURL=${pathToFileURL(original).href.replaceAll("'", '%27')}\n`);
  return { files, launch: { ...common, program: script, runtime: [...runtime, '--require', start] } };
}

/** Gives the flags to compile with. */
async function prepareNative({ compiler, folder, files, language }: CopiedSolution): Promise<string[]> {
  if (compiler?.family !== 'gcc')
    throw new ExplainedError(t('Debugging C and C++ needs GCC or Clang as the compiler.'));
  for (const path of files.map(({ name }) => join(folder, name)))
    await writeFile(path, (await readFile(path, 'latin1')).replace(OPTIMIZING_PRAGMA, ''), 'latin1');
  // It is built apart and with no lines, so that no step leads into it.
  const [source, object] = [`debug_start_${extname(files[0].name)}`, 'debug_start_.o'];
  await writeFile(join(folder, source), nativeStart);
  await writeFile(join(folder, 'debug_start_.h'), cppStart);
  const { succeeded, log } = await compiler.compile([source], object, ['-c', '-w', '-g0', '-D_DEFAULT_SOURCE']);
  if (!succeeded)
    throw new ExplainedError(t('The code that feeds the input to the solution does not compile.'), { log });
  const header = language === 'cpp' ? ['-include', 'debug_start_.h'] : [];
  const ownStack = process.platform === 'linux' ? ['-Wl,--wrap=main'] : [];
  return ['-O0', '-g', ...header, '-x', 'none', object, ...ownStack];
}
