import assert from 'node:assert/strict';
import fc from 'fast-check';
import { assertFeasible } from '../../src/format/generate/inputs';
import { parseFormat } from '../../src/format/parse';
import { tryInput } from '../../src/format/read';
import { FormatError } from '../../src/format/syntax';
import { printTree } from '../../src/format/print';

const described = (fault) => `${fault.at.line}:${fault.at.column} ${fault.message}`;
function faultOf(act) {
  try {
    act();
  } catch (error) {
    if (error instanceof FormatError) return described(error);
    throw error;
  }
}

const reprinted = (format, text) => printTree(format, tryInput(format, text).tree);

describe('A format', () => {
  for (const [text, fault] of [
    ['n 1..5', /^1:3 Expected ":", but found "1"/],
    ['n: 1..', /^1:7 Expected a number or a name, but found the end of the line/],
    ['n: 1..5 m: 1..5', /^1:9 Expected a comma or the end of the line/],
    ['n: 1..5\na[n]: 1..5\nb: 1..a', /^3:7 "a" is an array/],
    ['n: 1..5\nn: 1..5', /^2:1 "n" is already a name, from line 1/],
    ['sum: 1..5', /^1:1 "sum" is a word of the format language/],
    ['repeat 2\n  x: 1..5\ny: 1..x', /^3:7 "x" ended with its block/],
    ['repeat 2\n  x: 1..5\n  require sum(x) < 3', /^3:11 This sum covers just one token/],
    ['either\n  1, x: 1..2\n  2, x: 1..2\nrequire sum(x) > 0', /^4:13 "x" is declared more than once/],
    ['repeat 2\nx: 1..5', /^1:1 Expected indented lines below "repeat"/],
    ['repeat 2\n    x: 1..5\n  y: 1..5', /^3:3 This line is not indented/],
    ['repeat 1..5\n  x: 1..5', /^1:12 Expected "until"/],
    ['either\n  1\n  1, x: 1..2', /^3:3 Each line of "either" must begin with a different literal/],
    ['x: 0..1.5', /^1:7 Expected a whole number, but found 1\.5/],
    ['s: "z-a"[3]', /^1:4 "z-a" is not a range of characters/],
    ['s: "ab[3]', /^1:4 This quote is not closed/],
    ['graph 3 3 acyclic', /^1:1 "acyclic" goes only with "directed"/],
    ['n: 1..5\ntime 1 s', /^2:1 A setting must stand above/],
    ['x: 1..5 sorted', /^1:1 "sorted" needs an array/],
    ['n: 5..1', /^1:1 No input was found/],
    ['n: 1..3\ngraph n 4', /No input was found/],
    ['t: 1..1e4\nrepeat t\n  n: 1..2e5\n  a[n]: 1..9', /too many to test.*require sum\(n\)/],
    ['t: 1..1e4\nrepeat t\n  n: 1..2e5\n  repeat n\n    "push"', /too many to test/],
    ['n: 1..1e6\nrepeat n\n  repeat n\n    a[0]: 1..9', /too many to test/],
    ['a[50000]: 10^9000..10^9000', /^1:1 Even a small input of this format takes too long/],
    ['n: 1..2^1e9', /^1:1 No input was found/],
  ]) {
    it(`${JSON.stringify(text)} is refused`, () =>
      assert.match(
        faultOf(() => assertFeasible(parseFormat(text))),
        fault,
      ));
  }

  it('has settings, comments, and the punctuation of a Chinese keyboard', () => {
    const format = parseFormat('time 1500 ms # note\r\nmemory 64 MB\r\ntolerance 1e-6\r\n\r\ns：1..2，ms[s]：“#，”[1]');
    assert.deepEqual([format.limits, format.tolerance], [{ seconds: 1.5, megabytes: 64 }, 1e-6]);
    assert.equal(reprinted(format, '2  # ，'), '2 # ，\n');
  });

  it('calculates exactly', () => {
    const values = {
      '-2^2': -4,
      '2^3^2': 512,
      '-7/2': -4,
      '-7%2': 1,
      '7%-2': -1,
      '1.5e9': 1.5e9,
      '10^18+1': 10n ** 18n + 1n,
      '(2^64)/3-max(1,2)*min(3,4)': 2n ** 64n / 3n - 6n,
    };
    for (const [expr, value] of Object.entries(values)) {
      const format = parseFormat(`x: ${expr}..${expr}`);
      assert.equal(reprinted(format, String(value)), `${value}\n`, expr);
      assert.ok(tryInput(format, String(BigInt(value) + 1n)) instanceof FormatError, expr);
    }
  });

  it('gives a located fault for any text', () => {
    const pieces = fc.constantFrom(
      ...'n m 1 2e5 .. : , [ ] ( ) "a-z" repeat until end either tree graph require sum count distinct == - ^ 0.5 i = | + len step where and <='.split(
        ' ',
      ),
      '\n',
      '\n  ',
    );
    fc.assert(
      fc.property(fc.array(pieces, { maxLength: 12 }), (all) => {
        const fault = faultOf(() => parseFormat(`n: 1..3\n${all.join(' ')}`));
        assert.ok(fault === undefined || /^[1-9]\d*:[1-9]\d* \S/.test(fault));
      }),
      { seed: 14, numRuns: 5000 },
    );
  });
});

