// Runs the examples that stand beside the reader's patterns.
import assert from 'node:assert/strict';
import { REWRITES, rewritten } from '../../src/describe/notation';
import { HEADINGS } from '../../src/describe/page/blocks';
import * as doubts from '../../src/describe/phrases/doubts';
import * as judging from '../../src/describe/phrases/judging';
import * as layout from '../../src/describe/phrases/layout';
import * as scope from '../../src/describe/phrases/scope';
import * as values from '../../src/describe/phrases/values';
import { RESTRICTIONS } from '../../src/describe/reading';
import { SMALL_PROBLEMS, read } from '../support/small-problems';

function phrasesIn(value) {
  if (value instanceof RegExp) return value.wordings ? [value] : [];
  return typeof value === 'object' ? Object.values(value).flatMap(phrasesIn) : [];
}

describe("The reader's examples", () => {
  for (const [name, module] of Object.entries({ doubts, judging, layout, scope, values, HEADINGS })) {
    it(`match their wordings in ${name}`, () => {
      const phrases = phrasesIn(module);
      assert.notEqual(phrases.length, 0);
      const faults = phrases.flatMap((phrase) =>
        phrase.wordings.flatMap(([{ source }, ...examples]) =>
          examples.filter((example) =>
            example.not ? phrase.test(example.not) : !new RegExp(source, 'i').test(example),
          ),
        ),
      );
      assert.deepEqual(faults, []);
    });
  }

  it('are rewritten as they say, each with the help of its own rule', () => {
    const faults = REWRITES.filter((rewrite) => {
      const [written, plain] = rewrite[2];
      const others = REWRITES.filter((other) => other !== rewrite);
      return rewritten(written, REWRITES) !== plain || rewritten(written, others) === plain;
    });
    assert.deepEqual(
      faults.map(([, , [written]]) => [written, rewritten(written, REWRITES)]),
      [],
    );
  });

  it('give their restriction, and leave no doubt', () => {
    const examples = RESTRICTIONS.flatMap(({ wordings }) => wordings.flatMap(([, ...examples]) => examples));
    const faults = examples.flatMap(([problem, sentence, gives]) => {
      const statement = `Input\n${SMALL_PROBLEMS[problem]}\n`;
      const [before, after] = [statement, `${statement}Constraints\n${sentence}`].map((text) => read(text).body);
      return !before.includes(gives) && after.includes(gives) && !after.includes('UNREAD')
        ? []
        : `${sentence}\n${after}`;
    });
    assert.deepEqual(faults, []);
  });
});
