// Which of the user's files a build reads, and in what form they reach the compiler.
import assert from 'node:assert/strict';
import { join, relative } from 'node:path';
import { decode, encode } from '../../src/core/decode';
import { TOOL_BOUNDS } from '../../src/runner/launch';
import { readSaved } from '../../src/runner/sources';
import { toolchainsWith } from '../../src/runner/toolchains';
import { withProgramBuilder } from '../../src/runner/program-builder';
import { folderWith } from '../support/files';
import { IS_LINUX, onPosix } from '../support/platforms';

/** Builds and runs the first of `saved`. `read` is what an editor would take the result to depend on. */
async function buildAndRun(saved, unsaved = {}, overrides = {}) {
  const folder = folderWith(saved, '练习 $(a)-');
  const read = [];
  const nameOf = (path) => relative(folder, path).replaceAll('\\', '/');
  function readSource(path) {
    read.push(nameOf(path));
    return read.at(-1) in unsaved ? Promise.resolve(unsaved[read.at(-1)]) : readSaved(path);
  }
  const { signal } = new AbortController();
  return withProgramBuilder({ toolchains: toolchainsWith(overrides), readSource, signal }, async (builder) => {
    const { files, log, program } = await builder.build(join(folder, Object.keys(saved)[0]));
    assert.deepEqual(files.map(({ path }) => nameOf(path)).sort(), read.sort());
    const run = await program?.run(encode(''), TOOL_BOUNDS, signal);
    const messages = (log + (run?.stderr ?? '')).replaceAll(folder, '~').replaceAll('\\', '/');
    return { read, messages, stdout: run?.stdout, output: run ? decode(run.stdout).trim() : log };
  });
}

/** 是 in GBK, which is not valid UTF-8. */
const YES = '\xca\xc7';
const bytes = (text) => Buffer.from(text, 'latin1');
const printing = (expression) => `#include <stdio.h>\nint main() { int b = ${expression}; printf("%d", b); }`;

describe('A source in GBK', () => {
  for (const name of ['a.c', 'a.cpp']) {
    it(`prints its own bytes in ${name}, and those of its header`, async () => {
      const { stdout } = await buildAndRun({
        [name]: bytes(`#include <stdio.h>\n#include "yes.h"\nint main() { printf("${YES}" YES); }`),
        'yes.h': bytes(`#define YES "${YES}"`),
      });
      assert.deepEqual(stdout, bytes(YES + YES));
    });
  }

  for (const [name, code] of Object.entries({
    'a.java': 'class Main { public static void main(String[] a) { System.out.print(1); } }',
    'a.go': 'package main\nimport "os"\nfunc main() { os.Stdout.WriteString("1") }',
    'a.rs': 'fn main() { print!("1"); }',
    'a.js': 'console.log(1)',
  })) {
    it(`builds with a comment in ${name}`, async () =>
      assert.equal((await buildAndRun({ [name]: bytes(`// ${YES}\n${code}`) })).output, '1'));
  }
});

describe('A build reads', () => {
  for (const compiler of IS_LINUX ? ['g++', 'clang++-19'] : ['g++']) {
    it(`the headers that ${compiler} includes, as they are in the editor`, async () => {
      const { read, output } = await buildAndRun(
        {
          'contest/a.cpp': `// #include "b.cpp"
#if defined(LOCAL) && LOCAL > 1
#include "debug.h"
#endif
#define LIBRARY "../my lib/all.h"
#include LIBRARY
${printing('NEW + BESIDE')}`,
          'contest/b.cpp': 'oops',
          'contest/debug.h': 'oops',
          'contest/beside.h': '#define BESIDE 0',
          'my lib/all.h': '#include "old.h"',
          'my lib/old.h': '#include "missing.h"',
          'my lib/new.h': '#define NEW 20',
        },
        { 'my lib/all.h': '#include "new.h"\n#include "beside.h"', 'contest/beside.h': '#define BESIDE 1' },
        { cpp: { compiler } },
      );
      assert.deepEqual([output, read], ['21', ['contest/a.cpp', 'contest/beside.h', 'my lib/all.h', 'my lib/new.h']]);
    });
  }

  it('a header with an error, and names it by its own path', async () => {
    const { read, messages } = await buildAndRun({
      'contest/a.c': '#include "../lib/graph/all.h"',
      'lib/graph/all.h': '#include "../base.h"',
      'lib/base.h': '\n#include "missing.h"',
    });
    assert.equal(read.length, 3);
    assert.match(messages, /^~\/lib\/base\.h:2:/m);
  });

  it('the Java classes that are used, and not the next problem', async () => {
    const { read, output } = await buildAndRun(
      {
        'A.java':
          'class Pair {} class Main { public static void main(String[] a) { new Pair(); int[] B = {}; System.out.print(B.length + Util.ONE); } }',
        'B.java': 'class Pair {} public class B {}',
        'Main.java': 'public class Main {}',
        'Pair.java': 'class Pair {}',
        'Util.java': 'class Util { static int ONE = 0; }',
      },
      { 'Util.java': 'class Util { static int ONE = 1; }' },
    );
    assert.deepEqual([output, read], ['1', ['A.java', 'Util.java']]);
  });

  it('the Rust modules that are compiled', async () => {
    const { read, output } = await buildAndRun(
      {
        'a.rs': '#[cfg(test)] mod tests;\nmod util;\nfn main() { let b = util::inner::ONE; print!("{}", b); }',
        'b.rs': 'oops',
        'tests.rs': 'oops',
        'util.rs': 'pub mod inner;',
        'util/inner.rs': 'pub const ONE: = ',
      },
      { 'util/inner.rs': 'pub const ONE: i32 = 1;' },
    );
    assert.deepEqual([output, read], ['1', ['a.rs', 'util.rs', 'util/inner.rs']]);
  });

  it('the modules that unsaved Python imports, under any toolchain', async () => {
    const { read, output } = await buildAndRun(
      { 'a.py': 'import math, util\nb = 1', 'b.py': '', 'util.py': 'import old', 'old.py': '', 'new.py': 'print(1)' },
      { 'util.py': 'import new' },
      { pypy: { extensions: ['.py'], run: ['python3', '{source}'] } },
    );
    assert.deepEqual([output, read], ['1', ['a.py', 'new.py', 'util.py']]);
  });

  it('a JavaScript module from above, and names it in a crash', async () => {
    const { messages } = await buildAndRun({ 'contest/a.js': 'require("../lib")', 'lib.js': '\nnull.x' });
    assert.match(messages, /^~\/lib\.js:2$/m);
  });

  onPosix(it)('what a language that the user adds names', async () => {
    const { read, output } = await buildAndRun(
      { 'a.sh': 'b=1\n. ./lib.sh', 'b.sh': '', 'lib.sh': 'echo $b' },
      {},
      { shell: { extensions: ['.sh'], run: ['sh', '{source}'] } },
    );
    assert.deepEqual([output, read], ['1', ['a.sh', 'lib.sh']]);
  });
});
