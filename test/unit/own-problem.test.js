// A problem of the user's own, on pretend programs.
import assert from 'node:assert/strict';
import { encode } from '../../src/core/decode';
import { parseFormat } from '../../src/format/parse';
import { addsUp, printedText } from '../../src/judge/output';
import { totalOf } from '../../src/judge/report';
import { titleOf } from '../../src/judge/wording';
import { chooseModel } from '../../src/own/input-model';
import { compareWords } from '../../src/own/compare';
import { Reach } from '../../src/own/reach';
import { HANG, examineOwn, fakeProgram } from '../support/fake-programs';

const ALL_INPUTS = { budgetSeconds: 1e6, hurry: AbortSignal.abort() };
const double = () => fakeProgram(([n]) => 2 * n);
const doubleBut = (isOdd, odd = 0) => fakeProgram(([n]) => (isOdd(n) ? odd : 2 * n));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const ONE_NUMBER = { format: 'n: 1..1000', '1.in': '3', '1.out': '6' };
const ARRAY = 'n: 1..5000\na[n]: 1..1000';
const said = ({ notes, remarks }) => [...notes, ...remarks].join('\n');
const outcomeOf = (report) => [titleOf(report), report.counterexample?.input];

function assertNoVerdict(report, reason) {
  assert.equal(report.verdict, 'inconclusive');
  assert.match(report.notes[0], reason);
}

describe('A pass', () => {
  it('is Accepted only once generated answers were compared', async () => {
    const titleWith = async (files) => titleOf(await examineOwn(double(), files));
    assert.deepEqual(
      [
        await titleWith({ format: 'n: 1..9' }),
        await titleWith(ONE_NUMBER),
        await titleWith({ ...ONE_NUMBER, brute: double() }),
      ],
      ['Partly checked', 'Samples passed', 'Accepted'],
    );
  });

  it('says up to which size answers were compared, and up to which it was run', async () => {
    const brute = fakeProgram((numbers) => (numbers[0] > 1000 ? HANG : sum(numbers)));
    const { notes } = await examineOwn(fakeProgram(sum), { format: ARRAY, brute });
    assert.deepEqual(notes, ['Answers compared up to n = 1,000; run for time and crashes up to n = 5,000.']);
  });

  it('names a value that the brute force could not follow', async () => {
    const brute = fakeProgram((numbers) => (Math.max(...numbers) > 1e4 ? HANG : sum(numbers)));
    const { notes } = await examineOwn(fakeProgram(sum), { format: 'n: 1..5\na[n]: 1..1e9', brute });
    assert.match(notes[0], /^Answers compared up to n = 5, a = [\d,]{1,6}; run .* n = 5, a = 1,000,000,000\.$/);
  });

  it('counts equal inputs once', async () => {
    const files = { format: 'n: 1..4', '1.in': '3', '1.out': '6', '2.in': '3', '2.out': '6', brute: double() };
    assert.equal(totalOf((await examineOwn(double(), files, ALL_INPUTS)).stages, 'correct'), 4);
  });

  it('runs every largest input, however small the budget', async () => {
    const isFalling = ([n, first, ...rest]) =>
      n === 5000 && first === 1000 && rest.at(-1) === 1 && rest[2500] < 600 && rest[2500] > 400;
    const slowOnFalling = fakeProgram((numbers) => (isFalling(numbers) ? { cpuMs: 2010 } : 0));
    assert.equal((await examineOwn(slowOnFalling, { format: ARRAY })).verdict, 'time-limit');
  });

  it('says that speed was not tested where the brute force refuses the largest inputs', async () => {
    const brute = fakeProgram((numbers) => (numbers[0] > 1000 ? { code: 43 } : sum(numbers)));
    assert.match(
      said(await examineOwn(fakeProgram(sum), { format: ARRAY, brute })),
      /Speed was not tested at full size/,
    );
    assert.doesNotMatch(said(await examineOwn(fakeProgram(sum), { format: ARRAY })), /Speed was not/);
  });

  it('says that speed was not tested where the largest inputs cannot be made', async () => {
    const format = 'n: 1..5000\na[n]: 1..1000\nrequire n <= 3 or sum(a*a*a) % 1000003 == 1';
    assert.match(said(await examineOwn(fakeProgram(sum), { format })), /Speed was not tested at full size in \d+ of/);
  });

  it('has the same inputs for a seed, whatever the brute force can answer', async () => {
    async function inputsWith(most, seed) {
      const solution = fakeProgram(sum);
      const brute = fakeProgram((numbers) => (numbers[0] > most ? HANG : sum(numbers)));
      await examineOwn(solution, { format: 'n: 1..60\na[n]: 1..1000', brute }, { ...ALL_INPUTS, seed });
      return solution.calls.sort().join();
    }
    const inputs = await inputsWith(10, 1);
    assert.ok(inputs === (await inputsWith(60, 1)) && inputs !== (await inputsWith(60, 2)));
  });

  it('has the same inputs for a seed, however the clock deals out the turns', async () => {
    async function inputsWith(msPerRun) {
      const realNow = Date.now;
      let now = realNow();
      Date.now = () => now;
      const solution = fakeProgram((numbers) => ((now += msPerRun), sum(numbers)));
      const files = { format: 'n: 1..4\na[n]: 1..9', brute: fakeProgram(sum) };
      await examineOwn(solution, files, ALL_INPUTS).finally(() => (Date.now = realNow));
      return [...new Set(solution.calls)].sort();
    }
    assert.deepEqual(await inputsWith(0), await inputsWith(50));
  });

  it('shows only the limits that are assumed as such', async () => {
    const remarksWith = async (format) => said(await examineOwn(double(), { ...ONE_NUMBER, format }));
    assert.match(await remarksWith('time 1 s'), /The memory limit is assumed/);
    assert.doesNotMatch(await remarksWith('time 1 s\nmemory 64 MB'), /assumed/);
  });
});

