// The runtimes that can serve many runs from one start. Each answers the requests of meter.c.
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CachingCompiler } from './caching-compiler';
import type { Tool } from './find-program';
import { filesIn } from './folder-files';
import type { Invocation } from './processes';
import javaSource from './resources/Server_.java?text';
import warmByFork from './resources/warm_by_fork.py?text';
import warmCommon from './resources/warm_common.py?text';
import warmInPlace from './resources/warm_in_place.py?text';
import warmServer from './resources/warm_server.py?text';
import { makeBuildFolder } from './scratch';

/** The runs of one server share the seed of their hashes, so a new one is drawn now and then. */
const RUNS_OF_PYTHON = 128;
const PYTHON_MODULES = {
  'warm_server.py': warmServer,
  'warm_common.py': warmCommon,
  'warm_by_fork.py': warmByFork,
  'warm_in_place.py': warmInPlace,
};
/** What a class could use to reach the server's own streams, or to leave something behind in the JVM. */
const SHARED_IN_JVM =
  /FileDescriptor|\/dev\/|\/proc\/|Console|etProperties|(?:set|clear)Property|setDefault|Process|lang\/Runtime\b|reflect|Unsafe|logging|inheritedChannel/;

export interface WarmServer {
  readonly command: readonly string[];
  /** After this many, it is started anew. */
  readonly mostRuns: number;
}

/** Undefined unless the command is an interpreter, plain flags and a script. */
export async function pythonServer(
  { command: [interpreter, ...words] }: Invocation,
  root: string,
): Promise<WarmServer | undefined> {
  const flags = words.slice(0, -1);
  const isPlain =
    /^(python|pypy)[\d.]*(\.exe)?$/i.test(basename(interpreter)) && flags.every((flag) => /^-[OBSsu]+$/.test(flag));
  if (!isPlain) return undefined;
  const folder = await makeBuildFolder(root);
  for (const [name, text] of Object.entries(PYTHON_MODULES)) writeFileSync(join(folder, name), text);
  const server = join(folder, 'warm_server.py');
  return { command: [interpreter, ...flags, server, ...words.slice(-1)], mostRuns: RUNS_OF_PYTHON };
}

/** Undefined unless the command ends as the built-in one does, and the classes keep to themselves. */
export async function javaServer(
  { command, folder: buildFolder }: Invocation,
  javac: Tool,
  root: string,
  signal: AbortSignal,
): Promise<WarmServer | undefined> {
  const [flag, classPath, mainClass] = command.slice(-3);
  if (flag !== '-cp' || classPath !== 'classes') return undefined;
  const classes = [...filesIn(join(buildFolder, classPath), () => false).values()];
  if (classes.some((bytes) => SHARED_IN_JVM.test(bytes.toString('latin1')))) return undefined;

  // In a folder of its own, one kept build serves every solution.
  const folder = await makeBuildFolder(root);
  writeFileSync(join(folder, 'Server_.java'), javaSource);
  const args = ['-sourcepath', '.', '-d', '.', '{source}'];
  const compiler = new CachingCompiler(
    { ...javac, language: 'java', args, usualArgs: args, folder, userFolder: folder },
    signal,
  );
  if (!(await compiler.compile(['Server_.java'], 'Server_.class', [])).succeeded) return undefined;
  return { command: [...command.slice(0, -2), folder, 'Server_', mainClass], mostRuns: Infinity };
}
