// What the search must find beyond plain random inputs. Each search is bounded by a count of runs.
import assert from 'node:assert/strict';
import { seededRandom } from '../../src/core/random';
import { randomInput } from '../../src/format/generate/inputs';
import { lexiconOf } from '../../src/format/mutate/lexicon';
import { mutated } from '../../src/format/mutate/mutate';
import { parseFormat } from '../../src/format/parse';
import { isLegalInput } from '../../src/format/read';
import { totalOf } from '../../src/judge/report';
import { findTests } from '../../src/own/test-folder';
import { HANG, examine, examineOwn, fakeProgram, fakeRunner } from '../support/fake-programs';
import { folderWith } from '../support/files';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The endless stages end once the solution has run `most` times. */
function searchFor(behave, files, most, request = {}) {
  const hurrier = new AbortController();
  const solution = fakeProgram((numbers) => {
    if (solution.calls.length >= most) hurrier.abort();
    return behave(numbers, solution.calls.at(-1).trim());
  });
  return examineOwn(solution, files, { budgetSeconds: 1e6, hurry: hurrier.signal, ...request });
}

describe('The search', () => {
  const zero = () => fakeProgram(() => 0);

  it('repeats a word of the sample', async () => {
    const files = { format: 's: "a-z"[1..50]', '1.in': 'zebra', '1.out': '0', brute: zero() };
    const report = await searchFor((_, text) => Number(/zebra.*zebra/.test(text)), files, 6000);
    assert.equal(report.counterexample.input, 'zebrazebra\n');
  });

  it('sets a large value beside another', async () => {
    const isOdd = ([a, b]) => Number(a === b + 1 && b > 1e5 && b < 9e8);
    const report = await searchFor(isOdd, { format: 'a: 1..1e9, b: 1..1e9', brute: zero() }, 6000);
    assert.equal(report.counterexample.input, '100002 100001\n');
  });

  it('continues a progression', async () => {
    const isOdd = ([a, b, c, d]) => Number(b > 2 * a && a * c === b * b && b * d === c * c);
    const report = await searchFor(isOdd, { format: 'a[4]: 1..1000', brute: zero() }, 12_000);
    assert.equal(report.verdict, 'wrong-answer');
  });

  it('climbs to an input that is slow only with four names at different ends', async () => {
    const format = 'time 1 s\nn: 1..20\nrepeat n\n  a: 1..1e9, b: 1..1e9, c: 1..1e9, d: 1..1e9';
    function timed([n, a, b, c, d]) {
      const hits = n === 20 ? sum([a === 1, b === 1e9, c === 1e9, d === 1].map(Number)) : 0;
      return { stdout: '0', cpuMs: [1, 5, 20, 100, 2000][hits] };
    }
    const { verdict, counterexample } = await searchFor(timed, { format }, 5000, { part: { stageIds: ['extremes'] } });
    assert.deepEqual([verdict, counterexample?.stage], ['time-limit', 'extremes']);
  });

  it('goes on for as long as it may, but ends when no input is new', async () => {
    const triedIn = async (format) =>
      totalOf((await searchFor(() => 0, { format, brute: zero() }, 5000)).stages, 'correct');
    // Some of those 5000 runs repeat an input that another stage has had, and are not counted.
    assert.ok((await triedIn('a: 1..1e9, b: 1..1e9')) >= 4000);
    assert.equal(await triedIn('a: 1..6, b: 1..6'), 36);
  });

  it('gives a game the longest rows of few runs', async () => {
    const isOdd = (row) => row.length === 200 && row[1] !== row[0] && row.slice(2).every((color) => color === row[0]);
    const hurrier = new AbortController();
    const run = fakeRunner((cases) => {
      if (run.calls.length > 40) hurrier.abort();
      return cases.some(isOdd) && { code: 1 };
    });
    const request = { budgetSeconds: 1e6, hurry: hurrier.signal, part: { stageIds: ['further'] } };
    assert.equal((await examine(run, request)).counterexample.input, `1\n200\n1 2${' 1'.repeat(198)}\n`);
  });
});

