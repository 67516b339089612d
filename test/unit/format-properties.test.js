import assert from 'node:assert/strict';
import fc from 'fast-check';
import { chunks } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { extentOf } from '../../src/format/extent';
import { assertFeasible, extremesOf, randomInput, smallInputs, tiniestInputs } from '../../src/format/generate/inputs';
import { parseFormat } from '../../src/format/parse';
import { tryInput } from '../../src/format/read';
import { roundsOf } from '../../src/format/rounds';
import { shrinkPassesOf, sizeOf } from '../../src/format/shrink/shrink';
import { FormatError, GRAPH_FLAGS } from '../../src/format/syntax';
import { printTree } from '../../src/format/print';

const FORMAT_COUNT = 150;
/** No size here is above 8 unless it is absurd, and lists nest three deep at most. */
const MOST_CHARACTERS = 1_000_000;
const MOST_DRAWS = 1_000_000;

// In these templates, @ stands for a name that is new in each statement.
const joined = (separator, ...parts) => fc.tuple(...parts).map((all) => all.filter(Boolean).join(separator));
const size = fc.constantFrom('n', 'n', 'm', 'm', '0', '2', '(n-1)', 'min(n, m)', '(m/2)', '(2^(n%3))');
const values = fc.constantFrom(
  ...['0..9', '1..n', '-1e9..1e9', 'm..n+5', '0..10^30', '-1.0..9.99', '"ab"[n]', '"a-z"[1..m+3]', '"是否"[2]'],
  ...['-1 | 1..n', '-10..1e9 step 7', '"AC" | "WA" | "a-z"[1..n]', '"a-h"[1] + ":" + "1-8"[0..m]'],
);
const order = fc.constantFrom('', '', '', 'distinct', 'sorted', 'increasing');
const array = fc.tuple(size, values, order).map(([count, range, word]) => `@[${count}]: ${range} ${word}`);
const item = fc.oneof(
  array,
  values.map((range) => `@: ${range}`),
  fc.constantFrom('"go"', '7', '@[@i = 2..n]: 1..@i-1'),
);
const flags = fc.subarray([...GRAPH_FLAGS]).map((all) => all.join(' ').replace(/^(?!.*directed)(.*)acyclic/, '$1'));
const indented = (lines) => lines.replace(/^/gm, '  ');

const simpleStatement = fc.oneof(
  item,
  joined(', ', item, fc.constantFrom('@l: 1..n, @r: @l..n', '0')),
  joined(' ', fc.constant('graph n'), size, flags, fc.constantFrom('', ', @: 1..99 distinct', ', @[2]: 0..1')),
  fc.constantFrom('tree n', 'tree n ordered, @: -5..5'),
  item.map((line) => `either\n  "add", ${line}\n  2`),
  fc.constantFrom(
    '@: 0..3\nrequire n != m or @ == n',
    '@: 0..20\nrequire @ % 3 == 1',
    '@[n]: 0..50\nrequire sum(@) == 40',
    '@[m]: 0..50\nrequire sum(@*@) > 3 or m == 0',
    'repeat n\n  @: ".S"[m+1]\nrequire count(@, "S") == 1',
    'repeat n\n  @: "ab"[1..9]\nrequire count(@, "ab") < 20',
    'repeat m\n  @x: 1..3, @y: 1..n\nrequire distinct(@x, @y)',
    'repeat n\n  @: 1..8\n  @a[@]: 1..9\nrequire sum(@) <= 12',
    'repeat n\n  @: 1..20 increasing',
    '@: 1..1e9\nrepeat @\n  "pop"',
  ),
  fc.constantFrom(
    '@: "ab"[1..n]\n@a[len(@)]: 1..len(@)',
    'repeat n\n  @: "ab"[1..9]\nrequire n <= sum(len(@)) < 20',
    '@[@i = 1..n]: 0..n distinct where @ != @i',
    '@[@i = 1..m]: max(0, @[@i-1] - 2)..9 where @ != @[@i-1]',
    '@[n]: 0..3\nrepeat @i = 1..n\n  @b[@[@i]]: @[@i]..9',
    '@: 2..8 step 2\n@a[@]: 0..1',
    '@: "a-z "[1..m+1]',
    '@n: 1..9, @[0..m]: 1..9',
    '@[1..n]: 1..4 increasing',
    '@: "ab"[n], @u: "ab"[n]\nrequire @ != @u',
  ),
);
const opener = fc.oneof(
  size.map((count) => `repeat ${count}`),
  fc.constantFrom('repeat @j = 1..n', 'repeat 0..3 until "stop", 0'),
);
const named = (statements, prefix) =>
  statements.map((text, index) => text.replaceAll('@', `${prefix}${index}`)).join('\n');
