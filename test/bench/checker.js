import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { check } from '../../src/judge/check';
import { POLICIES } from '../../src/judge/plan';
import { LANES } from '../../src/judge/side-by-side';
import { DEFAULT_BUDGET_SECONDS, totalOf } from '../../src/judge/report';
import { blocks } from '../../src/problems/blocks';
import { colorSquares } from '../../src/problems/color-squares';
import { readSaved } from '../../src/runner/sources';
import { toolchainsWith } from '../../src/runner/toolchains';
import { loadGame } from '../../src/setup/load-game';
import { loaderOf } from '../../src/setup/loader';
import { folderWith } from '../support/files';
import { executableOf, median, medianTime, printTable } from './measuring';

const inCollection = (name) => `test/solutions/blocks/${name}`;

/** Times a check as a whole, from the end of compiling, and from the start of shrinking or of timing smaller inputs. */
export async function timeCheck(loader, path) {
  const starts = {};
  const request = { path: resolve(path), limits: {}, seed: 1, budgetSeconds: DEFAULT_BUDGET_SECONDS };
  const options = {
    toolchains: toolchainsWith(),
    readSource: readSaved,
    signal: new AbortController().signal,
    onProgress: ({ phase }) => (starts[phase] ??= performance.now()),
  };
  const report = await check(loader, request, options);
  const since = (phase) => starts[phase] && (performance.now() - starts[phase]) / 1000;
  return {
    report,
    whole: since('compiling'),
    compiled: since('running'),
    shrinking: since('timing') ?? since('shrinking'),
  };
}

const timeGame = ({ id }, path) => timeCheck(loaderOf({ id }), path);

export async function benchChecker(blocksBaseline, squaresBaseline) {
  await benchLoop(blocksBaseline);

  const rows = [];
  for (const name of [
    'wrong-answer/nearest-run-only.cpp',
    'wrong-answer/memo-not-reset.cpp',
    'runtime-error/hundred-boxes.java',
    'undefined-behavior/array-one-short.cpp',
    'time-limit/hangs-on-sample.c',
    'time-limit/hangs-on-four-colors.cpp',
    'time-limit/memo-not-stored.cpp',
    'time-limit/right-but-slow.py',
  ]) {
    const { report, whole, shrinking } = await timeGame(blocks, inCollection(name));
    rows.push({
      Solution: name,
      'Limit s': report.limits.seconds,
      'Whole check s': whole,
      'Of that, shrinking or timing s': shrinking,
    });
  }
  printTable('Wrong solutions', rows);

  const accepted = [];
  for (const [problem, path] of [
    [blocks, blocksBaseline],
    [colorSquares, squaresBaseline],
    [blocks, inCollection('accepted/guarded-freopen.cpp')],
  ]) {
    const { report, whole } = await timeGame(problem, path);
    assert.equal(report.verdict, 'accepted');
    accepted.push({
      Solution: path,
      Cases: totalOf(report.stages, 'correct'),
      Seconds: whole,
    });
  }
  printTable('Right solutions, compiling included', accepted);
}

async function benchLoop(baseline) {
  const loaded = loadGame(blocks);
  const core = [
    ...loaded
      .stages(1)
      .find(({ id }) => id === 'small')
      .more(),
  ].slice(0, 300);
  const loader = {
    id: 'blocks',
    prepare: async () => ({ ...loaded, stages: () => [{ ...POLICIES.small, id: 'small', core: () => core }] }),
  };
  const folder = folderWith(Object.fromEntries(core.map(({ input }, index) => [index, input])));
  const rows = [];
  for (const path of [baseline, inCollection('accepted/guarded-freopen.cpp')]) {
    const executable = resolve(executableOf(path));
    const alone = medianTime(3, () =>
      execFileSync('sh', ['-c', 'for file in *; do "$0" < "$file"; done', executable], { cwd: folder }),
    );
    const runs = [];
    while (runs.length < 3) runs.push(await timeCheck(loader, executable));
    assert.equal(totalOf(runs[0].report.stages, 'correct'), 15 * core.length);
    const ms = 1000 * median(runs.map((run) => run.compiled));
    rows.push({ Solution: path, 'Alone ms': alone.ms, 'Check ms': ms, Ratio: ms / alone.ms });
  }
  printTable(`The check loop on ${LANES} cores, against a shell loop over the same 300 small files`, rows);
}
