// What a check may say, given what it knows of the input, the answer and the run.
import assert from 'node:assert/strict';
import { rowsOf } from '../../src/editor/checking/rows';
import { weigh } from '../../src/judge/evidence';
import { totalOf } from '../../src/judge/report';
import { reportText } from '../../src/judge/report-text';
import { titleOf } from '../../src/judge/wording';
import { isWithin } from '../../src/own/decimals';
import { HANG, examineOwn, fakeProgram } from '../support/fake-programs';

const ALL_INPUTS = { budgetSeconds: 1e6, hurry: AbortSignal.abort() };
const CRASH = { code: 1 };
const UNREAD = '# UNREAD: "n is even."\n';
const SAMPLE = { '1.in': '4', '1.out': '8' };
const doubleBut = (isOdd = () => false, odd = 0) => fakeProgram(([n]) => (isOdd(n) ? odd : 2 * n));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const outcomeOf = (report) => [titleOf(report), report.counterexample?.input];
const stepOf = (report) => [titleOf(report), report.nextStep?.file];

describe('Weighing', () => {
  const [unread, near] = [{ kind: 'format', reasons: ['?'] }, { kind: 'nearly-right' }];
  for (const [fault, legality, doubt, care, kind] of [
    [undefined, 'sure', undefined, 'full', 'nothing'],
    [undefined, unread, undefined, 'full', 'nothing'],
    ['wrong-answer', 'sure', undefined, 'full', 'verdict'],
    ['wrong-answer', 'sure', undefined, 'quick', 'nothing'],
    ['wrong-answer', unread, undefined, 'quick', 'nothing'],
    ['wrong-answer', unread, undefined, 'full', 'suspicion'],
    ['wrong-answer', 'sure', near, 'full', 'suspicion'],
    ['wrong-answer', 'sure', { kind: 'many-answers' }, 'full', 'suspicion'],
    ['wrong-answer', 'sure', { kind: 'unsound' }, 'full', 'suspicion'],
    ['time-limit', 'sure', near, 'full', 'verdict'],
    ['runtime-error', unread, undefined, 'full', 'suspicion'],
    ['runtime-error', { kind: 'over-limits' }, undefined, 'full', 'suspicion'],
  ])
    it(`${fault} on ${legality.kind ?? legality} input, with doubt ${doubt?.kind} and ${care} care: ${kind}`, () =>
      assert.equal(weigh({ fault, care, test: { legality }, mismatch: { doubt } }).kind, kind));
});

describe('Under a format that is in doubt', () => {
  const problem = { format: `${UNREAD}n: 1..1000`, ...SAMPLE, brute: doubleBut() };

  it('a failure is a suspicion, which is shrunk and names the rule', async () => {
    const report = await examineOwn(
      doubleBut((n) => n > 40),
      problem,
    );
    assert.deepEqual(outcomeOf(report), ['Wrong Answer, if this input is legal', '41\n']);
    assert.deepEqual(
      [report.verdict, report.suspected, report.counterexample.unread],
      ['inconclusive', 'wrong-answer', ['"n is even."']],
    );
    const { solution, stages } = rowsOf({ result: { report } });
    assert.deepEqual([...new Set([solution, ...stages.values()].map(({ state }) => state))], ['skipped']);
  });

  it('a sample that it does not read is as much a doubt as an UNREAD line', async () => {
    const misfit = { ...problem, format: 'n: 5..1000' };
    const report = await examineOwn(
      doubleBut((n) => n > 40, CRASH),
      misfit,
    );
    assert.equal(titleOf(report), 'Runtime Error, if this input is legal');
    assert.match(report.counterexample.unread[0], /does not read a\.1\.in/);
    assert.deepEqual(stepOf(await examineOwn(doubleBut(), misfit)), ['Partly checked', 'format']);
  });

  it('a failure on a sample is a verdict, and is not shrunk into a suspicion', async () =>
    assert.deepEqual(
      outcomeOf(
        await examineOwn(
          doubleBut(() => true),
          problem,
        ),
      ),
      ['Wrong Answer', '4\n'],
    ));

  it('a kept input gives the verdict, even without an answer', async () => {
    const report = await examineOwn(
      doubleBut((n) => n > 40, CRASH),
      { ...problem, '2.in': '41' },
    );
    assert.deepEqual(outcomeOf(report), ['Runtime Error', '41\n']);
  });

  it("a later failure on the generator's input is preferred", async () => {
    const gen = fakeProgram(([seed]) => 100 + 2 * (seed % 400));
    const report = await examineOwn(
      doubleBut((n) => n === 1 || n === 104),
      { ...problem, gen },
    );
    assert.deepEqual(outcomeOf(report), ['Wrong Answer', '104\n']);
  });

  for (const [what, failure] of Object.entries({ crashes: CRASH, hangs: HANG }))
    it(`an input on which the brute force ${what} is skipped and counted`, async () => {
      const files = { ...problem, format: `${UNREAD}n: 1..12`, brute: doubleBut((n) => n % 2, failure) };
      const passed = await examineOwn(
        doubleBut((n) => n % 2, CRASH),
        files,
        ALL_INPUTS,
      );
      assert.deepEqual([titleOf(passed), totalOf(passed.stages, 'skipped')], ['Partly checked', 6]);
      const failed = await examineOwn(
        doubleBut((n) => n > 8),
        files,
        ALL_INPUTS,
      );
      assert.deepEqual(outcomeOf(failed), ['Wrong Answer, if this input is legal', '10\n']);
    });

  it('a brute force that crashes on a sample is still named', async () => {
    const report = await examineOwn(doubleBut(), { ...problem, brute: doubleBut((n) => n === 4, CRASH) });
    assert.match(report.notes[0], /a\.brute\.py crashed/);
  });

  it('an input on which the checker rejects the answer is skipped', async () => {
    const checker = fakeProgram(([input, output]) => ({ code: input % 2 === 0 && output == 2 * input ? 0 : 1 }));
    const report = await examineOwn(
      doubleBut((n) => n % 2),
      { ...problem, format: `${UNREAD}n: 1..6`, checker },
      ALL_INPUTS,
    );
    assert.deepEqual([titleOf(report), totalOf(report.stages, 'skipped')], ['Partly checked', 3]);
  });
});

