import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { seededRandom } from '../../src/core/random';
import { LONGEST_STATEMENT } from '../../src/describe/describe';
import { parseFormat } from '../../src/format/parse';
import { isLegalInput } from '../../src/format/read';
import { read } from '../support/small-problems';

const page = (name) => readFileSync(`test/fixtures/statements/${name}`, 'utf8');

/** The input section, a sample, and the draft, which has no doubt. */
const READ = {
  'a bound that passes through a later name': [
    'One line holds integers k and n (1 ≤ k < n ≤ 50).',
    '2 5',
    'k: 1..49, n: k+1..50',
  ],
  'tests with a total': [
    `The first line contains the number of test cases t (1 ≤ t ≤ 500).
     The first line of each test case contains an integer n (1 ≤ n ≤ 10^5).
     The second line contains n distinct integers w_1, w_2, …, w_n (|w_i| ≤ 2·10^6).
     It is guaranteed that the sum of n over all test cases does not exceed 300 000.`,
    '2\n1\n5\n2\n-4 4',
    't: 1..500\nrepeat t\n  n: 1..1e5\n  w[n]: -2e6..2e6 distinct\nrequire sum(n) <= 300000',
  ],
  'a total of lengths': [
    `The first line has an integer q (1 <= q <= 20). Each of the next q lines has a string s (1 <= |s| <= 900) of lowercase letters.
     The sum of the lengths of all strings is at most 2000.`,
    '2\nfig\nplum',
    'q: 1..20\nrepeat q\n  s: "a-z"[1..900]\nrequire sum(len(s)) <= 2000',
  ],
  'a grid': [
    "The first line has integers h and w (2 <= h, w <= 40). Then h lines follow, each with w characters, either '#' or '.'.",
    '2 3\n#..\n..#',
    'h: 2..40, w: 2..40\nrepeat h\n  a: "#."[w]',
  ],
  'a tree with weights': [
    'The first line has an integer n (2 <= n <= 99). Each of the next n-1 lines has integers u, v and c (1 <= u, v <= n, 0 <= c <= 7), an edge of the tree.',
    '3\n1 2 0\n3 1 7',
    'n: 2..99\ntree n, c: 0..7',
  ],
  'a graph with its flags': [
    `The first line has integers n and m (2 <= n <= 99, 1 <= m <= 200). Each of the next m lines has integers u and v (1 <= u, v <= n), the ends of a road.
     The graph is connected. It has no loops or multiple edges.`,
    '3 2\n1 2\n3 1',
    'n: 2..99, m: 1..200\ngraph n m connected',
  ],
  'kinds of query': [
    `The first line has integers n and q (1 <= n, q <= 99). The next q lines are each "1 p x" or "2 l r" (1 <= p <= n, 0 <= x <= 5, 1 <= l <= r <= n).`,
    '4 2\n1 3 0\n2 1 4',
    'n: 1..99, q: 1..99\nrepeat q\n  either\n    1, p: 1..n, x: 0..5\n    2, l: 1..n, r: l..n',
  ],
  'parents, which are below their index': [
    'The first line has an integer n (2 <= n <= 99). The second line has n-1 integers p_2, p_3, ..., p_n (1 <= p_i < i).',
    '3\n1 2',
    'n: 2..99\np[i = 2..n]: 1..i-1',
  ],
  'a falling list without zeros': [
    'The first line has an integer n (1 <= n <= 9). The second line has n integers b_1, ..., b_n (-9 <= b_i <= 9, b_i != 0) in non-increasing order.',
    '2\n4 -1',
    'n: 1..9\nb[i = 1..n]: -9..9 where b != 0 and b <= b[i-1]',
  ],
  'a list that is bounded by another': [
    `The first line has an integer n (1 <= n <= 9). The second line has n integers r_i (1 <= r_i <= 7).
     The third line has n integers c_i (1 <= c_i <= r_i).`,
    '2\n4 1\n3 1',
    'n: 1..9\nr[i = 1..n]: 1..7\nc[i = 1..n]: 1..7 where c <= r[i]',
  ],
  'a choice of words': [
    'The only line has a string d.\nConstraints\nd is north, south or west.',
    'west',
    'd: "north" | "south" | "west"',
  ],
  'limits in words': [
    'The first line has an even integer n between 2 and 80. The second line has n positive integers, which do not exceed 1,000,000.',
    '2\n7 7',
    'n: 2..80\nrequire n%2 == 0\na[n]: 1..1000000',
  ],
  'Traditional Chinese': [
    '第一行有兩個整數 n, k（1 ≤ k ≤ n ≤ 30）。\n第二行有 n 個正整數 a_i，不超過 500。',
    '2 1\n4 9',
    'n: 1..30, k: 1..n\na[n]: 1..500',
  ],
};