describe('A brute force', () => {
  it('that is too slow on a sample still answers smaller inputs', async () => {
    const files = { ...ONE_NUMBER, '1.in': '900', '1.out': '1800', brute: doubleBut((n) => n > 20, HANG) };
    assert.deepEqual(
      outcomeOf(
        await examineOwn(
          doubleBut((n) => n === 2),
          files,
        ),
      ),
      ['Wrong Answer', '2\n'],
    );
  });

  it('that hangs on one size still answers larger ones', async () => {
    const brute = fakeProgram((numbers) => (numbers[0] === 4 ? HANG : sum(numbers)));
    const wrongFromSix = fakeProgram((numbers) => sum(numbers) + (numbers[0] >= 6));
    const report = await examineOwn(wrongFromSix, { format: ARRAY, brute }, ALL_INPUTS);
    assert.deepEqual(outcomeOf(report), ['Wrong Answer', '6\n1 1 1 1 1 1\n']);
  });

  it('that hangs on a tiniest input gives no verdict', async () => {
    const report = await examineOwn(double(), { ...ONE_NUMBER, brute: doubleBut((n) => n === 2, HANG) });
    assertNoVerdict(report, /a\.brute\.py did not answer this input/);
    assert.equal(report.counterexample.input, '2\n');
  });

  it('is asked once for each input, and seldom beyond its reach', async () => {
    const brute = doubleBut((n) => n > 300, HANG);
    await examineOwn(double(), { format: 'n: 1..1e9', brute }, ALL_INPUTS);
    assert.equal(new Set(brute.calls).size, brute.calls.length);
    assert.ok(
      brute.calls.filter((input) => input > 300).length <= 12,
      brute.calls.filter((input) => input > 300).join(),
    );
    assert.ok(brute.calls.some((input) => input > 150 && input <= 300));
  });

  it('that is erratic is named, and the solution is not', async () => {
    let count = 0;
    const brute = fakeProgram(([n]) => 2 * n + (n === 3 ? 0 : count++ % 2));
    assertNoVerdict(await examineOwn(double(), { ...ONE_NUMBER, brute }), /a\.brute\.py answers differently/);
  });

  it('that falls silent past some size is named, unless an empty answer is known to be possible', async () => {
    const silentWhen = (isSilent) => fakeProgram(([n]) => (isSilent(n) ? '' : 2 * n));
    const format = 'n: 1..9';
    assertNoVerdict(await examineOwn(double(), { format, brute: silentWhen((n) => n > 5) }), /may have given up/);
    for (const files of [
      { brute: silentWhen((n) => n === 2), '1.in': '9', '1.out': '18' },
      { brute: silentWhen((n) => n > 5), '1.in': '9', '1.out': '' },
    ]) {
      const solution = fakeProgram(([n]) => (n === 9 && files['1.out'] === '' ? '' : 2 * n));
      assert.equal((await examineOwn(solution, { format, ...files })).verdict, 'wrong-answer');
    }
  });

  it('is not named for an erratic solution', async () => {
    let count = 0;
    const report = await examineOwn(
      fakeProgram(() => count++),
      { format: 'n: 1..9', brute: double() },
    );
    assert.equal(report.verdict, 'wrong-answer');
    assert.match(said(report), /The program answers differently/);
  });

  it('that fails one sample casts doubt on that answer file, and on no other', async () => {
    const files = { ...ONE_NUMBER, '2.in': '5', '2.out': '11', brute: double() };
    assertNoVerdict(await examineOwn(double(), files), /fails a\.2\.in\. Either it is wrong or the answer file is/);
    assert.equal((await examineOwn(double(), files, { sample: 'a.1.in' })).verdict, 'accepted');
    assert.deepEqual(
      outcomeOf(
        await examineOwn(
          fakeProgram(() => 0),
          files,
        ),
      ),
      ['Wrong Answer', '3\n'],
    );
  });

  it('that answers nothing of a generator gives no verdict', async () => {
    const files = { gen: fakeProgram(([seed]) => seed), brute: fakeProgram(() => HANG) };
    assertNoVerdict(await examineOwn(double(), files), /answered none/);
  });
});

