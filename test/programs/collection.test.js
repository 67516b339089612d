// Each file of test/solutions/PROBLEM/VERDICT/ must get the verdict of its folder.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { isLegal, read, valuesOf } from '../../src/problems/read';
import { problems } from '../../src/problems/registry';
import { check } from '../support/cli';

const details = {
  'nearest-run-only.cpp': ({ counterexample: { input, expected, actual, proof } }) => {
    assert.match(input, /^1\n7\n/);
    assert.deepEqual([expected, actual, proof.at(-1)], ['Case 1: 21\n', 'Case 1: 19\n', 'The best score is 21.']);
  },
  'stops-early.cpp': ({ counterexample }) => assert.match(counterexample.input, /^1\n8\n/),
  'memo-not-reset.cpp': ({ counterexample, notes }) => {
    assert.match(counterexample.input, /^2\n[1-4]\n.*\n[1-4]\n.*\n$/);
    assert.match(notes, /passes alone/);
  },
  'ignores-target-zero.cpp': ({ counterexample }) => assert.equal(counterexample.input, '1 1 1 1 0\n0\n'),
  'unguarded-freopen.cpp': ({ notes }) => assert.match(notes, /freopen/),
  'debug-output': ({ notes }) => assert.match(notes, /values are right/),
  'short-score.cpp': ({ counterexample }) => assert.match(counterexample.input, /^1\n182\n(1 )+1\n$/),
  'hundred-boxes.java': ({ counterexample }) => assert.match(counterexample.input, /^1\n10\d\n/),
  'large-table.cpp': ({ notes }) => assert.match(notes, /answered \d+ cases correctly.*\n.*memory limit of 64 MB/),
  'exponential.cpp': ({ notes }) =>
    assert.match(notes, /answered \d+ cases correctly.*\n.*time limit of 5 s on: \w.*\n.*does not predict/),
  'stderr-debug.cpp': ({ stderr }) => assert.ok(stderr.length > 0),
};

for (const problem of problems) {
  describe(`The collection of ${problem.name} solutions`, () => {
    const root = `test/solutions/${problem.id}`;
    for (const verdict of readdirSync(root)) {
      for (const name of readdirSync(`${root}/${verdict}`)) {
        it(`${name} gets ${verdict}`, () => {
          // A wrong one has ample time, so that a slow machine cannot let it through.
          const budget = verdict === 'accepted' || verdict === 'memory-limit' ? '4' : '20';
          const report = check(`${root}/${verdict}/${name}`, problem.id, ['--budget', budget]);
          assert.equal(report.verdict, verdict, JSON.stringify(report));
          assert.equal(report.status, verdict === 'accepted' ? 0 : 1);
          if (report.counterexample) assert.ok(isLegal(problem, valuesOf(read(problem, report.counterexample.input))));
          Object.entries(details).find(([prefix]) => name.startsWith(prefix))?.[1](report);
        });
      }
    }
  });
}
