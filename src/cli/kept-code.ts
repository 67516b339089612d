// Compiling our own code would be a tenth of a typical check. Node 22 can keep it by itself, with module.enableCompileCache.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { cacheFolder, keyOf, readEntry, sha256, writeEntry } from '../runner/cache-folder';

/** The file must be a bundle, which requires only Node's own modules. */
export function runWithKeptCode(filename: string): void {
  const [source, cache] = [readFileSync(filename), cacheFolder()];
  const entry = cache && join(cache, `${keyOf(process.versions.v8, process.arch, sha256(source))}.code`);
  const cachedData = entry ? readEntry(entry) : undefined;
  const script = new Script(`(require) => { ${source.toString()}\n}`, { filename, cachedData });
  if (entry && (!cachedData || script.cachedDataRejected))
    process.once('exit', () => {
      // A check changes this flag, and V8 takes code only under the flags that it was kept with.
      setFlagsFromString('--heap-growing-percent=0');
      writeEntry(entry, script.createCachedData());
    });
  (script.runInThisContext() as (load: NodeJS.Require) => void)(require);
}
