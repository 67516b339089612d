import assert from 'node:assert/strict';
import { encode } from '../../src/core/decode';
import { throughFiles } from '../../src/judge/named-files';
import { printedText } from '../../src/judge/output';
import { envWithoutFork, folderWith } from '../support/files';
import { IS_LINUX, onPosix } from '../support/platforms';
import { BOUNDS, withBuild } from '../support/programs';

const { signal } = new AbortController();

/** Lends `use` a way to run the first of `files`, after enough runs on the input 1 for the next to be warm. */
function whenWarm(files, use, { toolchains = {}, wrap = (program) => program } = {}) {
  return withBuild(folderWith(files), Object.keys(files)[0], toolchains, async (_, { program }) => {
    async function run(input, extras, bounds) {
      const measured = await wrap(program).runQuickly(encode(`${input}\n`), { ...BOUNDS, ...bounds }, signal, extras);
      return { ...measured, text: printedText(measured.stdout).trim() };
    }
    for (let count = 0; count < 5; count++) await run(1);
    return use(run);
  });
}

/** A run may be an audit, or too slow to stand on a busy machine. */
async function warmRun(run, input, extras) {
  for (let tries = 1; ; tries++) {
    const measured = await run(input, extras);
    if (measured.isWarm || tries === 4) return measured;
  }
}