const body = fc.array(simpleStatement, { minLength: 1, maxLength: 2 }).map((all) => indented(named(all, '@_')));
const statements = fc.array(fc.oneof(simpleStatement, joined('\n', opener, body)), { minLength: 1, maxLength: 3 });
const oneTest = joined(
  '\n',
  fc.constantFrom('n: 1..6, m: 0..8', 'n: 2..5, m: 1..n', 'n: 1..8\nm: n-1..8'),
  statements.map((all) => named(all, 'v')),
);
const formats = fc.oneof(
  oneTest,
  joined('\n', fc.constantFrom('t: 1..3\nrepeat t', 'repeat 1..3 until end'), oneTest.map(indented)),
);

function firstOf(items, count) {
  const [first = []] = chunks(items, count);
  return first;
}

function countedRandom(seed) {
  const random = seededRandom(seed);
  let draws = 0;
  const int = (low, high) => (assert.ok(++draws < MOST_DRAWS), random.int(low, high));
  return { int, pick: (items) => items[int(0, items.length - 1)] };
}

function isRefused(format) {
  try {
    assertFeasible(format);
    return false;
  } catch (error) {
    if (error instanceof FormatError) return true;
    throw error;
  }
}

describe('Any format', () => {
  it('makes every kind of input, or is refused', () => {
    let [refusals, steps] = [0, 0];
    fc.assert(
      fc.property(formats, fc.nat(10), (text, shape) => {
        const format = parseFormat(text);
        if (isRefused(format)) return void refusals++;
        const extreme = extremesOf(format)[shape];
        const kinds = {
          tiniest: firstOf(tiniestInputs({ format }), 3),
          small: firstOf(smallInputs({ format }), 3),
          random: [3, 10, 100].flatMap((cap) => randomInput({ format }, cap, countedRandom(cap)) ?? []),
          largest: [extreme.make(1)],
        };
        assert.equal(extreme.make(1).text, kinds.largest[0].text);
        for (const [kind, inputs] of Object.entries(kinds)) assert.ok(inputs.length > 0, kind);

        const rounds = roundsOf(format);
        const names = new Set();
        for (const { tree, text: input } of Object.values(kinds).flat()) {
          assert.ok(input.length < MOST_CHARACTERS);
          assert.deepEqual(printTree(format, tryInput(format, input).tree).match(/\S+/g), input.match(/\S+/g));
          if (rounds) assert.equal(printTree(format, rounds.join(rounds.split(tree))), input);
          names.add(
            extentOf(format, tree)
              .map(({ name }) => name)
              .join(),
          );
        }
        assert.equal(names.size, 1);
        const { tree, text: before } = kinds.random[0];
        for (const simpler of shrinkPassesOf(format).flatMap((pass) => firstOf(pass.simpler(tree), 1))) {
          const after = printTree(format, simpler);
          assert.ok(!(tryInput(format, after) instanceof FormatError));
          assert.notEqual(after, before);
          assert.ok(sizeOf(format, simpler) <= sizeOf(format, tree), `${before}\nbecame\n${after}`);
          steps++;
        }
      }),
      { seed: 19, numRuns: FORMAT_COUNT },
    );
    assert.ok(refusals > 0 && refusals < FORMAT_COUNT / 4, `${refusals} refused`);
    assert.ok(steps > FORMAT_COUNT, `${steps} steps of shrinking`);
  });

  it('shrinks without circles, and nearly always to as few words as its tiniest input has', () => {
    let [shortened, stuck] = [0, 0];
    fc.assert(
      fc.property(formats, (text) => {
        const format = parseFormat(text);
        if (isRefused(format)) return;
        const start = randomInput({ format }, 4, seededRandom(1));
        if (!start) return;
        const simplerThan = (tree) =>
          shrinkPassesOf(format).reduce((found, pass) => found ?? firstOf(pass.simpler(tree), 1)[0], undefined);
        const seen = new Set([start.text]);
        for (let tree = start.tree; (tree = simplerThan(tree));) {
          const input = printTree(format, tree);
          assert.ok(!seen.has(input), 'Shrinking goes in a circle.');
          seen.add(input);
        }
        const wordsIn = (input) => input.match(/\S+/g).length;
        const [end, tiniest] = [[...seen].at(-1), firstOf(tiniestInputs({ format }), 1)[0].text];
        assert.ok(wordsIn(end) <= wordsIn(start.text));
        shortened += end.length < start.text.length;
        stuck += wordsIn(end) > wordsIn(tiniest);
      }),
      { seed: 33, numRuns: 60 },
    );
    assert.ok(shortened >= 30 && stuck <= 6, `${shortened} got shorter, and ${stuck} stayed above the tiniest`);
  });
});
