import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { LONGEST_HTML, LONGEST_STATEMENT } from '../../src/describe/describe';
import { sampleChanges } from '../../src/own/importing/pasted-samples';
import { SMALL_PROBLEMS, read } from '../support/small-problems';

const page = (name) => readFileSync(`test/fixtures/statements/${name}`, 'utf8');
const pairsOf = ({ samples }) => samples.map(({ input, output }) => [input, output]);

describe('A page as HTML', () => {
  it('has its formulas whole, and nothing but the samples in its samples', () => {
    const lanterns = read({ text: 'Lanterns', html: page('katex.html') });
    assert.deepEqual(lanterns.settings, ['time 2 s', 'memory 1024 MB', 'answers many']);
    assert.equal(lanterns.body, 'N: 1..1e5\nA[N]: 1..1e9\n');
    assert.deepEqual(pairsOf(lanterns), [
      ['3\n4 9 2\n', '2\n'],
      ['1\n5\n', '1\n'],
    ]);

    const ropes = read({ text: '', html: page('mathjax.html') });
    assert.equal(ropes.body, 't: 1..1e4\nrepeat t\n  a: 1..1e9, b: a..1e9\n');
    assert.deepEqual(pairsOf(ropes), [['2\n1 2\n5 5\n', '3\n10\n']]);
  });

  it('has its exponents put back if only the drawing of a formula is left', () => {
    const html = page('mathjax.html').replace(/<script.*?<\/script>/g, '');
    assert.match(read({ text: '', html }).draft, /^t: 1\.\.1e4\n/);
  });

  it('is measured after it is converted', () => {
    const html = `<style>${'p { color: red }'.repeat(LONGEST_STATEMENT)}</style>${page('katex.html')}`;
    assert.equal(read({ text: '', html }).samples.length, 2);
  });

  it('is refused with the reason if it is too long or too deep', () => {
    assert.match(read({ text: '', html: '<p>'.padEnd(LONGEST_HTML + 1) }).whyNone, /more than 10000000 characters/);
    assert.match(read({ text: '', html: '<div>'.repeat(100_000) }).whyNone, /nested too deeply/);
  });

  it("gives way to the text if it is only an editor's coloring of Markdown", () => {
    const text = page('cses.md');
    const html = text.replace(/.*\n/g, (line) => `<div><span>${line.replaceAll('<', '&lt;')}</span></div>`);
    assert.deepEqual(read({ text, html }), read(text));
  });
});

describe('A page as plain text', () => {
  for (const [damage, text] of Object.entries({
    'a line break after each formula': `The first line contains n\n (1≤n≤2⋅105\n).\nThe second line contains n\n integers a1,a2,…,an\n (1≤ai≤109\n).`,
    'scripts on lines of their own': `The first line contains \nn (\n1≤n≤2×10 \n5\n ).\nThe second line contains \nn integers \na \ni\n\u200b\n  (\n1≤a \ni\n\u200b\n ≤10 \n9\n ).`,
    'doubled formulas': `The first line contains \nn\nn (\n1\n≤\nn\n≤\n2\n×\n10\n5\n1≤n≤2×10 \n5\n ).\nThe second line contains \nn\nn integers \na\ni\na \ni\n\u200b\n  (\n1\n≤\na\ni\n≤\n10\n9\n1≤a \ni\n\u200b\n ≤10 \n9\n ).`,
  })) {
    it(`is read in spite of ${damage}`, () =>
      assert.match(read(`Input\n${text}`, ['2\n3 4']).body, /^n: 1\.\.2e5\na\[n]: 1\.\.1e9\n$/));
  }

  for (const [what, below, answer] of [
    ['an explanation', '7\nThe last tower is the highest of them.', '7\n'],
    ['a footer', '7\n\nCopyright 2026 The Tower Judge. All rights reserved.', '7\n'],
    ['more numbers', '7\n\n8\n', '7\n\n8\n'],
    ['what may be a button', '7\nSubmit', ''],
    ['what may be a formula', '7\n2+5=7.', ''],
  ]) {
    it(`keeps an answer clear of ${what}`, () =>
      assert.deepEqual(pairsOf(read(`Input\n${SMALL_PROBLEMS.list}\nSample Input\n1 1\n7\nSample Output\n${below}`)), [
        ['1 1\n7\n', answer],
      ]));
  }
});

describe("A page's samples, beside those that are saved", () => {
  const sample = (input, output, path) => ({ input, output, ...(path && { path }) });
  const pasted = [sample('1 2\n', '3\n'), sample('4 4\n', '8\n')];

  it('are not added twice, and bring the answer that is missing', () => {
    const { strangers, answered, added } = sampleChanges([sample('1  2\r\n', '', 'a.1.in')], pasted);
    assert.deepEqual([strangers, answered, added], [[], [sample('1  2\r\n', '3\n', 'a.1.in')], [pasted[1]]]);
  });

  it('show up one that has another input or another answer', () => {
    const saved = [sample('1 2\n', '2\n', 'a.1.in'), sample('9\n', '9\n', 'a.2.in'), sample('', '', 'a.3.in')];
    const { strangers, added } = sampleChanges(saved, pasted);
    assert.deepEqual([strangers, added], [saved.slice(0, 2), pasted]);
    assert.deepEqual(sampleChanges(saved, []).strangers, []);
  });
});
