import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import * as vscode from 'vscode';
import { closeEverything, command, openFile, replace, writeFile } from '../support/editor';
import { IS_LINUX, onLinux } from '../support/platforms';
import { eventually } from '../support/waiting';

const sweep = process.env.TEST_ALL && IS_LINUX ? it : () => undefined;
const settings = () => vscode.workspace.getConfiguration('blocksJudge');
/** After an edit, the old build's start is cancelled in favor of a new one. */
const restart = () =>
  vscode.commands
    .executeCommand('workbench.action.debug.restart')
    .then(undefined, ({ message }) => assert.equal(message, 'Canceled'));

describe('Debugging', () => {
  const live = new Map();
  let [stops, printed, folders, solution, count] = [[], '', new Set(), undefined, 0];
  let listeners;
  before(async () => {
    const python = vscode.extensions.getExtension('tests.debuggers').packageJSON.contributes.debuggers[0].runtime;
    await settings().update('toolchains', { python: { compiler: python } });
    await settings().update('timeBudget', 0.001);
    listeners = vscode.Disposable.from(
      vscode.debug.onDidTerminateDebugSession(({ id }) => live.delete(id)),
      vscode.debug.registerDebugAdapterTrackerFactory('*', {
        createDebugAdapterTracker(session) {
          live.set(session.id, session);
          if (!session.parentSession) folders.add(session.configuration.cwd);
          return {
            onDidSendMessage({ event, body }) {
              if (event === 'stopped') stops.push({ session, threadId: body.threadId });
              if (event === 'output' && /^std/.test(body.category)) printed += body.output;
            },
          };
        },
      }),
    );
  });
  after(async () => {
    listeners.dispose();
    for (const name of ['toolchains', 'timeBudget']) await settings().update(name, undefined);
  });
  afterEach(async () => {
    vscode.debug.removeBreakpoints(vscode.debug.breakpoints);
    if (live.size > 0) await vscode.debug.stopDebugging();
    await command('forgetSolution', solution.uri);
    await closeEverything();
    const used = [...folders];
    [stops, printed, folders] = [[], '', new Set()];
    await eventually(() => assert.deepEqual(used.filter(existsSync), []), 5000);
  });

  /** The first file is the solution. */
  async function open(files) {
    const [[name, text], ...others] = Object.entries(files).map(([file, content]) => [
      `调试 ${count}/${file}`,
      content,
    ]);
    count++;
    for (const other of others) await writeFile(...other);
    return (solution = await openFile(name, text));
  }
  const sibling = (name) => vscode.Uri.joinPath(solution.uri, '..', name);
  const breakAt = (name, line) =>
    vscode.debug.addBreakpoints([
      new vscode.SourceBreakpoint(new vscode.Location(sibling(name), new vscode.Position(line - 1, 0))),
    ]);

  /** Waits for the next stop, and gives a way to go on from it. */
  async function stopsAt(name, line) {
    const { session, threadId } = await eventually(() => stops.shift() ?? assert.fail(`no stop: ${printed}`), 20_000);
    const [frame] = (await session.customRequest('stackTrace', { threadId, levels: 1 })).stackFrames;
    // The server build gives an address.
    const { path } = vscode.Uri[frame.source.path.includes('://') ? 'parse' : 'file'](frame.source.path);
    assert.ok(!frame.source.sourceReference);
    assert.deepEqual([path, frame.line], [sibling(name).path, line]);
    await eventually(() => assert.equal(vscode.window.activeTextEditor.selection.active.line + 1, line), 5000);
    return {
      value: async (expression) =>
        (await session.customRequest('evaluate', { expression, frameId: frame.id, context: 'watch' })).result,
      resume: () => session.customRequest('continue', { threadId }),
    };
  }
  const ends = (output) =>
    eventually(() => {
      assert.deepEqual([live.size, stops.length], [0, 0]);
      assert.match(printed, output);
    }, 20_000);

  onLinux(it)(
    'C++: stops in main, then at a breakpoint in a header, with a deep stack and nothing optimized',
    async () => {
      await open({
        'a.cpp':
          '#pragma GCC optimize("O3")\n#include <iostream>\n#include "库.h"\nint main()\n{\n  std::ios::sync_with_stdio(false);\n  int n;\n  std::cin >> n;\n  std::cout << twice(n) << " " << depth(3000000) << "\\n";\n}\n',
        '库.h':
          '#ifdef ONLINE_JUDGE\nint twice(int n) {\n  int sum = n + n;\n  return sum;\n}\nint depth(int n) { return n ? depth(n - 1) + 1 : 0; }\n#endif\n',
        'a.1.in': '21',
      });
      await replace(solution, 'int main', '// unsaved\nint main');
      await command('debug');
      const start = await stopsAt('a.cpp', 7);
      assert.ok(!solution.isDirty);
      await eventually(() => assert.deepEqual(vscode.debug.breakpoints, []));
      breakAt('库.h', 4);
      await eventually(async () =>
        assert.ok(
          (await vscode.debug.activeDebugSession.getDebugProtocolBreakpoint(vscode.debug.breakpoints[0])).verified,
        ),
      );
      await start.resume();
      const inHeader = await stopsAt('库.h', 4);
      assert.equal(await inHeader.value('sum'), '42');
      await inHeader.resume();
      await ends(/42 3000000/);
    },
  );

  it('Python: stops at the faulty line where it is now, and only for the input that it was found on', async () => {
    await open({
      'a.py': '# Divides.\nimport lib\nfor word in input().split():\n    print(lib.share(int(word)))\n',
      'lib.py': 'def share(n):\n    return 60 // n\n',
      'a.1.in': '4',
      'a.1.out': '15',
      'a.2.in': '5 0',
      'a.2.out': '12 0',
    });
    assert.equal((await command('check')).location.line, 2);
    const library = await vscode.workspace.openTextDocument(sibling('lib.py'));
    await replace(library, 'def', '\n\ndef');
    await command('debug', solution.uri, 2);
    assert.equal(await (await stopsAt('lib.py', 4)).value('n'), '5');
    // A second click takes the place of the first.
    await command('debug', solution.uri, 1);
    await (await stopsAt('a.py', 2)).resume();
    await ends(/^15$/m);
    assert.deepEqual(vscode.debug.breakpoints, []);
    assert.ok(!readdirSync(dirname(solution.uri.fsPath)).includes('__pycache__'));
  });

  it('JavaScript: stops once in a LeetCode function, and restarts with the edited source', async () => {
    await open({
      'a.js': '/** 546 */\nvar removeBoxes = function (boxes) {\n  // Wrong.\n  return boxes.length;\n};\n',
    });
    await command('debug');
    assert.equal(await (await stopsAt('a.js', 4)).value('boxes.length'), '9');
    await replace(solution, '  return boxes', '\n  return 100 + boxes');
    await restart();
    await (await stopsAt('a.js', 5)).resume();
    await ends(/109\s+103\s+101/);
  });

  it('gives an interactive solution what the interactor says to it', async () => {
    await open({
      'a.js':
        "require('readline').createInterface({ input: process.stdin }).on('line', (line) => {\n  console.log(2 * line);\n});\n",
      'a.interactor.py': 'import sys\nprint(int(open(sys.argv[1]).read()) + 1, flush=True)\nsys.exit(input() != "0")',
      'a.1.in': '20',
    });
    breakAt('a.js', 2);
    await command('debug');
    assert.equal(await (await stopsAt('a.js', 2)).value('line'), "'21'");
  });

  const LEETCODE = {
    'a.cpp': [
      'class Solution {\npublic:\n  int removeBoxes(vector<int>& boxes) {\n    return boxes.size();\n  }\n};\n',
      4,
    ],
    'a.c': ['\n\n\nint removeBoxes(int* boxes, int size) {\n  return size;\n}\n', 5],
    'a.py': [
      'class Solution:\n  def removeBoxes(self, boxes: List[int]) -> int:\n    """Doc."""\n    return len(boxes)\n',
      4,
    ],
    'a.mjs': ['const removeBoxes = (boxes) => {\n  return boxes.length;\n};\n', 2],
  };
  for (const [name, [text, line]] of Object.entries(LEETCODE))
    sweep(`stops in the LeetCode function of ${name}, and again after each Restart`, async () => {
      await open({ [name]: text });
      await command('debug');
      await stopsAt(name, line);
      await restart();
      await stopsAt(name, line);
      assert.equal(folders.size, 1);
      await replace(solution, '\n', '\n\n');
      await restart();
      await (await stopsAt(name, line + 1)).resume();
      await ends(/9\s+3\s+1/);
    });

  const READERS = [
    ['a.c', '#include <stdio.h>\nint main() { int n; scanf("%d", &n);\nprintf("%d", n * 2); }'],
    [
      'a.cpp',
      '#include <bits/stdc++.h>\nint n = [] { int n; std::cin >> n; return n; }(); int main() { auto f = []<class T>(T x) { return x; };\nstd::cout << std::bit_width(0u) + f(n) * 2; }',
    ],
    ['a.py', 'import sys\nn = int(sys.stdin.buffer.read())\nprint(n * 2)'],
    [
      'a.py',
      'import functools, sys; sys.setrecursionlimit(10**6); f = functools.cache(lambda n: n and f(n - 1))\nn = int(open(0).read()) + f(30000)\nprint(n * 2)',
    ],
    ['a.js', 'const fs = require("fs");\nconst n = fs.readFileSync("/dev/stdin", "utf8");\nconsole.log(n * 2);'],
    [
      'a.js',
      'const f = (n) => n && f(n - 1);\nrequire("readline").createInterface({ input: process.stdin }).on("line", (n) => {\nconsole.log(n * 2 + f(40000)); });',
    ],
    ['a.mjs', 'import { readFileSync } from "node:fs";\nconst n = readFileSync(0, "utf8");\nconsole.log(n * 2);'],
  ];
  for (const [index, [name, text]] of READERS.entries())
    sweep(`stops only at the user's breakpoint, and feeds reader ${index + 1}, in ${name}`, async () => {
      await open({ [name]: text, 'a.1.in': '21' });
      breakAt(name, 3);
      await command('debug');
      const stop = await stopsAt(name, 3);
      assert.equal(vscode.debug.breakpoints.length, 1);
      vscode.debug.removeBreakpoints(vscode.debug.breakpoints);
      await stop.value('1');
      await stop.resume();
      await ends(/42/);
    });

  sweep("keeps the faulty line's stop beside a breakpoint in the same file", async () => {
    const text = '#include <stdio.h>\nint main() {\n  int *p = 0;\n  puts("a");\n  *(volatile int *)p = 1;\n}\n';
    await open({ 'a.c': text, 'a.1.in': '1', 'a.1.out': 'a' });
    await command('check');
    breakAt('a.c', 3);
    await command('debug', solution.uri, 0);
    await (await stopsAt('a.c', 3)).resume();
    await (await stopsAt('a.c', 5)).resume();
    // The crash itself.
    await stopsAt('a.c', 5);
  });

  sweep('gives the input in its named file, and shows the file that was written', async () => {
    await open({
      'a.js':
        'function f() {\n  return 2;\n}\nconst fs = require("fs");\nfs.writeFileSync("x.out", `${fs.readFileSync("x.in") * require("./lib")}`);\n',
      'lib.js': 'module.exports = 2;\n',
      'a.format': 'files x.in x.out\n',
      'a.1.in': '21',
    });
    await command('debug');
    await (await stopsAt('a.js', 4)).resume();
    await eventually(() =>
      assert.ok(vscode.window.visibleTextEditors.some(({ document }) => document.getText() === '42')),
    );
  });

  sweep('starts nothing if the build fails, or for Go', async () => {
    for (const name of ['a.c', 'a.go']) {
      await open({ [name]: 'oops', 'a.1.in': '1' });
      await command('debug');
    }
    assert.equal(folders.size, 0);
  });
});
