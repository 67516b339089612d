import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { listOf } from '../../src/core/lists';
import { replay, bestPlayOf } from '../../src/core/play';
import { seededRandom } from '../../src/core/random';
import { blocks } from '../../src/problems/blocks';
import { rowsOf } from '../../src/games/blocks/cases';
import { clickAt } from '../../src/games/blocks/rules';
import { read, valuesOf } from '../../src/problems/read';
import { blocksByClicking, blocksByTextbook } from '../support/oracles';

function assertSolves(row, expected) {
  const { answer, moves } = bestPlayOf(blocks.game, row);
  assert.equal(blocks.game.answer(row), answer);
  if (answer !== expected) assert.fail(`${row.join(' ')}: got ${answer}, expected ${expected}`);
  assert.equal(blocks.game.rules.result(replay(blocks.game, row, moves)), expected);
}

describe('Blocks solver', () => {
  for (const [longest, colors] of [
    [9, 9],
    [11, 3],
    [15, 2],
  ]) {
    it(`matches every click order on all rows of up to ${longest} boxes and ${colors} colors`, () => {
      const memo = new Map();
      for (let n = 1; n <= longest; n++)
        for (const row of rowsOf(n, 1, colors)) assertSolves(row, blocksByClicking(row, memo));
    });
  }

  it('lists every small row once', () => {
    assert.deepEqual(
      listOf(7, (n) => [...rowsOf(n + 1, 1, 9)].length),
      [1, 2, 5, 15, 52, 203, 877],
    );
  });

  for (const shape of blocks.cases.shapes) {
    it(`matches the textbook method: ${shape.name()}`, () => {
      const random = seededRandom(7);
      for (const n of [...listOf(150, () => random.int(12, 60)), 120, 199, 200]) {
        const row = shape.make(random, n);
        assertSolves(row, blocksByTextbook(row));
      }
    });
  }

  it('keeps a chain from the middle of an envelope', () => {
    const [row] = valuesOf(read(blocks, readFileSync('test/fixtures/middle-of-envelope.in', 'utf8')));
    assertSolves(row, 715);
  });

  it('gives a row of 1,500 boxes the same score as its mirror image', () => {
    const row = blocks.cases.shapes[6].make(seededRandom(1), 1500);
    assertSolves(row, bestPlayOf(blocks.game, row.toReversed()).answer);
  });

  it('holds the largest scores and the deepest nesting', () => {
    assertSolves(
      listOf(5000, () => 1),
      25_000_000,
    );
    assertSolves(
      listOf(5000, (box) => Math.min(box, 4999 - box)),
      2500 * 4,
    );
    assertSolves(
      listOf(5000, (box) => box % 2),
      2500 ** 2 + 2500,
    );
  });

  it('adds the points already won when solving from a position', () => {
    const start = blocks.game.rules.start([1, 2, 2, 2, 2, 3, 3, 3, 1]);
    assert.equal(blocks.game.bestPlay(blocks.game.rules.apply(start, clickAt(start, 0))).answer, 27);
  });

  it('refuses a click that the row does not offer', () => {
    assert.throws(() => replay(blocks.game, [1, 1], [{ box: 1, color: 1, count: 1, points: 1 }]), /no such segment/);
    assert.throws(() => replay(blocks.game, [1], [{ box: 2, color: 1, count: 1, points: 1 }]), /no such segment/);
    assert.throws(() => replay(blocks.game, [1], ['click']));
  });
});
