import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { chunks } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { Budget } from '../../src/format/budget';
import { generate } from '../../src/format/generate/generate';
import { assertFeasible, extremesOf, randomInput, tiniestInputs } from '../../src/format/generate/inputs';
import { uniform } from '../../src/format/generate/recipe';
import { sketch } from '../../src/format/generate/sketch';
import { parseFormat } from '../../src/format/parse';
import { tryInput } from '../../src/format/read';

const tokenCountOf = ({ text }) => text.match(/\S+/g).length;
const largestOf = (text) =>
  extremesOf(parseFormat(text))
    .filter(({ isLargest }) => isLargest)
    .map(({ make }) => make(1));
/** "The most tests" spends the first count in another way, so it may be of another size. */
const usualOf = (text) =>
  extremesOf(parseFormat(text))
    .filter(({ isLargest, name }) => isLargest && name !== 'The most tests')
    .map(({ make }) => make(1));

/** Each with the number of tokens that all its largest inputs have. */
const HARD_FORMATS = {
  't: 1..100\nrepeat t\n  n: 1..3000, m: 1..3000\n  repeat n\n    a[m]: 0..9\nrequire sum(n*m) <= 3000': 3003,
  'n: 1..500\na[n]: 0..1e9\nrequire sum(a) == 1e9': 501,
  'n: 1..500\na[n]: 1..100\ns: 1..1e9\nrequire sum(a) == s': 502,
  'h: 1..40, w: 1..40\nrequire h*w >= 2\nrepeat h\n  row: ".#SG"[w]\nrequire count(row, "S") == 1\nrequire count(row, "G") == 1\nrequire count(row, "#") <= 5': 42,
  'n: 1..400\nrepeat n\n  x: 1..20, y: 1..20\nrequire distinct(x, y)': 801,
  'n: 1..100\nx[n]: 1..200\ny[n]: 1..200\nrequire distinct(x, y)': 201,
  'n: 2..60, m: 1..1e5\ngraph n m connected': 3542,
  'n: 2..5, m: 1..5\ngraph n m multi': 12,
  'n: 1..1e5, m: 1..300\ngraph n m connected': 602,
  'n: 1..50, m: 0..1e5\ngraph n m directed acyclic connected, w: -5..5': 3677,
  'n: 1..1e9, m: 1..500\ngraph n m directed loops ordered, c: 1..1e9 distinct': 1502,
  'n: 1..900, k: 1..900\na[k]: 1..n increasing\nrepeat n\n  p: 1..n distinct': 1802,
  'n: 2..500\nrepeat n\n  l: 1..n, r: l+1..n, x: 1..9, y: 1..9\n  require x < y or x == 9': 2001,
  'n: 2..500\nrepeat n-1\n  parent: 1..n-1, child: parent+1..n distinct': 999,
  'n: 2..1e6, m: 2..1e6\nrequire n*m <= 1000\na[n]: 1..9': 502,
  'n: 1..1000\nrequire n % 2 == 1\na[n]: 1..9': 1000,
  'k: 0..9\na[2^k]: -10^30..10^30 sorted': 513,
  'n: 1..200\nwords[n]: "ab-"[1..6] distinct': 201,
  'k: 1..3\nrepeat 50\n  s: "abc"[40]\nrequire k >= 2 or count(s, "b") == 0\nrequire k >= 3 or count(s, "c") == 0\nn: 1..9\na[n]: 1..9': 61,
  'repeat 0..300 until 0\n  n: 0..5\n  a[i = 0..n-1]: 0..i': 7,
};

