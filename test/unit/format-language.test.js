import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { slice } from '../../src/core/lists';
import { assertFeasible, extremesOf, smallInputs } from '../../src/format/generate/inputs';
import { uniform } from '../../src/format/generate/recipe';
import { sketch } from '../../src/format/generate/sketch';
import { inspectFormat } from '../../src/format/inspect';
import { parseFormat } from '../../src/format/parse';
import { isLegalInput, tryInput } from '../../src/format/read';
import { revise } from '../../src/format/shrink/revise';
import { printTree } from '../../src/format/print';

const faultOf = (text) => inspectFormat({ text, inputs: [] }).fault;

describe('The language', () => {
  // Each has its legal inputs, and then its illegal ones.
  for (const [text, legal, illegal] of [
    ['s: "ab"[1..9], k: 1..len(s)\nu: "ab"[len(s)]', ['ab 2\nbb'], ['ab 3\nbb', 'ab 2\nb']],
    ['repeat 2\n  s: "a"[1..9]\nrequire sum(len(s)) <= 3', ['aa\na'], ['aa\naa']],
    ['s: "AC" | "WA" | "a-z"', ['WA', 'a-z'], ['WC', 'b', 'ACWA']],
    ['n: 0..3, x: -1 | 1..n', ['0 -1', '3 2'], ['3 0', '0 1', '2 3']],
    ['x: -3..10 step 4', ['-3', '9'], ['0', '10', '13']],
    ['x: 0.5..2.0 step 0.25 | 9.0', ['0.75', '9.00'], ['0.60', '3']],
    ['s: "0-2"[1] + ":" + "0-9"[2]', ['2:59'], ['3:59', '2:5', '2259']],
    ['s: "ab"[1..3] + "b" + "bc"[0..1]', ['ab', 'bbbbb', 'abbc'], ['b', 'aaaab', 'abcc']],
    ['p[i = 1..3]: 1..3 distinct where p != i', ['2 3 1'], ['3 2 1']],
    ['a[i = 0..2]: 0..9 where a[i] < a[i-1] or a == 9', ['0 9 3'], ['5 5 1']],
    ['a[i = 1..3]: max(1, a[i-1] - 1)..min(9, a[i-1] + 1)', ['7 8 7'], ['7 9 9', '7 5 5', '0 1 1']],
    ['a[2]: 1..3\nrepeat i = 1..2\n  b[a[i]]: a[i]..3', ['1 2\n1\n2 3'], ['1 2\n1\n1 3', '1 2\n1\n2']],
    ['a[3]: 0..9\nrequire a[1] == 0 and a[3] > a[2]', ['0 1 2'], ['1 1 2', '0 2 2']],
    ['w[i = 1..2]: "ab"[1..2] where w != w[i-1] and len(w) >= len(w[i-1])', ['a b'], ['a a', 'aa b']],
    ['n: 1..9, s: "a-z "[1..5]\nx: 1..9', ['1 ab c\n2', '1 a  b\n2'], ['1 ab cde\n2', '1 a\nb 2']],
    ['s: "no way" | "ok"', ['no way'], ['no', 'ok ok']],
    ['a[2..3]: 1..9\nx: 1..9', ['1 2\n3', '1 2 3\n4'], ['1\n2 3', '1 2 3 4', '1 2 3']],
    ['repeat 3\n  a[0..2]: 1..9', ['\n1 2\n', '1\n\n2', '\n\n'], ['1\n2\n3\n4', '\n\n\n1']],
    ['s: "ab"[1], u: "ab"[1]\nrequire s != u and s != "b"', ['a b'], ['a a', 'b a']],
    ['a[2]: 1..9\nrequire 3 ≤ sum(a) < 5', ['1 2', '2 2'], ['1 1', '2 3']],
    ['x: 0..9, y: 0..9\nrequire x = 0 or x ≠ 1 && y ≥ 2×x', ['0 0', '2 4'], ['1 9', '2 3']],
    ['n: 2..9\ngraph n n-1', ['2\n1 2'], ['2']],
    ['len: 2..3, step: 1..len, where: step..len, and: 1..where\ngraph len (step)', ['2 1 2 1\n1 2'], ['2 1 1 2\n1 2']],
    ['x: 1..min(5,100), 100', ['5 100'], ['6 100']],
    ['repeat 2\n  a[2]: 1..4\nrequire distinct(a)', ['1 2\n4 3'], ['1 2\n2 3']],
  ]) {
    it(`reads ${JSON.stringify(text)}`, () => {
      const format = parseFormat(text);
      assertFeasible(format);
      for (const input of legal) {
        const { tree, oddBreak, message } = tryInput(format, `${input}\n`);
        assert.deepEqual([message, oddBreak], [undefined, undefined], input);
        assert.equal(printTree(format, tree), `${input}\n`);
      }
      for (const input of illegal) assert.equal(isLegalInput(format, input), false, input);
    });
  }

  it('reads a word of parts as a regular expression would', () => {
    const letters = fc
      .tuple(fc.constantFrom('a', 'b', 'ab'), fc.nat(2), fc.nat(2))
      .map(([set, low, more]) => [`"${set}"[${low}..${low + more}]`, `[${set}]{${low},${low + more}}`]);
    const part = fc.oneof(letters, fc.constantFrom(['"b"', 'b'], ['"ab"', 'ab']));
    const choices = fc.array(fc.array(part, { minLength: 2, maxLength: 3 }), { minLength: 1, maxLength: 2 });
    const words = Array.from({ length: 62 }, (_, at) =>
      (at + 2)
        .toString(2)
        .slice(1)
        .replace(/./g, (bit) => 'ab'[bit]),
    );
    fc.assert(
      fc.property(choices, (all) => {
        const spelled = (side, glue) => all.map((parts) => parts.map((one) => one[side]).join(glue)).join('|');
        const [format, expression] = [parseFormat(`s: ${spelled(0, '+')}`), new RegExp(`^(${spelled(1, '')})$`)];
        for (const word of words) assert.equal(isLegalInput(format, word), expression.test(word), word);
        for (const { text } of slice(smallInputs({ format }), 0, 3)) assert.match(text.trim(), expression);
      }),
      { seed: 22, numRuns: 40 },
    );
  });

  it('names the choices or the rule that an input misses', () => {
    const messageOf = (text, input) => tryInput(parseFormat(text), input).message;
    assert.match(messageOf('x: -1 | 2..9 step 2', '3'), /one of -1 \| 2\.\.8 step 2/);
    assert.match(messageOf('s: "-" | "ab"[2] + "!"', 'x'), /one of "-" \| "ab"\[2\] \+ "!"/);
    assert.match(messageOf('p[i = 1..2]: 1..2 where p ≠ i # note', '2 2'), /p\[2\] is 2, which breaks "p ≠ i"/);
    assert.match(messageOf('a[2]: 1..9, x: 1..a[a[1]]', '3 1 1'), /cannot work out a\[3\]/);
  });

  it('passes over the blanks at the ends of a line with spaces, and makes only single spaces', () => {
    const format = parseFormat('s: " a-b"[1..9]');
    assert.deepEqual(tryInput(format, ' a b \r\n').tree.values, ['a b']);
    const texts = [...slice(smallInputs({ format }), 0, 200)].map(({ text }) => text);
    assert.ok(texts.some((text) => text.includes(' ')));
    for (const text of texts) assert.match(text, /^[ab]+( [ab]+)*\n$/);
  });

  it('highlights its new words, but not where they are names', () => {
    const { patterns } = JSON.parse(readFileSync('language/grammar.json', 'utf8'));
    const keywords = patterns.filter(({ name }) => /^(keyword\.control|support\.function)$/.test(name));
    const marked = (line) => keywords.flatMap(({ match }) => line.match(new RegExp(match, 'gu')) ?? []).join(' ');
    assert.equal(marked('x: 1..n step 2 where x > len(s) and x < 9'), 'step where and len');
    assert.equal(marked('len: 1..9, step: 1..len, where: step..9 where where < 3 and step > 1'), 'where and');
  });

  it('pulls a changed value to a legal one', () => {
    for (const [text, input, changed, pulled] of [
      ['x: 100..900 step 100', '100', 399, '300'],
      ['x: -1 | 1..9', '5', 0, '1'],
      ['s: "a-h"[1] + "1-8"[1]', 'c3', 'cc', 'c1'],
      ['s: "ab "[1..9]', 'a', ' b  b ', 'ab aba'],
      ['a[i = 1..3]: 1..9 where a > a[i-1]', '1 2 3', 4, '4 5 6'],
      ['a[i = 1..3]: 1..9 where a - a[i-1] >= 2', '1 3 5', 4, '4 6 8'],
      ['a[i = 1..3]: 1..9 where a[i-1] - a > 1', '5 3 1', 8, '8 6 4'],
      ['a[i = 1..3]: 1..9 where 10 >= a[i-1] + a', '1 2 3', 8, '8 2 8'],
    ]) {
      const format = parseFormat(text);
      assert.equal(
        printTree(
          format,
          revise(format, tryInput(format, input).tree, () => changed),
        ),
        `${pulled}\n`,
      );
    }
  });
});