const LIST =
  'The first line has an integer n (1 <= n <= 9). The second line has n integers a_1, ..., a_n (1 <= a_i <= 50).';

describe('A draft from a statement', () => {
  for (const [what, [section, sample, draft]] of Object.entries(READ)) {
    it(`has ${what}`, () => assert.equal(read(`Input\n${section}`, [sample]).body, `${draft}\n`));
  }

  it('needs no sample', () => assert.equal(read(LIST).body, 'n: 1..9\na[n]: 1..50\n'));

  for (const sentence of [
    'It is guaranteed that a solution exists.',
    'At least one of them is a square.',
    'All a_i are prime.',
    'Their product ends in 7.',
    'If n > 3, then a_i <= 20.',
    '保证数列中恰好有一个众数。',
  ]) {
    it(`quotes "${sentence}"`, () =>
      assert.equal(
        read(`${LIST} ${'\n'}${sentence}`, ['2\n2 3']).body,
        `# UNREAD: "${sentence}"\nn: 1..9\na[n]: 1..50\n`,
      ));
  }

  it('quotes any constraint that it cannot read, and a promise in the story', () => {
    const statement = `Bees fly about. You may assume that the hive is never full.\nInput\n${LIST}\nConstraints\na_1 is 2.\nAll values are integers.`;
    assert.equal(
      read(statement).doubts,
      '# UNREAD: "a_1 is 2."\n# UNREAD: "You may assume that the hive is never full."',
    );
  });

  it('heeds what the story says of the given values', () => {
    const { body } = read(`You are given a prime n. You have an array a of n distinct integers.\nInput\n${LIST}`, []);
    assert.equal(body, '# UNREAD: "You are given a prime n."\nn: 1..9\na[n]: 1..50 distinct\n');
  });

  it('drops a rule that a sample breaks, and quotes it', () => {
    const description = read(`${LIST} All a_i are distinct.`, ['2\n3 3']);
    assert.equal(description.body, '# UNREAD: "All a_i are distinct."\nn: 1..9\na[n]: 1..50\n');
  });

  for (const [what, section, sample, draft, doubt] of [
    ['a lost exponent', 'The line has an integer n (1 ≤ n ≤ 105).', '4', 'n: 1..1e5', /"105" was taken for 10\^5/],
    ['a missing bound', 'The line has an integer n (n ≥ 3).', '40', 'n: 3..100', /range 3\.\.100 of n/],
    ['an alphabet', 'The line has a string s (1 ≤ |s| ≤ 8).', 'pear', 's: "a-z"[1..8]', /characters of s/],
    [
      'a sample that does not fit',
      'The line has an integer n (1 ≤ n ≤ 8).',
      '9',
      'n: 1..8',
      /sample that starts with "9" does not fit/,
    ],
    [
      'a line that is not described',
      'The line has an integer n (1 ≤ n ≤ 8).',
      '3\n1 5 2',
      'n: 1..8\na[n]: 1..10',
      /layout of a/,
    ],
  ]) {
    it(`owns up to ${what}`, () => {
      const description = read(`Input\n${section}`, [sample]);
      assert.equal(description.draft, draft);
      assert.match(description.doubts, doubt);
    });
  }

  it('says why there is none', () => {
    for (const [statement, why] of [
      ['Dear diary, it rained.', /No description/],
      ['', /No layout/],
      [LIST.padEnd(LONGEST_STATEMENT + 1), /too long/],
    ]) {
      const { body, whyNone } = read(statement);
      assert.equal(body, '');
      assert.match(whyNone, why);
    }
  });
});

