import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CLI, check, cli } from '../support/cli';
import { folderWith, processesMentioning, solutionText } from '../support/files';
import { inTestAll, onPosix } from '../support/platforms';
import { ANSWER, ONE_BOX, checkOn, inC, withStandInCompiler } from '../support/programs';
import { eventually } from '../support/waiting';

const NEAREST = resolve('test/solutions/blocks/wrong-answer/nearest-run-only.cpp');

describe('blocks-judge check', () => {
  for (const [behavior, body, verdict, notes] of [
    ['sleeps and ignores SIGTERM', 'signal(SIGTERM, SIG_IGN); sleep(600);', 'time-limit', /waiting for something/],
    ['spins', 'for (volatile int i = 0;;) i = 1;', 'time-limit', /within 0.5 s/],
    ['leaves a child', `${ANSWER} if (fork() == 0) sleep(600);`, 'accepted'],
    ['floods standard error', `for (int i = 0; i < 3000; i++) fprintf(stderr, "%9999d", i); ${ANSWER}`, 'accepted'],
    ['prints without end', 'for (;;) puts("more");', 'output-limit'],
    [
      'grows without end',
      'for (;;) { volatile char *p = malloc(1 << 24); for (int i = 0; i < 1 << 24; i += 4096) p[i] = 1; }',
      'memory-limit',
    ],
    ['reads to the end of its input', `while (getchar() != EOF) {} ${ANSWER}`, 'accepted'],
    ['needs 30 MB of stack', `volatile char big[30 << 20]; big[0] = 1; ${ANSWER}`, 'accepted'],
    ['crashes', 'raise(SIGSEGV);', 'runtime-error', /bad memory access/],
    ['returns 3', `${ANSWER} exit(3);`, 'runtime-error', /code 3/],
    ['claims too much', 'puts("Case 1: 2");', 'wrong-answer', /better than any play can reach/],
    [
      'answers differently each time',
      'printf("Case 1: %d\\n", getpid());',
      'wrong-answer',
      /differently on the same input/,
    ],
  ]) {
    (/fork|SIG/.test(body) ? onPosix(it) : it)(`gives ${verdict} to a program that ${behavior}`, () => {
      const report = checkOn(ONE_BOX, { 'a.c': inC(body) }, verdict === 'time-limit' ? ['--time-limit', '0.5'] : []);
      assert.equal(report.verdict, verdict);
      if (notes) assert.match(report.notes, notes);
    });
  }

  it('shows standard error after a crash', () => {
    assert.equal(checkOn(ONE_BOX, { 'a.c': inC('fputs("so far", stderr); abort();') }).stderr, 'so far');
  });

  it('measures CPU time and memory', () => {
    const { cpuMs, peakKb } = checkOn(ONE_BOX, {
      'a.c': inC(`static volatile char big[20 << 20]; for (int i = 0; i < 20 << 20; i++) big[i] = 1; ${ANSWER}`),
    });
    assert.ok(cpuMs > 0 && peakKb > 20_000 && peakKb < 30_000, `${cpuMs} ms, ${peakKb} kB`);
  });

  it('says that nothing was measured when there is no C compiler', () => {
    const report = checkOn(ONE_BOX, { 'a.js': 'console.log("Case 1: 1")' }, [], { PATH: '' });
    assert.deepEqual([report.verdict, report.cpuMs, report.peakKb], ['accepted', null, null]);
  });

  for (const [kind, files] of Object.entries({
    'a header beside a file with an awkward name': {
      '我的 解;$x.cpp': '#include "答案.h"\nint main() { answer(); }',
      '答案.h': '#include <cstdio>\nvoid answer() { puts("Case 1: 1"); }',
    },
    'C++ that only an old standard takes': {
      'a.cpp':
        '#include <iostream>\n#include <string>\nusing namespace std;\nint size = 1;\nint main() { cout << "Case 1: " << size; }',
    },
    'C++20': { 'a.cpp': '#include <bit>\n#include <cstdio>\nint main() { printf("Case 1: %d", std::popcount(8u)); }' },
    'Java with a byte-order mark and main in its second class': {
      'a b.java':
        '\ufeff// public class Old 注释\nclass Box { }\nclass Runner { public static void main(String[] a) { System.out.println("Case 1: 1"); } }',
    },
    'Python in GBK, with a Chinese name': {
      'a.py': Buffer.from('# coding: gbk\n\xb4\xf0\xb0\xb8 = 1\nprint("Case 1:", \xb4\xf0\xb0\xb8)\n', 'latin1'),
    },
    'Python with a package in a subfolder': {
      'a.py': 'from lib.core import main\nmain()',
      'lib/__init__.py': '',
      'lib/core.py': 'from . import words\ndef main(): print(words.ANSWER)',
      'lib/words.py': 'ANSWER = "Case 1: 1"',
    },
    'Java with a package in a subfolder': {
      'Main.java': 'import io2.*;\npublic class Main { public static void main(String[] a) { Util.answer(); } }',
      'io2/Util.java':
        'package io2;\npublic class Util { public static void answer() { System.out.println("Case 1: 1"); } }',
    },
    'Java in its own package, beside a file that differs only in case': {
      'poj/a.java':
        'package poj;\npublic class Main { public static void main(String[] a) { System.out.println(Words.ANSWER); } }',
      'poj/Words.java': 'package poj;\nclass Words { static String ANSWER = "Case 1: 1"; }',
      'poj/main.java': 'oops',
    },
    'C++ in a .C file': { 'a.C': '#include <iostream>\nint main() { std::cout << "Case 1: 1"; }' },
    'Python in GBK, with a module': {
      'a.py': Buffer.from('# coding: gbk\n# \xd7\xa2\xca\xcd\xb0\xa1\nimport helper\n', 'latin1'),
      'helper.py': 'print("Case 1: 1")',
    },
  })) {
    it(`builds ${kind}`, () => {
      const report = checkOn(ONE_BOX, files);
      assert.equal(report.verdict, 'accepted', JSON.stringify(report));
    });
  }

  onPosix(it)('shows only the true error of modern C++ where the compiler defaults to C++98', () => {
    const oldDefault = withStandInCompiler(
      'case "$*" in *-std=*2a*) echo "error: unrecognized command line option \'-std=gnu++2a\'"; exit 1;; *-std=*|*"-x c"*) ;; *) set -- -std=gnu++98 "$@";; esac',
    );
    const source = (word) =>
      `#include <cstdio>\nint main() { auto f = [](auto x) { return x; }; int one = 1; printf("Case 1: %d", f(${word})); }`;
    assert.equal(checkOn(ONE_BOX, { 'a.cpp': source('one') }, oldDefault).verdict, 'accepted');
    assert.equal(checkOn(ONE_BOX, { 'a.cpp': source('oen') }, oldDefault).compilerLog.match(/error:/g).length, 1);
  });

  onPosix(it)('names the line in a temporary folder that is behind a link', () => {
    const link = join(folderWith(), 'link');
    symlinkSync(folderWith(), link);
    assert.match(checkOn(ONE_BOX, { 'a.js': 'null.x' }, [], { TMPDIR: link }).location.file, /^\/.*练习.*\/a\.js$/);
  });

  inTestAll(it)('names an active freopen, and system("pause") even where it does no harm', () => {
    const hintOf = (name) =>
      check(`test/fixtures/programs/${name}`, 'blocks', [
        '--input',
        'media/samples/sample.blocks.in',
        '--time-limit',
        '1',
      ]).warnings[0].text;
    assert.match(hintOf('freopen-unless-local.cpp'), /freopen is active/);
    assert.match(hintOf('windows-pause.cpp'), /system\("pause"\)/);
  });

  it('supplies bits/stdc++.h where the compiler has none', () => {
    const toolchains = JSON.stringify({
      cpp: { compile: ['g++', '-include', 'include/bits/stdc++.h', '{source}', '-o', '{output}'] },
    });
    const files = {
      'a.cpp': 'int main() { std::cout << "Case 1: " << std::set<int>{7}.size(); }',
      'tools.json': toolchains,
    };
    assert.equal(checkOn(ONE_BOX, files, ['--toolchains', 'tools.json']).verdict, 'accepted');
  });

  for (const [name, source] of Object.entries({
    'a.cpp': '\nint main() { oops; }',
    'a.java': '\npublic class Main { int x = oops; }',
    'a.py': '\ndef oops(:',
    'a.js': '\nlet = = 1',
    'a.go': 'package main\nfunc main() { oops() }',
    'a.rs': '\nfn main() { oops(); }',
  })) {
    it(`places a compile error on its line of ${name}`, () => {
      const { verdict, location } = checkOn(ONE_BOX, { [name]: source });
      const { file: path, line } = location;
      assert.deepEqual([verdict, line], ['compile-error', 2]);
      assert.match(path, new RegExp(`练习.*[\\\\/]${name}$`));
    });
  }

  onPosix(it)('runs a ready executable, and a language that the user adds', () => {
    const folder = folderWith({ 'a.c': inC(ANSWER), 'one.in': ONE_BOX });
    execFileSync('gcc', ['a.c', '-o', 'ready'], { cwd: folder });
    assert.equal(check('ready', 'blocks', ['--input', 'one.in'], { cwd: folder }).verdict, 'accepted');
    const files = {
      'a.sh': 'echo Case 1: 1',
      'tools.json': '{ "shell": { "extensions": [".sh"], "run": ["sh", "{source}"] } }',
    };
    assert.equal(checkOn(ONE_BOX, files, ['--toolchains', 'tools.json']).verdict, 'accepted');
  });

  it('names a missing compiler and its setting, with status 2', () => {
    const { status, stderr } = cli(['check', NEAREST, '--problem', 'blocks'], { env: { PATH: '' } });
    assert.equal(status, 2);
    assert.match(stderr, /Could not find g\+\+.*blocksJudge\.toolchains/);
  });

  it("shrinks the user's pasted input, and warns first if it breaks the limits", () => {
    const input = join(folderWith(), 'mine.in');
    writeFileSync(input, `boxes = [${'4,4,9,9,4,9,9,4,4,4,9,9,9,9,4,500,'.repeat(3)}1]`);
    const { stdout, stderr } = cli(['check', NEAREST, '--problem', 'blocks', '--input', input]);
    assert.match(stderr, /warning: LeetCode allows colors/);
    assert.match(stdout, /^Wrong Answer\n[\s\S]*--- Input ---\n1\n7\n[\s\S]*--- Optimal moves ---/);
  });

  it('judges Color Squares time on a modest file, however long the input is', () => {
    const slowPerCase = inC(`int i = 0, wb, rest;
      while (scanf("%d %*d %*d %*d %d", &wb, &rest) == 2) { usleep(60000); printf("Case %d: 1\\n", ++i); }`);
    const cwd = folderWith({ 'a.c': slowPerCase, 'many.in': `${'1 1 1 1 1\n'.repeat(40)}0\n` });
    const { verdict, correct } = check('a.c', 'color-squares', ['--input', 'many.in'], { cwd });
    assert.deepEqual([verdict, correct], ['accepted', 40]);
  });

  it('does not blame a right program for illegal input', () => {
    const right = solutionText('blocks/wrong-answer/nearest-run-only.cpp').replace('break;', '');
    const guard =
      '#include <cstdio>\n#include <cstdlib>\nstruct Guard { Guard() { for (int x; scanf("%d", &x) == 1; ) if (x > 200) abort(); rewind(stdin); } } guard;\n';
    const folder = folderWith({ 'big.in': '1\n3\n70000 1 70000\n', 'a.cpp': guard + right });
    const { status, stderr } = cli(['check', 'a.cpp', '--problem', 'blocks', '--input', 'big.in'], { cwd: folder });
    assert.equal(status, 2);
    assert.match(stderr, /does not show that the solution is wrong/);
  });

  it('makes white space visible in a presentation error, and prints the seed', () => {
    const { stdout } = cli([
      'check',
      'test/solutions/blocks/presentation-error/no-space.cpp',
      '--problem',
      'blocks',
      '--seed',
      '42',
    ]);
    assert.match(stdout, /Case·1:·1↵[\s\S]*Case·1:1↵[\s\S]*Seed: 42/);
  });

  for (const signal of ['SIGINT', 'SIGKILL']) {
    onPosix(it)(`leaves no program running after ${signal}`, async () => {
      const temp = folderWith();
      const options = { cwd: folderWith({ 'a.c': inC('fork(); sleep(600);') }), env: { ...process.env, TMPDIR: temp } };
      const child = spawn(
        process.execPath,
        [CLI, 'check', 'a.c', '--problem', 'blocks', '--time-limit', '300'],
        options,
      );
      await eventually(() =>
        assert.equal(processesMentioning(temp).filter((line) => /^\S*\/solution_\.exe$/.test(line)).length, 2),
      );
      child.kill(signal);
      await once(child, 'exit');
      await eventually(() => assert.deepEqual(processesMentioning(temp), []));
      if (signal === 'SIGINT') assert.deepEqual(readdirSync(temp), []);
    });
  }
});
