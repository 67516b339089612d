import { realpath } from 'node:fs/promises';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import which from 'which';
import { decode } from '../core/decode';
import { ignore, logFallback } from '../core/log';
import { passesOnce, stampOf } from './cache-folder';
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
  const folders = [
    ...(sibling ? [dirname(await realpath(sibling))] : []),
    ...(env.PATH?.split(delimiter) ?? []),
    ...usualCompilerFolders(platform, env).guarded,
  ];

  /** What the command prints, if it succeeds. */
  async function outputOf(command: string[], toolEnv?: Invocation['env']): Promise<string | undefined> {
    const run = await launch({ command, folder, env: toolEnv }, PROBE_BOUNDS, signal).catch(ignore);
    signal.throwIfAborted();
    if (run?.code === 0) return decode(run.stdout).trim();
    logFallback(`${command[0]} does not work, so it is passed over.`, run?.stderr);
    return undefined;
  }

  for (const name of names) {
    const path = pathOf(name, folders) ?? aliasPath(platform, env, name);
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
      const answers = async (): Promise<boolean> => (await outputOf([path, '--version'], tool.env)) !== undefined;
      if (needsNoTrial || (await passesOnce(['tool', stampOf(path), env.PATH], answers))) return tool;
    }
  }
  return undefined;
}

/** One that is installed where other users may be able to change it. It is run only once the user has chosen it. */
export function findSharedTool(alternatives: string): string | undefined {
  const { shared } = usualCompilerFolders(process.platform, process.env);
  return alternatives.split('|').flatMap((name) => pathOf(name, shared) ?? [])[0];
}

/** On Windows `which` would look in the current folder first, which may be that of a whole class's homework. */
function pathOf(name: string, folders: readonly string[]): string | undefined {
  const unquoted = folders.map((folder) => folder.replace(/^"(.*)"$/, '$1')).filter((folder) => isAbsolute(folder));
  for (const path of /[\\/]/.test(name) ? [name] : unquoted.map((folder) => join(folder, name))) {
    // Windows cannot start a batch file without a shell.
    const found = which.sync(path, { nothrow: true, pathExt: '.EXE;.COM' });
    if (found) return found;
  }
  return undefined;
}

function toolAt(path: string): Tool {
  const searched = [dirname(path), process.env.PATH].filter(Boolean);
  // Elsewhere the PATH does not find libraries, and its order is the user's choice.
  return { path, env: { PATH: (IS_WINDOWS ? searched : searched.toReversed()).join(delimiter) } };
}
