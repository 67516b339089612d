// From a failure to its line.
import assert from 'node:assert/strict';
import { basename, join } from 'node:path';
import { encode } from '../../src/core/decode';
import { diagnoseSanitized } from '../../src/judge/diagnosis/diagnose';
import { sanitizerFinding } from '../../src/judge/diagnosis/sanitizer';
import { TOOL_BOUNDS } from '../../src/runner/launch';
import { readSaved } from '../../src/runner/sources';
import { toolchainsWith } from '../../src/runner/toolchains';
import { withProgramBuilder } from '../../src/runner/program-builder';
import { cli } from '../support/cli';
import { folderWith } from '../support/files';
import { onLinux, onPosix } from '../support/platforms';
import { ONE_BOX, checkOn, withStandInCompiler } from '../support/programs';

const inCpp = (line, header = 'stdint.h') =>
  `#include <cstdio>\n#include <${header}>\nint a[4][4], one; int main() { scanf("%d", &one);\n${line}\nputs("Case 1: 1"); }`;
const placeOf = ({ location }) => location && `${basename(location.file)}:${location.line}`;
const NO_LIBRARIES = 'case "$*" in *-fsanitize*" -c") ;; *-fsanitize*) echo "ld: cannot find -lasan"; exit 1;; esac';

describe('The faulty line', () => {
  for (const [name, source, exception] of [
    ['a.py', 'import helper\nhelper.f([])', /IndexError/],
    [
      'b.py',
      'import threading\nthreading.Thread(target=lambda: 1 // 0).start()\nprint("Case 1: 1")',
      /ZeroDivisionError/,
    ],
    [
      'a.java',
      'public class Main { public static void main(String[] a) {\nInteger.parseInt("x"); } }',
      /NumberFormatException/,
    ],
    [
      'b.java',
      'public class Main { static void f() {\nf(); } public static void main(String[] a) { f(); } }',
      /StackOverflowError/,
    ],
    ['a.js', 'function f(a) {\nreturn a[0].x; }\nf([]);', /TypeError/],
    ['a.mjs', 'function f() {\nreturn f() + 1; }\nf();', /RangeError/],
    ['a.go', 'package main\nfunc f(a []int) int { return a[3] }\nfunc main() { f(nil) }', /index out of range \[3\]/],
    ['a.rs', 'fn main() { let a: Vec<i32> = vec![];\nprintln!("{}", a[3]); }', /index out of bounds/],
  ]) {
    it(`is the innermost of the user's own in ${name}`, () => {
      const report = checkOn(ONE_BOX, { [name]: source, 'helper.py': 'def f(a):\n    return a[0]' });
      assert.deepEqual(
        [report.verdict, placeOf(report)],
        ['runtime-error', `${name === 'a.py' ? 'helper.py' : name}:2`],
      );
      assert.match(report.notes.split('\n')[0], exception);
      assert.ok(report.stderr.split('\n').length < 40 && !report.stderr.includes('blocks-judge-'), report.stderr);
    });
  }

  it('is still found after a flood of debug output', () => {
    const report = checkOn(ONE_BOX, {
      'a.py': 'import sys\nfor i in range(99999): print(i, "debug", file=sys.stderr)\n[][0]',
    });
    assert.equal(placeOf(report), 'a.py:3');
  });

  for (const [line, sentence, header] of [
    ['a[0][3 + one] = 1;', /^Index 4 is outside an array of 4/],
    ['a[0][0] = 2147483647 + one;', /^2147483647 \+ 1 overflows|^1 \+ 2147483647 overflows/],
    ['volatile int *p = new int[3]; p[2 + one] = 1;', /^The program reads or writes outside an array/],
    ['std::vector<int> v(1); v.reserve(9); v[one] = 1;', /^An index is outside its vector/, 'vector'],
  ]) {
    // MinGW has no sanitizer libraries.
    onPosix(it)(`is named for a right answer with ${line}`, () => {
      const report = checkOn(ONE_BOX, { 'a.cpp': inCpp(line, header) });
      assert.deepEqual([report.verdict, report.status, placeOf(report)], ['undefined-behavior', 1, 'a.cpp:4']);
      assert.match(report.notes, sentence);
    });
  }

  it('is not made up for the harmless habits of contest code', () => {
    const habits =
      'int unused; new int[9]; a[0][0] = one << 31; std::vector<int> v; char s[9]; scanf("%s", &s); for (int i = 0; i < v.size(); i++) printf("%d", v.size()); long w = 0; if (!one) printf("%lld", w);';
    const { verdict, warnings } = checkOn(ONE_BOX, { 'a.cpp': inCpp(habits, 'vector') });
    assert.deepEqual([verdict, warnings], ['accepted', []]);
  });

  onPosix(it)('is found without the sanitizer libraries, and the report says what was not looked for', () => {
    const flags = withStandInCompiler(NO_LIBRARIES);
    const report = checkOn(ONE_BOX, { 'a.cpp': inCpp('a[0][3 + one] = 1;') }, flags);
    assert.deepEqual([report.verdict, placeOf(report)], ['undefined-behavior', 'a.cpp:4']);
    assert.match(report.notes, /^Index 4 is outside an array of 4/);
    assert.match(checkOn(ONE_BOX, { 'a.cpp': inCpp('') }, flags).remarks[0], /libraries are missing/);
  });

  onPosix(it)('is said not to have been looked for where the compiler has no checks', () => {
    const { verdict, remarks } = checkOn(
      ONE_BOX,
      { 'a.cpp': inCpp('') },
      withStandInCompiler('case "$*" in *-fsanitize*) echo no; exit 1;; esac'),
    );
    assert.equal(verdict, 'accepted');
    assert.match(remarks[0], /was not looked for/);
  });

  onPosix(it)('does not hold up a wrong answer while the sanitized copy builds', () => {
    const flags = withStandInCompiler('case "$*" in *-fsanitize*) sleep 9999;; esac');
    assert.equal(checkOn('1\n2\n1 1\n', { 'a.cpp': inCpp('') }, flags).verdict, 'wrong-answer');
  });
});