describe('An input', () => {
  for (const [format, input, fault] of [
    [
      'n: 1..5\na[n]: 1..9',
      '3\n1 2\n',
      /^2:4 Expected a\[3\] \(a whole number from 1 to 9\), but found the end of the input/,
    ],
    ['n: 1..5', '3\r\n 4', /^2:2 Expected the end of the input, but found "4"/],
    ['n: 1..5\np[i = 2..n]: 1..i-1', '3\n1 3', /^2:3 Expected p\[3\] \(a whole number from 1 to 2\)/],
    ['a[2]: 1..9 increasing', '4 4', /^1:3 a\[2\] is 4, which breaks "increasing"/],
    ['repeat 2\n  x: 1..9 distinct', '4\n4', /^2:1 x is 4, which breaks "distinct"/],
    ['x: 0.0..9.99', '1.234', /a decimal from 0\.00 to 9\.99/],
    ['s: "ab"[2]', 'ac', /a word of length 2, made of "ab"/],
    ['either\n  "!"\n  "?"', '+', /Expected "!" \/ "\?", but found "\+"/],
    ['repeat 1..9 until 0\n  x: 1..9', '1 2', /Expected the closing line "0"/],
    ['repeat 1..9 until 0\n  x: 1..9', '0', /at least 1 rounds/],
    ['tree 3', '1 2\n2 1', /^2:3 The edge 2 1 is there twice/],
    ['graph 4 3 connected', '1 2\n2 3\n3 1', /not connected/],
    ['graph 2 1 connected directed', '2 1', /not connected/],
    ['graph 2 2 directed acyclic', '1 2\n2 1', /has a cycle/],
    ['graph 1e9 2 directed acyclic', '7 900000\n900000 7', /has a cycle/],
    ['graph 2 1', '1 1', /joins 1 to itself/],
    ['tree 2 ordered', '2 1', /smaller vertex must come first/],
    ['repeat 2\n  n: 1..9\nrequire sum(n) <= 9', '5\n5', /breaks "sum\(n\) <= 9", on line 3 of the format/],
    ['repeat 2\n  n: 1..1e7\n  repeat n\n    a[0]: 1..9', '5 9999999', /A size can be from 0 to/],
    ['n: 0..1, m: 1..1/n', '0 1', /cannot work out 1 \/ 0/],
  ]) {
    it(`${JSON.stringify(input)} breaks ${JSON.stringify(format)}`, () =>
      assert.match(described(tryInput(parseFormat(format), input)), fault));
  }

  it('is legal with other line breaks, which are noted, and with fewer places', () => {
    const format = parseFormat('n: 0..5\na[n]: 0.0..9.99\nrepeat 2\n  b[2]: 1..5\n  require sum(b) <= 5');
    assert.equal(reprinted(format, '2\n1 1.5\n2 3 4 1'), '2\n1.00 1.50\n2 3\n4 1\n');
    assert.deepEqual(tryInput(format, '1 1\n2 3\n4 1').oddBreak, { line: 1, column: 3 });
    assert.equal(tryInput(format, '0\n\n2 3\n4 1').oddBreak, undefined);
    assert.equal(reprinted(format, '\ufeff0 2 3 4 1'), '0\n\n2 3\n4 1\n');
  });
});
