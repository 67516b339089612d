import assert from 'node:assert/strict';
import { encode } from '../../src/core/decode';
import { throughFiles } from '../../src/judge/named-files';
import { printedText } from '../../src/judge/output';
import { folderWith } from '../support/files';
import { BOUNDS, withBuild } from '../support/programs';

const { signal } = new AbortController();

/** Lends `use` a way to run the first of `files`, after enough runs on the input 1 for the next to be warm. */
function whenWarm(files, use, { toolchains = {}, wrap = (run) => run } = {}) {
  return withBuild(folderWith(files), Object.keys(files)[0], toolchains, async (_, { program }) => {
    async function run(input, extras, bounds) {
      const measured = await wrap(program.run)(encode(`${input}\n`), { ...BOUNDS, ...bounds }, signal, {
        mayBeWarm: true,
        ...extras,
      });
      return { ...measured, text: printedText(measured.stdout).trim() };
    }
    // On a busy machine a warm run may be too slow to stand.
    for (let count = 0; count < 12 && !(await run(1)).isWarm; count++);
    return use(run);
  });
}

async function assertWarm(run, input, text, extras) {
  const measured = await run(input, extras);
  assert.deepEqual(
    [measured.text, measured.isWarm, measured.cpuMs, measured.peakKb],
    [text, true, undefined, undefined],
  );
}

const PYTHON_IDIOMS = `import atexit, os, sys, threading
way = sys.argv[1] if len(sys.argv) > 1 else "plain"
if way == "plain": print(__name__, sys.argv[0] == os.path.basename(__file__), input())
if way == "open": print(open(0).read())
if way == "os": os.write(1, os.read(0, os.fstat(0).st_size))
if way == "exit": print(input()); exit(); print("more")
if way == "atexit": atexit.register(print, input())
if way == "unclosed": out = open(1, "w"); out.write(input())
if way == "thread":
    sys.setrecursionlimit(10 ** 5); threading.stack_size(1 << 26)
    deep = lambda n: n and deep(n - 1) + 1
    threading.Timer(0.01, lambda: print(deep(5000) and input())).start()
`;

describe('a warm Python', () => {
  for (const compiler of ['python3', 'pypy3'])
    it(`reads, writes and ends as a fresh ${compiler} does`, () =>
      whenWarm(
        { 'a.py': PYTHON_IDIOMS },
        async (run) => {
          await assertWarm(run, 7, '__main__ True 7');
          for (const way of ['open', 'os', 'exit', 'atexit', 'unclosed', 'thread'])
            await assertWarm(run, 7, '7', { args: [way] });
        },
        { toolchains: { python: { compiler } } },
      ));

  it('keeps nothing from one run for the next', () => {
    const source = `import math, os, random, own
own.count += 1
print(own.count, hasattr(math, "mark"), os.path.exists("left"), random.random() if input() == "2" else "")
math.mark = open("left", "w")`;
    return whenWarm({ 'a.py': source, 'own.py': 'count = 0' }, async (run) => {
      await assertWarm(run, 1, '1 False False');
      const [first, second] = [await run(2), await run(2)];
      assert.ok(first.isWarm && second.isWarm && first.text !== second.text);
    });
  });

  it('leaves crashes and broken limits to a fresh run', () => {
    const source = `import threading
n = int(input())
if n == 2: 1 / 0
if n == 3: threading.Thread(target=lambda: 1 / 0).start()
if n == 4: large = b"x" * (20 << 20)
while n == 5: pass
while n == 6: print(n)`;
    return whenWarm({ 'a.py': source }, async (run) => {
      assert.match((await run(2)).stderr, /^Traceback.*\n {2}File ".*a\.py", line 3/);
      assert.equal((await run(3)).isWarm, undefined);
      assert.ok((await run(4, {}, { megabytes: 20 })).peakKb > 20 << 10);
      assert.equal((await run(5, {}, { seconds: 0.2 })).stoppedFor, 'time');
      assert.equal((await run(6)).stoppedFor, 'output');
      await assertWarm(run, 1, '');
    });
  });

  it('is given up for a program that can tell', () =>
    whenWarm({ 'a.py': 'import sys\nprint(sys._getframe().f_back is None)' }, async (run) => {
      const { text, isWarm } = await run(1);
      assert.deepEqual([text, isWarm], ['True', undefined]);
    }));

  it('serves a program with named files', () =>
    whenWarm({ 'a.py': 'open("a.out", "w").write(open("a.in").read())' }, (run) => assertWarm(run, 7, '7'), {
      wrap: (run) => throughFiles(run, { input: 'a.in', output: 'a.out' }),
    }));
});
