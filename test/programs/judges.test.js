// The ways of real judges, and the command line's everyday flags.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { check, cli } from '../support/cli';
import { folderWith } from '../support/files';
import { inTestAll } from '../support/platforms';

const inC = (body) => `#include <stdio.h>\nint main(void) { long n = 0; ${body} return 0; }`;
const DOUBLING = 'scanf("%ld", &n); printf("%ld\\n", 2 * n);';
const OPENING = 'freopen("sum.in", "r", stdin); freopen("sum.out", "w", stdout);';
const SAMPLE = { 'a.1.in': '3\n', 'a.1.out': '6\n' };
const checkIn = (cwd, ...flags) => check('a.c', undefined, ['--budget', '0.001', ...flags], { cwd });

describe('Named files', () => {
  inTestAll(it)('are offered to a program that opens them, even if it would wait for ever without', () => {
    const patient = inC(`${OPENING} while (scanf("%ld", &n) != 1); printf("%ld\\n", 2 * n);`);
    const { verdict, settings } = checkIn(folderWith({ ...SAMPLE, 'a.c': patient }));
    assert.deepEqual([verdict, settings], ['inconclusive', ['files sum.in sum.out']]);
  });

  it('are found by what the program opens, however it makes their names', () => {
    const sources = {
      'a.c': `#include <string.h>\n${inC('const char *word = "YES"; char in[9] = "cow", out[9] = "cow"; freopen(strcat(in, ".in"), "r", stdin); freopen(strcat(out, ".out"), "w", stdout); puts(word);')}`,
      'a.py':
        'mode, name = "w", "c" + "ow"\nn = int(open(f"{name}.in").read())\nprint(n, file=open(f"{name}.out", mode))',
    };
    for (const [name, source] of Object.entries(sources)) {
      const { settings, samples } = check(name, undefined, [], { cwd: folderWith({ ...SAMPLE, [name]: source }) });
      assert.deepEqual([settings, samples], [['files cow.in cow.out'], undefined], name);
    }
  });

  it('are no excuse for a program that only names them', () => {
    const silent = inC(`if (n) { ${OPENING} }`);
    assert.equal(checkIn(folderWith({ ...SAMPLE, 'a.c': silent })).verdict, 'wrong-answer');
  });

  it('must be used by the solution, and may be by the brute force', () => {
    const problem = { ...SAMPLE, 'a.format': 'files sum.in sum.out\nn: 1..9' };
    const checkWith = (solution, brute) =>
      checkIn(folderWith({ ...problem, 'a.c': inC(solution), 'a.brute.c': inC(brute) }));
    for (const brute of [DOUBLING, OPENING + DOUBLING]) {
      const { whole, warnings } = checkWith(OPENING + DOUBLING, brute);
      assert.deepEqual([whole, warnings], [true, []]);
    }
    const { verdict, notes } = checkWith(DOUBLING, DOUBLING);
    assert.equal(verdict, 'wrong-answer');
    assert.match(notes, /written to sum\.out, and nothing was written there/);
  });

  it('are named by grade, which then passes the solution', () => {
    const cwd = folderWith({ 't/1.in': '3', 't/1.out': '6', 'a.c': inC(OPENING + DOUBLING), 'p.format': '' });
    const grade = () => cli(['grade', 'a.c', '--tests', 't', '--problem', 'p.format'], { cwd }).stdout;
    assert.match(grade(), /\n0 +1 .*"files sum\.in sum\.out"/);
    writeFileSync(join(cwd, 'p.format'), 'files sum.in sum.out');
    assert.match(grade(), /\n1 +1 +Accepted/);
  });
});

