import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { listOf } from '../../src/core/lists';
import { ThreadPool } from '../../src/worker/thread-pool';

describe('The solver thread', () => {
  const solver = new ThreadPool(resolve('dist/worker.js'));
  const answer = (cases, signal, report) => solver.run('answer', { problemId: 'blocks', cases }, signal, report);
  after(() => solver.dispose());

  it('reports each answer once', async () => {
    const reported = [];
    assert.deepEqual(await answer([[1], [1, 1], [1, 2, 1]], undefined, (some) => reported.push(...some)), [1, 4, 5]);
    assert.deepEqual(reported, [1, 4, 5]);
  });

  it('serves a small task while a large one runs, and cancels the large one', async () => {
    const controller = new AbortController();
    const heavy = answer(
      listOf(500, () => listOf(5000, (box) => box % 2)),
      controller.signal,
    );
    assert.deepEqual(await answer([[1]]), [1]);
    controller.abort();
    await assert.rejects(heavy, { name: 'AbortError' });
  });

  it('reports a thread that dies, and replaces it', async () => {
    const illegal = {
      problemId: 'color-squares',
      testCase: { weights: [1, 1, 1, 1], target: 3 },
      played: [{ row: 1, column: 1, color: 'red' }],
    };
    await assert.rejects(solver.run('bestPlay', illegal), /Missing neighbor/);
    assert.deepEqual(await answer([[1, 1]]), [4]);
  });
});
