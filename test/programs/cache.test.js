// A stale build would be a false verdict.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import which from 'which';
import { decode } from '../../src/core/decode';
import { diagnoseSanitized } from '../../src/judge/diagnosis/diagnose';
import { readSaved } from '../../src/runner/sources';
import { toolchainsWith } from '../../src/runner/toolchains';
import { withProgramBuilder } from '../../src/runner/program-builder';
import { folderWith } from '../support/files';
import { onLinux, onPosix } from '../support/platforms';
import { withBuild } from '../support/programs';

const SHARED_CACHE = process.env.BLOCKS_JUDGE_CACHE;
const PRINTING = '#include <stdio.h>\nint main() { printf("%d", VALUE); }';
const cache = (...names) => join(process.env.BLOCKS_JUDGE_CACHE, 'builds', ...names);
const entries = (ending) =>
  fs
    .readdirSync(cache())
    .filter((name) => name.endsWith(ending))
    .map((name) => cache(name));
/** Building again would replace or add a file. */
const keptBuilds = () => entries('.build').map((path) => fs.statSync(path).ino);
const withFlags = (...flags) => ({ c: { compile: [...toolchainsWith().c.compile, ...flags] } });
const outputOf = (folder, overrides = {}, name = 'a.c') =>
  withBuild(folder, name, overrides, async (run) => decode((await run()).stdout));

/** A build of C is kept only when it comes for the second time. */
const twice = async (build) => (await build(), build());

function write(path, text) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, text, { mode: 0o755 });
}

function useFreshCache(hook) {
  hook(() => (process.env.BLOCKS_JUDGE_CACHE = folderWith()));
  after(() => (process.env.BLOCKS_JUDGE_CACHE = SHARED_CACHE));
}