describe('What a brute force can afford', () => {
  const extent = (n, value) => new Map(Object.entries({ n, value }));
  function reachAfter(answered, failed) {
    const reach = new Reach();
    answered.forEach((pair) => reach.noteAnswer(extent(...pair)));
    failed.forEach((pair) => reach.noteFailure(extent(...pair)));
    return (n, value) => reach.isWorthAsking(extent(n, value));
  }

  it('is not decided by one failure, or by failures of one size', () => {
    assert.ok(reachAfter([[10, 9]], [[1000, 9]])(1000, 9));
    const isWorthAsking = reachAfter(
      [[10, 9]],
      [
        [1000, 9],
        [1000, 5],
      ],
    );
    assert.deepEqual(
      [50, 1000, 2000].map((n) => isWorthAsking(n, 1)),
      [true, false, true],
    );
  });

  it('is bounded only in the measure that went beyond the answers', () => {
    const isWorthAsking = reachAfter(
      [[1000, 100]],
      [
        [3, 1e8],
        [5, 1e9],
      ],
    );
    assert.deepEqual([isWorthAsking(1e5, 100), isWorthAsking(1, 1e9)], [true, false]);
  });

  it('is not lowered by failures among inputs that were answered', () =>
    assert.ok(
      reachAfter(
        [[100, 100]],
        [
          [5, 5],
          [6, 6],
        ],
      )(200, 200),
    ));
});

describe('A generator', () => {
  it('that ignores its seed gives no verdict, even if the clock changes its input once', async () => {
    let count = 0;
    for (const gen of [fakeProgram(() => 7), fakeProgram(() => (count++ < 4 ? 7 : 8))])
      assertNoVerdict(await examineOwn(double(), { gen, brute: double() }), /keeps giving the same input/);
  });

  it('that is random by itself is used, and is said not to repeat', async () => {
    let count = 0;
    const report = await examineOwn(double(), { gen: fakeProgram(() => ++count), brute: double() });
    assert.equal(titleOf(report), 'Accepted');
    assert.match(said(report), /cannot be repeated/);
  });
});

