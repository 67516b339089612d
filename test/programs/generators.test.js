import assert from 'node:assert/strict';
import { cli } from '../support/cli';
import { folderWith } from '../support/files';
import { inTestAll } from '../support/platforms';

function check(files, ...flags) {
  const { stdout } = cli(['check', 'a.py', '--json', '--seed', '1', '--budget', '0.001', ...flags], {
    cwd: folderWith(files),
  });
  return JSON.parse(stdout);
}
const program = (body) => `n, *a = map(int, open(0).read().split())\n${body}`;
const SUM = program('print(sum(a))');
/** Each input is a count, and that many numbers of which the last is the greatest. */
const PEAKED = `import random, sys
random.seed(sys.argv[1])
n = random.randint(1, 200000)
a = [random.randint(-10**9, 10**9) for _ in range(n)]
print(n + 1)
print(*a, max(a) + 1)
`;
const FORMAT = 'n: 2..200001\na[n]: -1e9..1e9+1\n';

describe('A Python generator', () => {
  it('is shrunk through its draws to an input that it prints', () => {
    const wrong = program('print(sum(a) + (n > 3 and a[0] < 0))');
    const { verdict, counterexample } = check({ 'a.py': wrong, 'a.brute.py': SUM, 'a.gen.py': PEAKED });
    assert.deepEqual([verdict, counterexample.input], ['wrong-answer', '4\n-1 0 0 1\n']);
  });

  it('gives small inputs with large values', () => {
    const wrong = program('print((sum(a) + 2**31) % 2**32 - 2**31)');
    const { counterexample } = check({ 'a.py': wrong, 'a.brute.py': SUM, 'a.gen.py': PEAKED }, '--budget', '5');
    assert.equal(counterexample.input.split('\n')[0], '3');
  });

  it('is the only source if the format says so, and is tried at its largest', () => {
    const last = program('print(a[-1])');
    const greatest = program('print(max(a))');
    const format = `inputs from generator\n# UNREAD: "The last is the greatest."\n${FORMAT}`;
    const report = check({ 'a.py': last, 'a.brute.py': greatest, 'a.gen.py': PEAKED, 'a.format': format });
    assert.deepEqual([report.verdict, report.whole], ['accepted', true]);
    assert.match(report.notes[0], /n = 200,001/);
  });

  it('is asked for where the format says so and there is none', () => {
    const report = check({
      'a.py': SUM,
      'a.1.in': '2\n1 2\n',
      'a.1.out': '3\n',
      'a.format': `inputs from generator\n${FORMAT}`,
    });
    assert.deepEqual([report.whole, report.next], [false, 'gen']);
  });

  inTestAll(it)('may draw until it gets a new value', () => {
    const generator = `from random import randint
n, seen = randint(2, 500), set()
while len(seen) < n: seen.add(randint(1, 10**6) // 1000)
print(n, *sorted(seen))`;
    const wrong = program('print(sum(a) + (n > 2))');
    assert.match(check({ 'a.py': wrong, 'a.brute.py': SUM, 'a.gen.py': generator }).counterexample.input, /^3 /);
  });

  it('is blamed, with its line, for a crash on draws that it can get', () => {
    const generator = 'import random\nn = random.randint(1, 10**6)\nprint(1, random.randint(1, n - 1))\n';
    const { verdict, notes, location } = check({ 'a.py': SUM, 'a.brute.py': SUM, 'a.gen.py': generator });
    assert.deepEqual([verdict, location.line], ['inconclusive', 3]);
    assert.match(notes[0], /a\.gen\.py failed on some of the random numbers/);
  });
});

describe('A generator that cannot be steered', () => {
  for (const [name, generator] of Object.entries({
    'a.gen.js': 'const n = 30 - (process.argv[2] * 7) % 29; console.log(n, ...Array(n).fill(1));',
    'a.gen.py':
      'import random, sys\nn = 30 - int(sys.argv[1]) * 7 % 29\nprint(n, *[random.randint(1, 1) for _ in range(n)])',
  })) {
    it(`gets the smallest failure of further seeds, as ${name}`, () => {
      const wrong = program('print(0 if n > 8 else n)');
      const { counterexample, notes } = check({ 'a.py': wrong, 'a.brute.py': SUM, [name]: generator });
      assert.match(counterexample.input, /^9 /);
      assert.match(notes.at(-1), /smallest failure that further seeds/);
    });
  }
});

describe('A validator', () => {
  const evenSum = program('exit(0 if len(a) == n and sum(a) % 2 == 0 else 3)');
  const problem = {
    'a.format': '# UNREAD: "The sum is even."\nn: 1..20\na[n]: 1..9\n',
    'a.1.in': '2 \r\n1 3',
    'a.1.out': '2\n',
    'a.brute.py': program('print(f"{sum(a) / 2:g}")'),
    'a.py': program('print(sum(a) >> 1)'),
    'a.validator.py': evenSum,
  };

  it("settles the format's doubts, as Kattis's does too", () => {
    const strict = 'import re\nexit(42 if re.fullmatch(r"\\d+\\n\\d+( \\d+)*\\n", open(0).read()) else 43)';
    assert.equal(check(problem).whole, true);
    assert.equal(check({ ...problem, 'a.validator.py': strict }).verdict, 'wrong-answer');
  });

  inTestAll(it)('keeps a shrunk input legal', () => {
    const wrong = program('print(0 if 3 in a and n > 2 else sum(a) // 2)');
    const { verdict, counterexample } = check({ ...problem, 'a.py': wrong }, '--budget', '5');
    const [, ...values] = counterexample.input.trim().split(/\s+/).map(Number);
    assert.deepEqual([verdict, values.reduce((sum, value) => sum + value)], ['wrong-answer', 6]);
  });

  for (const [what, validator, note] of [
    ['rejects a sample', 'exit("n is odd")', /a\.validator\.py rejects a\.1\.in.*n is odd/],
    ['accepts anything', '', /a\.validator\.py accepts anything/],
  ]) {
    it(`is at fault if it ${what}`, () => {
      const { verdict, notes } = check({ ...problem, 'a.validator.py': validator });
      assert.equal(verdict, 'inconclusive');
      assert.match(notes[0], note);
    });
  }
});