async function assertWarm(run, input, text, extras) {
  const measured = await warmRun(run, input, extras);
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

const inJava = (body) => ({
  'Main.java': `import java.io.*; import java.util.*;
public class Main { static int count; public static void main(String[] args) throws Exception { ${body} } }`,
});

describe('a warm Java', () => {
  it('starts each run afresh, waits for its threads, and leaves an exit to a fresh run', () => {
    const body = `int n = new Scanner(System.in).nextInt();
      if (n == 2) System.exit(3);
      new Thread(() -> { PrintWriter out = new PrintWriter(System.out); out.print(++count + n); out.close(); }).start();`;
    return whenWarm(inJava(body), async (run) => {
      await assertWarm(run, 7, '8');
      await assertWarm(run, 8, '9');
      assert.equal((await run(2)).code, 3);
    });
  });

  it('does not serve a program that could leave something behind', () =>
    whenWarm(inJava('if (System.in.read() == 50) System.setProperty("a", "b");'), async (run) =>
      assert.equal((await run(1)).isWarm, undefined),
    ));
});

const WITHOUT_FORK = { env: envWithoutFork() };

/** Each line prints what an earlier run may have left, and then leaves it. */
const PYTHON_TRACES = `import decimal, math, os, random, sys, threading, own
print(own.count, end=" "); own.count += 1
print(hasattr(math, "mark"), os.path.exists("left"), end=" "); math.mark = open("left", "w")
print(sys.getrecursionlimit(), end=" "); sys.setrecursionlimit(5000)
print(threading.stack_size(1 << 20), end=" ")
print(decimal.getcontext().prec, end=" "); decimal.getcontext().prec = 5
print(abs(-1), random.random() if input() == "2" else ""); __builtins__.abs = str; random.seed(1)`;

for (const [name, python] of Object.entries({
  Python: {},
  ...(IS_LINUX && { PyPy: { compiler: 'pypy3' } }),
  'Python without fork': WITHOUT_FORK,
}))
  describe(`a warm ${name}`, () => {
    const options = { toolchains: { python } };

    it('reads, writes and ends as a fresh one does', () =>
      whenWarm(
        { 'a.py': PYTHON_IDIOMS },
        async (run) => {
          await assertWarm(run, 7, '__main__ True 7');
          for (const way of ['open', 'os', 'exit', 'atexit', 'unclosed', 'thread'])
            await assertWarm(run, 7, '7', { args: [way] });
        },
        options,
      ));

    if (python.compiler) return;

    it('keeps nothing from one run for the next', () =>
      whenWarm(
        { 'a.py': PYTHON_TRACES, 'own.py': 'count = 0' },
        async (run) => {
          await assertWarm(run, 1, '0 False False 1000 0 28 1');
          const [first, second] = [await warmRun(run, 2), await warmRun(run, 2)];
          assert.ok(first.isWarm && second.isWarm && first.text !== second.text);
        },
        options,
      ));

    it('keeps nothing that a run has hidden in the library', () => {
      const source = `import collections, os, random, sys
n = int(input())
print(hasattr(collections.Counter, "mark"), "MARK" in os.environ, "mark" in sys.path, hasattr(random.Random.seed, "mark"))
if n == 2: collections.Counter.mark = 1
if n == 3: os.environ["MARK"] = "1"
if n == 4: sys.path.append("mark")
if n == 5: random.Random.seed.mark = lambda: n`;
      return whenWarm(
        { 'a.py': source },
        async (run) => {
          for (const n of [2, 3, 4, 5]) {
            await run(n);
            await assertWarm(run, 1, 'False False False False');
          }
        },
        options,
      );
    });

    it('leaves crashes and broken limits to a fresh run', () => {
      const source = `import threading
n = int(input())
if n == 2: 1 / 0
if n == 3: threading.Thread(target=lambda: 1 / 0).start()
if n == 4: exit("no")
while n == 5: pass
while n == 6: print(n)`;
      return whenWarm(
        { 'a.py': source },
        async (run) => {
          assert.match((await run(2)).stderr, /^Traceback.*\n {2}File ".*a\.py", line 3/);
          assert.equal((await run(3)).isWarm, undefined);
          assert.equal((await run(4)).code, 1);
          assert.equal((await run(5, {}, { seconds: 0.2 })).stoppedFor, 'time');
          assert.equal((await run(6)).stoppedFor, 'output');
          await assertWarm(run, 1, '');
        },
        options,
      );
    });

    it('is given up for a program that can tell', () =>
      whenWarm(
        { 'a.py': 'import sys\nprint(sys._getframe().f_back is None)' },
        async (run) => {
          const { text, isWarm } = await run(1);
          assert.deepEqual([text, isWarm], ['True', undefined]);
        },
        options,
      ));

    it('serves a program with named files', () =>
      whenWarm({ 'a.py': 'open("a.out", "w").write(open("a.in").read())' }, (run) => assertWarm(run, 7, '7'), {
        ...options,
        wrap: (run) => throughFiles(run, { input: 'a.in', output: 'a.out' }),
      }));
  });

describe('a warm run', () => {
  for (const [what, script] of Object.entries({ hangs: 'sleep 9999', 'dies at once': 'exit 1' }))
    onPosix(it)(`is left to a fresh process if its server ${what}`, () => {
      const python3 = `#!/bin/sh\ncase "$*" in *warm_server*) ${script};; esac\nexec python3 "$@"`;
      const compiler = `${folderWith({ python3 }, 'tools-', 0o755)}/python3`;
      return whenWarm(
        { 'a.py': 'print(input())' },
        async (run) => {
          const { text, isWarm } = await run(7);
          assert.deepEqual([text, isWarm], ['7', undefined]);
        },
        { toolchains: { python: { compiler } } },
      );
    });

  onPosix(it)('is done again fresh if it needed much memory', () =>
    whenWarm({ 'a.py': 'if input() == "2": large = b"x" * (20 << 20)' }, async (run) =>
      assert.ok((await run(2, {}, { megabytes: 20 })).peakKb > 20 << 10),
    ),
  );

  it('starts no process from a Python without fork', () =>
    whenWarm(
      { 'a.py': 'import os\nif input() == "2": os.system("echo 2")' },
      async (run) => {
        await assertWarm(run, 1, '');
        const { text, isWarm } = await warmRun(run, 2);
        assert.deepEqual([text, isWarm], ['2', undefined]);
      },
      { toolchains: { python: WITHOUT_FORK } },
    ));
});
