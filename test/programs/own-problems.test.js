// Each folder of test/problems/ has a right solution, and a wrong one with the smallest input that it fails.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { wordsOf } from '../../src/core/output-text';
import { parseFormat } from '../../src/format/parse';
import { isLegalInput } from '../../src/format/read';
import { check, cli } from '../support/cli';
import { folderWith } from '../support/files';
import { inTestAll } from '../support/platforms';

const NOT_RESET = ['most-frequent', 'different-values'];
/** With many tests, and with a graph. Only test:all runs the other right solutions. */
const ALWAYS_ACCEPTED = ['different-values', 'shortest-path'];
/** Only test:all runs these, which are slow and have shapes that others have too. */
const SLOW = ['subordinates', 'successor', 'tree-diameter', 'update-and-sum', 'max-subarray'];

for (const name of readdirSync('test/problems').filter((each) => process.env.TEST_ALL || !SLOW.includes(each))) {
  const inFolder = (file) => join('test/problems', name, file);
  const solution = (stem) => inFolder(readdirSync(inFolder('')).find((file) => file.startsWith(`${stem}.`)));

  describe(`The problem ${name}`, () => {
    if (process.env.TEST_ALL || ALWAYS_ACCEPTED.includes(name))
      it('accepts the right solution', () => {
        const report = check(solution('right'), undefined, ['--budget', '0.001']);
        assert.deepEqual([report.verdict, report.whole], ['accepted', true], JSON.stringify(report).slice(0, 2000));
        assert.match(report.notes, /^Answers compared up to /);
        assert.doesNotMatch(report.remarks.join(), /Speed was not tested/);
      });

    it('shrinks the mistake to its minimum', () => {
      const isOnlySlow = !existsSync(inFolder('smallest.in'));
      const flags = ['--budget', '1000', ...(isOnlySlow ? ['--time-limit', '0.3'] : [])];
      const { verdict, counterexample, notes } = check(solution('wrong'), inFolder('a.format'), flags);
      if (isOnlySlow) return assert.match(`${verdict} ${notes}`, /^time-limit .*in time up to about n = \d+/);
      const [input, smallest] = [counterexample.input, readFileSync(inFolder('smallest.in'), 'utf8')];
      assert.ok(isLegalInput(parseFormat(readFileSync(inFolder('a.format'), 'utf8')), input), input);
      assert.deepEqual(
        [verdict, wordsOf(input).length, input.length],
        ['wrong-answer', wordsOf(smallest).length, smallest.length],
        input,
      );
      if (wordsOf(smallest).length <= 2) assert.equal(input, smallest);
      assert.equal(/not reset/.test(notes), NOT_RESET.includes(name), notes);
    });
  });
}