describe('Every largest input is of full size', () => {
  // Each with the number of characters, blanks aside, or else of tokens.
  for (const [text, size, unit = /\S+/g] of [
    ['t: 1..99\nrepeat t\n  s: "a-z"[1..900]\nrequire sum(len(s)) <= 900', 900, /[a-z]/g],
    ['s: "a-z"[1..900]\nu: "a-z"[1..900]\nrequire len(s) + len(u) <= 1000 and s != u', 1000, /[a-z]/g],
    ['s: "a-z"[1..900] where len(s) % 2 == 1\nu: "a-z"[1..2000] where len(u) == len(s)', 1798, /[a-z]/g],
    ['s: "-" | "1-9"[1] + "0-9"[0..899]', 900, /\d/g],
    ['s: "a-z "[1..900]', 900, /./g],
    ['n: 2..301\np[i = 1..n]: 1..n distinct where p != i', 302],
    ['n: 1..300\na[i = 1..n]: 1..400 where a < a[i-1]', 301],
    ['n: 1..300\na[i = 1..n]: max(1, a[i-1] + 2)..1000', 301],
    ['n: 1..300\na[i = 1..n]: 0..1 where a != a[i-1]\nb[i = 1..n]: a[i]..9', 601],
    ['n: 100..1050 step 100\na[n]: -1 | 1..n', 1001],
    ['n: 1..900\na[n]: 0..999 step 10 increasing\nb[n]: -5 | 2..200 step 2 distinct', 201],
    ['a[1..900]: 1..300 distinct', 300],
    ['repeat 20\n  c[20]: "S" | "."\nrequire count(c, "S") == 1', 400],
  ]) {
    it(`for ${JSON.stringify(text)}`, () => {
      const extremes = extremesOf(parseFormat(text)).filter(({ isLargest }) => isLargest);
      const made = extremes.slice(0, 4).map(({ make }) => make(1));
      assert.deepEqual(
        made.map((input) => [input.text.match(unit).length, input.isFullSize]),
        made.map(() => [size, true]),
      );
    });
  }

  it('and still has every choice', () => {
    const { text } = extremesOf(parseFormat('repeat 99\n  s: "NO" | "YES", x: -1 | 1..1e9'))[1].make(1);
    for (const choice of [/NO/, /YES/, /-1/, /\d{8}/]) assert.match(text, choice);
  });

  it('and is foreseen by the whole length of a long word', () => {
    const format = parseFormat('s: "ab"[1..8000] where len(s) > 999\na[len(s)]: 1..9');
    assert.equal(sketch(format, uniform('any'), 0).tokenCount, 1000 + 8000);
  });
});

