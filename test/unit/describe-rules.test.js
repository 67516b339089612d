// No restriction may vanish, and no bound of a subtask may narrow the format.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { seededRandom } from '../../src/core/random';
import { parseFormat } from '../../src/format/parse';
import { isLegalInput } from '../../src/format/read';
import { SMALL_PROBLEMS, read } from '../support/small-problems';

const SAMPLE = '4 3\n2 3 5 7\n';
/** Each holds for the sample, and stands with an input that breaks it. */
const RULES = [
  ['all a_i are distinct', '2 1\n3 3'],
  ['no two heights are equal', '2 1\n3 3'],
  ['n is even', '1 1\n3'],
  ['k is a prime number', '2 4\n2 3'],
  ['every a_i is prime', '2 1\n4 5'],
  ['the array is sorted', '2 1\n3 2'],
  ['the sum of all a_i is odd', '2 1\n3 5'],
  ['at least one element of the array is even', '2 1\n3 5'],
  ['k does not exceed n', '2 3\n2 3'],
  ['k < n', '2 2\n2 3'],
  ['n and k are coprime', '2 2\n2 3'],
  ['the first element of the array is 2', '2 1\n3 5'],
  ['no a_i is a multiple of 4', '2 1\n4 5'],
  ['there is exactly one even number in the array', '2 1\n3 5'],
];
const FRAMES = [
  (rule) => `${rule.replace(/^[a-z](?=[a-z])/, (letter) => letter.toUpperCase())}.`,
  (rule) => `It is guaranteed that ${rule}.`,
  (rule) => `You may assume that ${rule}.`,
  (rule) => `Note that ${rule}.`,
  (rule) => `In all subtasks, ${rule}.`,
  (rule) => `It is guaranteed that 1 <= n <= 9 and that ${rule}.`,
  (rule) => `It is guaranteed that ${rule}, and a_i <= 50.`,
];
const PLACES = ['story', 'input', 'constraints', 'output', 'note'];
const FILLINGS = ['', 'Good luck!', 'The town is proud of its towers.'];

function pageWith(place, sentence, filling = '') {
  const at = (here) => (here === place ? sentence : '');
  return `Towers
A town has n towers in a row. ${filling} ${at('story')}
Find the best view.

Input
${SMALL_PROBLEMS.list}
${at('input')}
${place === 'constraints' ? `Constraints\n${sentence}\n` : ''}
Output
Print one integer. ${at('output')}

Sample Input
${SAMPLE}
Sample Output
7
${place === 'note' ? `\nNote\n${filling} ${sentence}` : ''}`;
}

describe('A restriction', () => {
  it('is taken in or quoted, wherever it stands', () => {
    assert.equal(read(pageWith()).doubts, '');
    const random = seededRandom(29);
    const lost = new Set();
    for (let round = 0; round < 300; round++) {
      const [rule, illegal] = random.pick(RULES);
      const [place, sentence] = [random.pick(PLACES), random.pick(FRAMES)(rule)];
      const { draft, doubts } = read(pageWith(place, sentence, random.pick(FILLINGS)));
      const format = parseFormat(draft);
      assert.ok(isLegalInput(format, SAMPLE), `${sentence}\n${draft}`);
      if (isLegalInput(format, illegal) && !doubts.includes(rule.slice(1))) lost.add(`${place}: ${sentence}`);
    }
    assert.deepEqual([...lost], []);
  });

  it('does not narrow the format if it holds for some tests only', () => {
    const { body } = read(pageWith());
    const narrowed = [
      'For 30 points, n <= 3.',
      'In tests worth 20 points, a_i <= 10.',
      'For 40% of the tests, n ≤ 5 and k = 3.',
      'Subtask 1 (25 points): n <= 4.',
      'Subtask 2 (10 points)\n- n <= 4\n- all a_i are distinct',
      'n <= 4 in the first subtask.',
      'In half of the tests, the array is sorted.',
      'Test cases 2-4 satisfy n <= 5.',
      '对于 30% 的数据，n ≤ 5。',
      '子任务 1（20 分）：a_i 互不相同。',
    ].flatMap((sentence) =>
      PLACES.filter((place) => read(pageWith(place, sentence)).body !== body).map((place) => `${place}: ${sentence}`),
    );
    assert.deepEqual(narrowed, []);
  });
});

// An entry of the file has a sample, the draft, and then the wordings of its input section.
describe('The paraphrases', () => {
  for (const entry of readFileSync('test/fixtures/paraphrases.txt', 'utf8')
    .split(/^==== /m)
    .slice(1)) {
    const [head, draft, ...sections] = entry.split(/^----\r?\n/m).map((part) => part.replaceAll('\r', '').trimEnd());
    const [title, ...sample] = head.split('\n');
    it(`of ${title} give one draft`, () => {
      const differing = sections
        .map((section) => [section, read(`Input\n${section}`, [sample.join('\n')]).body.trimEnd()])
        .filter(([, body]) => body !== draft);
      assert.deepEqual(differing, []);
    });
  }
});
