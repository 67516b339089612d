// What is shown of each sample, and how outputs that only some judges accept are treated.
import assert from 'node:assert/strict';
import { markedExcerpt } from '../../src/core/marked-text';
import { parseFormat } from '../../src/format/parse';
import { withSettingLine } from '../../src/format/settings';
import { titleOf } from '../../src/judge/wording';
import { compareWords } from '../../src/own/compare';
import { HANG, examineOwn, fakeProgram } from '../support/fake-programs';

describe('Every sample', () => {
  it('is run and shown with its own output, also after one has failed', async () => {
    const behaviors = { 1: { stdout: '7 8\n' }, 2: { code: 3 }, 3: HANG };
    const solution = fakeProgram(([n]) => ({ stdout: `${n}\n`, stderr: `debug ${n}`, ...behaviors[n] }));
    const inputs = Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`${n}.in`, `${n}`]));
    const answers = { '1.out': '7 9', '2.out': '2', '3.out': '3', '4.out': '4' };
    const { samples } = await examineOwn(solution, { ...inputs, ...answers });
    assert.deepEqual(
      samples.map(({ name, outcome, output, stderr }) => [name, outcome, output, stderr]),
      [
        ['a.1.in', 'wrong-answer', '7 8\n', 'debug 1'],
        ['a.2.in', 'runtime-error', '2\n', 'debug 2'],
        ['a.3.in', 'time-limit', '', 'debug 3'],
        ['a.4.in', 'right', '4\n', 'debug 4'],
        ['a.5.in', 'unknown', '5\n', 'debug 5'],
      ],
    );
    assert.deepEqual(samples[0].wrongWords, [1]);
  });

  it('gets a run of its own, though another has the same input', async () => {
    const { samples } = await examineOwn(
      fakeProgram(([n]) => n),
      { '1.in': '4', '1.out': '4', '2.in': '4' },
    );
    assert.deepEqual(
      samples.map(({ outcome }) => outcome),
      ['right', 'unknown'],
    );
  });

  it('names its place in a long line, and is named itself after a crash', async () => {
    const files = { '1.in': '1', '1.out': '0\n1 2 3 4 5 6 7 8' };
    const notesOf = async (behavior) => (await examineOwn(fakeProgram(behavior), files)).notes;
    assert.match(
      (await notesOf(() => '0\n1 2 3 4 5 6 0 8'))[0],
      /on line 2: it has "0" in place of "7"\. That is word 7/,
    );
    assert.equal((await notesOf(() => ({ code: 3 }))).at(-1), 'The input is a.1.in.');
  });

  for (const [kind, extra] of [
    ['no format', {}],
    ['a format', { format: 't: 1..9\nrepeat t\n  n: 1..9\n  a[n]: 1..9' }],
  ]) {
    it(`shows which of its tests has failed, with ${kind}`, async () => {
      const files = { '1.in': '3\n1\n5\n2\n6 7\n1\n8', '1.out': '5\n13\n8', ...extra };
      const { samples, counterexample } = await examineOwn(
        fakeProgram(() => '5\n12\n0'),
        files,
      );
      const { input, number, count, expected, actual, isSure } = samples[0].wrongTest;
      assert.deepEqual([input, number, count, isSure], ['1\n2\n6 7', 2, 3, false]);
      assert.deepEqual(
        [...expected.pieces, ...actual.pieces],
        ['13', '12'].map((text) => ({ text, isWrong: true })),
      );
      assert.deepEqual(counterexample.wrongTest, samples[0].wrongTest);
    });
  }

  it('names no test where the lines do not tell', async () => {
    const wrongTestOf = async (input, answer, output) =>
      (
        await examineOwn(
          fakeProgram(() => output),
          { '1.in': input, '1.out': answer },
        )
      ).samples[0].wrongTest;
    assert.equal(await wrongTestOf('2\n1\n2', 'YES\n1\nNO', 'YES\n2\nNO'), undefined);
    assert.equal(await wrongTestOf('2\n1\n2\n3', '1\n2', '1\n3'), undefined);
    assert.equal(await wrongTestOf('2\n1\n2', '1\n2', '1 3'), undefined);
  });

  it('is shown from near its first wrong word', () => {
    const shown = (output, wrongWords) => {
      const { pieces, firstLine, isCut } = markedExcerpt(output, wrongWords, 3);
      return [pieces.map(({ text, isWrong }) => (isWrong ? `[${text}]` : text)).join(''), firstLine, isCut];
    };
    assert.deepEqual(shown('1  2\r\n\r\n3\r\n', [1, 2]), ['1  [2]\n\n[3]', 1, false]);
    assert.deepEqual(shown('a\nb\nc\nd\ne f\ng\nh\n', [5]), ['d\ne [f]\ng', 4, true]);
    assert.deepEqual(shown(`${'1 '.repeat(500)}2 3`, [500]), ['… 1 1 [2] 3', 1, true]);
  });
});

