import assert from 'node:assert/strict';
import { listOf } from '../../src/core/lists';
import { afterPartialRun } from '../../src/editor/checking/merge-results';
import { excerptOf } from '../../src/editor/result/result-excerpt';
import { withPath, withoutSample } from '../../src/editor/checking/moved-results';
import { rowsOf, rowsOfRun } from '../../src/editor/checking/rows';
import { RunQueue } from '../../src/editor/checking/run-queue';
import { titleOf } from '../../src/judge/wording';
import { examine, fakeRunner } from '../support/fake-programs';

describe("A solution's result", () => {
  const right = fakeRunner(() => ({}));
  const wrong = fakeRunner(
    (cases, answers) => cases.some((row) => row.length === 5) && { answers: answers.map(() => 0) },
  );
  const resultOf = async (run, stageIds) => ({
    report: await examine(run, { part: stageIds && { stageIds } }),
    snapshot: {},
  });
  const statesOf = (result) => {
    const { solution, stages } = rowsOf({ result });
    return [solution.state, stages.get('sample').state, stages.get('small').state];
  };

  it('ticks nothing after a part of a check', async () => {
    for (const only of [['sample'], ['saved']])
      assert.deepEqual(statesOf(await resultOf(wrong, only)), ['skipped', 'skipped', 'skipped']);
    assert.deepEqual(statesOf(await resultOf(right)), ['passed', 'passed', 'passed']);
    assert.deepEqual(statesOf(await resultOf(wrong)), ['failed', 'passed', 'failed']);
  });

  it('keeps its verdict when a part passes, and loses it when a part fails', async () => {
    const [accepted, failed, passedPart, failedPart] = await Promise.all([
      resultOf(right),
      resultOf(wrong),
      resultOf(wrong, ['sample']),
      resultOf(wrong, ['small']),
    ]);
    const standingAfter = (...runs) => titleOf(afterPartialRun(...runs, false).report);
    assert.deepEqual(
      [standingAfter(failed, passedPart), standingAfter(accepted, passedPart), standingAfter(accepted, failedPart)],
      ['Wrong Answer', 'Accepted', 'Wrong Answer'],
    );
    assert.equal(afterPartialRun(failed, failedPart, false).report.counterexample, failed.report.counterexample);
  });

  it('shows each stage that was run alone', async () => {
    const [first, second] = await Promise.all([resultOf(right, ['sample']), resultOf(right, ['small'])]);
    const { stages } = rowsOf({ result: afterPartialRun(first, second, false) });
    assert.deepEqual(
      ['sample', 'small', 'random'].map((id) => stages.get(id).text.split(' ')[0]),
      ['✓', '✓', 'not'],
    );
  });

  it('shows a long output from where it differs', () => {
    const lines = (odd) => listOf(500, (line) => (line === 300 ? odd : line)).join('\n');
    const counterexample = { input: '1', expected: lines('right'), actual: lines('wrong') };
    const { outputs, cut } = excerptOf({ verdict: 'wrong-answer', counterexample });
    assert.deepEqual([outputs.actual.firstLine, cut.includes('output'), cut.includes('input')], [300, true, false]);
    assert.match(outputs.actual.pieces.map(({ text }) => text).join(''), /^299\nwrong(\n\d+){6}$/);
  });

  it('gives a run only the states of what it ran', async () => {
    const [accepted, part] = await Promise.all([resultOf(right), resultOf(right, ['small'])]);
    const statesIn = (solution) => [...rowsOfRun(solution)].filter(([, { state }]) => state !== 'skipped');
    assert.deepEqual(statesIn({ result: accepted, wasCancelled: true }), []);
    assert.deepEqual(
      statesIn({ result: afterPartialRun(accepted, part, true), stageIds: ['small'] }).map(([id]) => id),
      ['small'],
    );
    assert.equal(new Map(statesIn({ result: accepted })).get(undefined).state, 'passed');
  });

  it('follows a renamed sample, and no other file whose name is like it', () => {
    const notes = ['It differs from the answer to a.1.in.', 'data.1.in', '/x/a.1.input', '/y/a.1.in'];
    const moved = withPath({ report: { notes }, snapshot: { '/x/a.1.in': 'd' } }, '/x/a.1.in', '/x/题 a.1.in', true);
    assert.deepEqual(moved, {
      report: { notes: notes.with(0, 'It differs from the answer to 题 a.1.in.') },
      snapshot: { '/x/题 a.1.in': 'd' },
    });
  });

  it('loses the run of a deleted sample, and goes with the sample that it rests on', () => {
    const report = { samples: [{ name: 'a.1.in' }, { name: 'a.2.in' }], counterexample: { origin: 'a.2.in' } };
    assert.deepEqual(withoutSample({ report }, '/x/a.1.in').report.samples, [{ name: 'a.2.in' }]);
    assert.equal(withoutSample({ report }, '/x/a.2.in'), undefined);
  });
});

describe('The run queue', () => {
  it('runs one job at a time, and lets a newer job of a key replace the older', async () => {
    const [queue, log] = [new RunQueue(), []];
    const job = (name) => async (signal) => {
      if (signal.aborted) return;
      log.push(`start ${name}`);
      await new Promise(setImmediate);
      log.push(`end ${name}`);
    };
    await Promise.all([queue.add('a', job('a')), queue.add('b', job('old b')), queue.add('b', job('new b'))]);
    assert.deepEqual(log, ['start a', 'end a', 'start new b', 'end new b']);
  });
});
