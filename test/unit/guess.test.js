import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { FIELD, guessFormat } from '../../src/format/guess/draft';
import { parseFormat } from '../../src/format/parse';
import { tryInput } from '../../src/format/read';

const draftOf = (...samples) => guessFormat(samples).replace(FIELD, '$1');

describe('A draft of a format', () => {
  for (const [shape, input, draft] of [
    ['an array', '3\n5 -2 70\n', 'n: 1..10\na[n]: -100..100\n'],
    ['several tests', '2\n3\n1 2 3\n2\n4 5\n', 't: 1..10\nrepeat t\n  n: 1..10\n  a[n]: 1..10\n'],
    ['a grid', '2 3\n.#.\n##.\n', 'n: 1..10, a: 1..10\nrepeat n\n  b: "#."[a]\n'],
    ['a tree', '4\n1 2\n1 3\n3 4\n', 'n: 1..10\ntree n\n'],
    ['a graph with weights', '5 4\n1 2 50\n2 3 7\n1 5 9\n1 2 4\n', 'n: 1..10, m: 1..10\ngraph n m multi, a: 1..100\n'],
    ['a closing line', '1 2\n3 4\n5 6\n0 0\n', 'repeat 1..100 until 0, 0\n  a: 1..10, b: 1..10\n'],
  ]) {
    it(`finds ${shape}`, () => assert.equal(draftOf({ input }), draft));
  }

  it('fits the samples that it was made from', () => {
    const paths = readdirSync('test/problems', { recursive: true }).filter((path) => path.endsWith('.in'));
    assert.ok(paths.length > 10);
    for (const path of paths) {
      const input = readFileSync(`test/problems/${path}`, 'utf8');
      const draft = draftOf({ input });
      assert.ok(tryInput(parseFormat(draft), input).tree, `${path}\n${draft}`);
    }
  });
});
