import assert from 'node:assert/strict';
import { crashSentence } from '../../src/judge/diagnosis/diagnose';
import { habitsIn } from '../../src/judge/diagnosis/habits';
import { lackInRun } from '../../src/judge/diagnosis/lacks';
import { problemOfSolution } from '../../src/problems/recognize';
import { problemById } from '../../src/problems/registry';
import { groupKbFromPs, kbFromTasklist } from '../../src/runner/memory-watch';
import {
  aliasPath,
  commandLineWord,
  linkerFlags,
  pythonNames,
  stubTest,
  tempVariables,
  usualCacheFolder,
  usualCompilerFolders,
} from '../../src/runner/platforms';
import { languageOf, toolchainsWith } from '../../src/runner/toolchains';
import { withUserPaths } from '../../src/runner/user-paths';

const onEach = (decide) => ['linux', 'darwin', 'win32'].map(decide);

describe('Linux, macOS and Windows', () => {
  it('each get a large stack, and their own name for Python', () => {
    assert.deepEqual(onEach(linkerFlags), [
      [],
      ['-Wl,-stack_size,0x10000000'],
      ['-static', '-Bstartup/', '-Wl,--stack,268435456'],
    ]);
    assert.deepEqual(
      onEach((platform) => pythonNames(platform).split('|')[0]),
      ['python3', 'python3', 'py'],
    );
  });

  it('have compilers off the PATH only on Windows, where some folders are open to all users', () => {
    const [linux, macOS, windows] = onEach((platform) => usualCompilerFolders(platform, { SystemDrive: 'E:' }));
    assert.deepEqual([linux, macOS].flatMap(Object.values).flat(), []);
    assert.ok(windows.guarded.includes('E:\\Program Files (x86)\\Dev-Cpp\\MinGW64\\bin'));
    assert.ok(windows.guarded.every((folder) => folder.startsWith('E:\\Program Files')));
    for (const folder of ['E:\\mingw64\\bin', 'D:\\msys64\\ucrt64\\bin', 'D:\\Program Files\\CodeBlocks\\MinGW\\bin'])
      assert.ok(windows.shared.includes(folder), folder);
  });

  it('give programs a temporary folder of their own, but for macOS', () =>
    assert.deepEqual(
      onEach((platform) => tempVariables(platform, '/run').TMPDIR),
      ['/run', undefined, '/run'],
    ));

  it('have stubs only on macOS, and aliases only on Windows', () => {
    assert.deepEqual(
      onEach((platform) => stubTest(platform, '/usr/bin/g++')),
      [undefined, ['/usr/bin/xcode-select', '-p'], undefined],
    );
    assert.deepEqual(
      ['/usr/bin/javac', '/opt/homebrew/bin/g++'].map((path) => stubTest('darwin', path)),
      [['/usr/libexec/java_home'], undefined],
    );
    assert.deepEqual(
      onEach((platform) => aliasPath(platform, { LOCALAPPDATA: 'C:\\L' }, 'python')),
      [undefined, undefined, 'C:\\L\\Microsoft\\WindowsApps\\python.exe'],
    );
  });

  it('need arguments quoted only on Windows', () => {
    assert.deepEqual(
      onEach((platform) => commandLineWord(platform, 'a b\\"c\\d\\')),
      ['a b\\"c\\d\\', 'a b\\"c\\d\\', '"a b\\\\\\"c\\d\\\\"'],
    );
  });

  it('keep the cache in their usual places', () =>
    assert.deepEqual(
      onEach((platform) => usualCacheFolder(platform, { LOCALAPPDATA: 'C:\\L', XDG_CACHE_HOME: 'relative' }, '/me')),
      ['/me/.cache/blocks-judge', '/me/Library/Caches/blocks-judge', '\\me\\AppData\\Local\\blocks-judge'],
    ));

  it('read exit codes in their own ways', () => {
    assert.deepEqual(
      onEach((platform) => /aborted/.test(crashSentence({ signal: null, code: 3 }, platform))),
      [false, false, true],
    );
    assert.match(crashSentence({ signal: null, code: 0xc000001d }, 'win32'), /without a return/);
    assert.match(crashSentence({ signal: null, code: 0xc0000374 }, 'win32'), /damaged memory/);
    assert.match(lackInRun({ code: 0xc0000135 }), /DLL/);
  });

  it('report memory in their own ways', () => {
    assert.deepEqual(
      ['"a.exe","7","Console","1","1,234,567 K"\r\n', '信息: 没有运行的任务'].map(kbFromTasklist),
      [1234567, 0],
    );
    assert.equal(groupKbFromPs('  7  100\n  8  5\n  7  20\n', 7), 120);
  });

  it("have their build paths turned into the user's", () => {
    const mapped = (text, folder) =>
      withUserPaths(
        text,
        [folder],
        [
          { name: 'solution_.js', path: 'MINE' },
          { name: 'lib/b.js', path: 'OTHER' },
          { name: '../c d.js', path: 'ABOVE' },
        ],
      );
    assert.equal(mapped('at f (/private/tmp/b-1/solution_.js:2:1)', '/private/tmp/b-1'), 'at f (MINE:2:1)');
    assert.equal(
      mapped('at file:///C:/T/b-1/solution_.js:2 at C:\\T\\b-1\\lib\\b.js:3', 'C:\\T\\b-1'),
      'at MINE:2 at OTHER:3',
    );
    assert.equal(mapped('C:\\A B\\c d.js:1 ./../c d.js:2', 'C:\\A B\\_'), 'ABOVE:1 ABOVE:2');
    assert.equal(mapped('lib/x/../b.js:1 /usr/lib/b.js:2', '/tmp/b-1'), 'OTHER:1 /usr/lib/b.js:2');
  });
});