describe('A pasted page', () => {
  for (const [name, settings, samples, draft, doubts = /^$/] of [
    [
      'codeforces.txt',
      ['time 2 s', 'memory 256 MB', 'compare any-case'],
      [['2\n3\nLRL\n1\nR\n', 'YES\nNO\n']],
      't: 1..1e4\nrepeat t\n  n: 1..2e5\n  s: "LR"[n]\nrequire sum(n) <= 2e5',
    ],
    [
      'atcoder.txt',
      ['time 2 s', 'memory 1024 MB', 'tolerance 1e-6'],
      [['2 3\n1 2 3\n0 5\n4 4\n', '2.5\n']],
      'N: 1..100, M: 1..2e5\nC[M]: 1..1e9 increasing\nrepeat N\n  X: 0..1000, Y: 0..1000\nrequire distinct(X, Y)',
    ],
    ['cses.md', ['time 1 s', 'memory 512 MB'], [['3 7\n2 2 5\n', '2\n']], 'n: 1..2e5, x: 1..1e9\nw[n]: 1..x'],
    [
      'luogu.md',
      ['time 500 ms', 'memory 125 MB', 'files lamp.in lamp.out'],
      [['5 2\n1 3\n2 2\n', '2\n']],
      'n: 1..1e6, m: 1..1e5\nrepeat m\n  l: 1..n, r: l..n',
    ],
    [
      'poj.txt',
      ['time 1000 ms', 'memory 64 MB'],
      [['2\n4 9\n1\n7\n0\n', '13\n7\n']],
      'repeat 1..100 until 0\n  N: 1..1000\n  a[N]: 1..30000',
      /^[^\n]*at most 100 tests[^\n]*$/,
    ],
  ]) {
    it(`is read as ${name} has it`, () => {
      const description = read(page(name).replaceAll('\n', '\r\n'));
      assert.deepEqual(description.settings, settings);
      assert.deepEqual(
        description.samples.map(({ input, output }) => [input, output]),
        samples,
      );
      assert.equal(description.draft, draft);
      assert.match(description.doubts, doubts);
    });
  }

  it('gives a format or a reason, however it is mangled', () => {
    const random = seededRandom(22);
    const pages = [
      ...readdirSync('test/fixtures/statements').map(page),
      ...Object.values(READ).map(([section, sample]) => `Input\n${section}\nSample Input\n${sample}`),
    ];
    const scraps = [
      '(',
      '|',
      '"',
      '\n',
      '\\',
      '#',
      '-',
      '^',
      '_{',
      '...',
      ' <= ',
      '0',
      '1e999',
      'sum ',
      'tree',
      '\u2028',
      '个',
      'constructor ',
    ];
    let drafts = 0;
    for (let round = 0; round < 150; round++) {
      let text = random.pick(pages);
      for (let edits = random.int(1, 6); edits > 0; edits--) {
        const at = random.int(0, text.length);
        const scrap = random.pick([
          random.pick(scraps).repeat(random.pick([1, 1, 40])),
          random.pick(pages).slice(at, at + 30),
        ]);
        text = text.slice(0, at) + scrap + text.slice(at + random.int(0, 8));
      }
      const { settings, body, whyNone } = read(text.includes('<div') ? { text: '', html: text } : text);
      assert.equal(body === '', whyNone !== undefined, text);
      assert.doesNotThrow(() => parseFormat([...settings, body].join('\n')), text);
      if (body) drafts++;
    }
    assert.ok(drafts > 120);
  });
});

describe('A draft from samples alone', () => {
  for (const [shape, input, draft] of [
    ['an array', '3\n5 -2 70\n', 'n: 1..10\na[n]: -100..100'],
    ['several tests', '2\n3\n1 2 3\n2\n4 5\n', 't: 1..10\nrepeat t\n  n: 1..10\n  a[n]: 1..10'],
    ['a grid', '2 3\n.#.\n##.\n', 'n: 1..10, m: 1..10\nrepeat n\n  a: "#."[m]'],
    ['a tree', '4\n1 2\n1 3\n3 4\n', 'n: 1..10\ntree n'],
    ['a graph with weights', '5 4\n1 2 50\n2 3 7\n1 5 9\n1 2 4\n', 'n: 1..10, m: 1..10\ngraph n m multi, c: 1..100'],
    ['a closing line', '1 2\n3 4\n5 6\n0 0\n', 'repeat 1..100 until 0, 0\n  a: 1..10, b: 1..10'],
    [
      'kinds of query',
      '3\nadd 4 5\nask 2\nadd 1 1\n',
      'n: 1..10\nrepeat n\n  either\n    "add", a: 1..10, b: 1..10\n    "ask", c: 1..10',
    ],
  ]) {
    it(`finds ${shape}`, () => assert.equal(read('', [input]).draft, draft));
  }

  it('has a tab stop on each guess', () => {
    const { snippet } = read('', ['2\n$}\n']);
    assert.match(snippet, /^# UNREAD: /);
    assert.equal(snippet.replace(/.*\n/, ''), 'a: ${1:1}..${2:10}\nb: "${3:\\$\\}}"[a]\n');
  });

  it('fits the samples that it was made from', () => {
    const paths = readdirSync('test/problems', { recursive: true }).filter((path) => path.endsWith('.in'));
    assert.ok(paths.length > 10);
    const cutShort = '2\n4\n2 1\n2\n420 420\n2\n';
    for (const input of [cutShort, ...paths.map((path) => readFileSync(`test/problems/${path}`, 'utf8'))]) {
      const { body } = read('', [input]);
      assert.ok(isLegalInput(parseFormat(body), input), `${input}\n${body}`);
    }
  });
});