describe('With "answers many"', () => {
  // Print any divisor above 1, or NO.
  const divisors = (n) => Array.from({ length: n - 1 }, (_, index) => index + 2).filter((each) => n % each === 0);
  const [least, greatest] = [0, -1].map((at) => (n) => divisors(n).at(at) ?? 'NO');
  const program = (answer) => fakeProgram(([n]) => answer(n));
  const problem = {
    format: 'answers many\nn: 1..60',
    '1.in': '6',
    '1.out': '2',
    '2.in': '1',
    '2.out': 'NO',
    brute: program(least),
  };

  it('outputs that differ are no verdict, on a sample too, and the next step is a checker', async () => {
    const report = await examineOwn(program(greatest), problem, ALL_INPUTS);
    assert.deepEqual([...stepOf(report), report.samples[0].outcome], ['No verdict', 'checker', 'different']);
  });

  it('a crash or a limit is still found', async () => {
    const verdictWith = async (odd) =>
      (
        await examineOwn(
          program((n) => (n === 9 ? odd : greatest(n))),
          problem,
          ALL_INPUTS,
        )
      ).verdict;
    assert.deepEqual(
      [await verdictWith(CRASH), await verdictWith({ stdout: '9', cpuMs: 2010 })],
      ['runtime-error', 'time-limit'],
    );
  });

  it("the samples' word for no answer, where there is one, is a wrong answer", async () => {
    const givingUp = program((n) => (n > 20 ? 'No' : greatest(n)));
    assert.deepEqual(outcomeOf(await examineOwn(givingUp, problem, ALL_INPUTS)), ['Wrong Answer', '21\n']);
    assert.deepEqual(
      outcomeOf(
        await examineOwn(
          program((n) => n),
          problem,
        ),
      ),
      ['Wrong Answer', '1\n'],
    );
    const unattested = { ...problem, '2.in': '2', '2.out': '2' };
    assert.equal((await examineOwn(givingUp, unattested, ALL_INPUTS)).verdict, 'inconclusive');
  });

  it('that word is found among many tests', async () => {
    const each = (answer) => fakeProgram(([, ...values]) => values.map(answer).join('\n'));
    const files = {
      format: 'answers many\nt: 1..50\nrepeat t\n  n: 1..60',
      '1.in': '2\n6\n1',
      '1.out': '2\nNO',
      brute: each(least),
    };
    assert.equal((await examineOwn(each(greatest), files)).verdict, 'inconclusive');
    const report = await examineOwn(
      each((n) => (n > 20 ? 'NO' : greatest(n))),
      files,
    );
    assert.deepEqual(outcomeOf(report), ['Wrong Answer', '1\n21\n']);
  });

  it('-1 is just a number where others are negative too', async () => {
    const files = { format: 'answers many', '1.in': '1', '1.out': '-1', '2.in': '2', '2.out': '-2' };
    assert.equal(
      (
        await examineOwn(
          program((n) => n),
          files,
        )
      ).verdict,
      'inconclusive',
    );
    assert.equal(
      (
        await examineOwn(
          program((n) => n),
          { ...files, '2.out': '2' },
        )
      ).verdict,
      'wrong-answer',
    );
  });

  it('outputs that all agree, or a checker, still earn Accepted', async () => {
    const checker = fakeProgram(([input, output]) => ({
      code: (input == 1 ? output.trim() === 'NO' : output > 1 && input % output === 0) ? 0 : 1,
    }));
    assert.equal(titleOf(await examineOwn(program(least), problem, ALL_INPUTS)), 'Accepted');
    assert.equal(titleOf(await examineOwn(program(greatest), { ...problem, checker }, ALL_INPUTS)), 'Accepted');
  });
});