describe("A problem of the user's own", () => {
  const inC = (body) =>
    `#include <stdio.h>\n#include <stdlib.h>\nint a[4]; long long n;\nint main(int argc, char **argv) { scanf("%lld", &n);\n${body}\nreturn 0; }`;
  const [RIGHT, WRONG] = [inC('printf("%lld\\n", 2 * n);'), inC('printf("%lld\\n", n < 7 ? 2 * n : 0);')];
  const SAMPLE = { 'a.1.in': '\ufeff3\r\n', 'a.1.out': '6' };
  const FORMAT = { 'a.format': 'n: 1..1000' };
  const checkWith = (files, ...flags) =>
    check('a.c', undefined, ['--budget', '0.001', ...flags], { cwd: folderWith({ 'a.c': RIGHT, ...files }) });
  const placeOf = ({ location }) => location && `${basename(location.file)}:${location.line}`;

  it('is judged on samples alone, and says so', () => {
    const passed = checkWith(SAMPLE);
    assert.deepEqual(
      [passed.verdict, passed.whole, passed.correct, passed.limits],
      ['accepted', false, 1, { seconds: 2, megabytes: 256 }],
    );
    assert.match(`${passed.notes}\n${passed.remarks}`, /^Describe the input in a\.format.*\nThe limits are assumed/);
    const { stdout } = cli(['check', 'a.c'], { cwd: folderWith({ ...SAMPLE, 'a.c': WRONG }) });
    assert.match(stdout, /^Samples passed: 1 case tried/);
    const failed = checkWith({ ...SAMPLE, ...FORMAT, 'a.c': WRONG, 'a.2.in': '9', 'a.2.ans': '18' });
    assert.deepEqual([failed.verdict, failed.counterexample.input], ['wrong-answer', '9\n']);
    assert.match(failed.notes, /differs from the answer to a\.2\.in/);
  });

  it('finds undefined behavior with a format alone, and accepts nothing that it has not compared', () => {
    const report = checkWith({ ...FORMAT, 'a.c': inC('a[n / 200] = 1;') });
    assert.deepEqual(
      [report.verdict, report.counterexample.input, placeOf(report)],
      ['undefined-behavior', '800\n', 'a.c:5'],
    );
    assert.doesNotMatch(report.notes, /No wrong answer/);
    assert.deepEqual([checkWith({ ...FORMAT, 'a.c': WRONG }).whole], [false]);
  });

  it('holds a stated limit in every language, and raises an assumed one', () => {
    const limitsWith = (format) =>
      check('a.py', undefined, [], { cwd: folderWith({ ...SAMPLE, 'a.py': 'print(6)', 'a.format': format }) }).limits;
    assert.deepEqual(limitsWith('time 1 s'), { seconds: 1, megabytes: 512 });
    assert.deepEqual(limitsWith('memory 64 MB'), { seconds: 9, megabytes: 64 });
  });

  it('judges one input by the answer beside it, and never takes it for Blocks', () => {
    const files = { 'big.in': '1\n1\n1\n', 'big.out': '2\n' };
    assert.equal(checkWith(files, '--input', 'big.in').correct, 1);
    assert.equal(checkWith({ ...SAMPLE, ...files, 'big.out': '3' }, '--input', 'big.in').verdict, 'wrong-answer');
    assert.match(checkWith({ 'big.in': files['big.in'] }, '--input', 'big.in').notes, /^Nothing says which problem/);
  });

  it('passes bytes that are not UTF-8 in and out unchanged', () => {
    const [yes, no] = [Buffer.from('cac70d0a', 'hex'), Buffer.from('b7f10a', 'hex')];
    const echo = '#include <stdio.h>\nint main(void) { for (int c; (c = getchar()) != EOF;) putchar(c); }';
    const verdictFor = (answer) => checkWith({ 'a.c': echo, 'a.1.in': yes, 'a.1.out': answer }).verdict;
    assert.deepEqual([verdictFor(yes), verdictFor(no)], ['accepted', 'wrong-answer']);
  });

  it('has a verdict on a graph with repeated edges', () =>
    assert.equal(checkWith({ 'a.format': 'n: 2..5, m: 1..5\ngraph n m multi' }).verdict, 'accepted'));

  it('runs a sample that is outside the format, with a warning', () => {
    const { verdict, remarks } = checkWith({ ...FORMAT, 'a.1.in': '5000', 'a.1.out': '10000' });
    assert.equal(verdict, 'accepted');
    assert.match(remarks[0], /^a\.1\.in:1:1: Expected n \(a whole number from 1 to 1000\), but found "5000"/);
  });

  it("makes values collide in the solution's hash table, and says so", () => {
    const cwd = folderWith({
      'a.format': 'time 500 ms\nn: 1..1e5\na[n]: 1..1e9',
      'a.py': 'input()\nprint(len(set(map(int, input().split()))))',
    });
    const { verdict, notes } = check('a.py', undefined, ['--budget', '60'], { cwd });
    assert.equal(verdict, 'time-limit');
    assert.match(notes, /collide in set[^]*judge without hacks/);
  });

  inTestAll(it)('uses a generator, and shrinks what it finds if there is a format', () => {
    const files = {
      'a.c': inC('printf("%lld\\n", n % 100 == 77 ? 0 : 2 * n);'),
      'a.brute.c': RIGHT,
      'a.gen.js': 'console.log(100 * process.argv[2] % 900 + 77)',
    };
    assert.equal(checkWith(files).counterexample.input, '77\n');
    const threshold = {
      ...files,
      'a.c': inC('printf("%lld\\n", n > 70 && n < 200 ? 0 : 2 * n);'),
      'a.format': 'n: 1..1e9',
    };
    assert.equal(checkWith(threshold).counterexample.input, '71\n');
  });

  it("shrinks the user's own input, and gives no verdict on an illegal one", () => {
    const files = { ...FORMAT, 'a.c': WRONG, 'a.brute.c': RIGHT, 'mine.txt': '900', 'illegal.txt': '9000' };
    assert.equal(checkWith(files, '--input', 'mine.txt').counterexample.input, '7\n');
    assert.equal(checkWith(files, '--input', 'illegal.txt').verdict, 'inconclusive');
  });

  it('leaves out what the brute force calls illegal, and leaves unknown what it has no time for', () => {
    assert.equal(
      checkWith({
        ...FORMAT,
        'a.c': inC('if (n >= 7) a[n] = 1;\nprintf("%lld\\n", 2 * n);'),
        'a.brute.c': inC('if (n >= 7) return 43;\nprintf("%lld\\n", 2 * n);'),
      }).verdict,
      'accepted',
    );
    const report = checkWith({
      ...FORMAT,
      'a.brute.c': inC('for (volatile int spin = n > 999; spin;) {}\nprintf("%lld\\n", 2 * n);'),
    });
    assert.ok(report.verdict === 'accepted' && report.unverified > 0 && report.correct > 0, JSON.stringify(report));
  });

  for (const [fault, files, reason, place] of [
    ['a brute force that fails a sample', { 'a.brute.py': 'print(1)' }, /a\.brute\.py fails a\.1\.in/],
    [
      'a brute force that crashes',
      { 'a.brute.py': 'n = int(input())\nprint(2 * n * n // (n if n != 2 else 0))' },
      /a\.brute\.py crashed.*ZeroDivisionError/,
      'a.brute.py:2',
    ],
    [
      'a brute force with undefined behavior',
      { 'a.brute.c': inC('if (n > 3) a[4 + n % 2] = 1, n++;\nprintf("%lld\\n", 2 * n);') },
      /a\.brute\.c has undefined behavior/,
      'a.brute.c:5',
    ],
    [
      'a brute force that does not compile',
      { 'a.brute.c': inC('oops;') },
      /a\.brute\.c does not compile/,
      'a.brute.c:5',
    ],
    ['two brute forces', { 'a.brute.c': RIGHT, 'a.brute.py': '' }, /Keep one of them/],
    ['a checker that crashes', { 'a.checker.py': '\nraise ValueError()' }, /a\.checker\.py failed/, 'a.checker.py:2'],
    ['a checker that rejects everything', { 'a.checker.py': 'exit(1)' }, /a\.checker\.py rejects the output of .* too/],
    ['a generator that breaks the format', { 'a.gen.py': 'print(0)' }, /"a\.gen\.py 1" breaks the format/],
    [
      'a mistake in the format',
      { 'a.format': 'n: 1..9\na[m]: 1..9' },
      /^a\.format:2:3: "m" has not been read yet/,
      'a.format:2',
    ],
    ['a format that allows nothing', { 'a.format': 'n: 1..9\nrequire n > 9' }, /No input was found/],
    ['a format that allows too much', { 'a.format': 'n: 1..1e18\na[n]: 1..9' }, /too many to test/, 'a.format:2'],
  ]) {
    it(`is not blamed for ${fault}`, () => {
      const report = checkWith({ ...SAMPLE, ...FORMAT, ...files });
      assert.deepEqual([report.verdict, report.status], ['inconclusive', 2]);
      assert.match(report.notes, reason);
      if (place) assert.equal(placeOf(report), place);
    });
  }

  it('is named when it was only taken from the folder', () => {
    const cwd = folderWith({ ...SAMPLE, ...FORMAT, 'a.c': inC(''), 'b.c': inC('') });
    const reportOn = (solution) => cli(['check', solution, '--budget', '0.1'], { cwd }).stdout;
    assert.match(reportOn('b.c'), /taken to be a\.format/);
    assert.doesNotMatch(reportOn('a.c'), /taken to be/);
  });

  it('is solved by its brute force', () => {
    const cwd = folderWith({ ...FORMAT, 'a.brute.c': RIGHT });
    const solve = (input) => cli(['solve', '--problem', 'a.format'], { cwd, input });
    assert.equal(solve('21').stdout, '42\n');
    assert.deepEqual([solve('\n 0').status, solve('\n 0').stderr.split(' Expected')[0]], [2, '<stdin>:2:2: error:']);
  });

  it('never has a large input or output printed whole', () => {
    const cwd = folderWith({ 'a.c': inC('while (n > 4000) puts("more");'), 'a.format': 'n: 1..8000\na[n]: 1..1e9' });
    const { stdout } = cli(['check', 'a.c', '--budget', '0.1'], { cwd });
    assert.ok(stdout.startsWith('Output Limit') && stdout.length < 3000, stdout.slice(0, 3000));
  });
});
