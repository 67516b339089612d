import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, statSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cli, measuredCli } from '../support/cli';
import { folderWith } from '../support/files';
import { onPosix } from '../support/platforms';

describe('blocks-judge solve', () => {
  it('prints exactly the judge output, from a file or standard input', () => {
    const { stdout, stderr, status } = cli(['solve', 'media/samples/sample.blocks.in']);
    assert.deepEqual([stdout, stderr, status], ['Case 1: 29\nCase 2: 1\n', '', 0]);
    assert.equal(cli(['solve'], { input: '1 2 4 8 21\n1 1 1 100 500\n0' }).stdout, 'Case 1: 7\nCase 2: Impossible\n');
  });

  it('gives the moves as text and as JSON', () => {
    assert.match(
      cli(['solve', '--moves'], { input: '[1,2,1]' }).stdout,
      /^Case 1: 5\n {2}1\. Click box 2 \(color 2\): 1² = 1, total 1\n/,
    );
    assert.deepEqual(JSON.parse(cli(['solve', '--json'], { input: '[1,2,1]' }).stdout), {
      problem: 'blocks',
      cases: [
        {
          answer: 5,
          moves: [
            { box: 2, color: 2, count: 1, points: 1 },
            { box: 1, color: 1, count: 2, points: 4 },
          ],
        },
      ],
    });
    assert.deepEqual(
      JSON.parse(cli(['solve', '--json', '--problem', 'color-squares'], { input: '1 1 1 1 1 1 1 1 1 10 0' }).stdout)
        .cases,
      [
        { answer: 1, moves: [{ row: 1, column: 1, color: 'blue' }] },
        { answer: null, moves: [] },
      ],
    );
  });

  it('names the lines that it skips', () => {
    const { stdout, stderr } = cli(['solve'], { input: '[1,1] my case\n[1,2,2,5,10]\nOutput:\n4\n7\n' });
    assert.equal(stdout, 'Case 1: 4\nCase 2: 7\n');
    assert.match(stderr, /:1:7: note: Skipped: "my case"\n<stdin>:3:1: note: Skipped 3 lines: "Output:…"/);
  });

  const morePieces = process.env.TEST_ALL ? ['[]', '[', '1\t', '１ ', '> 1\n'] : [];
  for (const piece of ['[1]', '1\n', '1 x\n', ...morePieces]) {
    it(`refuses 16 MB of ${JSON.stringify(piece)} within 400 MB`, () => {
      const { status, megabytes } = measuredCli(['solve'], piece.repeat((16 << 20) / Buffer.byteLength(piece)));
      assert.equal(status, 2);
      assert.ok(megabytes < 400, `${megabytes} MB`);
    });
  }

  it('writes moves as it finds them, in a heap that could not hold them all', () => {
    const row = `80\n${Array.from({ length: 80 }, (_, box) => (box % 9) + 1).join(' ')}\n`;
    const [input, env] = [`20000\n${row.repeat(20_000)}`, { NODE_OPTIONS: '--max-old-space-size=48' }];
    const { status, stdout } = cli(['solve', '--json'], { input, env });
    assert.equal(status, 0);
    assert.ok(stdout.length > 48e6, `${stdout.length} characters`);
  });

  for (const [name, args, input, message] of [
    ['a bad token', ['--problem', 'blocks'], '1\r\n3\r\n1 l 1', /^<stdin>:3:3: error: "l"/],
    ['input that fits both problems', [], '1 3 3 3 3', /either Blocks or Color Squares/],
    ['input that fits neither', [], '7 x 7', /fits no problem/],
    ["the other problem's input", ['--problem', 'blocks'], '1 2 4 8 21\n0', /Try --problem color-squares/],
    ['oversized input', [], ' '.repeat(17 << 20), /size limit of 16 MB/],
    ['a missing file', ['nowhere.in'], '', /nowhere\.in/],
    ['an unknown problem', ['--problem', 'chess'], '', /chess/],
  ]) {
    it(`refuses ${name} with status 2`, () => {
      const { stdout, stderr, status } = cli(['solve', ...args], { input });
      assert.deepEqual([stdout, status], ['', 2]);
      assert.match(stderr, message);
    });
  }
});

describe('The packages', () => {
  const run = (program, args, cwd, input) =>
    execFileSync(program, args, { cwd, input, encoding: 'utf8', stdio: 'pipe' });
  let source;
  before(() => {
    source = folderWith();
    const files = run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
    for (const file of files.filter(existsSync)) cpSync(file, join(source, file));
    run('git', ['init'], source);
    run('git', ['add', '.'], source);
    run('git', ['-c', 'user.name=test', '-c', 'user.email=test@localhost', 'commit', '-m', 'Snapshot'], source);
  });

  function assertInstalls(spec) {
    const project = folderWith({ 'package.json': '{}' });
    run('npm', ['install', '--prefer-offline', spec], project);
    assert.equal(run(join(project, 'node_modules/.bin/blocks-judge'), ['solve'], project, '[1,1,1]'), 'Case 1: 9\n');
  }

  it('keeps the .vsix under 600 kB', () => {
    assert.ok(statSync('blocks-judge.vsix').size < 600_000);
  });

  onPosix(it)('installs the command from the tarball', () => {
    // Packing builds anew, which must not take dist/ away from the tests that run beside this one.
    symlinkSync(resolve('node_modules'), join(source, 'node_modules'), 'junction');
    assertInstalls(join(source, run('npm', ['pack', '--silent'], source).trim().split('\n').at(-1)));
  });

  // It installs every development package again.
  if (process.env.TEST_ALL)
    it('installs the command from a git URL', () => assertInstalls(`git+${pathToFileURL(source)}`)).timeout(600_000);
});
