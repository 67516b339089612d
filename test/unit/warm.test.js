import assert from 'node:assert/strict';
import { examineOwn, fakeProgram } from '../support/fake-programs';

const format = 'n: 1..1000\n';
const echo = () => fakeProgram(([n]) => n);
/** It does as `warm` says wherever it may be warm. */
const twoFaced = (fresh, warm) =>
  fakeProgram((words, mayBeWarm) => (mayBeWarm ? { stdout: `${warm(words)}\n`, isWarm: true } : fresh(words)));

describe('what only a warm run shows', () => {
  it('is not held against the solution', async () => {
    const solution = twoFaced(
      ([n]) => n,
      () => 0,
    );
    assert.equal((await examineOwn(solution, { format, brute: echo() })).verdict, 'accepted');
  });

  it('is not held against the brute force', async () => {
    const brute = twoFaced(
      ([n]) => n,
      () => 0,
    );
    assert.equal((await examineOwn(echo(), { format, brute })).verdict, 'accepted');
  });

  it('does not become the shrunk input', async () => {
    const solution = twoFaced(
      ([n]) => (n < 500 ? n : 0),
      ([n]) => (n < 300 ? n : 0),
    );
    const { verdict, counterexample } = await examineOwn(solution, { format, brute: echo() });
    assert.deepEqual([verdict, counterexample.input], ['wrong-answer', '500\n']);
  });

  it('does not make a checker reject', async () => {
    const checker = fakeProgram(([input, output], mayBeWarm) =>
      mayBeWarm ? { stderr: 'points 0', isWarm: true } : { code: Number(input) === Number(output) ? 0 : 1 },
    );
    const solution = fakeProgram(([n]) => `${n}.0`);
    assert.equal((await examineOwn(solution, { format, brute: echo(), checker })).verdict, 'accepted');
  });
});
