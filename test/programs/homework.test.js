import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isLegal, read, valuesOf } from '../../src/problems/read';
import { problems } from '../../src/problems/registry';
import { cli } from '../support/cli';
import { folderWith } from '../support/files';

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
      ['blocks', 'textbook.cpp'],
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

  it("serves a problem of the user's own, and says what its brute force could not answer", () => {
    // Its brute force gives up at once, where running out of time would take seconds for each input.
    const brute = example('a.brute.js').replace('let best', 'if (n > 3000) process.exit(1);\nlet best');
    const problem = folderWith({ 'a.format': 'n: 1..1e4\na[n]: -1e9..1e9', 'a.brute.js': brute });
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
