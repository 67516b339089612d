import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { ExplainedError } from '../core/errors';
import { isOwnProblem } from '../own/problem-id';
import { readSaved, readText } from '../runner/sources';
import { type Toolchains, toolchainsWith } from '../runner/toolchains';
import type { BuildOptions } from '../runner/program-builder';
import { type ProblemRef, ownProblemOf } from '../setup/identify';

/** `toolchainsFile` is the one that --toolchains names. */
export async function buildOptions(toolchainsFile: string | undefined): Promise<BuildOptions> {
  // Or the copies of a large input that shrinking has dropped would pile up to four times what is in use.
  setFlagsFromString('--heap-growing-percent=30');
  return { toolchains: await readToolchains(toolchainsFile), readSource: readSaved, signal: interruption() };
}

/** Aborts where a signal would simply kill us, so that programs are ended and builds removed. */
function interruption(): AbortSignal {
  const stopper = new AbortController();
  for (const [signal, code] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 }))
    process.once(signal, () => {
      process.on('exit', () => (process.exitCode = code));
      stopper.abort();
    });
  return stopper.signal;
}

/** The problem that --problem names. Throws an ExplainedError if that is a format which is not there. */
export async function namedProblem(id: string, toolchains: Toolchains): Promise<ProblemRef> {
  if (!isOwnProblem(id)) return { id };
  await readText(resolve(id));
  return ownProblemOf(resolve(id), toolchains);
}

async function readToolchains(path: string | undefined): Promise<Toolchains> {
  if (path === undefined) return toolchainsWith();
  const text = await readText(path);
  try {
    return toolchainsWith(JSON.parse(text));
  } catch (error) {
    throw error instanceof SyntaxError ? new ExplainedError(`${path} is not valid JSON: ${error.message}`) : error;
  }
}