describe('A checker', () => {
  const checkerOf = (rule) => fakeProgram((texts) => rule(...texts.map((text) => text.trim())));
  const verdictBy = (isRight) => ({ code: isRight ? 0 : 1 });
  const SAMPLE = { '1.in': '3', '1.out': '6' };

  it('that accepts rubbish gives no verdict', async () => {
    const checker = checkerOf((_, output, answer) => Number(output === answer));
    assertNoVerdict(
      await examineOwn(
        fakeProgram(() => 99),
        { ...SAMPLE, checker },
      ),
      /accepts anything, even rubbish/,
    );
  });

  for (const [code, stderr] of [
    [7, 'points 0.4 near'],
    [0, 'points 0.4'],
    [0, 'partially correct (0) near'],
    [50, 'partially correct (50) near'],
  ]) {
    it(`that ends with ${code} and "${stderr}" rejects`, async () => {
      const checker = checkerOf((_, output, answer) => (output === answer ? {} : { code, stderr }));
      const { verdict, notes } = await examineOwn(
        fakeProgram(() => 5),
        { ...SAMPLE, checker },
      );
      assert.deepEqual([verdict, notes[0]], ['wrong-answer', `Your checker rejects the output: ${stderr}`]);
    });
  }

  it('that always gives points accepts as many as the answer gets', async () => {
    const checker = checkerOf((_, output) => ({ code: 7, stderr: `points ${{ 6: 25, 7: 25, 8: 10 }[output] ?? 0}` }));
    const verdictOn = async (output) =>
      (
        await examineOwn(
          fakeProgram(() => output),
          { ...SAMPLE, checker },
        )
      ).verdict;
    assert.deepEqual([await verdictOn(7), await verdictOn(8)], ['accepted', 'wrong-answer']);
  });

  it('that needs no answer judges generated inputs without a brute force', async () => {
    const files = { ...ONE_NUMBER, checker: checkerOf((input, output) => verdictBy(output == 2 * input)) };
    assert.equal(titleOf(await examineOwn(double(), files)), 'Accepted');
    assert.deepEqual(
      outcomeOf(
        await examineOwn(
          doubleBut((n) => n > 40),
          files,
        ),
      ),
      ['Wrong Answer', '41\n'],
    );
  });

  for (const [need, rule] of Object.entries({
    'compares with it': (_, output, answer) => verdictBy(output === answer),
    'takes a missing one for 0': (_, output, answer) => verdictBy(Number(output) >= Number(answer)),
    'crashes without it': (_, output, answer) => (answer === '' ? { code: 3 } : verdictBy(output === answer)),
  })) {
    it(`that ${need} judges nothing without an answer`, async () =>
      assert.equal(
        titleOf(
          await examineOwn(
            doubleBut((n) => n > 40, 1),
            { ...ONE_NUMBER, checker: checkerOf(rule) },
          ),
        ),
        'Samples passed',
      ));
  }

  it('that needs the answer only for "NO" leaves those inputs unjudged', async () => {
    const checker = checkerOf((input, output, answer) =>
      verdictBy(output === 'NO' ? answer === 'NO' : output == 2 * input),
    );
    const { verdict, stages } = await examineOwn(
      doubleBut((n) => n % 2 === 0, 'NO'),
      { ...ONE_NUMBER, format: 'n: 1..6', checker },
      ALL_INPUTS,
    );
    assert.deepEqual([verdict, totalOf(stages, 'correct'), totalOf(stages, 'unverified')], ['accepted', 3, 3]);
  });
});