describe('An output that only some judges accept', () => {
  const outcomeOf = (answer, output, format = '') => {
    const mismatch = compareWords(Buffer.from(answer), Buffer.from(output), 'it', parseFormat(format));
    return mismatch ? (mismatch.doubt?.settings.join(' or ') ?? 'wrong') : 'right';
  };

  for (const [answer, output, format, outcome] of [
    ['YES', 'Yes', '', 'compare any-case or compare words'],
    ['YES', 'Yes', 'compare any-case', 'right'],
    ['YES', 'Yes', 'compare words', 'wrong'],
    ['YES 1', 'Yes 2', '', 'wrong'],
    ['É', 'é', 'compare any-case', 'wrong'],
    ['0.333333333', '0.3333333', '', 'tolerance 1e-6 or compare words'],
    ['0.33', '0.333333', '', 'tolerance 1e-2 or compare words'],
    ['2.5', '2.500', 'compare any-case', 'tolerance 1e-6 or tolerance 0'],
    ['0.333333333', '0.3333333', 'tolerance 1e-6', 'right'],
    ['0.333333333', '0.3333', 'tolerance 1e-6', 'wrong'],
    ['0.333333333', '0.3333333', 'compare words', 'wrong'],
    ['0.333333', '0.33', '', 'wrong'],
    ['1000000007', '1000000006', '', 'wrong'],
    ['1000000000', '1e+09', '', 'wrong'],
    [' *\n***\n', '*\n***\n', '', 'right'],
    [' *\n***\n', '*\n***\n', 'compare lines', 'wrong'],
    ['1\n\n2\n', '1\n2\n', 'compare lines', 'wrong'],
    [' *\n***\n', ' * \r\n***\r\n\r\n', 'compare lines', 'right'],
  ]) {
    it(`${JSON.stringify(output)} for ${JSON.stringify(answer)} with "${format}": ${outcome}`, () =>
      assert.equal(outcomeOf(answer, output, format), outcome));
  }

  const parity = {
    format: 'n: 1..1000',
    '1.in': '2',
    '1.out': 'YES',
    brute: fakeProgram(([n]) => (n % 2 ? 'NO' : 'YES')),
  };

  it('gives no verdict, and offers the settings', async () => {
    const { verdict, settings } = await examineOwn(
      fakeProgram(([n]) => (n % 2 ? 'No' : 'Yes')),
      parity,
    );
    assert.deepEqual([verdict, settings], ['inconclusive', ['compare any-case', 'compare words']]);
  });

  it('does not hide a real difference, or pass for one while that shrinks', async () => {
    const report = await examineOwn(
      fakeProgram(([n]) => (n % 2 || n > 40 ? 'No' : 'Yes')),
      parity,
    );
    assert.deepEqual([titleOf(report), report.counterexample.input % 2], ['Wrong Answer', 0]);
    assert.ok(report.counterexample.input > 40);
  });

  it('is a real difference where it changes the letters of the input', async () => {
    const verdictFor = async (input, answer, output) =>
      (
        await examineOwn(
          fakeProgram(() => output),
          { '1.in': input, '1.out': answer },
        )
      ).verdict;
    assert.deepEqual(
      [await verdictFor('ab', 'aB', 'AB'), await verdictFor('yes', 'YES', 'Yes'), await verdictFor('ab', 'YES', 'yEs')],
      ['wrong-answer', 'inconclusive', 'inconclusive'],
    );
  });

  it('is not where a decimal error is shrunk to', async () => {
    const drifting = fakeProgram(([n]) => (0.5 + (n === 1e6 ? 0.3 : n / 3e6)).toFixed(9));
    const files = { format: 'tolerance 1e-6\nn: 1..1e6', '1.in': '1000000', '1.out': '0.5' };
    const { counterexample } = await examineOwn(drifting, { ...files, brute: fakeProgram(() => '0.5') });
    assert.ok(counterexample.input < 1000 && counterexample.actual - 0.5 > 9e-5, counterexample.input);
  });
});

describe('A setting', () => {
  it('is written below the heading, or in place of an older one', () => {
    assert.deepEqual(
      ['', '# A\r\ntime 1 s\r\nn: 1..9\r\n', 'n: 1..9\ncompare words\n'].map((text) =>
        withSettingLine(text, 'compare any-case'),
      ),
      ['compare any-case\n', '# A\r\ntime 1 s\r\ncompare any-case\r\nn: 1..9\r\n', 'n: 1..9\ncompare any-case\n'],
    );
  });

  it('leaves its word free as a name', () => {
    const { files, compare } = parseFormat('files: 1..9\ncompare[files]: 1..9');
    assert.deepEqual([files, compare], [undefined, undefined]);
  });

  it('is refused with what to write instead', () => {
    assert.throws(() => parseFormat('compare exact'), /compare any-case/);
    for (const files of ['a.in', 'a.in A.in', '../a.in a.out', 'a.in C:\\a.out'])
      assert.throws(() => parseFormat(`files ${files}`), /files sum\.in sum\.out/);
  });
});
