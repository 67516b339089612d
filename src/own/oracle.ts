import { t } from '@vscode/l10n';
import type { Expectation, Mismatch, Oracle, Test } from '../core/exam';
import { quotable, tidy } from '../core/output-text';
import { Trouble } from '../core/trouble';
import { exceptionOf } from '../judge/diagnosis/exceptions';
import type { BruteForce } from './brute-force';
import { compareTokens } from './compare-tokens';
import type { Helper } from './helper';

/** A checker is asked this often about output that equals the answer, to see that it works. After that it is spared. */
const TRIAL_CALLS = 5;

/** Judges by the user's answer files, brute force and checker. */
export class OwnOracle<Case> implements Oracle<Case> {
  private trialCalls: number = 0;

  constructor(
    private readonly brute: BruteForce | undefined,
    private readonly checker: Helper | undefined,
    private readonly tolerance: number | undefined,
  ) {}

  async expect({ input }: Test<Case>, signal: AbortSignal): Promise<Expectation> {
    return (await this.brute?.answer(input, signal)) ?? 'unknown';
  }

  async compare(
    test: Test<Case>,
    expected: string,
    actual: string,
    signal: AbortSignal,
  ): Promise<Mismatch | undefined> {
    const source = test.expected === undefined ? t('your brute force') : t('the answer to {0}', test.name);
    if (!this.checker) return compareTokens(expected, actual, source, this.tolerance);
    const isSame = tidy(expected) === tidy(actual);
    if (isSame && this.trialCalls++ >= TRIAL_CALLS) return undefined;
    const objection = await this.ask(this.checker, test.input, actual, expected, signal);
    if (objection === undefined) return undefined;
    // A checker that rejects the answer itself has not shown that the solution is wrong.
    const ownObjection = isSame ? objection : await this.ask(this.checker, test.input, expected, expected, signal);
    if (ownObjection === undefined)
      return { kind: 'value', sentence: t('Your checker rejects the output: {0}', objection) };
    throw new Trouble(
      t('{0} rejects the output of {1} too, so one of them is at fault: {2}', this.checker.name, source, ownObjection),
      { input: test.input },
    );
  }

  async vouch({ input, expected }: Test<Case>, signal: AbortSignal): Promise<void> {
    if (expected === undefined) await this.brute?.vouch(input, signal);
  }

  /** Throws Trouble if the brute force gets a sample wrong. */
  async tryBruteOn(sample: Test<Case>, signal: AbortSignal): Promise<void> {
    const { brute } = this;
    if (!brute || sample.expected === undefined) return;
    const answer = await brute.answer(sample.input, signal);
    const mismatch =
      typeof answer === 'string' ? undefined : await this.compare(sample, sample.expected, answer.output, signal);
    if (!mismatch) return;
    const location = (await brute.helper.diagnose(sample.input, false, signal))?.location;
    const what = t(
      'Your brute force {0} fails {1}, so the solution cannot be judged by it.',
      brute.helper.name,
      sample.name,
    );
    throw new Trouble(`${what} ${mismatch.sentence}`, { location, input: sample.input });
  }

  /** What the checker has against the output, if anything. It is called as testlib's are. */
  private async ask(
    checker: Helper,
    input: string,
    output: string,
    answer: string,
    signal: AbortSignal,
  ): Promise<string | undefined> {
    const run = await checker.runWith([], [input, output, answer], signal);
    if (!checker.hasCrashed(run)) return undefined;
    // An exception also ends with 1 or 2.
    const isRejection =
      (run.code === 1 || run.code === 2) && !run.stoppedFor && !exceptionOf(run.stderr, checker.build.language);
    if (isRejection) return quotable((run.stderr || run.stdout).trim().split(/\r?\n/)[0], 200) || t('(nothing)');
    throw checker.trouble(
      t('Your checker {0} failed, or found a fault in the answer, so the solution cannot be judged.', checker.name),
      run,
      input,
    );
  }
}
