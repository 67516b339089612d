// Real programs against real interactors, on the game of the templates.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { INTERACTOR_EXTENSIONS, interactorTemplate } from '../../src/own/interactive/templates';
import { check, cli } from '../support/cli';
import { folderWith } from '../support/files';
import { inTestAll, onPosix } from '../support/platforms';

function interactor(extension) {
  const [ending, text] = interactorTemplate(extension);
  return { [`a${ending}`]: text.replace(/.*DRAFT.*\n/, '') };
}

const SAMPLE = { 'a.1.in': '10 7\n', 'a.format': 'time 1 s\n' };
const FORMAT = { 'a.format': 'time 1 s\nn: 1..1e6, secret: 1..n\n' };
const NATIVE = interactor('.cpp');

/** A binary search, but for `changes` to its source. */
const search = (...changes) =>
  changes.reduce(
    (source, [before, after]) => source.replace(before, after),
    `#include <stdio.h>
int main() {
  int low = 1, high, asked[20], count = 0; char reply[9];
  scanf("%d", &high);
  while (low < high) {
    int middle = (low + high + 1) / 2;
    asked[count++] = middle;
    printf("? %d\\n", asked[count - 1]); fflush(stdout);
    scanf("%s", reply);
    if (reply[0] == '<') high = middle - 1; else low = middle;
  }
  printf("! %d\\n", low);
}`,
  );
const OFF_BY_ONE = search(['low < high', 'low + (low > 4) < high']);

function checked(files, args = [], env = {}) {
  const cwd = folderWith(files);
  const solution = Object.keys(files).find((name) => /^a\.(c|py|js)$/.test(name));
  return {
    ...check(solution, undefined, ['--budget', '0.001', ...args], { cwd, env: { ...process.env, ...env } }),
    cwd,
  };
}
const spoken = (lines) => lines.map(({ by = ' ', text }) => `${by[0]} ${text}`);

function assertNoVerdict({ verdict, notes }, pattern) {
  assert.equal(verdict, 'inconclusive', notes);
  assert.match(notes, pattern);
}

