import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { chunks, listOf } from '../../src/core/lists';
import { printOutput } from '../../src/problems/output';
import { listMoves, replay, bestPlayOf } from '../../src/core/play';
import { seededRandom } from '../../src/core/random';
import { isLegal, read, valuesOf } from '../../src/problems/read';
import { inputSuffix, problems } from '../../src/problems/registry';
import { slice } from '../../src/core/lists';
import { loadGame } from '../../src/setup/load-game';

for (const problem of problems) {
  describe(`The contract of ${problem.name}`, () => {
    const { shapes, scale, perFile, shrinkPasses, size } = problem.cases;
    const random = seededRandom(11);
    const cases = shapes.flatMap((shape) =>
      [1, 2, 3, ...listOf(6, () => random.int(1, scale.max))].map((n) => shape.make(random, Math.min(n, scale.max))),
    );

    it('answers its sample, which is also bundled as a file', () => {
      const sample = valuesOf(read(problem, problem.sample.input));
      assert.equal(
        printOutput(
          problem,
          sample.map((testCase) => bestPlayOf(problem.game, testCase).answer),
        ),
        problem.sample.output,
      );
      assert.equal(readFileSync(`media/samples/sample${inputSuffix(problem)}`, 'utf8'), problem.sample.input);
    });

    it('reads what it prints, and finds its shapes legal', () => {
      for (const file of chunks(cases, perFile.most)) {
        const reading = read(problem, problem.format.print(file));
        assert.deepEqual([valuesOf(reading), reading.findings], [file, []]);
      }
    });

    it('gives moves that replay to the answer, and a sentence for each', () => {
      for (const testCase of cases) {
        const { answer, moves } = bestPlayOf(problem.game, testCase);
        assert.equal(problem.game.rules.result(replay(problem.game, testCase, moves)), answer);
        assert.equal(listMoves(problem.game, testCase, moves).length, moves.length + 1);
      }
    });

    it('sends only legal files in a check, and the same ones for the same seed', () => {
      const filesFor = (seed) =>
        loadGame(problem)
          .stages(seed)
          .flatMap(({ core, more }) => [...core(), ...slice(more?.() ?? [], 0, 500)].map((test) => test.cases));
      const files = filesFor(5);
      for (const file of files) assert.ok(isLegal(problem, file), problem.format.print(file));
      assert.deepEqual(filesFor(5), files);
      assert.notDeepEqual(filesFor(6), files);
    });

    it('shrinks to smaller legal cases', () => {
      const pairs = cases.flatMap((testCase) =>
        shrinkPasses
          .flatMap((pass) => [...pass.simpler(testCase)])
          .filter((_, index) => index % 5 === 0)
          .map((simpler) => [testCase, simpler]),
      );
      assert.ok(pairs.length > 0);
      for (const [testCase, simpler] of pairs)
        assert.ok(size(simpler) < size(testCase) && isLegal(problem, [simpler]), JSON.stringify(simpler));
    });
  });
}
