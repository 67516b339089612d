// How programs are built and run.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { decode, encode } from '../../src/core/decode';
import { readSaved } from '../../src/runner/sources';
import { toolchainsWith } from '../../src/runner/toolchains';
import { withWorkshop } from '../../src/runner/workshop';
import { folderWith } from '../support/files';

const BOUNDS = { seconds: 10, megabytes: 256, outputBytes: 1000 };
const { signal } = new AbortController();

/** Builds the first of `files`, and lends a way to run it. */
function withBuild(files, overrides, use) {
  const path = join(folderWith(files), Object.keys(files)[0]);
  return withWorkshop({ toolchains: toolchainsWith(overrides), readSource: readSaved, signal }, async (workshop) => {
    const build = await workshop.build(path);
    assert.ok(build.program, build.log);
    return use((extras, bounds) => build.program.run(encode(''), { ...BOUNDS, ...bounds }, signal, extras), build);
  });
}

for (const [name, compilers] of Object.entries({
  'with the meter': {},
  'without the meter': { c: { compiler: 'missing' }, cpp: { compiler: 'missing' } },
})) {
  describe(`A run ${name}`, () => {
    const withShell = (use) =>
      withBuild({ 'a.sh': 'eval "$1"' }, { ...compilers, sh: { extensions: ['.sh'], run: ['sh', '{source}'] } }, use);

    it('gets its arguments and files, and gives back a file', () =>
      withShell(async (run) => {
        const args = ['{ printf "[%s]" "$2" "$3"; cat a.in; } > a.out', '', ' 是\n"'];
        const { collected, cpuMs } = await run({ args, files: { 'a.in': encode('1') }, collect: 'a.out' });
        assert.deepEqual([decode(collected), cpuMs === undefined], ['[][ 是\n"]1', 'c' in compilers]);
      }));

    it('sees nothing of an earlier or a simultaneous one', () =>
      withShell(async (run) => {
        const twice = () => Promise.all([1, 2].map(() => run({ args: ['echo x >> a; sleep 0.1'], collect: 'a' })));
        for (const { collected } of [...(await twice()), ...(await twice())]) assert.equal(decode(collected), 'x\n');
        assert.equal((await run({ args: [':'], collect: 'a' })).collected, undefined);
      }));

    it('is stopped when it floods the file that is collected', () =>
      withShell(async (run) => {
        const { stoppedFor, collected } = await run({ args: ['while :; do echo x; done > a'], collect: 'a' });
        assert.deepEqual([stoppedFor, collected.length], ['output', BOUNDS.outputBytes]);
      }));
  });
}