describe('Rounds', () => {
  const format = 'n: 1..1000\nrepeat n\n  x: 1..1000';
  const eachRound =
    (answer) =>
    ([, ...values]) =>
      values.map((value, index) => answer(value, index, values)).join('\n');
  const runningMaximum = eachRound((_, index, values) => Math.max(...values.slice(0, index + 1)));

  it('are tests only if the answers show it', async () => {
    async function areTests(behave) {
      const ask = behave && (async ({ input }) => (await fakeProgram(behave).run(input, { seconds: 1 })).stdout);
      return (await chooseModel(parseFormat(format), 'sure', ask)).hasManyTests;
    }
    const behaviors = [
      eachRound((x) => 2 * x),
      eachRound((x, index) => `Case #${index + 1}: ${x}`),
      runningMaximum,
      sum,
      undefined,
    ];
    assert.deepEqual(await Promise.all(behaviors.map(areTests)), [true, true, false, false, false]);
  });

  it('are said not to be reset only where the failing ones are independent', async () => {
    const stale = fakeProgram(eachRound((x, index) => 2 * x + index));
    assert.match(said(await examineOwn(stale, { format, brute: fakeProgram(eachRound((x) => 2 * x)) })), /not reset/);
    // Only large values bear on each other, so the small probes look independent.
    const brute = fakeProgram(eachRound((x, index, values) => (values[index - 1] === 1000 ? 0 : x)));
    const report = await examineOwn(fakeProgram(eachRound((x) => x)), { format, brute });
    assert.deepEqual(outcomeOf(report), ['Wrong Answer', '2\n1000\n1\n']);
    assert.doesNotMatch(said(report), /reset/);
  });

  it('add up with their numbers, which a bare answer of 1 is not', () => {
    const isSum = (whole, ...singles) => addsUp(singles.map(encode), encode(whole));
    assert.deepEqual(
      [isSum('Case 1:\n1\nCase 2:\n1\n', 'Case 1:\n1\n', 'Case 1:\n1\n'), isSum('2\n2\n', '2\n', '1\n')],
      [true, false],
    );
  });
});

describe('Answer files', () => {
  it('that disagree are named, and those that agree are not', async () => {
    assertNoVerdict(await examineOwn(double(), { ...ONE_NUMBER, '1.ans': '7' }), /a\.1\.out and a\.1\.ans disagree/);
    assert.equal((await examineOwn(double(), { ...ONE_NUMBER, '1.ans': '6\r\n' })).verdict, 'accepted');
  });

  it('are never a compiled a.out', async () => {
    const { verdict, stages } = await examineOwn(double(), { in: '3', out: '\x7fELF\0' }, { sample: 'a.in' });
    assert.deepEqual([verdict, totalOf(stages, 'unverified')], ['accepted', 1]);
  });
});

describe('Comparing words', () => {
  const compare = (answer, output, tolerance) =>
    compareWords(Buffer.from(answer), Buffer.from(output), 'it', { tolerance });

  it('ignores spacing, and holds numbers to the tolerance', () => {
    const kindOf = (output, tolerance) => compare('1000.0 0.5\nYES\n', output, tolerance)?.kind;
    assert.deepEqual(
      ['1000.0\r\n0.5 YES', '1000 0.5 YES', '1000.0 0.5', '1000.0 0.5 YES 1'].map((output) => kindOf(output)),
      [undefined, 'value', 'missing', 'text'],
    );
    assert.deepEqual(
      ['1001 0.501 YES', '1002 0.5 YES', '1000 0.502 YES', 'nan 0.5 YES', '1000 0.5 yes'].map((output) =>
        kindOf(output, 1e-3),
      ),
      [undefined, 'value', 'value', 'value', 'value'],
    );
  });

  it('holds numbers that no double can to the tolerance too', () => {
    const huge = String(2n ** 1100n);
    const outputs = ['0', '1e999', String(2n ** 1101n), '1.3582985e331', String(2n ** 1100n + 1n)];
    assert.deepEqual(
      outputs.map((output) => compare(huge, output, 1e-6) === undefined),
      [false, false, false, true, true],
    );
    assert.ok(compare('1', '1e999', 1e-6));
  });

  it('tells words apart that are not UTF-8, and shows their bytes', () => {
    const [yes, no] = [Buffer.from('cac7', 'hex'), Buffer.from('b7f1', 'hex')];
    assert.equal(printedText(yes), printedText(no));
    assert.match(compare(yes, no).sentence, /has "\\xb7\\xf1" in place of "\\xca\\xc7"\.$/);
    assert.match(compare('是', yes).sentence, /in place of "是"\. Only one of the two is UTF-8/);
    assert.equal(compare(yes, Buffer.concat([yes, Buffer.from('\r\n')])), undefined);
  });
});
