import assert from 'node:assert/strict';
import { extremesOf } from '../../src/format/generate/inputs';
import { parseFormat } from '../../src/format/parse';
import { isLegalInput, tryInput } from '../../src/format/read';
import { shrinkPassesOf, sizeOf } from '../../src/format/shrink/shrink';
import { printTree } from '../../src/format/print';

const linesOf = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => line.split(' ').map((token) => (isNaN(token) ? token : Number(token))));

/** Takes the first candidate that still fails, until there is none. */
function shrunk(format, tree, fails) {
  const adopted = new Set();
  for (let before; before !== tree;) {
    before = tree;
    for (const pass of shrinkPassesOf(format)) {
      for (const candidate of pass.simpler(tree)) {
        const text = printTree(format, candidate);
        assert.ok(isLegalInput(format, text) && !adopted.has(text), text);
        if (!fails(linesOf(text))) continue;
        adopted.add(text);
        tree = candidate;
        break;
      }
    }
  }
  return printTree(format, tree).trimEnd().replaceAll('\n', '|');
}

const hasDegree = (edges, degree) =>
  edges.flat().some((vertex, _, all) => all.filter((other) => other === vertex).length >= degree);

describe('Shrinking', () => {
  for (const [text, fails, smallest] of [
    ['n: 1..200\na[n]: -1e9..1e9', ([, a]) => a.some((x) => x < -1000), '1|-1001'],
    ['n: 1..200\np[n]: 1..n distinct', ([, p]) => p.some((x, i) => x > p[i + 1] && p[i + 1] > p[i + 2]), '3|3 2 1'],
    ['n: 1..200\np[i = 2..n]: 1..i-1', ([, p = []]) => p.some((x) => x > 1 && p[x - 2] > 1), '4|1 2 3'],
    ['n: 1..200\ntree n', ([, ...edges]) => hasDegree(edges, 3), '4|1 2|1 3|1 4'],
    ['n: 2..20, m: 1..60\ngraph n m connected, w: 1..99', ([[n, m]]) => m >= n, '3 3|1 2 1|1 3 1|2 3 1'],
    [
      'h: 1..20, w: 1..20\nrepeat h\n  row: ".#"[w]',
      ([, ...rows]) => rows.some(([row]) => row.includes('#.#')),
      '1 3|#.#',
    ],
    ['s: "a-z"[1..300]', ([[s]]) => /(.)\1/.test(s), 'aa'],
    [
      'repeat 1..50 until 0, 0\n  a: 0..999, b: 0..999',
      (lines) => lines.some(([a, b]) => a > 500 && b > 9),
      '501 10|0 0',
    ],
    [
      't: 1..9\nrepeat t\n  n: 1..50\n  a[n]: 1..9\nrequire sum(n) <= 50',
      (lines) => lines.some((a) => a.length > 2),
      '1|3|1 1 1',
    ],
    [
      'n: 1..50, q: 1..50\nrepeat q\n  either\n    "set", i: 1..n\n    "sum", l: 1..n, r: l..n',
      (lines) => lines.some(([, l, r]) => r > l),
      '2 1|sum 1 2',
    ],
    ['n: 0..10^30', ([[n]]) => n > 1e6, '1000001'],
    ['s: "ab"[1..200]\nu: "ab"[len(s)]', ([, [u]]) => u.includes('bab'), 'aaa|bab'],
    ['n: 10..200 step 10\na[n]: -1 | 5..99', ([, a]) => a.length > 10, `20|${'-1 '.repeat(19)}-1`],
    ['x: 100..1e6 step 100', ([[x]]) => x > 1234, '1300'],
    ['n: 1..99\ns[n]: "AC" | "WA" | "TLE"', ([, s]) => s.some((one) => one !== 'AC'), '1|WA'],
    ['n: 1..99\ns[n]: "a-h"[1..3] + ":" + "1-8"[1]', ([, s]) => s.some((one) => /[2-8]/.test(one)), '1|a:2'],
    ['n: 2..200\np[i = 1..n]: 1..n distinct where p != i', ([[n]]) => n > 2, '3|2 3 1'],
    ['n: 1..200\na[i = 1..n]: 1..1e9 where a < a[i-1]', ([[n]]) => n > 2, '3|3 2 1'],
    ['s: "a-z "[1..300]', ([words]) => words.length > 2, 'a a a'],
    ['a[1..200]: 1..99', ([a]) => a.filter((x) => x > 50).length > 1, '51 51'],
  ]) {
    it(`ends at ${smallest}`, () => {
      const format = parseFormat(text);
      const { tree, text: input } = extremesOf(format)[1].make(1);
      assert.equal(shrunk(format, tree, fails), smallest);
      assert.equal(printTree(format, tree), input);
    });
  }

  it('orders inputs by their length, and then by their values', () => {
    const format = parseFormat('n: 1..9\na[n]: -1e9..1e9');
    const sizes = ['1 0', '1 1', '1 -1', '1 1000000000', '2 0 0'].map((text) =>
      sizeOf(format, tryInput(format, text).tree),
    );
    assert.ok(
      sizes.every((size, index) => index === 0 || size > sizes[index - 1]),
      sizes.join(),
    );
  });
});
