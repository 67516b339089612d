// The runtimes that can serve many runs from one start. Each answers the requests of meter.c.
import { basename } from 'node:path';
import { IS_WINDOWS } from './processes';
import forkServer from './resources/fork-server.py';

/** Undefined unless `command` is an interpreter, its flags and a script. */
export function pythonServer([interpreter, ...words]: readonly string[]): string[] | undefined {
  const flags = words.slice(0, -1);
  const isPlain =
    /^(python|pypy)[\d.]*$/.test(basename(interpreter)) && flags.every((flag) => /^-[OBSsu]+$/.test(flag));
  return isPlain && !IS_WINDOWS ? [interpreter, ...flags, '-c', forkServer, ...words.slice(-1)] : undefined;
}
