import assert from 'node:assert/strict';
import { seededRandom } from '../../src/core/random';
import { blocksGame } from '../../src/games/blocks';
import { Textbook } from '../../src/games/blocks/textbook';
import { hintFor } from '../../src/problems/hint';
import { printOutput } from '../../src/problems/output';
import { problemById } from '../../src/problems/registry';

describe('The textbook state', () => {
  it('is worth what the solver gives for its boxes, the attached ones included', () => {
    const random = seededRandom(1);
    for (let round = 0; round < 300; round++) {
      const textbook = new Textbook(blocksGame.teaching.probe(random));
      const l = random.int(1, textbook.runs.length);
      const [r, k] = [random.int(l, textbook.runs.length), random.int(0, 4)];
      const boxes = textbook.runs.slice(l - 1, r).flatMap(({ color, length }) => Array(length).fill(color));
      assert.equal(textbook.best([l, r, k]), blocksGame.answer([...boxes, ...Array(k).fill(boxes.at(-1))]));
    }
  });

  it("bears out the lesson's numbers", () => {
    const [greedy, , pairsOnly] = blocksGame.teaching.wrongIdeas;
    assert.deepEqual([greedy.answer([1, 1, 2, 1, 1]), blocksGame.answer([1, 1, 2, 1, 1])], [9, 17]);
    assert.deepEqual([pairsOnly.answer([1, 2, 1, 3, 1]), blocksGame.answer([1, 2, 1, 3, 1])], [7, 11]);
  });
});

describe('The cases that are tried whatever the seed and the budget', () => {
  it('defeat each known wrong idea for Blocks with one short row', () => {
    const { cases } = problemById('remove-boxes');
    const rows = cases.edges(seededRandom(0)).flatMap((file) => file.cases.filter(blocksGame.teaching.isSmall));
    for (const idea of blocksGame.teaching.wrongIdeas)
      assert.ok(
        rows.some((row) => idea.answer(row) < blocksGame.answer(row)),
        idea.behavior(),
      );
  });
});

describe('A hint', () => {
  const problem = problemById('blocks');
  const [greedy] = blocksGame.teaching.wrongIdeas;
  const failing = [[1, 1, 2, 1, 1]];
  function hintOn(answer) {
    const run = (cases) => printOutput(problem, cases.map(answer));
    return hintFor(problem, failing, run(failing), async (cases) => run(cases));
  }

  it('names the idea that a program follows', async () => assert.match(await hintOn(greedy.answer), /longest segment/));

  it('is not given for a program that agrees with an idea only on its failure, or on all cases but one', async () => {
    assert.equal(await hintOn((row) => (row === failing[0] ? 9 : blocksGame.answer(row))), undefined);
    let calls = 0;
    assert.equal(await hintOn((row) => greedy.answer(row) + Number(++calls === 31)), undefined);
  });
});
