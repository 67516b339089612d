import { createHash } from 'node:crypto';
import { orElse } from '../core/log';
import { rawText } from '../judge/output';
import { type ReadSource, readBytes } from '../runner/sources';

/** The files that a result was made from: a digest of each, by its path. */
export type Snapshot = Readonly<Record<string, string>>;

/** Empty if the file is not there. Saving it, or changing its line ends, changes nothing. */
export function digestOf(path: string, read: ReadSource): Promise<string> {
  return readBytes(path, read).then(
    (bytes) => createHash('sha256').update(rawText(bytes).replaceAll('\r', ''), 'latin1').digest('base64'),
    orElse(''),
  );
}
