// What `npm run test:windows` checks. Most programs get one input, since a run under emulation takes seconds.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const ONE_BOX = '1\n1\n1\n';
const solution = (name) => readFileSync(`test/solutions/${name}`, 'utf8');
const inCpp = (line) =>
  `#include <cstdio>\n#include <cstdlib>\nint a[4][4], one;\nint main() { scanf("%d", &one);\n${line}\nputs("Case 1: 1"); }`;
const onLine = (line) => (report) => assert.equal(report.location.line, line);

const DOUBLING = `import sys
n = int(open(sys.argv[1]).read())
print(n, flush=True)
sys.exit(0 if sys.stdin.readline().split() == [str(2 * n)] else "not twice")`;
const interactive = { problem: { 'a.interactor.py': DOUBLING }, input: '21' };
const answering = (body) => `#include <stdio.h>\nint main() { int n; scanf("%d", &n); ${body} return 0; }`;

export const CHECKS = [
  {
    name: 'a right solution in a folder with spaces and Chinese, by the compiler of Dev-C++',
    file: '我的 练习\\解 答.cpp',
    source: solution('blocks/accepted/textbook.cpp'),
    input: '[1,2,2,2,2,3,3,3,1]',
    verdict: 'accepted',
    more: ({ remarks }) => assert.match(remarks[0], /libraries are missing/),
  },
  {
    name: 'a temporary folder with a Chinese name',
    file: 'a.cpp',
    source: inCpp('a[0][3 + one] = 1;'),
    input: ONE_BOX,
    temp: '张三',
    verdict: 'undefined-behavior',
    more: ({ location, peakKb }) => assert.ok(location.line === 5 && peakKb !== null),
  },
  {
    name: 'a compiler in a folder that is open to all users',
    file: 'a.c',
    source: '',
    input: ONE_BOX,
    planted: 'C:\\mingw64\\bin\\cc-elsewhere.exe',
    toolchains: () => ({ c: { compiler: 'cc-elsewhere' } }),
    verdict: 'inconclusive',
    more: ({ notes }) => assert.match(notes[0], /mingw64.* was found, but not run/),
  },
  {
    name: 'a wrong solution, shrunk',
    file: 'a.c',
    source: solution('blocks/wrong-answer/prints-one.c'),
    input: '[1,2,2,1]',
    verdict: 'wrong-answer',
    more: ({ counterexample }) => assert.equal(counterexample.input, '1\n2\n1 1\n'),
  },
  {
    name: 'a crash',
    file: 'a.cpp',
    source: inCpp('if (one) abort();'),
    input: ONE_BOX,
    verdict: 'runtime-error',
    more: ({ notes }) => assert.match(notes[0], /aborted/),
  },
  {
    name: 'an index out of range',
    file: '练习\\a.cpp',
    source: inCpp('a[0][3 + one] = 1;'),
    input: ONE_BOX,
    verdict: 'undefined-behavior',
    more: ({ location }) => assert.deepEqual(location, { file: 'c:\\work\\练习\\a.cpp', line: 5 }),
  },
  {
    name: 'a hang',
    file: 'a.c',
    source: 'int main(void) { for (;;) {} }',
    input: ONE_BOX,
    flags: ['--time-limit', '3'],
    verdict: 'time-limit',
  },
  {
    name: 'a compile error, with one typo in C++14',
    file: 'a.cpp',
    source: inCpp('auto twice = [](auto x) { return x + x; }; twice(oen);'),
    input: ONE_BOX,
    verdict: 'compile-error',
    more: ({ compilerLog }) => assert.deepEqual(compilerLog.match(/error: \S+/g), ["error: 'oen'"]),
  },
  {
    name: 'C without return 0, by a compiler given by its full path',
    file: 'a.c',
    source: '#include <stdio.h>\nint main() { printf("Case 1: %d\\n", 1); }',
    input: ONE_BOX,
    toolchains: (folder) => ({ c: { compiler: `${folder}\\gcc.exe` } }),
    verdict: 'accepted',
  },
  {
    name: 'system("pause")',
    file: 'a.cpp',
    source: inCpp('system("pause");'),
    input: ONE_BOX,
    verdict: 'wrong-answer',
    more: ({ warnings }) => assert.match(warnings[0].text, /system\("pause"\)/),
  },
  { name: 'Python', file: 'a.py', source: 'input()\nprint("Case 1: 1")', input: ONE_BOX, verdict: 'accepted' },
  {
    name: 'Python that crashes',
    file: '练习\\a.py',
    source: 'a = []\nprint(a[0])',
    input: ONE_BOX,
    verdict: 'runtime-error',
    more: onLine(2),
  },
  {
    name: 'Python, with many runs to one start',
    file: 'a.py',
    source: `import os
log = open("C:/work/runs.txt", "a"); print(os.getpid(), file=log); log.close()
n = int(input())
print("答案", n if n != 30 else 0)`,
    problem: { 'a.format': 'time 30 s\nn: 1..30', 'a.brute.py': 'print("答案", input())' },
    flags: ['--seed', '1'],
    verdict: 'wrong-answer',
    more({ counterexample }, read) {
      assert.deepEqual([counterexample.input, counterexample.actual.trim()], ['30\n', '答案 0']);
      const processes = read('C:\\work\\runs.txt').trim().split(/\s+/);
      assert.ok(new Set(processes).size < processes.length / 2, processes.join(' '));
    },
  },
  {
    name: 'a LeetCode solution in C',
    file: 'a.c',
    source: solution('remove-boxes/accepted/no-includes.c'),
    input: '[1,2,1]',
    verdict: 'accepted',
  },
  {
    name: 'an interactive problem',
    ...interactive,
    file: 'a.c',
    source: answering('printf("%d\\n", 2 * n);'),
    verdict: 'accepted',
  },
  {
    name: 'an interactive problem without the meter, rejected',
    ...interactive,
    file: 'a.py',
    source: 'print(input(), flush=True)\ninput()',
    toolchains: () => ({ c: { compiler: 'none' }, cpp: { compiler: 'none' } }),
    verdict: 'wrong-answer',
    more: ({ cpuMs, counterexample }) =>
      assert.deepEqual([cpuMs, counterexample.dialogue.map(({ text }) => text)], [null, ['21', '21']]),
  },
  {
    name: 'an interactive problem, with no flush',
    ...interactive,
    file: 'a.c',
    source: answering('setvbuf(stdout, 0, _IOFBF, 999); printf("%d\\n", 2 * n); scanf("%d", &n);'),
    verdict: 'time-limit',
    more: ({ notes }) => assert.match(notes[0], /probably not flushed/),
  },
];
