import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { DEFAULT_BUDGET_SECONDS } from '../../src/judge/budget';
import { check } from '../../src/judge/check';
import { LANES } from '../../src/judge/referee';
import { allStages } from '../../src/judge/stages';
import { toolchainsWith } from '../../src/judge/toolchains';
import { blocks } from '../../src/problems/blocks';
import { colorSquares } from '../../src/problems/color-squares';
import { folderWith } from '../support/files';
import { executableOf, median, medianTime, printTable } from './measuring';

/** Times a check from the end of compiling. */
async function timeCheck(problem, path, stages = allStages(problem, 1)) {
  let started;
  const { verdict, correct } = await check({
    problem,
    stages,
    path: resolve(path),
    readSource: (file) => readFile(file, 'utf8'),
    toolchains: toolchainsWith(),
    limits: {},
    budgetSeconds: DEFAULT_BUDGET_SECONDS,
    findAnswers: (cases) => cases.map((testCase) => problem.game.answer(testCase)),
    signal: new AbortController().signal,
    onEvent: ({ type }) => (started ??= type === 'running' ? performance.now() : undefined),
  });
  return { verdict, correct, ms: performance.now() - started };
}

export async function benchChecker(blocksBaseline, squaresBaseline) {
  const files = [...allStages(blocks, 1).find(({ id }) => id === 'small').files].slice(0, 300);
  const folder = folderWith(Object.fromEntries(files.map(({ cases }, index) => [index, blocks.format.print(cases)])));
  const overheads = [];
  for (const path of [blocksBaseline, 'test/solutions/blocks/accepted/guarded-freopen.cpp']) {
    const executable = resolve(executableOf(path));
    const alone = medianTime(3, () =>
      execFileSync('sh', ['-c', 'for file in *; do "$0" < "$file"; done', executable], { cwd: folder }),
    );
    const runs = [];
    while (runs.length < 3) runs.push(await timeCheck(blocks, executable, [{ id: 'small', files, share: 100 }]));
    assert.equal(runs[0].correct, 15 * files.length);
    const ms = median(runs.map((run) => run.ms));
    overheads.push({ Solution: path, 'Alone ms': alone.ms, 'Check ms': ms, Ratio: ms / alone.ms });
  }
  printTable(`The check loop on ${LANES} cores, against a shell loop over the same 300 small files`, overheads);

  const rows = [];
  const wrong = ['nearest-run-only', 'stops-early', 'memo-not-reset'].map((name) => [
    blocks,
    `test/solutions/blocks/wrong-answer/${name}.cpp`,
  ]);
  for (const [problem, path] of [...wrong, [blocks, blocksBaseline], [colorSquares, squaresBaseline]]) {
    const { verdict, correct, ms } = await timeCheck(problem, path);
    rows.push({ Solution: path, Verdict: verdict, 'Cases right': correct, Seconds: ms / 1000 });
  }
  printTable('A whole check, after compiling', rows);
}