describe('A suspicion', () => {
  it('has exit status 2, and becomes a verdict once its input is kept', () => {
    const wrong = inC('scanf("%ld", &n); printf("%ld\\n", n > 5 ? 0 : 2 * n);');
    const cwd = folderWith({ ...SAMPLE, 'a.format': '# UNREAD: ?\nn: 1..9', 'a.c': wrong, 'a.brute.c': inC(DOUBLING) });
    const outcomeOf = ({ status, verdict, suspected, counterexample }) => [
      status,
      verdict,
      suspected,
      counterexample.input,
    ];
    assert.deepEqual(outcomeOf(checkIn(cwd, '--keep')), [2, 'inconclusive', 'wrong-answer', '6\n']);
    assert.deepEqual(outcomeOf(checkIn(cwd)), [1, 'wrong-answer', undefined, '6\n']);
  });

  it('is no ground for a mark, and no tests are written that could raise one', () => {
    const formats = { 'many.format': 'answers many\nn: 1..9', 'unread.format': '# UNREAD: ?\nn: 1..9' };
    const cwd = folderWith({ ...formats, 't/1.in': '3', 't/1.out': '7', 'a.c': inC(DOUBLING) });
    assert.match(
      cli(['grade', 'a.c', '--tests', 't', '--problem', 'many.format'], { cwd }).stdout,
      /No verdict .*only a checker/,
    );
    const refusalOf = (format) => cli(['tests', '--problem', format, '--out', 'set'], { cwd }).stderr;
    assert.match(Object.keys(formats).map(refusalOf).join(''), /need a checker[^]*might not be legal/);
  });
});

describe("Kattis's output validator", () => {
  const validator = `import sys
if sys.stdin.read().strip() == str(2 * int(open(sys.argv[1]).read())): sys.exit(42)
open(sys.argv[3] + 'judgemessage.txt', 'w').write('not twice as much')
sys.exit(43)`;

  it('judges as it is, and its message is shown', () => {
    const checkWith = (body) => checkIn(folderWith({ ...SAMPLE, 'a.checker.py': validator, 'a.c': inC(body) }));
    assert.equal(checkWith(DOUBLING).verdict, 'accepted');
    assert.match(checkWith('puts("7");').notes, /^Your checker rejects the output: not twice as much/);
  });
});

describe('The flags of check', () => {
  const files = {
    ...SAMPLE,
    'a.2.in': '4\n',
    'a.format': 'n: 1..9',
    'a.brute.c': inC(DOUBLING),
    'a.c': inC('scanf("%ld", &n); fprintf(stderr, "n is %ld", n); printf("%ld\\n", n < 2 ? 0 : 2 * n);'),
  };

  it('--samples runs each sample, and nothing else', () => {
    const { status, whole, samples, stages } = checkIn(folderWith(files), '--samples');
    assert.deepEqual(
      [status, whole, stages.filter(({ correct }) => correct).map(({ id }) => id)],
      [0, false, ['sample']],
    );
    assert.deepEqual(
      samples.map(({ name, outcome, output, stderr }) => [name, outcome, output, stderr]),
      [
        ['a.1.in', 'right', '6\n', 'n is 3'],
        ['a.2.in', 'right', '8\n', 'n is 4'],
      ],
    );
  });

  it("--tests names the judge's test that fails, and shrinks it or says where its whole text is", () => {
    const input = `${'5 '.repeat(999)}5\n`;
    const crashing = { 'a.c': inC('scanf("%ld", &n); return n == 5;'), 'tests/7.in': input, 'tests/7.out': '' };
    const { stdout } = cli(['check', 'a.c', '--tests', 'tests'], { cwd: folderWith(crashing) });
    assert.match(stdout, /^The input is 7\.in\.$/m);
    assert.equal(readFileSync(/saved as (.*)/.exec(stdout)[1], 'utf8'), input);
    const shrunk = checkIn(folderWith({ ...crashing, 'a.format': 'a[1..1000]: 1..9' }), '--tests', 'tests');
    assert.equal(shrunk.counterexample.input, '5\n');
    assert.match(shrunk.notes, /^This input was shrunk from 7\.in, which fails too\.$/m);
  });

  it('--keep saves the failing input and its answer, once', () => {
    const cwd = folderWith(files);
    for (let round = 0; round < 2; round++) assert.match(checkIn(cwd, '--keep').remarks[0], /kept as a\.3\.in/);
    const added = readdirSync(cwd).filter((name) => !(name in files));
    assert.deepEqual(
      added.map((name) => [name, readFileSync(join(cwd, name), 'utf8')]),
      [
        ['a.3.in', '1\n'],
        ['a.3.out', '2\n'],
      ],
    );
  });
});
