import assert from 'node:assert/strict';
import { cli } from '../support/cli';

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

  it('ends with 2 and a sentence if there is no draft', () => {
    const { status, stdout, stderr } = cli(['describe', '-'], { input: 'Nothing to see.' });
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /^No description of the input was found/);
  });
});
