import assert from 'node:assert/strict';
import { listOf } from '../../src/core/lists';
import { replay, bestPlayOf } from '../../src/core/play';
import { seededRandom } from '../../src/core/random';
import { colorSquares } from '../../src/problems/color-squares';
import { decidingGoals } from '../../src/games/color-squares/cases';
import { EMPTY_BOARD, placementAt, rules, scoreOf, supporters } from '../../src/games/color-squares/rules';
import { search } from '../../src/games/color-squares/search';
import { usefulOutcomes, weigh } from '../../src/games/color-squares/solve';
import { squaresOracle } from '../support/oracles';

function assertMatches(oracle, goal, played = []) {
  const { answer, moves } = colorSquares.game.bestPlay(replay(colorSquares.game, goal, played));
  const { steps, top } = oracle(goal);
  assert.equal(answer, steps === null ? null : steps + played.length, JSON.stringify(goal));
  const end = replay(colorSquares.game, goal, [...played, ...moves]);
  assert.equal(rules.result(end), answer);
  if (answer === null) assert.equal(scoreOf(end), top);
}

describe('Color Squares solver', () => {
  let oracle;
  before(() => (oracle = squaresOracle()));

  it('reaches 341 counts of colors, of which 30 matter to the judge', () => {
    assert.deepEqual([search(EMPTY_BOARD).length, usefulOutcomes().length], [341, 30]);
  });

  it('matches a plain search on legal cases', () => {
    const random = seededRandom(3);
    const { shapes, small } = colorSquares.cases;
    for (const goal of [...small(), ...listOf(1500, () => random.pick(shapes).make(random, 100))])
      assertMatches(oracle, goal);
  });

  it('matches it with weights in any order, and of any sign', () => {
    const random = seededRandom(4);
    for (let round = 0; round < 1000; round++)
      assertMatches(oracle, { weights: listOf(4, () => random.int(-5, 30)), target: random.int(-3, 200) });
  });

  it('matches it from a lopsided position', () => {
    const played = [placementAt(0, 'blue'), placementAt(1, 'red'), placementAt(5, 'blue'), placementAt(2, 'green')];
    const fromThere = squaresOracle('brg..b...');
    for (let target = 0; target < 560; target += 13)
      assertMatches(fromThere, { weights: [7, 20, 53, 94], target }, played);
  });

  it('has a case for every board that can be the only best one', () => {
    const outcomes = usefulOutcomes();
    const deciders = (goal) => {
      const { answer } = bestPlayOf(colorSquares.game, goal);
      return outcomes.filter(
        (outcome) => outcome.moves.length === answer && weigh(outcome, goal.weights) >= goal.target,
      );
    };
    const covered = new Set(
      decidingGoals()
        .map(deciders)
        .filter((all) => all.length === 1)
        .flat(),
    );
    const random = seededRandom(99);
    for (let round = 0; round < 30_000; round++) {
      const all = deciders(colorSquares.cases.shapes[0].make(random, 100));
      if (all.length === 1) assert.ok(covered.has(all[0]), `no case is decided by ${all[0].counts}`);
    }
    assert.ok(covered.size > 20);
  });

  it('names the missing neighbors, and those that allow a block', () => {
    const position = replay(colorSquares.game, { weights: [1, 1, 1, 1], target: 9 }, [placementAt(0, 'blue')]);
    assert.match(rules.objection(position, placementAt(1, 'yellow')), /Missing neighbor: red, green\./);
    assert.match(rules.objection(position, placementAt(4, 'red')), /Missing neighbor: blue\./);
    assert.deepEqual(supporters(position.board, placementAt(3, 'red')), [0]);
  });
});
