// The user's checker, which is called as testlib's are, or else as Kattis's validators are.
import { t } from '@vscode/l10n';
import { tidy } from '../core/output-text';
import type { AnyRun, Runner } from '../core/runs';
import { HelperFailure, ExplainedError } from '../core/errors';
import type { Judgement } from '../judge/oracle';
import type { Test } from '../judge/test';
import { printedText, rawText } from '../judge/output';
import { HELPER_BOUNDS, type Helper } from './helper';
import { FULL_MARKS, firstWordsOf, rubbishLike, testlibMarks } from './testlib';

/** It is asked this often about output that equals the answer, to see that it works. After that it is spared. */
const TRIAL_CALLS = 5;
const MOST_DECOY_SAMPLES = 2;
const KATTIS = { accepted: 42, rejected: 43 };

/** What the checker is shown. */
type CheckerFiles = Readonly<Record<'input' | 'output' | 'answer', Uint8Array>>;

interface CheckerReply {
  /** 0 for a rejection. Undefined if the checker itself has failed. */
  readonly marks: number | undefined;
  readonly run: AnyRun;
}

export class Checker {
  private trialCalls: number = 0;
  private hasRejectedRubbish: boolean = false;
  /** Until it has, a rejection may only mean that it misses the answer. */
  private hasAcceptedAlone: boolean = false;
  private isKattis: Promise<boolean> | undefined;
  private decoys: Promise<Uint8Array[] | undefined> | undefined;

  /** `samples` have their answers, and are tried under `signal`. */
  constructor(
    private readonly helper: Helper,
    private readonly samples: readonly Test[],
    private readonly signal: AbortSignal,
  ) {}

  /** `source` names where the answer comes from. */
  async judge(
    { input }: Test,
    output: Uint8Array,
    answer: Uint8Array,
    source: string,
    signal: AbortSignal,
  ): Promise<Judgement> {
    const isSame = tidy(rawText(answer)) === tidy(rawText(output));
    if (isSame && this.trialCalls++ >= TRIAL_CALLS) return 'right';
    const ruling = await this.ask({ input, output, answer }, signal);
    // What the answer itself earns is full marks.
    const best =
      isSame || ruling.marks === FULL_MARKS ? ruling : await this.ask({ input, output: answer, answer }, signal);
    if (ruling.marks === undefined || best.marks === undefined) {
      const { message, details } = this.helper.errorOf(
        t(
          'Your checker {0} failed, or found a fault in the answer, so the solution cannot be judged.',
          this.helper.name,
        ),
        (ruling.marks === undefined ? ruling : best).run,
        input,
      );
      throw new HelperFailure(message, details);
    }
    if (best.marks === 0)
      throw new HelperFailure(
        t(
          '{0} rejects the output of {1} too, so one of them is at fault: {2}',
          this.helper.name,
          source,
          firstWordsOf(best.run),
        ),
        { input: printedText(input) },
      );
    if (ruling.marks < best.marks) return rejection(ruling);
    await this.tryRubbish({ input, output, answer }, best.marks, signal);
    return 'right';
  }

  /** Without an answer, a ruling counts only if it stays the same whatever stands in the answer's place. */
  async judgeAlone({ input }: Test, output: Uint8Array, signal: AbortSignal): Promise<Judgement> {
    const decoys = await (this.decoys ??= this.findDecoys());
    const ruling = decoys && (await this.askAlone(input, output, decoys, signal));
    if (ruling?.marks === FULL_MARKS) return 'right';
    return ruling?.marks === 0 && this.hasAcceptedAlone ? rejection(ruling) : 'unknown';
  }

  /** The samples' answers. Undefined if the checker needs the right answer for each of them. */
  private async findDecoys(): Promise<Uint8Array[] | undefined> {
    const samples = this.samples.slice(0, MOST_DECOY_SAMPLES);
    const answers = samples.flatMap(({ answer }) => answer ?? []);
    for (const [index, { input }] of samples.entries())
      await this.askAlone(input, answers[index], answers, this.signal);
    return samples.length === 0 || this.hasAcceptedAlone ? answers : undefined;
  }

  private async askAlone(
    input: Uint8Array,
    output: Uint8Array,
    decoys: readonly Uint8Array[],
    signal: AbortSignal,
  ): Promise<CheckerReply | undefined> {
    const question = { input, output, answer: new Uint8Array() };
    const first = await this.ask(question, signal);
    if (first.marks === undefined) return undefined;
    for (const answer of [first.marks === 0 ? output : rubbishLike(output, 1), ...decoys])
      if ((await this.ask({ input, output, answer }, signal)).marks !== first.marks) return undefined;
    if (first.marks !== FULL_MARKS) return first;
    await this.tryRubbish(question, FULL_MARKS, signal);
    this.hasAcceptedAlone = true;
    return first;
  }

  /** Throws an ExplainedError if nonsense earns as much as a right output does. */
  private async tryRubbish(
    { input, output, answer }: CheckerFiles,
    fullMarks: number,
    signal: AbortSignal,
  ): Promise<void> {
    if (this.hasRejectedRubbish) return;
    for (const sign of [-1, 1]) {
      const { marks = 0 } = await this.ask({ input, output: rubbishLike(output, sign), answer }, signal);
      if ((this.hasRejectedRubbish ||= marks < fullMarks)) return;
    }
    throw new ExplainedError(
      t(
        'Your checker {0} accepts anything, even rubbish, so the solution cannot be judged. To reject an output, it must exit with 1, or as a Kattis validator with 43.',
        this.helper.name,
      ),
      { input: printedText(input) },
    );
  }

  /** A warm run may only give full marks, and only once a fresh one has rejected rubbish. */
  private async ask(question: CheckerFiles, signal: AbortSignal): Promise<CheckerReply> {
    const { helper } = this;
    this.isKattis ??= askAsKattis(helper.run, { ...question, answer: question.output }, this.signal).then(
      ({ marks }) => marks !== undefined,
    );
    const isKattis = await this.isKattis;
    const askBy = (runner: Runner<AnyRun>): Promise<CheckerReply> =>
      isKattis ? askAsKattis(runner, question, signal) : askAsTestlib(runner, question, signal, helper.build.language);
    const ruling = await askBy(this.hasRejectedRubbish ? helper.runQuickly : helper.run);
    return ruling.run.isWarm && ruling.marks !== FULL_MARKS ? askBy(helper.run) : ruling;
  }
}

async function askAsTestlib(
  runner: Runner<AnyRun>,
  files: CheckerFiles,
  signal: AbortSignal,
  language?: string,
): Promise<CheckerReply> {
  const run = await runner(new Uint8Array(), HELPER_BOUNDS, signal, { args: ['input', 'output', 'answer'], files });
  return { marks: testlibMarks(run, language), run };
}

async function askAsKattis(
  runner: Runner<AnyRun>,
  { output, ...files }: CheckerFiles,
  signal: AbortSignal,
): Promise<CheckerReply> {
  const extras = { args: ['input', 'answer', './'], files, collect: 'judgemessage.txt', goodCodes: [KATTIS.accepted] };
  const run = await runner(output, HELPER_BOUNDS, signal, extras);
  const marks = run.code === KATTIS.accepted ? FULL_MARKS : run.code === KATTIS.rejected ? 0 : undefined;
  return { marks, run: { ...run, stderr: run.collected?.length ? printedText(run.collected) : run.stderr } };
}

function rejection(ruling: CheckerReply): Judgement {
  return { kind: 'value', sentence: t('Your checker rejects the output: {0}', firstWordsOf(ruling.run)) };
}