describe('Old habits', () => {
  const linesOf = (text, machine, language = 'cpp') =>
    habitsIn({ language, files: [{ path: 'a', text }] }, machine).map(({ line }) => line);
  const onMachines = (text, language) =>
    [
      { platform: 'linux', arch: 'x64' },
      { platform: 'darwin', arch: 'arm64' },
      { platform: 'win32', arch: 'x64' },
    ].map((machine) => linesOf(text, machine, language).length);

  for (const [code, counts, language] of [
    ['__int64 a;', [1, 1, 0]],
    ['typedef long long __int64;', [0, 0, 0]],
    ['printf("%I64d", a);', [1, 1, 0]],
    ['#ifdef _WIN32\nprintf("%I64d", a);\n#endif', [0, 0, 0]],
    ['void main() {}', [1, 1, 1]],
    ['#include <conio.h>', [1, 1, 1]],
    ['system("PAUSE");', [1, 1, 1]],
    ['// system("pause");', [0, 0, 0]],
    ['scanf_s("%d", &n);', [1, 1, 0]],
    ['#include "stdafx.h"', [1, 1, 1]],
    ['fs.readFileSync("/dev/stdin")', [0, 0, 1], 'javascript'],
    ['#ifndef LOCAL\nfreopen("a", "r", stdin);\n#endif', [1, 1, 1]],
    ['#define LOCAL\n#if defined(LOCAL)\nfreopen("a", "r", stdin);\n#endif', [1, 1, 1]],
    ['#ifdef ONLINE_JUDGE\n#else\nfreopen("a", "r", stdin);\n#endif', [0, 0, 0]],
    ['#if A && B\n#else\nfreopen("a", "r", stdin);\n#endif', [0, 0, 0]],
  ]) {
    it(`${JSON.stringify(code)} is named on ${counts.join()} of Linux, macOS on Arm and Windows`, () =>
      assert.deepEqual(onMachines(code, language), counts));
  }
});

describe("A solution's problem", () => {
  const idOf = (name, source = '', chosen) =>
    problemOfSolution(`/a/${name}`, source, chosen && problemById(chosen))?.id;

  it('is known from an ordinary file name', () => {
    const names = {
      blocks: ['1390.cpp', 'POJ1390_v2.cpp', 'UVa10559.cpp', 'my-blocks.py', '方块消除.cpp'],
      'color-squares': ['hdu2977.cpp', '2977.java', 'ColorSquares.java', 'color-squares.c'],
      'remove-boxes': ['546. Remove Boxes.py', 'RemoveBoxes.java', '546.移除盒子.cpp'],
      undefined: ['a.cpp', '1390A.cpp', 'P1390.cpp', 'cf546.cpp', '13900.cpp', 'roadblocks.cpp'],
    };
    for (const [id, files] of Object.entries(names))
      for (const name of files) assert.equal(String(idOf(name)), id, name);
  });

  it("is LeetCode's if it defines the function and reads no judge input", () => {
    const definition = 'int removeBoxes(vector<int>& a) { return 1; }';
    assert.deepEqual(
      [idOf('a.cpp', definition), idOf('a.cpp', definition, 'blocks'), idOf('a.cpp', definition, 'color-squares')],
      ['remove-boxes', 'remove-boxes', 'color-squares'],
    );
    for (const source of [
      `${definition} int main() { cin >> t; }`,
      `// ${definition}`,
      'def remove_boxes(a): pass\nt = int(input())',
    ])
      assert.equal(idOf('a.cpp', source, 'blocks'), 'blocks', source);
  });

  it('is in C++ if the file ends in a capital C', () =>
    assert.deepEqual(
      ['a.C', 'a.c', 'a.CPP'].map((name) => languageOf(name, toolchainsWith())),
      ['cpp', 'c', 'cpp'],
    ));
});
