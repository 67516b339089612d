import assert from 'node:assert/strict';
import { DEBUGGERS } from '../../src/editor/debugging/debuggers';
import { renameSources } from '../../src/editor/debugging/source-paths';
import { harness } from '../../src/problems/remove-boxes/harness';
import { firstLineOf } from '../../src/setup/first-line';

describe('Where debugging starts', () => {
  const lineOf = (language, text, entry) => firstLineOf([{ path: 'a', text }], language, entry)?.line;

  for (const [language, text, line] of [
    ['cpp', '// int main() {\nsigned main()\r\n{\r\n  /* a */\r\n  f();\r\n}', 5],
    ['cpp', 'auto main() -> int { f(); }\n#ifndef ONLINE_JUDGE\nint main() {\ng(); }\n#endif', 1],
    ['c', '#define START main\nint START() { f(); }', undefined],
    ['python', '#!/usr/bin/python\n"""A\nb"""\n\nimport sys', 5],
    ['javascript', '#!/usr/bin/node\n"use strict";\nfunction f(\n) {\n  g("}");\n}\nf();', 7],
  ])
    it(`is ${line ?? 'not known'} in ${JSON.stringify(text)}`, () => assert.equal(lineOf(language, text), line));

  for (const [language, text] of [
    [
      'cpp',
      'int removeBoxes(vector<int> &b) {\nreturn removeBoxes(b, 0); }\nint removeBoxes(vector<int> &b, int l) {\nf(); }',
    ],
    ['python', 'def remove_boxes(b: List[int]) -> int:  # c\n  return 1'],
    ['javascript', 'const removeBoxes = b =>\n  f(b);\nif (removeBoxes([1])) {\ng(); }'],
  ])
    it(`is in the function that the harness calls, in ${language}`, () =>
      assert.equal(lineOf(language, text, harness(language, text).entry), 2));
});

describe('Talking to a debugger', () => {
  it('gives the C/C++ extension the GDB that was found, and needs none on macOS', () => {
    const [{ settings }] = DEBUGGERS.native;
    assert.equal(settings({ env: {}, gdb: 'C:\\gdb.exe' }, 'win32').miDebuggerPath, 'C:\\gdb.exe');
    assert.equal(settings({ env: {} }, 'win32'), undefined);
    assert.equal(settings({ env: {} }, 'darwin').MIMode, 'lldb');
  });

  it('knows a copy by a path with a detour, and leaves other files alone', () => {
    const frames = [{ source: { path: '/b/x/.././c.h' } }, { source: { path: '/b/c.hpp' } }, { source: null }];
    renameSources({ body: { frames } }, [['/b/c.h', '/库/d.h']]);
    assert.deepEqual(
      frames.map(({ source }) => source),
      [{ path: '/库/d.h', name: 'd.h' }, { path: '/b/c.hpp' }, null],
    );
  });
});
