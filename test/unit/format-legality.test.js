// Generating filters through our own reader, so a rule that both got wrong would show in no other test.
import assert from 'node:assert/strict';
import { listOf, slice } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { extremesOf, randomInput, smallInputs, tiniestInputs } from '../../src/format/generate/inputs';
import { lexiconOf } from '../../src/format/mutate/lexicon';
import { mutated } from '../../src/format/mutate/mutate';
import { parseFormat } from '../../src/format/parse';
import { printTree } from '../../src/format/print';
import { isLegalInput } from '../../src/format/read';
import { shrinkPassesOf } from '../../src/format/shrink/shrink';
import { VALIDATED_FORMATS, assertLegal } from '../support/validators';

function inputsByKind(format) {
  const random = seededRandom(33);
  const strangers = listOf(40, (index) => randomInput({ format }, 2 + index, random) ?? []).flat();
  const breeding = { format, lexicon: lexiconOf([], []), random, mostTokens: 200 };
  const shrunk = ({ tree }) => shrinkPassesOf(format).flatMap((pass) => [...slice(pass.simpler(tree), 0, 3)]);
  return {
    tiniest: [...slice(tiniestInputs({ format }), 0, 40)],
    small: [...slice(smallInputs({ format }), 0, 100)],
    random: strangers,
    largest: extremesOf(format).flatMap((shape) => shape.make(1) ?? []),
    mutated: strangers.flatMap(({ tree }) => mutated(tree, strangers[0].tree, breeding) ?? []),
    shrunk: strangers.flatMap(shrunk).map((tree) => ({ text: printTree(format, tree) })),
  };
}

describe('A validator that does not use our reader', () => {
  for (const { format: text, illegal, validate } of VALIDATED_FORMATS) {
    it(`accepts every input made from ${JSON.stringify(text.slice(0, 50))}`, () => {
      const format = parseFormat(text);
      assert.throws(() => assertLegal(illegal, validate));
      assert.equal(isLegalInput(format, illegal), false);
      for (const [kind, inputs] of Object.entries(inputsByKind(format))) {
        assert.ok(inputs.length > 0, `There is no ${kind} input.`);
        for (const input of inputs)
          assert.doesNotThrow(() => assertLegal(input.text, validate), `${kind}: ${input.text}`);
      }
    });
  }
});