describe('A mistake says what to type', () => {
  for (const [text, fixed] of [
    ['n: 1..200,000', 'n: 1..200000'],
    ['n: -1,000,000..min(5,100), 7', 'n: -1000000..min(5,100), 7'],
    ['1 <= t <= 100  # tests', 't: 1..100  # tests'],
    ['k: 1..9, 0 < n, m ≤ 10^5', 'k: 1..9, n: 1..10^5, m: 1..10^5'],
    ['n: 2..9\n0 <= k < n', 'n: 2..9\nk: 0..n-1'],
    ['k: 1..9\n1 <= n, m <= min(k, 5)', 'k: 1..9\nn: 1..min(k, 5), m: 1..min(k, 5)'],
    ['n: 1..9\n1 <= n <= 5', 'n: 1..9\nrequire 1 <= n <= 5'],
    ['repeat 2\n  n: 1..9\nsum(n) <= 9', 'repeat 2\n  n: 1..9\nrequire sum(n) <= 9'],
    ['a[2]: 1..9\ndistinct(a)', 'a[2]: 1..9\nrequire distinct(a)'],
    ['n = 1..100  # boxes', 'n: 1..100  # boxes'],
    ['n = 1..9, a[i = 1..n] = 1..n', 'n: 1..9, a[i = 1..n]: 1..n'],
    ['n, m: 1..100', 'n: 1..100, m: 1..100'],
    ['k: 1..9, n, m: 1..min(k, 5), x: 0..1', 'k: 1..9, n: 1..min(k, 5), m: 1..min(k, 5), x: 0..1'],
    ['n: [1, 100]', 'n: 1..100'],
    ['n, m ∈ [1, 10^5]', 'n: 1..10^5, m: 1..10^5'],
    ['n：1～100', 'n:1..100'],
    ['n: 1-100, m: 1 to n', 'n: 1..100, m: 1..n'],
    ['n: 1..9\nrepaet n\n  x: 1..9', 'n: 1..9\nrepeat n\n  x: 1..9'],
    ['repeat 2\n  a[3]: 1..9 distint', 'repeat 2\n  a[3]: 1..9 distinct'],
    ['Repeat 2\n  x: 1..9', 'repeat 2\n  x: 1..9'],
    ['tolerence 1e-6', 'tolerance 1e-6'],
    ["s: 'a-z'[1..9]", 's: "a-z"[1..9]'],
    ['tolerance 10^-6', 'tolerance 1e-6'],
    ['x: 10^-6..1', 'x: 0.000001..1.0'],
    ['x: 0..10^{-3}', 'x: 0.0..0.001'],
    ['s: "a"[1..9], k: 1..|s|', 's: "a"[1..9], k: 1..len(s)'],
    ['s: "a"[1..9], k: 1..strlen(s)', 's: "a"[1..9], k: 1..len(s)'],
  ]) {
    it(`and mends ${JSON.stringify(text)}`, () => {
      const { line, column, fix } = faultOf(text);
      const rows = text.split('\n');
      const row = rows[line - 1];
      rows[line - 1] = row.slice(0, column - 1) + fix.text + row.slice(column - 1 + fix.length);
      assert.equal(rows.join('\n'), fixed);
      assert.equal(faultOf(fixed), undefined);
    });
  }

  for (const [text, message] of [
    ['n: 1..sqrt(9)', /no function "sqrt"/],
    ['x: 1..9\nrequire abs(x) < 3', /max\(x, -x\)/],
    ['n <= 100', /such as n: 1\.\.100/],
    ['s: "a-z"', /"a-z"\[1\.\.100\]/],
    ["s: 'a-z'", /double quotes.*"a-z"\[1\.\.100\]/],
    ['n: 1..9\nx: 10^-6..n', /0\.000001\.\.1\.0/],
    ['S: "LR"[1..9]\nrequire S[1] == "R"', /S: "R" \+ "LR"/],
    ['a[3]: 1..9\nrequire a[0] == 1', /no element a\[0\]/],
    ['n: 1..9\na[n]: 1..9\nrequire a[n+1] == 1', /no element a\[n\+1\]/],
    ['n: 1..9\na[i = 0..n-1]: 1..9\nrequire a[0] == a[n]', /no element a\[n\]/],
    ['s: "a"[2], k: 1..s', /len\(s\)/],
    ['n: 1..9, k: 1..len(n)', /the name of a word/],
    ['s: "a"[2]\nrequire s < 3', /a word to compare with/],
    ['x: 1..9 | "?"', /all numbers or all words/],
    ['x: 1..9 step 0', /above 0/],
    ['a[i = 1..3]: a[i-1]..9', /max\(1, a\[i-1\]\)/],
    ['a[i = 1..3]: 1..9 where a < a[i+1]', /earlier neighbor/],
    ['a[3]: 1..9 where a < a[i-1]', /a\[i = 1\.\.n\]/],
    ['a[3]: 1..9 where sum(a) < 5', /not been read yet/],
    ['a[1..3]: 1..9, 0', /nothing can follow/],
    ['s: "a "[3], x: 1..9', /nothing can follow/],
    ['s[2]: "a "[3]', /put it in a "repeat"/],
    ['a: 1..9, b: 1..9\nrequire a != b != 1', /each pair/],
    [`a: 1..9\nrequire ${Array(9).fill('a > 1 and a < 5').join(' or ')}`, /Split it/],
  ]) {
    it(`for ${JSON.stringify(text.slice(0, 50))}`, () => {
      assert.match(faultOf(text).message, message);
      assert.equal(faultOf(text).fix, undefined);
    });
  }
});