onLinux(describe)('A misused container', () => {
  const MISUSES = [
    ['numbers[one] = 1;', 'container'],
    ['one = numbers[one + 2];', 'container'],
    ['pair[one + one] = 1;', 'container'],
    ["word[one + one] = 'a';", 'container'],
    ['numbers.clear(); one = numbers.back();', 'empty'],
    ['numbers.clear(); numbers.pop_back();', 'empty'],
    ['word.clear(); one = word.front();', 'empty'],
  ];
  const opening = `#include <array>
#include <cstdio>
#include <string>
#include <vector>
int one = 1;
int main() {
  std::vector<int> numbers(1); numbers.reserve(9); std::array<int, 2> pair; std::string word = "a";
  switch (getchar() - '0') {`;
  const cases = MISUSES.map(([code], index) => `case ${index}: ${code} break;`);
  const source = [opening, ...cases, '} }'].join('\n');

  for (const [compiler, ...flags] of [['g++'], ['g++-11'], ['clang++-19', '-stdlib=libc++']]) {
    it(`is named with its line by ${[compiler, ...flags].join(' ')}`, async () => {
      const path = join(folderWith({ 'a.cpp': source }), 'a.cpp');
      const toolchains = toolchainsWith({ cpp: { compiler, compile: [...toolchainsWith().cpp.compile, ...flags] } });
      const { signal } = new AbortController();
      await withProgramBuilder({ toolchains, readSource: readSaved, signal }, async (builder) => {
        const build = await builder.build(path);
        const { program } = await build.sanitize();
        for (const [index, [code, kind]] of MISUSES.entries()) {
          const run = await program.run(encode(String(index)), TOOL_BOUNDS, signal);
          const finding = sanitizerFinding(run.stderr);
          assert.deepEqual(
            [finding?.kind, finding?.isCertain, diagnoseSanitized(run, build.files)?.location?.line],
            [kind, true, opening.split('\n').length + 1 + index],
            `${code}\n${run.stderr}`,
          );
        }
      });
    });
  }
});

describe('Warnings', () => {
  it('name a wrong format, with any verdict', () => {
    const { verdict, warnings } = checkOn(ONE_BOX, {
      'a.cpp': inCpp('long long big = 0; if (!one) scanf("%d", &big);'),
    });
    assert.deepEqual([verdict, warnings.map(({ line }) => line)], ['accepted', [4]]);
  });

  it('lead the report where a variable has no value', () => {
    const { stdout } = cli([
      'check',
      'test/fixtures/programs/uninitialized.cpp',
      '--problem',
      'blocks',
      '--budget',
      '1',
    ]);
    assert.match(stdout.split('\n')[1], /^Warning .*uninitialized\.cpp:11: "best" .* used before it is given a value/);
  });
});
