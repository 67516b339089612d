// The scheduler on a pretend clock, and the inputs that are made to be slow.
import assert from 'node:assert/strict';
import { seededRandom } from '../../src/core/random';
import { alongProbes, inBuckets } from '../../src/format/generate/colliding';
import { extremesOf } from '../../src/format/generate/inputs';
import { parseFormat } from '../../src/format/parse';
import { listOf } from '../../src/core/lists';
import { Scheduler } from '../../src/judge/scheduler';
import { Transcript } from '../../src/own/interactive/transcript';
import { problemById } from '../../src/problems/registry';

/**
 * Each stage is given by the cost of a test, the length of its core and its whole length.
 * Gives how many tests each ran, when each began, and when all ended.
 */
async function simulate(budgetMs, limitMs, stages) {
  let now = 0;
  const scheduler = new Scheduler({ budgetMs, limitMs, now: () => now });
  const contenders = stages.map(
    ({ ms, core, length = Infinity, isLarge = false, isFavored = false, compares = true }) => ({
      isLarge,
      isFavored,
      isEndless: length === Infinity,
      count: 0,
      get isOver() {
        return this.count === length;
      },
      get isInCore() {
        return this.count < core;
      },
      get compared() {
        return compares ? this.count : 0;
      },
      async takeTurn(mayGoOn) {
        this.start ??= now;
        for (; !this.isOver && mayGoOn(); this.count++) now += ms;
      },
    }),
  );
  while (await scheduler.giveTurn(contenders, () => undefined));
  return { counts: contenders.map(({ count }) => count), starts: contenders.map(({ start }) => start), now };
}

describe('The scheduler', () => {
  const cheap = { ms: 10, core: 30 };

  it('starves neither cheap inputs nor large ones, and ends soon after the budget', async () => {
    const { counts, now } = await simulate(18_000, 9000, [cheap, cheap, { ms: 3000, core: 13, isLarge: true }]);
    assert.ok(counts[0] + counts[1] >= 500 && counts[2] >= 3, String(counts));
    assert.ok(now <= 18_000 + 3000, String(now));
  });

  it('gives the small inputs the most time, though each large run takes half the budget', async () => {
    const small = { ...cheap, length: 1200, isFavored: true };
    const random = { ...cheap, length: 600 };
    const { counts } = await simulate(18_000, 9000, [small, random, { ms: 9000, core: 13, isLarge: true }, cheap]);
    assert.ok(counts[0] >= 1000 && counts.every((count) => count > 0), String(counts));
  });

  it('runs the tiniest inputs before any other, though each is slow', async () => {
    const slow = { ms: 200, core: 30, length: 100 };
    const { starts } = await simulate(18_000, 1000, [{ ...slow, isFavored: true }, slow]);
    assert.deepEqual(starts, [0, 30 * 200]);
  });

  it('runs a quick core with no budget, and a slow one for no more than two runs at the limit', async () => {
    const { counts } = await simulate(0, 1000, [cheap, { ms: 900, core: 13, isLarge: true }]);
    assert.deepEqual(counts, [30, 3]);
  });

  it('gives less time to inputs that have no answer', async () => {
    const { counts } = await simulate(60_000, 1000, [cheap, { ...cheap, compares: false }]);
    assert.equal(Math.round(counts[0] / counts[1]), 3);
  });
});

describe('Large inputs', () => {
  it('of a tree and a permutation are all of full size, and one has both in order', () => {
    const format = parseFormat('n: 2..300, first: 1..n\nrest[n-1]: 1..n distinct where rest != first\ntree n');
    const made = extremesOf(format)
      .filter(({ isLargest }) => isLargest)
      .map((extreme) => extreme.make(1));
    assert.deepEqual(
      made.filter(({ isFullSize }) => !isFullSize),
      [],
    );
    const inOrder = `300 1\n${listOf(299, (at) => at + 2).join(' ')}\n${listOf(299, (at) => `${at + 1} ${at + 2}\n`).join('')}`;
    assert.ok(made.some(({ text }) => text === inOrder));
  });

  it('share one bucket of a C++ table that has grown that far', () => {
    const valueAt = inBuckets([13, 541, 1109, 2357, 5087])(1, 3e6, 10_000);
    const keys = [...new Set(listOf(10_000, valueAt))];
    assert.ok(keys.length > 1109 && keys.length <= 2357 && keys.every((key) => key <= 3e6));
    assert.ok(keys.filter((key) => key % 2357 === 0).length > 1000);
    assert.equal(inBuckets([13, 541, 1109])(1, 1000, 10_000), undefined);
  });

  it("fill the slots that Python's dict tries for the key 1", () => {
    const values = listOf(4000, alongProbes('dict')(1, 1e9, 4000));
    const taken = new Set(values.filter((value) => value !== 1).map((value) => value % 4096));
    let probes = 0;
    for (let slot = 1; taken.has(slot); slot = (5 * slot + 1) % 4096) probes++;
    // Such a dict has 4,096 slots while it has from 1,366 to 2,730 keys.
    assert.ok(probes === taken.size && probes >= 1366 && probes < 2730 && values.at(-1) === 1);
  });

  it('of Blocks carry nearly the whole row, from either end', () => {
    const rows = problemById('blocks')
      .cases.edges(seededRandom(0))
      .flatMap(({ cases, isEssential }) => (isEssential ? cases : []));
    const texts = rows.map((row) => row.join(''));
    assert.ok([`12${'1'.repeat(198)}`, `${'1'.repeat(198)}21`].every((row) => texts.includes(row)));
  });
});

describe('A long dialogue', () => {
  function after(count, questionAt) {
    const transcript = new Transcript();
    for (let turn = 0; turn < count; turn++) {
      transcript.add('solution', Buffer.from(`? ${questionAt(turn)}\n`));
      transcript.add('interactor', Buffer.from('<\n'));
    }
    return transcript;
  }

  it('is circling only if nothing new is asked', () =>
    assert.deepEqual(
      [after(31_000, (turn) => turn % 3).isCircling, after(50_000, (turn) => turn).isCircling],
      [true, false],
    ));

  it('keeps all its bytes, and its first and last lines', () => {
    const { lines, heard } = after(1000, (turn) => turn).dialogue();
    assert.deepEqual([heard.length, lines.length, lines[0].text, lines.at(-2).text], [2000, 46, '? 0', '? 999']);
  });
});
