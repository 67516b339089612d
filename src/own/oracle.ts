import { t } from '@vscode/l10n';
import type { InputModel, Mismatch } from '../core/cases';
import { isFromDoubtfulFormat } from '../core/doubts';
import { orElse, unlessCancelled } from '../core/log';
import { HelperFailure, ExplainedError } from '../core/errors';
import type { Settings } from '../format/syntax';
import type { Tree } from '../format/tree';
import type { Care } from '../judge/evidence';
import type { KnownAnswer, Audit, Judgement, Oracle } from '../judge/oracle';
import { isBlank, printedText } from '../judge/output';
import { everDiffers } from '../judge/repeating';
import type { Test } from '../judge/test';
import { type BruteForce, questionOn } from './brute-force';
import type { Checker } from './checker';
import { compareWords, wordFinderFor } from './compare';
import type { ManyAnswers } from './many-answers';
import type { Validator } from './validator';
import { type TestLayout, wrongTestIn } from './wrong-test';

/** An erratic brute force would have the solution blamed, so it is asked again up to this often. */
const MOST_REPEATS = 30;

export interface Authorities {
  readonly brute?: BruteForce;
  readonly checker?: Checker;
  readonly validator?: Validator;
  /** Given if more than one output may be right. A checker comes before it. */
  readonly manyAnswers?: ManyAnswers;
  /** If so, only what the interactor has accepted comes to be judged. */
  readonly isInteractive?: boolean;
  /** Why the brute force, the generator or the validator could not be built. The samples can do without them. */
  readonly buildError?: ExplainedError;
  readonly rules: Pick<Settings, 'compare' | 'tolerance'>;
  readonly model: Pick<InputModel<Tree>, 'measure'>;
  readonly layout: TestLayout;
  /** The samples that have answers. */
  readonly samples: readonly Test<Tree>[];
  /** Lasts as long as the check. */
  readonly signal: AbortSignal;
}

/** Judges by the user's answer files and helpers. */
export class OwnOracle implements Oracle<Tree> {
  private vetting: Promise<void> | undefined;

  constructor(private readonly by: Authorities) {}

  async answer(test: Test<Tree>, care: Care, signal: AbortSignal): Promise<KnownAnswer> {
    if (test.answer) return test.answer;
    await this.vetHelpers();
    if (care === 'full' && (await test.isMadeAfresh?.()) === false) return 'illegal';
    if ((await this.by.validator?.accepts(test.input, care, signal)) === false) return 'illegal';
    return this.askBruteForce(test, care, signal);
  }

  async judge(
    test: Test<Tree>,
    output: Uint8Array,
    answer: Uint8Array | undefined,
    signal: AbortSignal,
  ): Promise<Judgement> {
    const { checker, manyAnswers, rules, isInteractive } = this.by;
    if (isInteractive && !checker) return 'right';
    if (!answer) return checker?.judgeAlone(test, output, signal) ?? 'unknown';
    const source = test.answer ? t('the answer to {0}', test.name) : t('your brute force');
    if (checker) return checker.judge(test, output, answer, source, signal);
    const mismatch = compareWords(answer, output, source, { ...rules, isInInput: wordFinderFor(test.input) });
    if (!mismatch) return 'right';
    const texts = { input: test.input, output, answer };
    const wrongTest = test.answer && mismatch.wrongWords && wrongTestIn(texts, mismatch.wrongWords, this.by.layout);
    return { ...(manyAnswers?.reconsidered(mismatch, texts, source) ?? mismatch), wrongTest };
  }

  /** A brute force that fails one sample must not cost another its verdict. */
  canJudgeAny(): Promise<boolean> {
    const { brute, checker, isInteractive = false } = this.by;
    return this.vetHelpers().then(() => isInteractive || brute !== undefined || checker !== undefined, orElse(false));
  }

