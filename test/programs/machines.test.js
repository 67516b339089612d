// A right program must not be blamed for what this machine lacks, or for a help of ours that misbehaves.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { check, cli } from '../support/cli';
import { folderWith, writeFiles } from '../support/files';
import { onLinux, onPosix } from '../support/platforms';
import { ONE_BOX, checkOn, withStandInCompiler } from '../support/programs';

const inCpp = (body = '', opening = '') =>
  `${opening}\n#include <cstdio>\nint a[4][4], one; int main() { scanf("%d", &one);\n${body}\nputs("Case 1: 1"); }`;
const inJava = (name, text) =>
  `class ${name} { public static void main(String[] a) { System.out.println("${text}"); } }`;

describe("In people's own projects,", () => {
  for (const [what, files] of Object.entries({
    'Java starts Main, where another class has a main too': {
      'a.java': `${inJava('Tree', 'self-test')}\n${inJava('Main', 'Case 1: 1')}`,
    },
    'Python finds a library above its folder': {
      'round/1/a.py':
        'import sys\nfrom pathlib import Path\nROOT = Path(__file__).resolve().parents[2]\nLIB = ROOT / "lib"\nsys.path.append(str(LIB))\nimport answer',
      'lib/answer.py': 'print("Case 1: 1")',
    },
    'a pragma for x86 does no harm': { 'a.cpp': inCpp('', '#pragma GCC target("sse2,popcnt")') },
  }))
    it(what, () => {
      const report = checkOn(ONE_BOX, files);
      assert.deepEqual([report.verdict, report.warnings], ['accepted', []], report.notes);
    });

  for (const [name, source, cause] of [
    ['a.rs', 'use proconio::input;\nfn main() { input! { n: usize } }', /crate proconio/],
    ['a.js', 'print(readline());', /^print\(\) belongs to a judge's own/],
    ['b.js', 'require("no-such-package");', /module no-such-package was not found/],
    ['a.py', 'import no_such_module', /module no_such_module was not found/],
    ['a.cpp', inCpp('', '#include <atcoder/nothing>'), /lacks atcoder\/nothing/],
    ['a.go', 'package main\nimport _ "example.com/tree"\nfunc main() {}', /imports example\.com\/tree/],
    ['a.java', `import org.example.Tree;\n${inJava('Main', '')}`, /imports org\.example/],
    ...(process.arch === 'arm64'
      ? [
          ['b.cpp', inCpp('', '#include <immintrin.h>'), /x86/],
          ['c.cpp', inCpp('', '__attribute__((target("avx2"))) void f() {}'), /x86/],
        ]
      : []),
  ])
    it(`there is no verdict on ${name} for ${cause.source}`, () => {
      const { verdict, status, notes } = checkOn(ONE_BOX, { [name]: source });
      assert.deepEqual([verdict, status], ['inconclusive', 2]);
      assert.match(notes, cause);
    });

  for (const [name, source] of Object.entries({
    'a.cpp': '#include <iostrem>',
    'a.rs': 'use std::colections::HashMap;\nfn main() {}',
    'a.java': 'import java.utl.*;\nclass Main { void f() { system.out.println(); } }',
  }))
    it(`a misspelt name is still a compile error in ${name}`, () =>
      assert.equal(checkOn(ONE_BOX, { [name]: source }).verdict, 'compile-error'));
});

onPosix(describe)('A compiler that misbehaves', () => {
  it('costs no verdict if it dies when it only preprocesses', () =>
    assert.equal(
      checkOn(ONE_BOX, { 'a.cpp': inCpp() }, withStandInCompiler('case "$*" in *" -E "*) kill -9 $$;; esac')).verdict,
      'accepted',
    ));

  onLinux(it)('gets one trial of sanitizers that spin before main, and the other checks remain', () => {
    const starts = join(folderWith(), 'starts');
    const spinner = folderWith({
      'spin.cpp': `#include <cstdio>\nstatic int spin = [] { fclose(fopen("${starts}", "a")); for (volatile int i = 0;;) i = 1; return 0; }();`,
    });
    const flags = withStandInCompiler(
      `case "$*" in *" -E "*) ;; *-fsanitize=address*) set -- "$@" ${spinner}/spin.cpp;; esac`,
    );
    const report = checkOn(ONE_BOX, { 'a.cpp': inCpp('a[0][3 + one] = 1;') }, flags);
    assert.deepEqual([report.verdict, report.location.line], ['undefined-behavior', 4]);
    rmSync(starts);
    assert.match(checkOn(ONE_BOX, { 'a.cpp': inCpp() }, flags).remarks[0], /missing or do not work/);
    assert.throws(() => readFileSync(starts), /ENOENT/);
  });

  it('is asked first for the standard that worked, if its default is an old one', () => {
    const calls = join(folderWith(), 'calls');
    const flags = withStandInCompiler(
      `case "$*" in *-std=*|*" -E "*) ;; *solution_*) echo default >> ${calls}; set -- -std=gnu++98 "$@";; esac`,
    );
    const cwd = folderWith({ 'one.in': ONE_BOX });
    for (const edit of ['auto x = 1;', 'auto y = 2;']) {
      writeFiles(cwd, { 'a.cpp': inCpp(edit) });
      assert.equal(check('a.cpp', 'blocks', ['--input', 'one.in', ...flags], { cwd }).verdict, 'accepted');
    }
    assert.equal(readFileSync(calls, 'utf8'), 'default\n');
  });
});

onPosix(describe)('A build', () => {
  const WHERE = 'console.error(process.cwd()); require("fs"); console.log("Case 1: 1")';

  it('stays out of /tmp unless the user has chosen a temporary folder', () => {
    const cache = folderWith();
    const env = { TMPDIR: '', TMP: '', TEMP: '', BLOCKS_JUDGE_CACHE: cache };
    assert.ok(checkOn(ONE_BOX, { 'a.js': WHERE }, [], env).stderr.startsWith(join(cache, 'scratch')));
    assert.deepEqual(readdirSync(join(cache, 'scratch')), []);
  });

  it('ignores a package.json above it', () => {
    const TMPDIR = folderWith({ 'package.json': '{ "type": "module" }' });
    assert.equal(checkOn(ONE_BOX, { 'a.js': WHERE }, [], { TMPDIR }).verdict, 'accepted');
  });
});

describe('The log', () => {
  const args = ['check', 'a.cpp', '--problem', 'blocks', '--input', 'one.in', '--json'];

  it('has each command and each fallback with --verbose, and leaves standard output alone', () => {
    const cwd = folderWith({ 'a.cpp': inCpp('one = std::popcount(1u);', '#include <bit>'), 'one.in': ONE_BOX });
    const { stdout, stderr } = cli([...args, '--verbose'], { cwd });
    assert.equal(JSON.parse(stdout).verdict, 'accepted');
    assert.match(
      stderr,
      /info\] Running: .*solution_\.cpp[^]*warn\] .*tried with -std=gnu\+\+2b[^]*Running: .*solution_\.exe$/m,
    );
    assert.equal(cli(args, { cwd }).stderr, '');
  });

  it('has the stack of a bug, and the report says where to find it', () => {
    const cwd = folderWith({
      'a.cpp': inCpp(),
      'one.in': ONE_BOX,
      'bug.cjs': 'require("fs").statfsSync = function planted() { null.x; };',
    });
    const env = { ...process.env, NODE_OPTIONS: '--require ./bug.cjs' };
    assert.match(cli(args, { cwd, env }).stderr, /did not expect: Cannot read[^]*--verbose/);
    assert.match(cli([...args, '--verbose'], { cwd, env }).stderr, /error\] TypeError: .*\n +at .*planted/);
  });
});
