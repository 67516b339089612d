import assert from 'node:assert/strict';
import { listOf } from '../../src/core/lists';
import { trendOf } from '../../src/judge/trend';
import { POLICIES } from '../../src/judge/plan';
import { reportText } from '../../src/judge/report-text';
import { search } from '../../src/judge/search';
import { shrink } from '../../src/judge/shrink';
import { blocks } from '../../src/problems/blocks';
import { colorSquares } from '../../src/problems/color-squares';
import { loadGame, gameTest } from '../../src/setup/load-game';
import { HANG, contextFor, examine, examineBy, examineOwn, fakeProgram, fakeRunner } from '../support/fake-programs';

const problem = loadGame(blocks);
const testOf = (...cases) => gameTest(blocks, { name: 'mine', cases });
const wrongIf = (isWrong) =>
  fakeRunner((cases, right) => ({
    answers: right.map((answer, index) => answer + (isWrong(cases[index], index, cases) ? 1 : 0)),
  }));
const examineOne = (run, test) =>
  examineBy({ ...problem, stages: () => [{ ...POLICIES.largest, id: 'extremes', core: () => [test] }] }, run);

describe('A stage', () => {
  async function outcome(run, policy, hasTime = true) {
    const [core, more] = [() => [testOf([1]), testOf([1, 1]), testOf([1])], () => [testOf([1, 2]), testOf([1, 2, 1])]];
    const plan = { stages: [{ ...POLICIES[policy], id: 'own', core, more }] };
    const { stages, failures } = await search(contextFor(problem, run), plan, hasTime ? 1e6 : 0);
    return { result: stages[0], failures };
  }

  it('runs its core whatever the time, and says that it was cut short', async () => {
    const tally = async (hasTime) => {
      const { correct, isComplete } = (
        await outcome(
          fakeRunner(() => ({})),
          'small',
          hasTime,
        )
      ).result;
      return [correct, isComplete];
    };
    assert.deepEqual(
      [await tally(false), await tally(true)],
      [
        [2, false],
        [4, true],
      ],
    );
  });

  it('ends at the first failure in order', async () => {
    const { result, failures } = await outcome(
      wrongIf((row) => row.length > 1),
      'small',
    );
    assert.deepEqual(
      [result.correct, result.fault, failures.map(({ test }) => test.cases)],
      [1, 'wrong-answer', [[[1, 1]]]],
    );
  });

  it('goes on past a program that is only too large', async () => {
    const run = fakeRunner(([row]) => ({ peakKb: 99_000, ...(row.length === 3 && { answers: [0] }) }));
    assert.equal((await outcome(run, 'largest')).result.fault, 'wrong-answer');
  });

  it('gives a run that breaks its short limit the whole limit, alone', async () => {
    const run = fakeRunner(([row]) => row.length === 3 && { cpuMs: 3000 });
    assert.equal((await outcome(run, 'small')).result.isComplete, true);
    assert.deepEqual(
      run.calls.slice(-2).map(({ seconds }) => seconds),
      [0.5, 5],
    );
  });

  it('times a close call again, but a clear timeout only once', async () => {
    const times = [5050, 4900];
    const close = fakeRunner(([row]) => row.length === 3 && { cpuMs: times.shift() });
    assert.deepEqual([(await outcome(close, 'largest')).result.isComplete, times], [true, []]);
    const hanging = fakeRunner(() => HANG);
    assert.deepEqual([(await outcome(hanging, 'largest')).result.fault, hanging.calls.length], ['time-limit', 1]);
  });

  it('holds the limits of Color Squares only against a modest file', async () => {
    const run = fakeRunner((cases) => ({ cpuMs: 100 * cases.length }), colorSquares);
    assert.equal((await examine(run, {}, colorSquares)).verdict, 'accepted');
  });
});

describe('Shrinking', () => {
  async function shrunk(run, cases, hasTime = () => true) {
    const { referee } = contextFor(problem, run);
    const options = {
      pace: { lanes: 1, seconds: 5, care: 'full' },
      hasTime,
      hasPassed: (row) => row.length <= 10 && cases[0].length > 100,
    };
    const { trial, ending } = await shrink(referee, problem.model, await referee.try(testOf(...cases)), options);
    return { cases: trial.test.cases, ending };
  }

  it('finds the smallest case, and never runs an input twice', async () => {
    const run = wrongIf((row) => new Set(row).size >= 3);
    assert.deepEqual((await shrunk(run, [[1, 1], [5, 2, 2, 4, 1, 6, 3, 3], [1]])).cases, [[1, 2, 3]]);
    const inputs = run.calls.map(({ cases }) => JSON.stringify(cases));
    assert.equal(new Set(inputs).size, inputs.length);
  });

  it('bisects a mistake that needs 102 boxes', async () => {
    const run = wrongIf((row) => row.length >= 102);
    assert.deepEqual((await shrunk(run, [listOf(200, (box) => (box % 7) + 1)])).cases, [listOf(102, () => 1)]);
    assert.ok(run.calls.length < 50, `${run.calls.length} runs`);
  });

  it('keeps two cases that fail only together', async () =>
    assert.deepEqual(
      (
        await shrunk(
          wrongIf((row, index) => index > 0),
          [
            [1, 2, 1],
            [2, 2],
            [1, 2],
          ],
        )
      ).cases,
      [[1], [1]],
    ));

  it('keeps the kind of failure', async () =>
    assert.deepEqual(
      (
        await shrunk(
          fakeRunner(() => ({ stdout: '1\n' })),
          [[1, 2, 2, 1], [1]],
        )
      ).cases,
      [[1, 1]],
    ));

  it('says when its time ran out', async () =>
    assert.deepEqual(
      await shrunk(
        wrongIf(() => true),
        [[1, 2, 1]],
        () => false,
      ),
      { cases: [[1, 2, 1]], ending: 'out-of-time' },
    ));
});

