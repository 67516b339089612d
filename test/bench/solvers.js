import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { listOf } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { timedShapes } from '../../src/games/blocks/shapes';
import { blocks } from '../../src/problems/blocks';
import { colorSquares } from '../../src/problems/color-squares';
import { cli, measuredCli } from '../support/cli';
import { medianTime, printTable, runProgram, time } from './measuring';

/** The slowest shape known: every third box alike, between two long alternating ends. */
const slowest = {
  name: () => 'Thirds between alternating ends',
  make(random, n) {
    const middle = listOf(Math.round(n * 0.23), () => [1, random.int(2, 4), 4]).flat();
    const end = (length) => listOf(length, (box) => (box % 2 ? 4 : 1));
    const left = Math.floor((n - middle.length) / 4) * 2;
    return [...end(left), ...middle, ...end(n - middle.length - left)];
  },
};

function fileOf(shape, count, n) {
  const random = seededRandom(1);
  return blocks.format.print(listOf(count, () => shape.make(random, n)));
}

const nodeStartMs = () => medianTime(15, () => spawnSync(process.execPath, ['-e', ''])).ms;

/** Both sides as whole processes. Fails if their output differs. */
function race(baseline, problem, input, theirRounds) {
  const theirs = medianTime(theirRounds, () => runProgram(baseline, input));
  const ours = medianTime(7, () => cli(['solve', '--problem', problem.id], { input }).stdout);
  assert.equal(ours.result, theirs.result);
  return { theirs: theirs.ms, ours: ours.ms };
}

export function benchBlocks(baseline) {
  const start = nodeStartMs();
  const rows = timedShapes.map((shape) => {
    const one = race(baseline, blocks, fileOf(shape, 15, 200), 3);
    const many = race(baseline, blocks, fileOf(shape, 300, 200), 1);
    return {
      Shape: shape.name(),
      '15 rows: C++ ms': one.theirs,
      'Ours ms, with Node': one.ours,
      '300 rows: C++ ms': many.theirs,
      'Ours ms, less Node': many.ours - start,
      'Times faster': many.theirs / (many.ours - start),
    };
  });
  const mean = Math.exp(rows.reduce((sum, row) => sum + Math.log(row['Times faster']), 0) / rows.length);
  printTable(`Blocks, rows of 200 boxes (Node starts in ${Math.round(start)} ms)`, [
    ...rows,
    { Shape: 'Geometric mean', 'Times faster': mean },
  ]);
}

export function benchSizes() {
  const measure = (Input, text, ...flags) => {
    const { ms, result } = time(() => measuredCli(['solve', '--problem', 'blocks', ...flags], text));
    return { Input, Seconds: ms / 1000, 'Peak MB': result.megabytes, 'Exit status': result.status };
  };
  const worstOf = (shapes, n) =>
    shapes
      .map((shape) => measure(`${n} boxes: ${shape.name()}`, fileOf(shape, 1, n)))
      .reduce((worst, row) => (row.Seconds > worst.Seconds ? row : worst));
  const largest = blocks.format.print(listOf(100_000, () => listOf(80, (box) => (box % 9) + 1)));
  printTable('Blocks beyond the judge, as a whole process', [
    ...[2000, 5000].flatMap((n) => [worstOf(timedShapes, n), worstOf([slowest], n)]),
    measure('16 MB, 100,000 rows', largest),
    measure('The same with --json', largest, '--json'),
    measure('The same with --moves', largest, '--moves'),
    ...['[]', '[1]', '1 '].map((piece) =>
      measure(`Refusing 16 MB of "${piece}"`, piece.repeat((16 << 20) / piece.length)),
    ),
  ]);
}

export function benchColorSquares(baseline) {
  const random = seededRandom(1);
  const start = nodeStartMs();
  const rows = [1, 100_000].map((count) => {
    const file = colorSquares.format.print(listOf(count, () => colorSquares.cases.shapes[1].make(random, 100)));
    const { theirs, ours } = race(baseline, colorSquares, file, 7);
    return {
      Cases: count,
      'C++ ms': theirs,
      'Ours ms, with Node': ours,
      'Less Node': ours - start,
      Share: (ours - start) / theirs,
    };
  });
  printTable('Color Squares', rows);
}
