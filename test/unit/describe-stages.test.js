import assert from 'node:assert/strict';
import { piecesIn } from '../../src/describe/alphabet';
import { chainsIn } from '../../src/describe/chains';
import { formulaOf, textOf, valueOf } from '../../src/describe/formula';
import { itemsInProse } from '../../src/describe/prose';
import { pictureIn } from '../../src/describe/layout';
import { plainText, withPlainNames } from '../../src/describe/notation';
import { pageOf } from '../../src/describe/page/page';
import { cheapestShape } from '../../src/describe/search';
import { sentencesOf } from '../../src/describe/sentences';
import { settingsOf } from '../../src/describe/settings';

/** Each row is an input and what `stage` makes of it. */
const table = (stage, rows) => rows.forEach(([input, output]) => assert.deepEqual(stage(input), output, input));
const itemText = ({ name, size, rows, length }) =>
  name +
  Object.entries({ size, rows, length })
    .map(([hint, formula]) => (formula ? ` ${hint}=${textOf(formula)}` : ''))
    .join('');

describe("The reader's stages", () => {
  it('write mathematics in one way', () =>
    table(
      (text) => withPlainNames(plainText(text)),
      [
        ['$1 \\le n \\leq 2 \\cdot 10^{5}$', '1 <= n <= 2e5'],
        ['1 ≦ aᵢ ≦ 2.5×10⁶', '1 <= a_i <= 25e5'],
        ['x <= 200,000, y <= 1 000 000', 'x <= 200000, y <= 1000000'],
        ['n <= 5,100 <= m', 'n <= 5,100 <= m'],
        ['b1, b2, ..., bn', 'b_i[n]'],
        ['c_0, \\ldots, c_{k-1}', 'c_i[k]'],
        ['x_1 < x_2 < … < x_n', 'x_i < x_next'],
        ['|S_1| + ... + |S_N|', 'sum(|S_i|)'],
        ['a string a and a letter', 'an string a and an letter'],
      ],
    ));

  it('read formulas with implied products', () => {
    table(
      (text) => textOf(formulaOf(text)),
      [
        ['n(n - 1) / 2', 'n*(n-1)/2'],
        ['2^(n+1) - (a-b)', '2^(n+1)-(a-b)'],
        ['min(3n, 8)', 'min(3*n, 8)'],
      ],
    );
    assert.equal(valueOf(formulaOf('2n+1'), new Map([['n', 4]])), 9);
  });

  it('tell a list of subjects from the next chain', () =>
    table(
      (text) =>
        chainsIn(text)
          .flatMap(({ comparisons }) =>
            comparisons.map(({ left, relation, right }) => textOf(left) + relation + textOf(right)),
          )
          .join(' '),
      [
        ['1 <= n, m <= 9', '1<=n 1<=m n<=9 m<=9'],
        ['k <= n, m <= 9', 'k<=n m<=9'],
        ['2 <= k <= n, 0 < m', '2<=k k<=n 0<m'],
        ['where 9 >= x > -9, and so on', 'x<=9 -9<x'],
      ],
    ));

  it('give each sentence its role, and leave out subtasks', () => {
    const page = pageOf(
      'Cats nap. It is guaranteed that one wakes.\nInput\nOne line.\n提示\n对于 30% 的数据，n<5。\n对于 100% 的数据，n<9。\n谢谢。',
    );
    assert.deepEqual(
      sentencesOf(page).map(({ role, quote }) => `${role} ${quote}`),
      [
        'input One line.',
        'rule 对于 100% 的数据，n<9。',
        'aside 谢谢。',
        'story Cats nap.',
        'rule It is guaranteed that one wakes.',
      ],
    );
  });

  it('list the items of prose', () =>
    table(
      (text) => itemsInProse(sentencesOf(pageOf(text))).map(itemText),
      [
        [
          'The first line has an integer n — the size of the array a. The next line has n integers a_i.',
          ['n', 'a_i size=n'],
        ],
        [
          'The first line has integers n, m. The next 2n lines have m letters each.',
          ['n', 'm', '?2 rows=2*n length=m'],
        ],
        ['第一行一个整数 n。第 2 到 n+1 行，每行两个整数 x_i, y_i。', ['n', 'x_i rows=n', 'y_i rows=n']],
      ],
    ));

  it('list the items of a pictured layout', () =>
    table(
      (text) => pictureIn(text.split('\n')).items.map(itemText),
      [
        ['N\nA_1 A_2 ... A_{2N}', ['N', 'A_i size=2*N']],
        ['N\nu_2 v_2\n\\vdots\nu_N v_N', ['N', 'u_i rows=N-1', 'v_i rows=N-1']],
        ['H W\nc_{1,1}c_{1,2}...c_{1,W}\n:\nc_{H,1}c_{H,2}...c_{H,W}', ['H', 'W', 'c_i rows=H length=W']],
        ['The input has one line.', []],
      ],
    ));

  it('let the samples overrule a hint', () => {
    const items = [
      { name: 'n', line: 1 },
      { name: 'x', line: 1, isDoubtful: true },
      { name: 'a_i', line: 2, size: 'n' },
    ];
    const { parts } = cheapestShape({ items, queries: [] }, [
      { rows: [['2'], ['7'], ['8']], at: 0, values: new Map() },
    ]);
    assert.deepEqual(
      parts.map(({ count, lines: [{ slots }] }) => [count, ...slots.map(({ item }) => item.name)]),
      [
        [undefined, 'n'],
        ['n', 'a_i'],
      ],
    );
  });

  it('read alphabets', () =>
    table(piecesIn, [
      ['lowercase and uppercase letters and digits', ['a-z', 'A-Z', '0-9']],
      ['lowercase letters from "a" to "f"', ['a-f']],
      ['S consists of o, x and ?.', ['o', 'x', '?']],
      ['由小写字母和 "*" 组成', ['*', 'a-z']],
    ]));

  it('take no setting from a look-alike', () =>
    table(
      (text) => settingsOf(text, pageOf(text)),
      [
        ['In any case, print the sum.', []],
        ['See a1.in and a1.out, or call System.in and System.out.', []],
        ['time limit: 0 s', []],
      ],
    ));
});
