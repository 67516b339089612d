import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isLegal, read, valuesOf } from '../../src/problems/read';
import { problems } from '../../src/problems/registry';
import { cli } from '../support/cli';
import { folderWith } from '../support/files';
import { inTestAll } from '../support/platforms';

const contentsOf = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
const example = (name) => readFileSync(`media/samples/best-stretch/${name}`, 'utf8');
const rowsOf = ({ stdout }) => stdout.trimEnd().split('\n').slice(1);

/** Only test:all grades the whole collection. */
const HARDEST_TO_CATCH = /nearest-|stops-early|short-score|no-replacing|ignores-target-zero/;

function testsFor(problem, seed = '1') {
  const folder = join(folderWith(), 'tests');
  const run = cli(['tests', '--problem', problem, '--out', folder, '--seed', seed]);
  assert.equal(run.status, 0, run.stderr);
  return folder;
}

describe('Homework', () => {
  for (const problem of problems) {
    it(`has tests of ${problem.id} that fail each wrong or crashing solution of the collection`, () => {
      // With this seed, no random row of Remove Boxes needs the nearest run skipped.
      const tests = testsFor(problem.id, '8');
      for (const [name, text] of contentsOf(tests))
        if (name.endsWith('.in')) assert.ok(isLegal(problem, valuesOf(read(problem, text))), name);
      const files = ['wrong-answer', 'runtime-error']
        .map((verdict) => `test/solutions/${problem.id}/${verdict}`)
        .flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`))
        .filter((file) => process.env.TEST_ALL || HARDEST_TO_CATCH.test(file));
      const rows = rowsOf(cli(['grade', ...files, '--tests', tests]));
      assert.equal(rows.length, files.length);
      for (const row of rows) assert.match(row, /Wrong Answer|Runtime Error/);
    });
  }

  it('passes right solutions, even one that searches anew for each case', () => {
    for (const [problem, file] of [
      ...(process.env.TEST_ALL ? [['blocks', 'textbook.cpp']] : []),
      ['color-squares', 'search-per-case.cpp'],
    ]) {
      const run = cli(['grade', `test/solutions/${problem}/accepted/${file}`, '--tests', testsFor(problem)]);
      assert.match(rowsOf(run)[0], /^(\d+) +\1 +Accepted +\d+ +\d/);
    }
  });

  it('writes the same tests for the same seed, and never overwrites', () => {
    const tests = testsFor('blocks');
    const again = cli(['tests', '--problem', 'blocks', '--out', tests, '--seed', '2']);
    assert.deepEqual([again.status, /is already there/.test(again.stderr)], [2, true]);
    assert.deepEqual(contentsOf(tests), contentsOf(testsFor('blocks')));
    assert.notDeepEqual(contentsOf(tests), contentsOf(testsFor('blocks', '2')));
  });

  inTestAll(it)("serves a problem of the user's own, and says what its brute force could not answer", () => {
    // Its brute force gives up at once, where running out of time would take seconds for each input.
    const brute = example('a.brute.js').replace('let best', 'if (n > 300) process.exit(1);\nlet best');
    const problem = folderWith({ 'a.format': 'n: 1..1000\na[n]: -1e9..1e9', 'a.brute.js': brute });
    const format = join(problem, 'a.format');
    const tests = folderWith();
    assert.match(
      cli(['tests', '--problem', format, '--out', tests, '--seed', '1']).stdout,
      /Left out for want of an answer/,
    );
    const wrong = example('a.js');
    const right = wrong.replace('best = 0', 'best = -Infinity');
    const folder = folderWith({ 'a.js': wrong, 'b.js': right, 'c.js': right.replace('(best)', '(best | 0)') });
    const verdicts = rowsOf(cli(['grade', folder, '--tests', tests, '--problem', format])).map(
      (row) => row.split(/ {2,}/)[2],
    );
    assert.deepEqual(verdicts, ['Wrong Answer', 'Accepted', 'Wrong Answer']);
  });

  it('goes on past broken files, and writes names as text for a spreadsheet', () => {
    const cwd = folderWith({
      'tests/1.in': '1\r\n',
      'tests/1.out': '7\r\n',
      'tests/2.in': '2\n',
      'tests/2.ans': '8\n',
      '=1+1.c': 'oops',
      '.hidden/a.js': '',
      '张三/a, b.js': 'console.log(7)',
    });
    symlinkSync('nowhere', join(cwd, 'gone.js'));
    const run = cli(['grade', '.', '--tests', 'tests', '--csv', 'marks.csv'], { cwd });
    assert.deepEqual([run.status, run.stderr.match(/sandbox/g).length], [0, 1]);
    const [heading, ...rows] = readFileSync(join(cwd, 'marks.csv'), 'utf8').trimEnd().split('\r\n');
    assert.match(heading, /^\uFEFFPassed,/);
    assert.equal(rows.length, 3);
    assert.equal(rows[0], '0,2,Compile Error,,,./=1+1.c,');
    assert.match(rows[1], /^,2,No verdict,,,gone\.js,./);
    assert.match(rows[2], /^1,2,Wrong Answer,\d+,[\d.]+,"张三\/a, b\.js",2\.in$/);
  });

  const ONE_TEST = { 'tests/1.in': '1\n', 'tests/1.out': '7\n' };

  it('keeps the earlier marks unless it has new ones', () => {
    const cwd = folderWith({ ...ONE_TEST, 'class/a.js': 'console.log(7)', 'notes.pdf': '', 'marks.csv': 'earlier' });
    for (const [paths, message] of [
      [['clas'], /clas is not there/],
      [['class', 'clas'], /clas is not there/],
      [['notes.pdf'], /No solution could be graded, so marks\.csv was not written/],
    ]) {
      const run = cli(['grade', ...paths, '--tests', 'tests', '--csv', 'marks.csv'], { cwd });
      assert.deepEqual([run.status, readFileSync(join(cwd, 'marks.csv'), 'utf8')], [2, 'earlier']);
      assert.match(run.stderr, message);
    }
    cli(['grade', 'class', '--tests', 'tests', '--csv', 'marks.csv'], { cwd });
    assert.match(readFileSync(join(cwd, 'marks.csv'), 'utf8'), /1,1,Accepted/);
  });

  it('grades nobody if the marks have no folder to go to', () => {
    const cwd = folderWith({ ...ONE_TEST, 'a.js': 'console.log(7)' });
    const run = cli(['grade', 'a.js', '--tests', 'tests', '--csv', 'missing/marks.csv'], { cwd });
    assert.deepEqual([run.status, run.stdout], [2, '']);
    assert.match(run.stderr, /marks\.csv cannot be written/);
  });

  it('names the format that came with the tests as the place for limits', () => {
    const cwd = folderWith({ ...ONE_TEST, 'tests/problem.format': 'n: 1..9', 'a.js': 'console.log(8)' });
    assert.match(cli(['check', 'a.js', '--tests', 'tests'], { cwd }).stdout, /To set them, begin problem\.format with/);
  });

  it('has a row for each pupil who has no source, and runs the tests of subfolders', () => {
    const pupils = {
      's1/a.js': 'console.log(7)',
      's1/a.exe': '',
      's2/a.js.txt': '',
      's3.zip': '',
      's4.js': '',
      's4.exe': '',
    };
    const tests = {
      'tests/secret/input2.txt': '2',
      'tests/secret/output2.txt': '8',
      'tests/._1.in': '',
      'tests/lib.js': '',
    };
    const run = cli(['grade', '.', '--tests', 'tests'], { cwd: folderWith({ ...ONE_TEST, ...tests, ...pupils }) });
    assert.deepEqual(
      rowsOf(run).map((row) => row.replace(/(Answer) +[\d. ]+/, '$1 ').replace(/ +/g, ' ')),
      [
        '1 2 Wrong Answer s1/a.js (secret/input2.txt)',
        ' 2 No verdict s2 (no source file)',
        ' 2 No verdict s3.zip (no source file)',
        '0 2 Wrong Answer s4.js (1.in)',
      ],
    );
  });

  it('exports every sample, and counts those that it cannot', () => {
    const samples = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((n) => [
      [`a.${n}.in`, `${n}`],
      [`a.${n}.out`, `${n}`],
    ]);
    const cwd = folderWith({ ...Object.fromEntries(samples), 'a.9.in': '0', 'a.format': 'n: 1..8' });
    const { stdout } = cli(['tests', '--problem', 'a.format', '--out', 'set'], { cwd });
    assert.match(stdout, /^Tests written to set: 8\. Inputs of yours that were left out as not legal: 1\./);
    assert.equal(readFileSync(join(cwd, 'set/8.out'), 'utf8'), '8\n');
  });

  it('exports nothing from a brute force that is silent, crashes or is erratic, and shows the input', () => {
    for (const [body, message] of [
      ['', /a\.brute\.py prints nothing/],
      [
        'n = int(input())\nif n < 5: print(n)',
        /a\.brute\.py prints nothing on this input.*\n\n--- Input ---\n[5-9]\n$/,
      ],
      ['raise ValueError("no idea")', /a\.brute\.py:1\n[^]*--- Standard error ---[^]*ValueError: no idea/],
      ['import os\nprint(os.getpid())', /a\.brute\.py answers differently/],
    ]) {
      const cwd = folderWith({ 'a.format': 'n: 1..9', 'a.brute.py': body });
      const run = cli(['tests', '--problem', 'a.format', '--out', 'set'], { cwd });
      assert.deepEqual([run.status, existsSync(join(cwd, 'set'))], [2, false]);
      assert.match(run.stderr, message);
    }
  });

  for (const [what, files] of Object.entries({
    'the tolerance': { 'a.format': 'time 3 s\ntolerance 0.2\nn: 1..2' },
    'the checker, with its module': {
      'a.format': 'time 3 s\nn: 1..2',
      'near.py': 'def near(a, b): return abs(a - b) < 0.2',
      'a.checker.py':
        'import sys\nfrom near import near\nsys.exit(not near(*[float(open(p).read()) for p in sys.argv[2:]]))',
    },
  }))
    it(`lets the folder carry the limits and ${what}, to grade and to check`, () => {
      const tests = testsFor(join(folderWith({ ...files, 'a.brute.py': 'print(input())' }), 'a.format'));
      const cwd = folderWith({ 'b.py': 'print(int(input()) + 0.1)' });
      const run = cli(['grade', 'b.py', '--tests', tests], { cwd });
      assert.match(run.stderr + run.stdout, /judged by problem\.format.*Each test has 3 s.*^2 +2 +Accepted/ms);
      assert.equal(cli(['check', 'b.py', '--tests', tests, '--budget', '0.001'], { cwd }).status, 0);
      writeFileSync(join(cwd, 'b.py'), 'print(int(input()) + 0.5)');
      assert.match(cli(['grade', 'b.py', '--tests', tests], { cwd }).stdout, /Wrong Answer/);
    });

  it('grades nobody by tests that are wrong or missing', () => {
    const cwd = folderWith({
      'wrong/1.in': '1\n1\n1\n',
      'wrong/1.out': 'Case 1: 2\n',
      'half/1.in': '1\n',
      'empty/._1.in': '',
    });
    const solution = resolve('test/solutions/blocks/accepted/textbook.cpp');
    for (const [tests, message] of [
      ['wrong', /1\.in is not an input of Blocks with its right answer/],
      ['half', /has no \.out file/],
      ['none', /folder none cannot be read/],
      ['empty', /has no tests/],
    ]) {
      const run = cli(['grade', solution, '--tests', tests, '--problem', 'blocks', '--csv', 'a.csv'], { cwd });
      assert.deepEqual([run.status, run.stdout, existsSync(join(cwd, 'a.csv'))], [2, '', false]);
      assert.match(run.stderr, message);
    }
  });
});
