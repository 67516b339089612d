// Formats, each with a validator that is written from the rules in words and shares no code with our reader.
// A validator gets a function that takes the next line as words, and throws if a rule is broken.
import assert from 'node:assert/strict';

function int(word, low, high) {
  assert.match(word, /^(0|-?[1-9]\d*)$/);
  assert.ok(BigInt(word) >= low && BigInt(word) <= high, `${word} is not in ${low}..${high}`);
  return Number(word);
}

/** One number for each of the ranges. */
function ints(words, ...ranges) {
  assert.equal(words.length, ranges.length);
  return words.map((word, index) => int(word, ...ranges[index]));
}

const row = (words, length, low, high) => (
  assert.equal(words.length, length),
  words.map((word) => int(word, low, high))
);
const times = (count, read) => Array.from({ length: count }, (_, index) => read(index));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const assertDistinct = (items) => assert.equal(new Set(items.map(String)).size, items.length);
const unordered = ([u, v]) => [Math.min(u, v), Math.max(u, v)];

function assertConnected(n, edges) {
  const neighbors = times(n + 1, () => []);
  for (const [u, v] of edges) [neighbors[u].push(v), neighbors[v].push(u)];
  const reached = new Set([1]);
  for (const vertex of reached) for (const next of neighbors[vertex]) reached.add(next);
  assert.equal(reached.size, n);
}

function assertAcyclic(n, edges) {
  const [targets, waiting] = [times(n + 1, () => []), times(n + 1, () => 0)];
  for (const [u, v] of edges) [targets[u].push(v), waiting[v]++];
  const order = times(n, (index) => index + 1).filter((vertex) => waiting[vertex] === 0);
  for (const vertex of order) for (const next of targets[vertex]) if (--waiting[next] === 0) order.push(next);
  assert.equal(order.length, n);
}

/** Each has an `illegal` input that breaks only its hardest rule, so that its validator is seen to refuse. */
export const VALIDATED_FORMATS = [
  {
    format: 't: 1..50\nrepeat t\n  n: 1..300\n  p[n]: 1..n distinct\nrequire sum(n) <= 300',
    illegal: '1\n2\n1 1\n',
    validate(line) {
      const sizes = times(ints(line(), [1, 50])[0], () => {
        const [n] = ints(line(), [1, 300]);
        assertDistinct(row(line(), n, 1, n));
        return n;
      });
      assert.ok(sum(sizes) <= 300);
    },
  },
  {
    format: 'n: 2..200\ntree n, w: -5..5',
    illegal: '3\n1 2 0\n2 1 0\n',
    validate(line) {
      const [n] = ints(line(), [2, 200]);
      const edges = times(n - 1, () => ints(line(), [1, n], [1, n], [-5, 5]));
      assertConnected(n, edges);
    },
  },
  {
    format: 'n: 2..40, m: n-1..200\ngraph n m connected',
    illegal: '2 2\n1 2\n2 1\n',
    validate(line) {
      const [n, m] = ints(line(), [2, 40], [1, 200]);
      const edges = times(m, () => ints(line(), [1, n], [1, n]));
      assert.ok(edges.every(([u, v]) => u !== v));
      assertDistinct(edges.map(unordered));
      assertConnected(n, edges);
    },
  },
  {
    format: 'n: 1..60, m: 0..200\ngraph n m directed acyclic',
    illegal: '2 2\n1 2\n2 1\n',
    validate(line) {
      const [n, m] = ints(line(), [1, 60], [0, 200]);
      const edges = times(m, () => ints(line(), [1, n], [1, n]));
      assertDistinct(edges);
      assertAcyclic(n, edges);
    },
  },
  {
    format: 'h: 1..20, w: 1..20\nrequire h * w <= 150\nrepeat h\n  s: ".#S"[w]\nrequire count(s, "S") == 1',
    illegal: '1 2\nSS\n',
    validate(line) {
      const [h, w] = ints(line(), [1, 20], [1, 20]);
      const rows = times(h, () => line().join(' '));
      assert.ok(h * w <= 150 && rows.every((text) => /^[.#S]+$/.test(text) && text.length === w));
      assert.equal(rows.join('').split('S').length, 2);
    },
  },
  {
    format: 'k: 1..12, n: 1..min(k * k, 100)\nrepeat n\n  x: 1..k, y: 1..k\nrequire distinct(x, y)',
    illegal: '2 2\n1 2\n1 2\n',
    validate(line) {
      const [k, n] = ints(line(), [1, 12], [1, 100]);
      assertDistinct(times(n, () => ints(line(), [1, k], [1, k])));
    },
  },
  {
    format: 'n: 1..100\na[n]: -10^18..10^18 increasing\nb[n]: 0..9 sorted',
    illegal: '2\n999999999999999999 999999999999999999\n0 0\n',
    validate(line) {
      const [n] = ints(line(), [1, 100]);
      const a = line();
      row(a, n, -(10n ** 18n), 10n ** 18n);
      assert.ok(a.slice(1).every((word, index) => BigInt(word) > BigInt(a[index])));
      const b = row(line(), n, 0, 9);
      assert.deepEqual(b, b.toSorted());
    },
  },
  {
    format: 'n: 1..99, q: 1..99\nrepeat q\n  either\n    1, i: 1..n, x: -1 | 2..10 step 2\n    2, l: 1..n, r: l..n',
    illegal: '2 1\n2 2 1\n',
    validate(line) {
      const [n, q] = ints(line(), [1, 99], [1, 99]);
      times(q, () => {
        const [kind, first, second] = ints(line(), [1, 2], [1, n], [-1, 99]);
        assert.ok(kind === 1 ? [-1, 2, 4, 6, 8, 10].includes(second) : first <= second && second <= n);
      });
    },
  },
  {
    format: 'repeat 1..99 until 0, 0\n  a: 0..2, b: 0..2',
    illegal: '0 0\n0 0\n',
    validate(line) {
      let count = 0;
      while (sum(ints(line(), [0, 2], [0, 2])) > 0) count++;
      assert.ok(count >= 1 && count <= 99);
    },
  },
  {
    format: 'n: 2..100\np[i = 2..n]: 1..i-1\na[i = 1..n]: 0..50 where a != a[i-1]\nrequire sum(a) % 2 == 0',
    illegal: '2\n1\n4 4\n',
    validate(line) {
      const [n] = ints(line(), [2, 100]);
      assert.ok(row(line(), n - 1, 1, n).every((parent, index) => parent <= index + 1));
      const a = row(line(), n, 0, 50);
      assert.ok(a.every((value, index) => value !== a[index - 1]) && sum(a) % 2 === 0);
    },
  },
  {
    format: 's: "a-c"[1..80], k: 1..len(s)\nu: "R" + "LR"[0..9], x: -1.50..2.00',
    illegal: 'ab 3\nR 0.00\n',
    validate(line) {
      const [[s, k], [u, x]] = [line(), line()];
      assert.match(`${s} ${u} ${x}`, /^[a-c]{1,80} R[LR]{0,9} -?\d\.\d\d$/);
      assert.ok(int(k, 1, s.length) && x >= -1.5 && x <= 2 && x !== '-0.00');
    },
  },
];

/** Also holds the text to the strict layout of a judge's file. */
export function assertLegal(text, validate) {
  assert.match(text, /^(\S+( \S+)*\n)+$/);
  const lines = text.split('\n').slice(0, -1);
  validate(() => lines.shift().split(' '));
  assert.deepEqual(lines, []);
}