describe('A mutation', () => {
  const lexicon = { words: ['abba'], numbers: [7, 10n ** 30n] };

  for (const text of [
    'n: 1..1e5, k: 0..n\na[n]: -1e18..1e18 sorted',
    'x[1..9]: 0..900 step 100\nv: "AC" | "WA", c: "a-h"[1] + "1-8"[1]\ns: "ab "[1..20]',
    't: 1..50\nrepeat t\n  n: 1..9\n  s: "ab"[n]\nrequire sum(n) <= 30',
    'n: 2..99\ntree n, w: 0.0..9.9\nrepeat 1..9 until 0\n  either\n    "+", v: 1..n\n    "?", s: "a-c"[1..5]',
  ]) {
    it(`of ${JSON.stringify(text)} is legal, small, and mostly new`, () => {
      const [format, random, texts] = [parseFormat(text), seededRandom(1), new Set()];
      const parents = [3, 8].map((cap) => randomInput({ format }, cap, random).tree);
      for (let round = 0; round < 300; round++) {
        const made = mutated(random.pick(parents), random.pick(parents), { format, lexicon, random, mostTokens: 200 });
        if (!made) continue;
        assert.ok(isLegalInput(format, made.text) && made.tree.values.length < 700, made.text);
        if (texts.size < texts.add(made.text).size) parents.push(made.tree);
      }
      assert.ok(texts.size > 150, String(texts.size));
    });
  }

  it('takes words and numbers from the programs and the samples', () => {
    const source = `// "no" 55\nif (s[i] == 'c' && s[j] == 'a' && s[k] == 't') printf("%d dogs\\n", 1e9 + 7); x2 = 10**18`;
    const { words, numbers } = lexiconOf([source], ['3 owl']);
    assert.deepEqual(words, ['c', 'a', 't', 'dogs', 'cat', 'tac', '3', 'owl']);
    assert.deepEqual(numbers, [1e9, 7, 10n ** 18n, 3]);
  });
});

describe('Shrinking', () => {
  it('takes a few large numbers down together', async () => {
    const isOdd = ([a, b]) => Number(a > 1000 && b > a && b < 1.2 * a && (a + b) % 3 === 1);
    const solution = fakeProgram(isOdd);
    const files = { format: 'a: 1..2e9, b: 1..2e9', '1.in': '1700000000 1900000001', brute: fakeProgram(() => 0) };
    const { counterexample } = await examineOwn(solution, files);
    assert.ok(counterexample.isShrunk && counterexample.input.length <= 10, counterexample.input);
    assert.ok(solution.calls.length < 1500, String(solution.calls.length));
  });
});

describe("A judge's tests", () => {
  it('are found under the names of common judges', () => {
    const names = ['data/secret/g1/10.in', 'data/secret/g1/10.ans', 'data/secret/g1/2.IN', 'data/secret/g1/2.OUT'];
    const more = [
      'input1.txt',
      'Output1.txt',
      '01',
      '01.a',
      'in/x.in',
      'out/x.out',
      '._1.in',
      '__MACOSX/1.in',
      'a.txt',
    ];
    const folder = folderWith(Object.fromEntries([...names, ...more].map((name) => [name, '1'])));
    assert.deepEqual(
      findTests(folder).map(({ name, answers }) => `${name} ${answers.map((path) => path.slice(folder.length + 1))}`),
      [
        '01 01.a',
        'data/secret/g1/2.IN data/secret/g1/2.OUT',
        'data/secret/g1/10.in data/secret/g1/10.ans',
        'in/x.in out/x.out',
        'input1.txt Output1.txt',
      ],
    );
  });

  it('are cut to pieces that a slow brute force can answer', async () => {
    const values = Array.from({ length: 5000 }, (_, at) => (at === 3001 ? 777_123 : at === 3004 ? 123_777 : 5));
    const tests = folderWith({ 'big.in': `5000\n${values.join(' ')}\n`, 'big.out': '0\n' });
    const solution = fakeProgram((numbers) => Number(numbers.includes(777_123) && numbers.includes(123_777)));
    const brute = fakeProgram(([n]) => (n > 200 ? HANG : 0));
    const { counterexample } = await examineOwn(solution, { format: 'n: 1..5000\na[n]: 1..1e6', brute }, { tests });
    assert.deepEqual([counterexample.stage, counterexample.input], ['tests', '2\n777123 123777\n']);
  });
});

describe('An accepted solution as the brute force', () => {
  it("gets the problem's whole time limit", async () => {
    const brute = fakeProgram((numbers) => ({ stdout: '0', cpuMs: numbers[0] > 4000 ? 4500 : 1 }));
    const files = { format: 'time 5 s\nn: 1..5000\na[n]: 1..9', brute };
    const { coverage } = await examineOwn(
      fakeProgram(() => 0),
      files,
    );
    assert.equal(coverage.comparedUpTo, 'n = 5,000');
  });

  it('proves nothing where it has undefined behavior, so a difference is sought elsewhere', async () => {
    const overrun = { code: 1, stderr: "a.c:3:1: runtime error: index -1 out of bounds for type 'int [9]'" };
    const brute = {
      ...fakeProgram(([n]) => (n === 1 ? 77 : n)),
      sanitized: fakeProgram(([n]) => (n === 1 ? overrun : n)),
    };
    const reportOn = (behave) => searchFor(behave, { format: 'n: 1..9', brute }, 1000);
    const wrong = await reportOn(([n]) => (n === 6 ? 0 : n));
    assert.deepEqual([wrong.verdict, wrong.counterexample.input], ['wrong-answer', '6\n']);
    const right = await reportOn(([n]) => n);
    assert.equal(right.verdict, 'inconclusive');
    assert.match(right.notes[0], /a\.brute\.py has undefined behavior on this input/);
  });
});
