import { resolve } from 'node:path';
import { Trouble } from '../core/trouble';
import { type ProblemFiles, filesOf, stemOf } from '../own/files';
import { readSaved, readText } from '../runner/sources';
import { type Toolchains, toolchainsWith } from '../runner/toolchains';
import type { WorkshopOptions } from '../runner/workshop';

/** Exiting, where a signal would simply kill us, lets the runner end its programs and remove its build. */
export function exitOnSignals(): void {
  for (const [signal, code] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 }))
    process.on(signal, () => process.exit(code));
}

export async function workshopOptions(toolchainsPath: string | undefined): Promise<WorkshopOptions> {
  const toolchains = toolchainsWith(await readToolchains(toolchainsPath));
  return { toolchains, readSource: readSaved, signal: new AbortController().signal };
}

/** Throws Trouble if the format is not there. */
export async function filesOfFormat(path: string, toolchains: Toolchains): Promise<ProblemFiles> {
  await readText(resolve(path));
  return filesOf(stemOf(resolve(path)), toolchains);
}

/** The content of the file that --toolchains names. */
export async function readToolchains(path: string | undefined): Promise<unknown> {
  if (path === undefined) return undefined;
  const text = await readText(path);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Trouble(`${path} is not valid JSON: ${(error as Error).message}`);
  }
}
