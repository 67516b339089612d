import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseFormat } from '../../src/format/parse';
import { isLegalInput } from '../../src/format/read';
import { skeletonOf } from '../../src/own/skeletons/skeleton';
import { cli } from '../support/cli';
import { folderWith } from '../support/files';

const SEEDS = 25;
/** Runs the generator with each seed, and the validator on each input and on a damaged copy, all in one process. */
const DRIVER = `
import contextlib, io, json, sys
def run(path, text="", seed=0):
    sys.argv, sys.stdin, printed = [path, str(seed)], io.StringIO(text), io.StringIO()
    with contextlib.redirect_stdout(printed):
        exec(open(path).read(), {})
    return printed.getvalue()
results = []
for seed in range(${SEEDS}):
    try:
        text = run("gen.py", seed=seed)
    except SystemExit as ending:
        assert ending.code == 43
        continue
    run("validator.py", text)
    try:
        run("validator.py", "-77 " + text)
        results.append([text, "accepted"])
    except Exception:
        results.append([text, "rejected"])
print(json.dumps(results))
`;

describe('The skeletons', () => {
  for (const [what, text, leastInputs = SEEDS] of [
    ['tests with a total', 't: 1..9\nrepeat t\n  n: 2..50, k: 1..n-1\n  a[n]: -1e18..1e18\nrequire sum(n^2) <= 400'],
    ['ranges that may be empty', 'n: 1..4, m: 1..30, k: 3..n\np[n]: 1..m distinct\nrequire n * m <= 40'],
    ['orders', 'n: 1..9\na[n]: 1..9 increasing\nb[i = 1..n]: 1..1e9 where b <= b[i-1]\nrepeat n\n  x: 0..9 sorted'],
    [
      'rules on elements',
      'n: 2..9\nr[i = 1..n]: 1..1e9\nc[i = 1..n]: 1..1e9 where c <= r[i]\nd[i = 1..n]: 1..3 where d != d[i-1]',
    ],
    ['rules on a line', 'n: 1..5\nrepeat n\n  x: 0..9, y: 0..9\n  require x + y == 9\nrequire distinct(x, y)'],
    ['a tree', 'n: 1..9\ntree n, w: 1..5\np[i = 2..n]: 1..i-1'],
    ['graphs', 'n: 1..6, m: 1..40, k: 0..9\ngraph n m connected\ngraph n k directed acyclic multi'],
    ['queries', 'q: 1..9\nrepeat q\n  either\n    "add", x: -1 | 5..9\n    2, l: 1..q, r: l..q'],
    ['words', 'len: 1..5\nin: "a-c"[len], clock: "0-2"[1] + ":" + "0-9"[2], x: 0.00..9.99\nline: "a-z "[1..12]'],
    ['a closing line', 'repeat 1..5 until 0, 0\n  a: 1..9, b: 100..900 step 100'],
    ['a list with no count', 'repeat 1..5 until end\n  a[1..6]: 1..9 distinct'],
    ['a rule that is only checked', 'repeat 2\n  row: ".S"[2]\nrequire count(row, "S") == 1', 2],
  ]) {
    it(`print and read ${what}`, () => {
      const format = parseFormat(text);
      const cwd = folderWith({ 'gen.py': skeletonOf('gen', format), 'validator.py': skeletonOf('validator', format) });
      const { stdout, stderr } = spawnSync('python3', ['-c', DRIVER], { cwd, encoding: 'utf8', timeout: 20_000 });
      assert.equal(stderr, '');
      const results = JSON.parse(stdout);
      assert.ok(results.length >= leastInputs);
      assert.ok(new Set(results.map(([input]) => input)).size > 1);
      assert.deepEqual(
        results.filter(([input, damaged]) => !isLegalInput(format, input) || damaged !== 'rejected'),
        [],
      );
    });
  }
});

describe('blocks-judge add', () => {
  const halves = {
    'a.format': 'answers many\nn: 2..50\n',
    'a.1.in': '4\n',
    'a.1.out': '2 2\n',
    'a.brute.js': 'const n = +require("fs").readFileSync(0); console.log(n >> 1, n - (n >> 1));',
    'a.js': 'const n = +require("fs").readFileSync(0); console.log(1, Math.min(n - 1, 6));',
  };
  const check = (cwd) => JSON.parse(cli(['check', 'a.js', '--json', '--budget', '0.001'], { cwd }).stdout);

  for (const [kind, name] of [
    ['generator', 'a.gen.py'],
    ['checker', 'a.checker.py'],
    ['validator', 'a.validator.py'],
  ]) {
    it(`writes a ${kind} once, which earns no pass as it is`, () => {
      const cwd = folderWith({ ...halves, 'a.js': halves['a.brute.js'] });
      assert.equal(cli(['add', kind, 'a.js'], { cwd }).stdout, `${name}\n`);
      assert.equal(cli(['add', kind, 'a.js'], { cwd }).stderr, `${name} is already there.\n`);
      const { verdict, notes } = check(cwd);
      assert.deepEqual(
        [verdict, notes],
        ['inconclusive', [`${name} is still a draft. Make it fit this problem, and delete its DRAFT line.`]],
      );
    });
  }

  it('writes a checker that needs only its rule', () => {
    const cwd = folderWith(halves);
    cli(['add', 'checker', 'a.js'], { cwd });
    const path = join(cwd, 'a.checker.py');
    writeFileSync(
      path,
      readFileSync(path, 'utf8').replace(/# DRAFT.*/, 'if take() + take() != n: sys.exit("the sum")'),
    );
    const { verdict, counterexample } = check(cwd);
    assert.deepEqual([verdict, counterexample.input], ['wrong-answer', '8\n']);
  });
});