  async audit(test: Test<Tree>, answer: Uint8Array, signal: AbortSignal): Promise<Audit> {
    const { brute, model, samples } = this.by;
    if (!brute || test.answer) return 'sound';
    const { helper } = brute;
    const mayBeEmpty = samples.some((sample) => sample.answer && isBlank(sample.answer));
    if (!mayBeEmpty && brute.mayHaveGivenUp(questionOn(test, model), answer)) {
      const sentence = brute.isSilent
        ? t('Your brute force {0} prints nothing, so the solution cannot be judged.', helper.name)
        : t(
            'Your brute force {0} prints nothing on this input, and may have given up. If an empty answer can be right, add a sample that has one.',
            helper.name,
          );
      return { kind: 'unsound', sentence };
    }
    const diagnosis = await helper.diagnose(test.input, false, signal);
    if (!diagnosis) return 'sound';
    if (isFromDoubtfulFormat(test.legality)) return 'illegal';
    const what = t(
      'Your brute force {0} has undefined behavior on this input, so its answer proves nothing.',
      helper.name,
    );
    const { sentence, location, report } = diagnosis;
    return { kind: 'unsound', sentence: `${what} ${sentence}`, location, stderr: report };
  }

  async assertReliable(test: Test<Tree>, signal: AbortSignal): Promise<void> {
    const { brute } = this.by;
    // A brute force that crashes on a sample says nothing against its answer file.
    const answer = await this.askBruteForce(test, 'full', signal).catch(unlessCancelled(signal));
    if (!brute || typeof answer !== 'object') return;
    if (test.answer) return this.holdToSample(brute, test, answer, signal);

    const isErratic = await everDiffers(MOST_REPEATS, async () => {
      const run = await brute.run(test.input, signal);
      if (run.stoppedFor) return false;
      return brute.helper.hasCrashed(run) || isSurelyWrong(await this.judge(test, run.stdout, answer, signal));
    });
    if (isErratic)
      throw new ExplainedError(
        t(
          'Your brute force {0} answers differently on the same input, so the solution cannot be judged by it. Look in it for an uninitialized variable, an index out of range, or randomness.',
          brute.helper.name,
        ),
        { input: printedText(test.input) },
      );
  }

  /** Throws an ExplainedError if the brute force or the validator gets a sample wrong, or a helper is broken. */
  vetHelpers(): Promise<void> {
    const { brute, validator, buildError, samples, signal } = this.by;
    const vet = async (): Promise<void> => {
      if (buildError) throw buildError;
      for (const sample of samples) await validator?.holdToSample(sample);
      if (!brute) return;
      for (const sample of samples) {
        const answer = await this.askBruteForce(sample, 'full', signal);
        if (typeof answer === 'object') await this.holdToSample(brute, sample, answer, signal);
      }
    };
    // A failure on a sample comes up again with every later input, and is not that input's doing.
    return (this.vetting ??= vet().catch((error) => {
      throw error instanceof HelperFailure ? new ExplainedError(error.message, error.details) : error;
    }));
  }

  private async askBruteForce(test: Test<Tree>, care: Care, signal: AbortSignal): Promise<KnownAnswer> {
    return this.by.brute?.answer(questionOn(test, this.by.model), care, signal) ?? 'unknown';
  }

  private async holdToSample(
    { helper }: BruteForce,
    sample: Test<Tree>,
    output: Uint8Array,
    signal: AbortSignal,
  ): Promise<void> {
    const judgement = await this.judge(sample, output, sample.answer, signal);
    if (!isSurelyWrong(judgement)) return;
    const location = (await helper.diagnose(sample.input, false, signal))?.location;
    const what = t(
      'Your brute force {0} fails {1}. Either it is wrong or the answer file is, so the solution cannot be judged.',
      helper.name,
      sample.name,
    );
    throw await helper.fault(`${what} ${judgement.sentence}`, sample.input, location, signal);
  }
}

function isSurelyWrong(judgement: Judgement): judgement is Mismatch {
  return typeof judgement === 'object' && !judgement.doubt;
}
