import { t } from '@vscode/l10n';
import type { CaseKit, Measure } from '../core/cases';
import { Trouble } from '../core/trouble';
import type { Tree } from '../format/tree';
import { type Answer, type Judgement, type Oracle, type Test, UnsoundAnswer } from '../judge/exam';
import { everDiffers } from '../judge/investigate';
import { isBlank, printedText } from '../judge/output';
import type { BruteForce } from './brute-force';
import type { Checker } from './checker';
import { type Rules, compareWords, wordFinderFor } from './compare';

/** An erratic brute force would have the solution blamed, so it is asked again up to this often. */
const MOST_REPEATS = 30;

export interface Authorities {
  readonly brute?: BruteForce;
  readonly checker?: Checker;
  /** If so, only what the interactor has accepted comes to be judged. */
  readonly isInteractive?: boolean;
  /** Why the brute force or the generator could not be built. The samples can do without them. */
  readonly trouble?: Trouble;
  readonly rules: Rules;
  readonly kit: Pick<CaseKit<Tree>, 'measure'>;
  /** Those that have answers. */
  samples(): Promise<Test<Tree>[]>;
  fitsFormat(input: Uint8Array): boolean;
  /** Lasts as long as the check. */
  readonly signal: AbortSignal;
}

/** Judges by the user's answer files, brute force and checker. */
export class OwnOracle implements Oracle<Tree> {
  private vetting: Promise<void> | undefined;
  /** Whether the brute force is known to give some answers that prove nothing. */
  private isWary: boolean = false;

  constructor(private readonly by: Authorities) {}

  async answer(test: Test<Tree>, signal: AbortSignal, isRough?: boolean): Promise<Answer> {
    if (test.answer) return test.answer;
    await this.vetBruteForce();
    return this.askBruteForce(test, signal, isRough);
  }

  async judge(
    test: Test<Tree>,
    output: Uint8Array,
    answer: Uint8Array | undefined,
    signal: AbortSignal,
  ): Promise<Judgement> {
    const { brute, checker, rules, isInteractive } = this.by;
    if (isInteractive && !checker) return 'right';
    if (!answer) return checker?.judgeAlone(test, output, signal) ?? 'unknown';
    const source = test.answer ? t('the answer to {0}', test.name) : t('your brute force');
    const judgement = checker
      ? await checker.judge(test, output, answer, source, signal)
      : (compareWords(answer, output, source, { ...rules, isInInput: wordFinderFor(test.input) }) ?? 'right');
    const isInDoubt = this.isWary && typeof judgement === 'object' && !test.answer;
    if (!isInDoubt) return judgement;
    const isUnsound =
      (await this.isSuspiciouslyEmpty(test, answer)) || (await brute?.helper.diagnose(test.input, false, signal));
    return isUnsound ? 'unknown' : judgement;
  }

  /** A brute force that fails one sample must not cost another its verdict. */
  canJudgeAny(): Promise<boolean> {
    const { brute, checker, isInteractive = false } = this.by;
    return this.vetBruteForce().then(
      () => isInteractive || brute !== undefined || checker !== undefined,
      () => false,
    );
  }

  admits({ input, answer }: Test<Tree>): boolean {
    return answer !== undefined || this.by.fitsFormat(input);
  }

  async vouch(test: Test<Tree>, signal: AbortSignal): Promise<void> {
    const { brute } = this.by;
    // A brute force that crashes on a sample says nothing against its answer file.
    const answer = await this.askBruteForce(test, signal).catch(() => signal.throwIfAborted());
    if (!brute || typeof answer !== 'object') return;
    if (test.answer) return this.holdToSample(brute, test, answer, signal);

    const { helper } = brute;
    const input = printedText(test.input);
    if (brute.isSilent)
      throw helper.fault(
        t('Your brute force {0} prints nothing, so the solution cannot be judged.', helper.name),
        input,
      );
    if (await this.isSuspiciouslyEmpty(test, answer)) {
      this.isWary = true;
      throw new UnsoundAnswer(
        t(
          'Your brute force {0} prints nothing on this input, and may have given up. If an empty answer can be right, add a sample that has one.',
          helper.name,
        ),
        { input },
      );
    }
    // It is repeated while its sanitized copy is still being built.
    const isErratic = everDiffers(MOST_REPEATS, async () => {
      const run = await brute.run(test.input, signal);
      if (run.stoppedFor) return false;
      return helper.hasCrashed(run) || (await this.judge(test, run.stdout, answer, signal)) !== 'right';
    });
    isErratic.catch(() => undefined);
    const diagnosis = await helper.diagnose(test.input, false, signal);
    if (diagnosis) {
      const what = t(
        'Your brute force {0} has undefined behavior on this input, so its answer proves nothing.',
        helper.name,
      );
      this.isWary = true;
      throw new UnsoundAnswer(`${what} ${diagnosis.sentence}`, {
        location: diagnosis.location,
        stderr: diagnosis.report,
        input,
      });
    }
    if (await isErratic)
      throw new Trouble(
        t(
          'Your brute force {0} answers differently on the same input, so the solution cannot be judged by it. Look in it for an uninitialized variable, an index out of range, or randomness.',
          helper.name,
        ),
        { input },
      );
  }

  /** Throws Trouble if the brute force gets a sample wrong, or a helper is broken. */
  vetBruteForce(): Promise<void> {
    const { brute, trouble, signal } = this.by;
    const vet = async (): Promise<void> => {
      if (trouble) throw trouble;
      if (!brute) return;
      for (const sample of await this.by.samples()) {
        const answer = await this.askBruteForce(sample, signal);
        if (typeof answer === 'object') await this.holdToSample(brute, sample, answer, signal);
      }
    };
    return (this.vetting ??= vet());
  }

  private async askBruteForce(test: Test<Tree>, signal: AbortSignal, isRough?: boolean): Promise<Answer> {
    return this.by.brute?.answer(test.input, this.measuresOf(test), signal, isRough) ?? 'unknown';
  }

  private async isSuspiciouslyEmpty(test: Test<Tree>, answer: Uint8Array): Promise<boolean> {
    if (!this.by.brute?.mayHaveGivenUp(test.input, this.measuresOf(test), answer)) return false;
    return !(await this.by.samples()).some((sample) => sample.answer && isBlank(sample.answer));
  }

  private measuresOf({ cases }: Test<Tree>): Measure[] {
    return cases.length > 0 ? this.by.kit.measure(cases) : [];
  }

  private async holdToSample(
    { helper }: BruteForce,
    sample: Test<Tree>,
    output: Uint8Array,
    signal: AbortSignal,
  ): Promise<void> {
    const judgement = await this.judge(sample, output, sample.answer, signal);
    if (typeof judgement === 'string' || judgement.doubt) return;
    const location = (await helper.diagnose(sample.input, false, signal))?.location;
    const what = t(
      'Your brute force {0} fails {1}. Either it is wrong or the answer file is, so the solution cannot be judged.',
      helper.name,
      sample.name,
    );
    throw helper.fault(`${what} ${judgement.sentence}`, printedText(sample.input), location);
  }
}