describe('Generating', () => {
  for (const [text, tokenCount] of Object.entries(HARD_FORMATS)) {
    it(`builds each largest input of ${JSON.stringify(text.slice(0, 60))}`, () => {
      const made = usualOf(text);
      assert.deepEqual(
        made.map((input) => [tokenCountOf(input), input.isFullSize]),
        made.map(() => [tokenCount, true]),
      );
    });
  }

  it('gives the tree that its text reads as', () => {
    const examples = readdirSync('test/problems').map((name) => readFileSync(`test/problems/${name}/a.format`, 'utf8'));
    for (const format of [...Object.keys(HARD_FORMATS), ...examples].map(parseFormat)) {
      assertFeasible(format);
      const random = seededRandom(14);
      const [tiniest] = chunks(tiniestInputs({ format }), 10);
      for (const { tree, text } of [...tiniest, ...[3, 8, 20].map((cap) => randomInput({ format }, cap, random))])
        assert.deepEqual(tryInput(format, text), { tree, oddBreak: undefined });
    }
  });

  it('goes through the tiniest inputs in order', () => {
    const texts = [...tiniestInputs({ format: parseFormat('n: 1..2\na[n]: 0..1') })].map(({ text }) => text);
    assert.deepEqual(texts, ['1\n0\n', '1\n1\n', '2\n0 0\n', '2\n0 1\n', '2\n1 0\n', '2\n1 1\n']);
  });

  it('spends a bound on a sum both ways, and makes a path and a star', () => {
    const firstLines = (text, count) => largestOf(text).map((made) => made.text.split('\n', count).join('|'));
    const spent = firstLines('t: 1..100\nrepeat t\n  n: 1..1000\n  a[n]: 1..9\nrequire sum(n) <= 1000', 2);
    assert.ok(spent.includes('1|1000') && spent.includes('100|10'), spent.join());
    assert.ok(firstLines('repeat 1..3 until 0\n  n: 1..1, a[n]: 7..7', 4).includes('1 7|1 7|1 7|0'));
    const trees = firstLines('n: 1..4\ntree n', 4);
    assert.ok(trees.includes('4|1 2|2 3|3 4') && trees.includes('4|1 2|1 3|1 4'), trees.join());
  });

  it('shares a bound on the letters of all words among their lengths', () => {
    const made = largestOf('t: 1..100\nrepeat t\n  s: "a-z"[1..500]\nrequire count(s, "a-z") <= 500');
    assert.deepEqual(new Set(made.map(({ text }) => text.match(/[a-z]/g).length)), new Set([500]));
    assert.deepEqual(new Set(made.map(tokenCountOf)), new Set([2, 101]));
  });

  it('raises a value that holds a count back, and balances counts that multiply', () => {
    for (const made of usualOf('k: 1..500\nn: 1..k\na[n]: 1..9')) assert.ok(tokenCountOf(made) > 375);
    for (const made of usualOf('n: 1..99, m: 1..99\nrequire n + m <= 100\nrepeat n\n  a[m]: 1..9'))
      assert.ok(tokenCountOf(made) > 2000);
  });

  it('foresees the size of a large input', () => {
    const format = parseFormat('t: 1..1e4\nrepeat t\n  n: 1..2e6\n  a[n]: 1..9\n  s: "ab"[8*n]\nrequire sum(n) <= 2e6');
    assert.equal(sketch(format, uniform('any'), 0).tokenCount, 1 + 1e4 + 2e6 + 2e6);
  });

  it('stops when its work is spent', () => {
    const budget = new Budget(1000);
    assert.equal(generate(parseFormat('a[5000]: 1..9'), uniform('any'), seededRandom(0), budget).reason, 'out of work');
    assert.equal(budget.spent, 1001);
  });

  it('gives the same input, however many values it was told to expect', () => {
    const format = parseFormat('n: 1..20\nrepeat n\n  a: 1..9, b: 1..9 where b > a');
    const made = (count) => generate(format, uniform('any'), seededRandom(0), new Budget(), count);
    for (const count of [3, 1000]) assert.deepEqual(made(count).tree, made().tree);
    assert.equal(made(1000).tree.values.length, 41);
  });
});

describe('A largest input is not of full size', () => {
  for (const [when, text] of [
    ['it is too costly to make', 'n: 1..1e6\na[n/6e5*n]: 10^9000..10^9000'],
    ['its rules defeat the generator', 'n: 1..200\na[n]: 1..1e9\nrequire n <= 20 or sum(a) % 1000003 == 5'],
    ['a count is found only far from its top', 'n: 1..1000\nrequire n < 500 or n % 1000 == 3\na[n]: 1..9'],
    ['there are no counts, and the values are far from their tops', 'x: 1..1e9\nrequire x < 10 or x % 1e8 == 77'],
  ]) {
    it(`if ${when}`, () => assert.equal(extremesOf(parseFormat(text))[0].make(1).isFullSize, false));
  }

  it('if it is capped, or is not meant to be', () => {
    const [first, ...others] = extremesOf(parseFormat('n: 1..5000\na[n]: 1..9'));
    assert.deepEqual([first.make(1, 70).largestCount, first.make(1, 70).isFullSize], [{ name: 'n', value: 70 }, false]);
    const corners = others.filter(({ isLargest }) => !isLargest).map(({ make }) => make(1));
    assert.deepEqual(
      corners.map((made) => [tokenCountOf(made), made.isFullSize]),
      [
        [2, false],
        [1001, false],
      ],
    );
    const values = largestOf('x: 1..1e9').map(({ text, isFullSize }) => [text, isFullSize]);
    assert.deepEqual(values, [['1000000000\n', true]]);
  });
});