describe('An interactive problem', () => {
  for (const extension of process.env.TEST_ALL ? INTERACTOR_EXTENSIONS : ['.py', '.js'])
    it(`is judged by the template for ${extension}, once that is no draft`, () => {
      const outcomeOf = (source) => checked({ ...SAMPLE, ...interactor(extension), 'a.c': source }, ['--samples']);
      assert.deepEqual(spoken(outcomeOf(search()).samples[0].dialogue), [
        'i 10',
        's ? 6',
        'i >=',
        's ? 8',
        'i <',
        's ? 7',
        'i >=',
        's ! 7',
      ]);
      assert.match(outcomeOf(OFF_BY_ONE).notes, /rejects it: the number was 7, not 6/);
      const [ending, draft] = interactorTemplate(extension);
      assertNoVerdict(checked({ ...SAMPLE, [`a${ending}`]: draft, 'a.c': search() }), /is still a draft/);
    });

  it('accepts a right solution on generated inputs, with no brute force', () => {
    const { verdict, whole, remarks } = checked({ ...FORMAT, ...NATIVE, 'a.c': search() });
    assert.deepEqual([verdict, whole], ['accepted', true]);
    assert.doesNotMatch(remarks.join(), /brute force/);
  });

  it('shrinks the hidden input, shows the dialogue, and keeps the input without an answer', () => {
    const { verdict, counterexample, cwd } = checked({ ...FORMAT, ...NATIVE, 'a.c': OFF_BY_ONE }, ['--keep']);
    assert.deepEqual([verdict, counterexample.input, counterexample.expected], ['wrong-answer', '6 6\n', null]);
    assert.deepEqual(spoken(counterexample.dialogue), ['i 6', 's ? 4', 'i >=', 's ? 5', 'i >=', 's ! 5']);
    assert.equal(readFileSync(join(cwd, 'a.1.in'), 'utf8'), '6 6\n');
    assert.ok(!readdirSync(cwd).includes('a.1.out'));
    assert.match(
      cli(['check', 'a.c', '--samples'], { cwd }).stdout,
      /Dialogue ---\n {2}Interactor \| 6\nYour program \| \? 4\n/,
    );
  });

  it('finds undefined behavior, and the line of a crash', () => {
    const overrun = checked({ ...FORMAT, ...NATIVE, 'a.c': search(['asked[20]', 'asked[2]']), 'a.1.in': '8 1' });
    assert.deepEqual([overrun.verdict, overrun.location.line], ['undefined-behavior', 7]);
    const crash = checked({ ...SAMPLE, ...NATIVE, 'a.py': 'n = int(input())\nprint(1 // (n - 10))' });
    assert.deepEqual([crash.verdict, crash.location.line], ['runtime-error', 2]);
  });

  it('says that the output was not flushed, without waiting for the limit', () => {
    const files = { ...SAMPLE, ...NATIVE, 'a.c': search([' fflush(stdout);', '']) };
    // Waiting for this limit would outlast the test.
    const { verdict, notes, counterexample } = checked(files, ['--time-limit', '1000']);
    assert.deepEqual([verdict, spoken(counterexample.dialogue)], ['time-limit', ['i 10']]);
    assert.match(notes, /waiting for each other\. The output was probably not flushed.*fflush\(stdout\)/s);
  });

  it('does not blame the solution for an interactor that does not flush', () => {
    const lazy = 'import sys\nprint(10)\nsys.exit(sys.stdin.readline() == "")';
    assertNoVerdict(
      checked({ ...SAMPLE, 'a.interactor.py': lazy, 'a.c': search() }),
      /It may be a\.interactor\.py, whose "10"/,
    );
  });

  it("is not helped to flush by the user's environment", () => {
    const files = { ...SAMPLE, ...NATIVE, 'a.py': 'import sys\nfor _ in sys.stdin: print("! 7")' };
    assert.equal(checked(files, [], { PYTHONUNBUFFERED: '1' }).verdict, 'time-limit');
  });

  it('blames the solution for a missing line break or answer, but not for a fault of the interactor', () => {
    const outcomeOf = (source, rule) => {
      const script = `import sys\nprint(10, flush=True)\nwhile (words := input().split())[0] == "?": print("<", flush=True)\n${rule}`;
      const { verdict, notes } = checked({ ...SAMPLE, 'a.interactor.py': script, 'a.c': source });
      return `${verdict}: ${notes}`;
    };
    assert.match(outcomeOf(search(['"? %d\\n"', '"? %d"']), ''), /^time-limit: .*has no line break/);
    assert.match(outcomeOf(search([/printf\("!.*/, '']), ''), /^wrong-answer: .*without its final answer/);
    assert.match(outcomeOf(search(), 'sys.stdin.read(); misspelt'), /^inconclusive: Your interactor .* failed/);
  });

  it('gives no verdict where the template cannot read its hidden input', () => {
    for (const template of [NATIVE, interactor('.js')])
      assertNoVerdict(checked({ 'a.1.in': 'ten', ...template, 'a.c': search() }), /Your interactor .* failed/);
  });

  inTestAll(onPosix(it))("counts neither the interactor's time nor its memory, with the meter or without", () => {
    const python = spawnSync(which.sync('python3'), ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' });
    const files = {
      'a.1.in': '1',
      'a.format': 'time 0.5 s\nmemory 64 MB',
      'a.interactor.py':
        'import sys, time\nbig = b"x" * 10**8\ntime.sleep(0.9)\nprint(4, flush=True)\nsys.exit(sys.stdin.readline() != "8\\n")',
      'a.py': 'print(2 * int(open("/dev/stdin").readline()))',
      'tools.json': JSON.stringify({ python: { compiler: python.stdout.trim() } }),
    };
    for (const env of [{}, { PATH: '' }]) {
      const { verdict, notes, peakKb } = checked(files, ['--toolchains', 'tools.json'], env);
      assert.deepEqual([verdict, peakKb === null], ['accepted', 'PATH' in env], notes);
    }
  });

  it('stops a solution that loops, sleeps or never stops talking', () => {
    const patient = { 'a.interactor.c': '#include <stdio.h>\nint main() { while (getchar() != EOF); return 1; }' };
    const reportOn = (body) =>
      checked({ ...SAMPLE, ...patient, 'a.c': `#include <stdio.h>\n#include <unistd.h>\nint main() { ${body} }` }, [
        '--time-limit',
        '0.3',
      ]);
    assert.match(reportOn('for (volatile int i = 0; ; i = 1);').notes, /does not finish even on the sample/);
    assert.match(reportOn('sleep(600);').notes, /It was waiting for something/);
    const flood = reportOn('for (;;) printf("%0999d\\n", 1);');
    assert.deepEqual([flood.verdict, flood.counterexample.dialogue.length], ['output-limit', 46]);
  });

  it("keeps a rejection as the verdict, whatever the solution's end after it", () => {
    const stern = 'import sys\ninput()\nprint(-1, flush=True)\nsys.exit("no")';
    for (const ending of ['assert input() != "-1"', 'input()\ninput()', 'while True: print(1)']) {
      const { verdict, notes } = checked({
        ...SAMPLE,
        'a.interactor.py': stern,
        'a.py': `print(1, flush=True)\n${ending}`,
      });
      assert.deepEqual([verdict, notes], ['wrong-answer', 'Your interactor rejects it: no\nThe input is a.1.in.']);
    }
  });

  for (const [what, source, pattern] of [
    ['crashes', 'print(1 // 0)', /a\.interactor\.py failed.*ZeroDivisionError/],
    ['accepts anything', 'import sys\nsys.stdin.read()', /accepts anything/],
    ['gives points', 'import sys\nprint("points 40", file=sys.stderr)\nsys.exit(7)', /gives 40 points/],
    [
      'leaves the judging to a checker that is not there',
      'import sys\nx = int(input())\nprint(x, file=open(sys.argv[2], "w"))\nsys.exit(abs(x) > 99)',
      /Add that checker/,
    ],
    ['only writes down what it is told', 'import sys\nprint(input(), file=open(sys.argv[2], "w"))', /Add that checker/],
  ])
    it(`gives no verdict if the interactor ${what}`, () =>
      assertNoVerdict(checked({ ...SAMPLE, 'a.interactor.py': source, 'a.py': 'print(7)' }), pattern));

  it('gives the interactor the answer file, where there is one', () => {
    const files = {
      ...SAMPLE,
      'a.1.out': '7',
      'a.interactor.py': 'import sys\nsys.exit(input() != open(sys.argv[3]).read().strip())',
    };
    assert.deepEqual(
      [7, 8].map((guess) => checked({ ...files, 'a.py': `print(${guess})` }).verdict),
      ['accepted', 'wrong-answer'],
    );
  });

  it('has a checker judge what the interactor wrote down', () => {
    const files = {
      ...SAMPLE,
      'a.1.out': '7',
      'a.interactor.py': 'import sys\nprint(input(), file=open(sys.argv[2], "w"))',
      'a.checker.py': 'import sys\nsys.exit(open(sys.argv[2]).read().split() != open(sys.argv[3]).read().split())',
    };
    assert.deepEqual(
      [7, 8].map((guess) => checked({ ...files, 'a.py': `print(${guess})` }).verdict),
      ['accepted', 'wrong-answer'],
    );
  });

  it('gives no verdict if the brute force is rejected too', () =>
    assertNoVerdict(
      checked({ ...SAMPLE, ...NATIVE, 'a.c': OFF_BY_ONE, 'a.brute.c': OFF_BY_ONE }),
      /rejects a\.brute\.c too/,
    ));

  it('is exported and graded as hidden inputs that have no answers', () => {
    const tests = { 'tests/1.in': '10 7', 'tests/2.in': '3 1' };
    const cwd = folderWith({ ...SAMPLE, ...NATIVE, ...tests, 'class/ann.c': search(), 'class/bo.c': OFF_BY_ONE });
    const { stdout } = cli(['grade', 'class', '--tests', 'tests', '--problem', 'a.format'], { cwd });
    assert.match(stdout, /^2 +2 +Accepted.*ann\.c\n1 +2 +Wrong Answer.*bo\.c +\(1\.in\)$/m);
    cli(['tests', '--problem', 'a.format', '--out', 'set'], { cwd });
    assert.match(cli(['grade', 'class', '--tests', 'set'], { cwd }).stdout, /^1 +1 +Accepted.*\n0 +1 +Wrong Answer/m);
  });
});
