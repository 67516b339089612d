import assert from 'node:assert/strict';
import { listOf } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { blocks } from '../../src/problems/blocks';
import { timedShapes } from '../../src/problems/blocks/shapes';
import { colorSquares } from '../../src/problems/color-squares';
import { inFreshProcess, median, medianTime, printTable, runProgram, solveText } from './measuring';

export function benchBlocks(baseline) {
  const fileOf = (shape, count, n) => {
    const random = seededRandom(1);
    return blocks.format.print(listOf(count, () => shape.make(random, n)));
  };
  const files = timedShapes.map((shape) => fileOf(shape, 15, 200));
  for (let round = 0; round < 5; round++) files.forEach((file) => solveText(blocks, file));

  const rows = files.map((file, index) => {
    const theirs = medianTime(3, () => runProgram(baseline, file));
    const ours = medianTime(21, () => solveText(blocks, file));
    assert.equal(ours.result, theirs.result);
    return {
      Shape: timedShapes[index].name(),
      'C++ ms': theirs.ms,
      'Ours ms': ours.ms,
      'Times faster': theirs.ms / ours.ms,
      'Ours, cold ms': inFreshProcess(blocks, file).ms,
    };
  });
  const mean = Math.exp(rows.reduce((sum, row) => sum + Math.log(row['Times faster']), 0) / rows.length);
  printTable('Blocks, 15 rows of 200 boxes', [...rows, { Shape: 'Geometric mean', 'Times faster': mean }]);

  const worst = Math.max(...rows.map((row) => row['C++ ms']));
  const large = [
    [1, 2000],
    [1, 5000],
    [150, 200],
  ].map(([count, n]) => {
    const runs = timedShapes.map((shape) => inFreshProcess(blocks, fileOf(shape, count, n)));
    const ms = Math.max(...runs.map((run) => run.ms));
    return {
      Input: `${count} × ${n} boxes`,
      ms,
      'Share of the worst C++ file': ms / worst,
      'Peak MB': Math.max(...runs.map((run) => run.megabytes)),
    };
  });
  printTable('Blocks beyond the judge: the worst of the nine shapes, cold', large);

  const { ms, megabytes } = inFreshProcess(blocks, blocks.format.print(listOf(1650, () => listOf(5000, () => 1))));
  printTable('The longest text, cold', [{ Input: '16 MB of one-color rows', ms, 'Peak MB': megabytes }]);
}

export function benchColorSquares(baseline) {
  const random = seededRandom(1);
  const rows = [1, 100_000].map((count) => {
    const file = colorSquares.format.print(listOf(count, () => colorSquares.cases.shapes[1].make(random, 100)));
    const theirs = medianTime(7, () => runProgram(baseline, file));
    const runs = listOf(7, () => inFreshProcess(colorSquares, file));
    assert.equal(runs[0].result, theirs.result);
    const ms = median(runs.map((run) => run.ms));
    return {
      Cases: count,
      'C++ ms': theirs.ms,
      'Ours, cold ms': ms,
      Share: ms / theirs.ms,
      'Peak MB': runs[0].megabytes,
    };
  });
  printTable('Color Squares', rows);
}