describe('An answer that comes at once, beyond sizes that ran out of time', () => {
  const wrapping = (sizeOf) =>
    fakeProgram((numbers) => (sizeOf(numbers) >= 63 ? 0 : sizeOf(numbers) > 25 ? HANG : sum(numbers)));
  for (const [format, sizeOf] of [
    ['n: 1..1000\na[n]: 1..100', ([n]) => n],
    ['n: 1..1000', ([n]) => n],
    ['n: 1..3, k: 1..1000\na[n]: 1..9', ([, k]) => k],
  ])
    it(`proves nothing under ${JSON.stringify(format)}`, async () => {
      for (const seed of [1, 2, 3]) {
        const report = await examineOwn(fakeProgram(sum), { format, brute: wrapping(sizeOf) }, { ...ALL_INPUTS, seed });
        assert.equal(titleOf(report), 'Accepted', report.counterexample?.input);
      }
    });

  it('does not hide a mistake on a smaller input', async () => {
    const solution = fakeProgram((numbers) => sum(numbers) + (numbers[0] === 12));
    const files = { format: 'n: 1..1000\na[n]: 1..100', brute: wrapping(([n]) => n) };
    const { verdict, counterexample } = await examineOwn(solution, files, ALL_INPUTS);
    assert.deepEqual([verdict, parseInt(counterexample.input)], ['wrong-answer', 12]);
  });
});

describe('Accepted is withheld', () => {
  const format = 'n: 1..50\na[n]: 1..1000';
  const stepWith = async (brute, files) =>
    stepOf(await examineOwn(fakeProgram(sum), { format, brute, ...files }, ALL_INPUTS));

  it('when nearly all inputs were illegal, until a generator gives legal ones', async () => {
    const strict = () => fakeProgram((numbers) => (sum(numbers) % 50 === 2 ? sum(numbers) : { code: 43 }));
    const gen = fakeProgram(([seed]) => `1\n${50 * (seed % 20) + 1}`);
    assert.deepEqual(await stepWith(strict()), ['Partly checked', 'gen']);
    assert.deepEqual(await stepWith(strict(), { gen }), ['Accepted', undefined]);
  });

  it('when answers were compared only on the very tiniest inputs', async () => {
    const upTo = (most) => fakeProgram((numbers) => (numbers[0] > most ? HANG : sum(numbers)));
    assert.deepEqual(await stepWith(upTo(3)), ['Partly checked', 'brute']);
    assert.deepEqual(await stepWith(upTo(8)), ['Accepted', undefined]);
  });

  it('but not where there are only a few inputs', async () =>
    assert.equal(
      titleOf(await examineOwn(doubleBut(), { format: 'n: 1..3', brute: doubleBut() }, ALL_INPUTS)),
      'Accepted',
    ));
});

describe('The text of a pass', () => {
  it('leads with three lines, counts only compared answers, and keeps the stages for when they are wanted', async () => {
    const report = await examineOwn(doubleBut(), { format: 'time 1 s\nmemory 64 MB\nn: 1..1000', ...SAMPLE });
    assert.deepEqual(reportText(report).trimEnd().split('\n'), [
      'Samples passed: 1 case tried',
      'Run for time and crashes up to n = 1,000.',
      'Add a brute force, such as a.brute.py, to compare with. Any accepted solution will do.',
    ]);
    assert.match(reportText(report, { isVerbose: true }), /^Small cases: \d+ cases run without[^]*^Seed: 1$/m);
  });
});

describe('A tolerance', () => {
  for (const [tolerance, right, printed, isNear] of [
    [0, '1000000000000000001', '1000000000000000000', false],
    [0, '0.10000000000000000001', '0.1', false],
    [0, '1e-400', '0', false],
    [0, '1', '1e-999999999', false],
    [0, '1500', '1.50e3', true],
    [0, '-0.0', '+.0', true],
    [0, '-.5', '-0.50', true],
    [1e-18, '1000000000000000000', '1000000000000000002', false],
    [1e-18, '1000000000000000000', '1000000000000000001', true],
    [1e-9, '0.3', '0.300000001', true],
    [1e-9, '0.3', '0.3000000010000001', false],
  ])
    it(`of ${tolerance} ${isNear ? 'takes' : 'refuses'} ${printed} for ${right}`, () =>
      assert.equal(isWithin(tolerance, right, printed), isNear));

  it('that is on offer lets every output pass', async () => {
    const solution = fakeProgram(([n]) => `${(1 / n).toFixed(9)} ${(2 / n).toFixed(9)}`);
    const samples = { '1.in': '7', '1.out': '0.1428571 0.285714', '2.in': '3', '2.out': '0.33333 0.667' };
    const { settings } = await examineOwn(solution, samples);
    assert.equal(settings[0], 'tolerance 1e-3');
    assert.equal(titleOf(await examineOwn(solution, { ...samples, format: settings[0] })), 'Samples passed');
  });
});

describe('A shrink', () => {
  it('that had no answer for smaller inputs does not call its input the smallest', async () => {
    const files = { format: 'n: 1..1000', '1.in': '900', '1.out': '1800', brute: doubleBut((n) => n > 20, HANG) };
    const { counterexample, notes } = await examineOwn(
      doubleBut((n) => n > 100),
      files,
    );
    assert.deepEqual([counterexample.input, counterexample.isShrunk], ['900\n', false]);
    assert.match(notes.at(-1), /a smaller input may fail too/);
  });
});
