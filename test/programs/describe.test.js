import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { cli } from '../support/cli';
import { folderWith } from '../support/files';

const PAGE = 'test/fixtures/statements/katex.html';
const contentsOf = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

describe('blocks-judge describe', () => {
  it('prints the settings, the mark of a draft, and the draft', () => {
    const { status, stdout } = cli(['describe', 'test/fixtures/statements/cses.md']);
    assert.equal(status, 0);
    assert.match(stdout, /^time 1 s\nmemory 512 MB\n# DRAFT: .*\nn: 1\.\.2e5, x: 1\.\.1e9\nw\[n\]: 1\.\.x\n$/);
  });

  it('reads the samples that are named', () => {
    const { stdout } = cli(['describe', '-', 'test/problems/tree-diameter/a.1.in'], { input: '' });
    assert.match(stdout, /^tree n$/m);
  });

  it("writes a saved page's draft and samples, below the settings that are there", () => {
    const folder = folderWith({ 'b.format': 'time 5 s', 'b.1.in': '1\n5\n' });
    assert.equal(cli(['describe', PAGE, '--write', join(folder, 'b.cpp')]).status, 0);
    const { 'b.format': format, ...samples } = contentsOf(folder);
    assert.match(format, /^time 5 s\n# DRAFT: .*\nmemory 1024 MB\nanswers many\nN: 1\.\.1e5\nA\[N]: 1\.\.1e9\n$/);
    assert.deepEqual(samples, { 'b.1.in': '1\n5\n', 'b.1.out': '1\n', 'b.2.in': '3\n4 9 2\n', 'b.2.out': '2\n' });
  });

  for (const [what, files, message] of [
    ['a draft', { 'b.format': '# DRAFT: mine\n' }, /^b\.format has a draft or a format already/],
    ["another problem's sample", { 'b.1.in': 'abc\n' }, /^b\.1\.in is not a sample of this page/],
  ]) {
    it(`writes nothing where there is ${what}`, () => {
      const folder = folderWith(files);
      const { status, stderr } = cli(['describe', PAGE, '--write', join(folder, 'b')]);
      assert.match(stderr, message);
      assert.deepEqual([status, contentsOf(folder)], [2, files]);
    });
  }

  it("has the draft's settings in force before it is confirmed", () => {
    const folder = folderWith({ 'b.js': 'console.log(2);' });
    cli(['describe', PAGE, '--write', join(folder, 'b')]);
    const { status, stdout } = cli(['check', join(folder, 'b.js'), '--json']);
    assert.deepEqual([status, JSON.parse(stdout).suspected], [2, 'wrong-answer']);
  });

  it('asks for an answer whose end is not clear', () => {
    const folder = folderWith({});
    const input = 'Input\nOne integer n (1 <= n <= 9).\nSample Input\n3\nSample Output\n6\nSubmit\n';
    assert.match(cli(['describe', '-', '--write', join(folder, 'day1.2')], { input }).stderr, /without an answer/);
    assert.deepEqual(readdirSync(folder), ['day1.2.1.in', 'day1.2.format']);
  });

  it('ends with 2 and a sentence if there is no draft', () => {
    const { status, stdout, stderr } = cli(['describe', '-'], { input: 'Nothing to see.' });
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /^No description of the input was found/);
  });
});
