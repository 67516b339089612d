import { Trouble } from '../core/trouble';
import { readText } from '../runner/sources';

/** Exiting, where a signal would simply kill us, lets the runner end its programs and remove its build. */
export function exitOnSignals(): void {
  for (const [signal, code] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 }))
    process.on(signal, () => process.exit(code));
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
