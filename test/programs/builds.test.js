// How programs are built and run.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { decode, encode } from '../../src/core/decode';
import { findPyPy } from '../../src/runner/pypy';
import { toolchainsWith } from '../../src/runner/toolchains';
import { withProgramBuilder } from '../../src/runner/program-builder';
import { check } from '../support/cli';
import { folderWith } from '../support/files';
import { onLinux, onPosix } from '../support/platforms';
import { BOUNDS, withBuild } from '../support/programs';

const withFiles = (files, overrides, use) => withBuild(folderWith(files), Object.keys(files)[0], overrides, use);

for (const [name, compilers] of Object.entries({
  'with the meter': {},
  'without the meter': { c: { compiler: 'missing' }, cpp: { compiler: 'missing' } },
})) {
  onPosix(describe)(`A run ${name}`, () => {
    const withShell = (use) =>
      withFiles({ 'a.sh': 'eval "$1"' }, { ...compilers, sh: { extensions: ['.sh'], run: ['sh', '{source}'] } }, use);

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

    it('sees no change that an earlier one made to a file of the build, and does not give that file back', () =>
      withShell(async (run) => {
        await run({ args: ['echo "exit 1" > solution_.sh'] });
        assert.equal((await run({ args: [':'] })).code, 0);
        assert.equal((await run({ args: [':'], collect: 'solution_.sh' })).collected, undefined);
      }));

    it('is stopped when it floods the file that is collected', () =>
      withShell(async (run) => {
        const { stoppedFor, collected } = await run({ args: ['while :; do echo x; done > a'], collect: 'a' });
        assert.deepEqual([stoppedFor, collected.length], ['output', BOUNDS.outputBytes]);
      }));
  });
}

describe('As on a judge,', () => {
  const printing = (value) => `#include <stdio.h>\nint main() { printf("%d", (int)(${value})); }`;
  const inRust = (body) => `fn main() { ${body} }`;

  for (const [what, files] of Object.entries({
    'C++23 builds': { 'a.cpp': printing('1uz + auto(0)') },
    'a library beside the solution is found, and hides no standard header': {
      'a.cpp': `#include <atcoder/all>\n#include <testlib.h>\n#include <climits>\n${printing('ONE + ZERO')}`,
      'atcoder/all': '#include <atcoder/one>',
      'atcoder/one': '#define ONE 1',
      'testlib.h': '#define ZERO 0',
      climits: 'oops',
    },
    'char is signed': { 'a.c': printing('(char)255 < 0') },
    'Rust has ONLINE_JUDGE, and its edition 2021': {
      'a.rs': inRust('let gen = cfg!(ONLINE_JUDGE); print!("{}", gen as u8);'),
    },
    'Rust has its edition 2024': { 'a.rs': inRust('if let Some(a) = Some(1) && a > 0 { print!("{a}"); }') },
  })) {
    it(what, () => withFiles(files, {}, async (run) => assert.equal(decode((await run()).stdout), '1')));
  }

  onLinux(it)('the stack is as large as the memory limit', () => {
    const source = 'int main(void) { volatile char big[300 << 20]; big[0] = 0; return big[0]; }';
    return withFiles({ 'a.c': source }, {}, async (run) =>
      assert.deepEqual([(await run({}, { megabytes: 320 })).signal, (await run()).signal], [null, 'SIGSEGV']),
    );
  });

  for (const [name, source] of Object.entries({
    'a.java':
      'import javafx.util.Pair;\nclass Solution { int removeBoxes(int[] a) { return new HashSet<>(List.of(new Pair<>(1, 2), new Pair<>(1, 2))).size(); } }',
    'a.py': 'def removeBoxes(a): return array("i", xrange(2))[1] * array.array("i", [1])[0]',
  })) {
    it(`LeetCode's names are there in ${name}`, () => {
      const cwd = folderWith({ [name]: source, 'given.in': '[1]' });
      const report = check(name, 'remove-boxes', ['--input', 'given.in'], { cwd });
      assert.equal(report.verdict, 'accepted', JSON.stringify(report));
    });
  }
});

onPosix(describe)('PyPy', () => {
  const pretending = (version) =>
    `#!/bin/sh\n[ "$1" = --version ] && echo "${version}\n[PyPy 7.3]" || exec python3 "$@"`;
  const { PATH } = process.env;
  afterEach(() => (process.env.PATH = PATH));

  it('is found, unless it is for Python 2', async () => {
    const { signal } = new AbortController();
    const found = () =>
      withProgramBuilder(
        { toolchains: toolchainsWith({ c: { compile: [] }, cpp: { compile: [] } }), signal },
        findPyPy,
      );
    process.env.PATH = folderWith({ pypy: pretending('Python 2.7') }, 'tools-', 0o755);
    assert.equal(await found(), undefined);
    process.env.PATH = folderWith({ pypy: pretending('Python 3.9') }, 'tools-', 0o755);
    assert.equal(await found(), join(process.env.PATH, 'pypy'));
  });

  it('is told from CPython', async () => {
    const compiler = join(folderWith({ pypy3: pretending('Python 3.9') }, 'tools-', 0o755), 'pypy3');
    const isPyPy = (python) => withFiles({ 'a.py': '' }, { python }, (_, build) => build.isPyPy);
    assert.deepEqual([await isPyPy({ compiler }), await isPyPy({})], [true, false]);
  });
});
