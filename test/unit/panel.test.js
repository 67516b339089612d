import assert from 'node:assert/strict';
import { listOf } from '../../src/core/lists';
import { followCase } from '../../src/editor/moves/follow-case';
import { PanelMemory } from '../../src/editor/panel/memory';
import { memento } from '../support/memento';

describe('Following a case through edits', () => {
  const after = (before, now) => followCase({ caseIndex: 1, caseKey: 'b', caseCount: 3 }, [...now], [...before]);

  it('stays with it when it is edited or moved, and loses it when it is removed', () => {
    const found = ['abc', 'axc', 'xabc', 'bc', 'acb', 'bac', 'ac', 'a'].map((now) => after('abc', now));
    assert.deepEqual(found, [1, 1, 2, 0, 2, 0, undefined, undefined]);
  });

  it('does not take an equal case for it', () => assert.equal(after('abb', 'axb'), 1));
});

describe("The panel's memory", () => {
  const game = (caseKey) => ({ problemId: 'blocks', caseIndex: 0, caseKey });

  it('opens what a page of format 1 saved', () => {
    const memory = new PanelMemory(memento());
    const place = { uri: 'file:///a.txt', ...game('[1,2,1]') };
    const played = [{ box: 1, color: 1, count: 1, points: 1 }];
    memory.importPageState({ place, speed: 4, mode: 'play', step: 2, played });
    memory.importPageState({});
    assert.deepEqual(
      [memory.screen, memory.preferences, memory.progressOf(place)],
      [{ place }, { mode: 'play', speed: 4 }, { step: 2, played }],
    );
  });

  it('keeps the latest games, within a bound on their number and on their size', () => {
    const state = memento();
    const memory = new PanelMemory(state);
    for (let index = 0; index < 300; index++) memory.setProgress(game(`[${index}]`), { step: 1, played: [] });
    assert.deepEqual(
      ['[99]', '[100]', '[299]'].map((key) => memory.progressOf(game(key)).step),
      [0, 1, 1],
    );

    const played = listOf(5000, () => ({ box: 1, color: 1, count: 1, points: 1 }));
    for (let index = 0; index < 20; index++) memory.setProgress(game(`[${index}]`), { step: 0, played });
    assert.ok(JSON.stringify(state.get('panel.progress')).length < 1_001_000);
    assert.equal(memory.progressOf(game('[19]')).played.length, 5000);
  });
});
