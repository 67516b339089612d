// Each file of test/solutions/PROBLEM/VERDICT/ must get the verdict of its folder. Only test:all runs every one.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { isLegal, read, valuesOf } from '../../src/problems/read';
import { problems } from '../../src/problems/registry';
import { check } from '../support/cli';

const ROOT = 'test/solutions';

/** What else must hold: patterns for the `notes`, the failing `input` and the `code` of the faulty line, or a function. */
const details = {
  'blocks/wrong-answer/nearest-run-only.cpp': {
    input: /^1\n7\n/,
    more: ({ counterexample: { expected, actual, proof }, location }) =>
      assert.deepEqual(
        [expected, actual, proof.at(-1), location],
        ['Case 1: 21\n', 'Case 1: 19\n', 'The best score is 21.', undefined],
      ),
  },
  'blocks/wrong-answer/stops-early.cpp': { input: /^1\n8\n/ },
  'blocks/wrong-answer/memo-not-reset.cpp': { input: /^2\n[1-4]\n.*\n[1-4]\n.*\n$/, notes: /passes alone/ },
  'blocks/wrong-answer/unguarded-freopen.cpp': { notes: /freopen/ },
  'blocks/wrong-answer/debug-output.cpp': { notes: /values are right/ },
  'blocks/wrong-answer/short-score.cpp': { input: /^1\n182\n(1 )+1\n$/ },
  'blocks/wrong-answer/prints-one.c': { notes: /^Case 1: the program printed 1, but a play reaches \d+\.$/ },
  'blocks/wrong-answer/bom-in-output.cpp': { notes: /byte-order mark, U\+FEFF/ },
  'blocks/runtime-error/hundred-boxes.java': {
    input: /^1\n101\n/,
    notes: /Index 100 out of bounds/,
    code: /box\[i\] = /,
  },
  'blocks/runtime-error/missing-return.cpp': { notes: /^The function f ends without a return/, code: /^int f\(/ },
  'blocks/runtime-error/vector-one-short.cpp': { notes: /^An index is outside its vector/, code: /col\[m\] = c/ },
  'blocks/runtime-error/thread-crash.java': { notes: /ArrayIndexOutOfBoundsException/, code: /new Thread/ },
  'blocks/runtime-error/recursion-in-a-list.py': {
    notes: /^The program stopped with "RecursionError/,
    code: /return max/,
    more: ({ stderr }) =>
      assert.ok(stderr.split('\n').length < 40 && /repeat \d+ more times[^]*\nRecursionError/.test(stderr), stderr),
  },
  'blocks/undefined-behavior/array-one-short.cpp': {
    input: /^1\n200\n/,
    notes: /^Index 200 is outside an array of 200.*\n.*a judge may still accept it/,
    code: /col\[m\] = c/,
  },
  'blocks/memory-limit/large-table.cpp': {
    notes: /^(?![^]*judges).*memory limit of 64 MB[^]*answered \d+ cases correctly/,
  },
  'blocks/memory-limit/memory-then-timeout.cpp': { notes: /^It breaks the memory limit of 64 MB on every input/ },
  'blocks/time-limit/memo-not-stored.cpp': { notes: /^Its time grows exponentially.*Is the memo stored(?![^]*judges)/ },
  'blocks/time-limit/right-but-slow.py': { notes: /in time up to about \d+ boxes.*\n.*none wrongly/ },
  'blocks/time-limit/hangs-on-sample.c': { notes: /^It does not finish even on the sample.*endless loop[^\n]*$/ },
  'blocks/time-limit/hangs-on-four-colors.cpp': { input: /^1\n4\n/, notes: /^It does not finish on this input/ },
  'blocks/compile-error/windows-i64d.cpp': {
    code: /__int64/,
    more: ({ warnings }) => assert.match(warnings[0].text, /__int64 and %I64d.*Write long long and %lld/),
  },
  'remove-boxes/wrong-answer/nearest-only.py': {
    input: /^\[([12],){6}[12]\]\n$/,
    more: ({ counterexample: { expected, actual } }) => assert.deepEqual([expected, actual], ['21\n', '19\n']),
  },
  'remove-boxes/wrong-answer/static-memo.cpp': { input: /^\[.*\]\n\[.*\]\n$/, notes: /not reset/ },
  'remove-boxes/runtime-error/colors-up-to-n.java': { input: /^\[2\]\n$/, code: /count\[color\]/ },
  'remove-boxes/runtime-error/one-short.rs': { code: /memo\[l\]/ },
  'remove-boxes/runtime-error/one-short.go': { code: /memo\[l\]/ },
  'remove-boxes/undefined-behavior/past-the-end.c': { code: /boxes\[l \+ 1\]/ },
  'remove-boxes/compile-error/typo.cpp': { code: /boxs/ },
  'remove-boxes/accepted/debug-prints.js': { more: ({ stderr }) => assert.match(stderr, /^example 23\n/) },
  'color-squares/wrong-answer/ignores-target-zero.cpp': { input: /^1 1 1 1 0\n0\n$/ },
  'color-squares/accepted/stderr-debug.cpp': { more: ({ stderr }) => assert.ok(stderr.length > 0) },
};

function assertDetails(report, path, { notes, input, code, more } = {}) {
  if (notes) assert.match(report.notes, notes);
  if (input) assert.match(report.counterexample.input, input);
  if (code) {
    assert.equal(report.location.file, resolve(path));
    assert.match(readFileSync(path, 'utf8').split('\n')[report.location.line - 1], code);
  }
  more?.(report);
}

/** These, and no others, get a hint. */
const hints = {
  'blocks/wrong-answer/nearest-run-only.cpp': /only to the nearest/,
  'blocks/wrong-answer/greedy-largest.py': /always clicks a longest/,
  'blocks/wrong-answer/pairs-only.cjs': /never joins three separate runs/,
  'remove-boxes/wrong-answer/nearest-only.py': /only to the nearest/,
  'color-squares/wrong-answer/no-replacing.cpp': /never replaces/,
  'color-squares/wrong-answer/diagonal-neighbors.cpp': /counts diagonal/,
};

/** Their whole checks are slow, and a quicker one shows the same. */
const REPEATING =
  /array-one-short|hundred-boxes|large-table|debug-prints|right-but-slow|stderr-debug|diagonal|memory-then|up-to-n|one-short\.go|nearest-only/;

const isTelling = (name) => (name in details || name in hints) && !REPEATING.test(name);

/** A solution's language has its own harness here, and one input shows that it works. */
const showsHarness = (name) => name.startsWith('remove-boxes/accepted/');
const ON_THE_SAMPLE = ['--input', 'media/samples/sample.remove-boxes.in'];

/** The core alone must decide all others. These get all the time that they need, so that a slow machine cannot let one through. */
const BEYOND_THE_CORE = /stops-early|iterative-deepening/;

function flagsFor(name) {
  const limit = /hangs|exponential|memo-not-stored|memory-then-timeout/.test(name)
    ? ['--time-limit', /memo-not-stored|hangs/.test(name) ? '0.4' : '1']
    : name.includes('right-but-slow')
      ? ['--time-limit', '3']
      : [];
  return ['--budget', BEYOND_THE_CORE.test(name) ? '1000' : '0.001', ...limit];
}

describe('The collection', () => {
  it('has every solution for which details are listed', () =>
    assert.deepEqual(
      Object.keys(details).filter((name) => !existsSync(`${ROOT}/${name}`)),
      [],
    ));

  for (const problem of problems) {
    for (const verdict of readdirSync(`${ROOT}/${problem.id}`)) {
      for (const file of readdirSync(`${ROOT}/${problem.id}/${verdict}`)) {
        const name = `${problem.id}/${verdict}/${file}`;
        const isWhole = process.env.TEST_ALL || isTelling(name);
        if (!isWhole && !showsHarness(name)) continue;
        it(name, () => {
          const report = check(`${ROOT}/${name}`, problem.id, isWhole ? flagsFor(name) : ON_THE_SAMPLE);
          // Its bad index also spoils some answers, and the stages take turns, so either may show first.
          if (/array-one-short/.test(name) && report.verdict === 'wrong-answer')
            return assertDetails(report, `${ROOT}/${name}`, { ...details[name], notes: /Index 200 is outside/ });
          assert.equal(report.verdict, verdict, JSON.stringify(report).slice(0, 2000));
          assert.equal(report.status, verdict === 'accepted' ? 0 : 1);
          // How far a slow program gets depends on the machine.
          const remarks = report.remarks.filter((remark) => !remark.startsWith('There was no time'));
          if (verdict === 'accepted')
            assert.deepEqual([report.warnings, remarks], [[], [problem.limitsRemark?.() ?? []].flat()]);
          if (report.counterexample) assert.ok(isLegal(problem, valuesOf(read(problem, report.counterexample.input))));
          assert.match(report.hint ?? '', hints[name] ?? /^$/);
          assertDetails(report, `${ROOT}/${name}`, details[name]);
        });
      }
    }
  }
});