describe('A kept build', () => {
  useFreshCache(before);

  for (const [name, source, trace] of [
    ['a.c', 'int main(void) { int a[1], i = 1;\nreturn a[i]; }', /a\.c:2/],
    ['a.java', 'class Main { public static void main(String[] a) {\na[0] = ""; } }', /a\.java:2/],
    ['a.go', 'package main\nfunc main() { panic(1) }', /a\.go:2/],
    ['a.rs', 'fn main() {\npanic!(); }', /a\.rs:2/],
    ['a.py', '\n[][0]', /a\.py", line 2/],
    ['a.js', '\nnull.x', /a\.js:2/],
  ]) {
    it(`serves for ${name}, and still names its line`, async () => {
      const folder = folderWith({ [name]: source });
      const crash = () =>
        withBuild(folder, name, {}, async (run, build) => {
          const { stderr } = await run({}, {}, (await build.sanitize?.())?.program);
          assert.match(stderr, trace);
          assert.doesNotMatch(stderr, /solution_|Main\.java/);
          return keptBuilds();
        });
      const before = fs.existsSync(cache()) ? keptBuilds() : [];
      const kept = await twice(crash);
      assert.ok(kept.length > before.length);
      assert.deepEqual(await crash(), kept);
    });
  }

  it("still has the compiler's warnings", async () => {
    const folder = folderWith({ 'a.c': 'int main(void) { int a; return a; }' });
    const logOf = () => withBuild(folder, 'a.c', {}, (_, { log }) => [log, keptBuilds()]);
    const first = await twice(logOf);
    assert.match(first[0], /a\.c:1:.*uninitialized/);
    assert.deepEqual(await logOf(), first);
  });

  // Each sets VALUE in its own way, and gives the settings.
  for (const [change, opening, setValue] of [
    ['a header beside it', '#include "v.h"', (at, value) => write(at('v.h'), `#define VALUE ${value}`)],
    [
      'a header at an absolute path',
      '#include "FOLDER/far/v.h"',
      (at, value) => write(at('far/v.h'), `#define VALUE ${value}`),
    ],
    [
      'a header under -I',
      '#include <v.h>',
      (at, value) => write(at('far/v.h'), `#define VALUE ${value}`) ?? withFlags('-I', at('far')),
    ],
    [
      'a header that newly shadows another',
      '#include <v.h>',
      (at, value) => write(at(`${value}/v.h`), `#define VALUE ${value}`) ?? withFlags('-I', at('2'), '-I', at('1')),
    ],
    [
      'a flag',
      'enum { A };\n#define VALUE (sizeof(enum b { B }) == 1 ? 1 : 2)',
      (_, value) => withFlags(value === 1 ? '-fshort-enums' : '-w'),
    ],
    [
      'a source among the flags',
      'extern int VALUE;',
      (at, value) => write(at('v.c'), `int VALUE = ${value};`) ?? withFlags(at('v.c')),
    ],
    [
      'a .gch that stands in for its header',
      '#include <v.h>',
      (at, value) => {
        write(at('far/v.h'), `#define VALUE ${value}`);
        execFileSync('gcc', ['-std=gnu11', '-O2', '-fsigned-char', at('far/v.h')]);
        write(at('far/v.h'), '#define VALUE 0');
        return { c: { env: { C_INCLUDE_PATH: at('far') } } };
      },
    ],
    [
      'a file that the assembler includes through a macro',
      '#define EMBED(path) __asm__(".data\\n.global value\\nvalue: .inc" "bin " #path "\\n.text");\nEMBED("FOLDER/far/v")\nextern char value;\n#define VALUE (value - 48)',
      (at, value) => write(at('far/v'), String(value)),
    ],
    [
      'the environment',
      '#include <v.h>',
      (at, value) => write(at(`${value}/v.h`), `#define VALUE ${value}`) ?? { c: { env: { CPATH: at(`${value}`) } } },
    ],
    [
      'the compiler behind a link',
      '#define VALUE (__GNUC__ == 4 ? 2 : 1)',
      (at, value) => {
        fs.rmSync(at('cc'), { force: true });
        fs.symlinkSync(which.sync(value === 1 ? 'gcc' : 'clang-19'), at('cc'));
        return { c: { compiler: at('cc') } };
      },
    ],
    [
      'what an unchanged wrapper script starts',
      '#define VALUE (sizeof(enum b { B }) == 1 ? 1 : 2)',
      (at, value) => {
        if (value === 1) write(at('gcc'), `#!/bin/sh\nexec ${at('inner')} "$@"`);
        write(at('inner'), `#!/bin/sh\nexec gcc ${value === 1 ? '-fshort-enums' : ''} "$@"`);
        return { c: { compiler: at('gcc') } };
      },
    ],
  ]) {
    onLinux(it)(`is not used after a change of ${change}`, async () => {
      const folder = folderWith();
      const at = (name) => join(folder, name);
      write(at('a.c'), `${opening.replace('FOLDER', folder)}\n${PRINTING}`);
      const first = setValue(at, 1);
      assert.equal(await twice(() => outputOf(folder, first)), '1');
      assert.equal(await outputOf(folder, setValue(at, 2)), '2');
    });
  }

  onPosix(it)('is one file from check to check, so that macOS scans it once', async () => {
    const folder = folderWith({
      'a.c':
        '#include <stdio.h>\n#include <sys/stat.h>\nint main(int n, char **words) { struct stat s; stat(words[0], &s); printf("%lld", (long long)s.st_ino); }',
    });
    const inode = await twice(() => outputOf(folder));
    assert.ok(entries('.exe').some((path) => String(fs.statSync(path, { bigint: true }).ino) === inode));
    assert.equal(await outputOf(folder), inode);
    entries('.exe').forEach((path) => fs.truncateSync(path, 100));
    assert.match(await outputOf(folder), /^\d+$/);
  });

  onPosix(it)('is not used after a change of a variable or an outside file that Rust reads', async () => {
    const folder = folderWith({ 'a.rs': 'fn main() { print!(env!("VALUE")); }' });
    write(join(folder, 'b.rs'), `fn main() { print!(include_str!("${folder}/value")); }`);
    for (const VALUE of ['1', '2']) {
      write(join(folder, 'value'), VALUE);
      assert.equal(await outputOf(folder, { rust: { env: { VALUE } } }, 'a.rs'), VALUE);
      assert.equal(await outputOf(folder, {}, 'b.rs'), VALUE);
    }
  });
});

describe('The cache', () => {
  useFreshCache(beforeEach);
  const folder = folderWith({ 'a.c': `#define VALUE 1\n${PRINTING}` });

  it('serves two checks at once, and is harmless when truncated, deleted or impossible to make', async () => {
    assert.deepEqual(await twice(() => Promise.all([outputOf(folder), outputOf(folder)])), ['1', '1']);
    for (const damage of [
      () => entries('.build').forEach((path) => fs.truncateSync(path, 1000)),
      () => fs.rmSync(cache(), { recursive: true }),
      () => (process.env.BLOCKS_JUDGE_CACHE = join(folder, 'a.c')),
    ]) {
      damage();
      assert.equal(await outputOf(folder), '1');
    }
  });

  onPosix(it)('is private, or is not used', async () => {
    await twice(() => outputOf(folder));
    assert.equal(fs.statSync(cache()).mode & 0o777, 0o700);
    entries('.build').forEach((path) => fs.rmSync(path));
    fs.chmodSync(cache(), 0o777);
    await outputOf(folder);
    assert.deepEqual(keptBuilds(), []);
  });

  it('drops its oldest entries when it is too large, and no other file', async () => {
    fs.mkdirSync(cache(), { mode: 0o700 });
    const paths = ['notes', `${'a'.repeat(64)}.build`, `${'b'.repeat(64)}.build`].map((name) => cache(name));
    for (const [age, path] of paths.entries()) {
      write(path, '');
      fs.truncateSync(path, 400 << 20);
      fs.utimesSync(path, age, age);
    }
    await twice(() => outputOf(folder));
    assert.deepEqual(paths.map(fs.existsSync), [true, false, true]);
  });
});

for (const compiler of ['g++', 'clang++-19']) {
  onLinux(describe)(`The header that ${compiler} precompiles`, () => {
    useFreshCache(before);
    // A small one stands in for the library's, which takes seconds.
    const library = folderWith({
      'c++/bits/stdc++.h': '#include <stdio.h>\n#ifndef VALUE\n#define VALUE 1\n#endif\n#include <inner.h>',
      'c++/inner.h': '#define INNER 0',
    });
    const [, ...args] = toolchainsWith().cpp.compile;
    const calls = join(library, 'calls');
    // It fails as MinGW does, in words that say nothing of a header, while the file `broken` is there.
    const failing = `case "$*" in *"-include header_"*) [ -e ${library}/broken ] && echo 内部错误 && exit 1;; esac`;
    write(join(library, compiler), `#!/bin/sh\necho "$*" >> ${calls}\n${failing}\nexec ${which.sync(compiler)} "$@"`);
    const settings = { cpp: { compile: [join(library, compiler), '-isystem', join(library, 'c++'), ...args] } };
    const precompiled = () => entries('.header').map((entry) => join(entry, 'header_.hpp.gch'));
    const sourceWith = (opening) =>
      `${opening}\n#include <bits/stdc++.h>\nint main(int count, char **) { printf("%d", VALUE + INNER);\nint a[2] = {}; return a[count]; }`;

    /** What it prints, and how many compilations had the header. It waits for the headers that it started. */
    async function build(opening, use = async (run) => decode((await run()).stdout)) {
      write(calls, '');
      const result = await withBuild(folderWith({ 'a.cpp': sourceWith(opening) }), 'a.cpp', settings, use);
      const uses = fs.readFileSync(calls, 'utf8').match(/-include header_/g)?.length ?? 0;
      while (!precompiled().every(fs.existsSync)) await setTimeout(50);
      return [result, uses];
    }

    it('is made after one check, and serves other solutions and their sanitized copies', async () => {
      const lineOfFault = async (run, { sanitize, files }) =>
        diagnoseSanitized(await run({ args: ['x'] }, {}, (await sanitize()).program), files).location.line;
      assert.deepEqual(await build('', lineOfFault), [4, 0]);
      assert.deepEqual(await build('// A\n/* B */', lineOfFault), [5, 2]);
    });

    it('is not used after a macro or a pragma', async () => {
      assert.deepEqual(await build('#define VALUE 2'), ['2', 0]);
      assert.deepEqual(await build('#pragma GCC optimize("O3")'), ['1', 0]);
    });

    it('is made again when it is truncated, or a header has changed', async () => {
      await build('');
      precompiled().forEach((path) => fs.truncateSync(path, 1000));
      assert.deepEqual(await build(''), ['1', 0]);
      assert.deepEqual(await build(''), ['1', 1]);
      write(join(library, 'c++/inner.h'), '#define INNER 5');
      // The old one is tried while the headers are still being looked at, and that build is thrown away.
      assert.deepEqual(await build(''), ['6', 1]);
    });

    it('is done without, and then dropped, if compiling with it fails', async () => {
      write(join(library, 'broken'), '');
      const attempt = (opening) => outputOf(folderWith({ 'a.cpp': sourceWith(opening) }), settings, 'a.cpp');
      write(calls, '');
      assert.deepEqual([await attempt('// 1'), await attempt('// 2')], ['6', '6']);
      assert.equal(fs.readFileSync(calls, 'utf8').match(/-include header_/g).length, 1);
    });

    it('is not started by a check that is cancelled', async () => {
      const [stopper, before] = [new AbortController(), entries('.header')];
      write(join(library, 'c++/inner.h'), '#define INNER 7');
      const options = { toolchains: toolchainsWith(settings), readSource: readSaved, signal: stopper.signal };
      await withProgramBuilder(options, async (builder) => {
        await builder.build(join(folderWith({ 'a.cpp': sourceWith('') }), 'a.cpp'));
        stopper.abort();
      });
      assert.deepEqual(entries('.header'), before);
    });
  });
}
