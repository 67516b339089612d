import { realpath } from 'node:fs/promises';
import { delimiter, dirname } from 'node:path';
import which from 'which';
import { decode } from '../core/decode';
import { TOOL_BOUNDS, launch } from './launch';
import { aliasPath, isPythonLauncher, stubTest, usualCompilerFolders } from './platforms';
import { IS_WINDOWS, type Invocation } from './processes';

const PROBE_BOUNDS = { ...TOOL_BOUNDS, seconds: 20 };

export interface Tool {
  readonly path: string;
  /** A compiler's parts, and what it builds, need the libraries in its own folder. */
  readonly env: { readonly PATH: string };
}

/**
 * The first of the `a|b` alternatives that is installed, preferably in the same folder as `sibling`:
 * an older `java` often stands before the JDK's own on the PATH.
 */
export async function findTool(
  alternatives: string | undefined,
  folder: string,
  signal: AbortSignal,
  sibling?: string,
): Promise<Tool | undefined> {
  const { platform, env } = process;
  const names = alternatives?.split('|') ?? [];
  const folders = [sibling && dirname(await realpath(sibling)), env.PATH, ...usualCompilerFolders(platform, env)];
  // Windows cannot start a batch file without a shell.
  const search = { nothrow: true, path: folders.filter(Boolean).join(delimiter), pathExt: '.EXE;.COM' } as const;

  /** What the command prints, if it succeeds. */
  async function outputOf(command: string[], toolEnv?: Invocation['env']): Promise<string | undefined> {
    const run = await launch({ command, folder, env: toolEnv }, PROBE_BOUNDS, signal).catch(() => undefined);
    signal.throwIfAborted();
    return run?.code === 0 ? decode(run.stdout).trim() : undefined;
  }

  for (const name of names) {
    const path = (await which(name, search)) ?? aliasPath(platform, env, name);
    if (!path) continue;
    const tool = toolAt(path);
    const test = stubTest(platform, path);
    if (test && (await outputOf(test)) === undefined) continue;
    if (isPythonLauncher(platform, path)) {
      // It would be measured and stopped in the interpreter's place, and may be a mere offer to install.
      const interpreter = await outputOf([path, '-c', 'import sys; print(sys.executable)'], {
        PYTHONIOENCODING: 'utf8',
      });
      if (interpreter) return toolAt(interpreter);
    } else {
      const needsNoTrial = names.length === 1 || path === process.execPath;
      if (needsNoTrial || (await outputOf([path, '--version'], tool.env)) !== undefined) return tool;
    }
  }
  return undefined;
}

function toolAt(path: string): Tool {
  const searched = [dirname(path), process.env.PATH].filter(Boolean);
  // Elsewhere the PATH does not find libraries, and its order is the user's choice.
  return { path, env: { PATH: (IS_WINDOWS ? searched : searched.toReversed()).join(delimiter) } };
}
