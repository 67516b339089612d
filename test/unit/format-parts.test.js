import assert from 'node:assert/strict';
import { extentOf } from '../../src/format/extent';
import { parseFormat } from '../../src/format/parse';
import { tryInput } from '../../src/format/read';
import { roundsOf } from '../../src/format/rounds';
import { printTree } from '../../src/format/print';

describe('The rounds of a format', () => {
  it('can be taken from several inputs, and joined in any order', () => {
    const format = parseFormat('t: 1..9\nrepeat t\n  n: 0..9\n  a[n]: 1..9');
    const rounds = roundsOf(format);
    const [a, b, c] = ['2  1 5  0', '1  2 7 8'].flatMap((text) => rounds.split(tryInput(format, text).tree));
    assert.equal(printTree(format, rounds.join([c, b, a])), '3\n2\n7 8\n0\n\n1\n5\n');
  });

  it('are none if they use their count, or if more is read', () => {
    for (const text of [
      'n: 1..9\nrepeat n\n  x: 1..n',
      'n: 1..9\nrepeat n\n  repeat n\n    x: 1..9',
      'n: 1..9, k: 1..9\nrepeat n\n  x: 1..9',
      'time 1 s',
    ])
      assert.equal(roundsOf(parseFormat(text)), undefined, text);
  });
});

describe('The extent of an input', () => {
  it('has the largest of each field, and says which are counts', () => {
    const format = parseFormat(
      'repeat 1..9 until end\n  n: 0..9, s: "ab"[1..9], u: "ab"[2]\n  a[n]: -n..n\n  either\n    1, x: 0.0..9.9\n    2, y: 1..9',
    );
    const { tree } = tryInput(format, '3 a ab  1 -3 2  1 7.5    1 abab bb  0  1 0.5');
    assert.deepEqual(
      extentOf(format, tree).map(({ name, value, isCount }) => `${name} ${value}${isCount ? ' count' : ''}`),
      ['rounds 2 count', 'n 3 count', '|s| 4 count', '|u| 2', '|a| 3', 'x 7', 'y 0'],
    );
  });
});