describe('A timeout', () => {
  const longest = (cases) => Math.max(...cases.map((row) => row.length));
  const atFullLimit = ({ calls }, isHang) =>
    calls.filter(({ cases, seconds }) => seconds === 5 && isHang(cases)).length;

  it('on the sample is run once', async () => {
    const run = fakeRunner(() => HANG);
    assert.match((await examine(run)).notes[0], /even on the sample/);
    assert.equal(run.calls.length, 1);
  });

  it('on a small case is shrunk under a short time limit, and confirmed once', async () => {
    const isHang = (cases) => cases.some((row) => row.includes(4));
    const run = fakeRunner((cases) => isHang(cases) && HANG);
    assert.equal((await examine(run)).counterexample.input, '1\n4\n1 1 1 4\n');
    assert.equal(atFullLimit(run, isHang), 2);
  });

  it('is not pinned on a small input that is merely slow', async () => {
    const run = fakeRunner((cases) => ({ cpuMs: cases.length * 1000 }));
    const given = testOf(...listOf(9, () => [1]));
    assert.equal((await examineOne(run, given)).counterexample.input, blocks.format.print(given.cases));
  });

  it('is explained by how the time grows, without printing the rows', async () => {
    const given = gameTest(blocks, {
      name: 'mine',
      cases: listOf(15, () => listOf(200, (box) => (box % 2) + 1)),
      caveat: 'Milder.',
    });
    const reportFor = (cost) =>
      examineOne(
        fakeRunner((cases) => ({ cpuMs: 2 + cost(longest(cases)) })),
        given,
      );
    const quartic = await reportFor((n) => 5000 * (n / 120) ** 4);
    assert.match(quartic.notes.join('\n'), /in time up to about 120 boxes[^]*Milder/);
    assert.ok(reportText(quartic).length < 800);
    assert.match(
      (await reportFor((n) => 1.8 ** n / 1e4)).notes.join('\n'),
      /^Its time grows exponentially.*Is the memo stored(?![^]*Milder)/,
    );
  });

  it('on the heaviest rows is found however small the budget', async () => {
    const run = fakeRunner((cases) => ({
      cpuMs: cases.reduce(
        (ms, row) => ms + (row.length * row.filter((color, box) => color !== row[box - 1]).length) / 100,
        0,
      ),
    }));
    assert.equal((await examine(run)).verdict, 'time-limit');
  });

  it("is not put down to a memo in a problem of the user's own", async () => {
    const exponential = fakeProgram(([n]) => ({ cpuMs: 2 + 1.8 ** n / 1e4 }));
    const { notes } = await examineOwn(exponential, { format: 'n: 1..100\na[n]: 1..9' });
    assert.match(notes[0], /^Its time grows exponentially(?!.*memo)/);
  });

  it('is not called exponential on noise', () => {
    const timings = [150, 190, 160, 210, 170, 400].map((ms, index) => ({ size: 10 + index, ms }));
    assert.equal(trendOf(timings, 5000, 200).kind, 'abrupt');
  });

  it('is called exponential when one step takes it from the noise to a long time', () => {
    const timings = Object.entries({ 11: 15, 15: 16, 20: 19, 26: 300 }).map(([size, ms]) => ({ size: +size, ms }));
    assert.equal(trendOf(timings, 5000, 50).kind, 'exponential');
  });

  it('says why its CPU time is below the limit', async () => {
    const { notes } = await examine(fakeRunner(() => ({ stoppedFor: 'idle', wallMs: 5500 })));
    assert.match(notes[0], /5\.50 s by the clock, having used 0\.001 s of CPU time\. It was waiting/);
  });

  it('comes second to a memory limit that every input breaks', async () => {
    const { verdict, notes } = await examine(
      fakeRunner((cases) => ({ peakKb: 99_000, ...(longest(cases) === 200 && HANG) })),
    );
    assert.equal(verdict, 'memory-limit');
    assert.match(notes.join('\n'), /on every input[^]*also broke the time limit/);
  });
});

describe('A table that is too large', () => {
  it('lets the search go on, and the answers count', async () => {
    const { verdict, notes } = await examine(fakeRunner(() => ({ peakKb: 99_000 })));
    assert.equal(verdict, 'memory-limit');
    assert.match(notes.join('\n'), /memory limit of 64 MB[^]*answered \d+ cases correctly/);
  });
});
