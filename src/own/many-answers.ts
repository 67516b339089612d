// What two different outputs show, where a problem has more than one right answer and no checker.
import { t } from '@vscode/l10n';
import type { Mismatch } from '../core/cases';
import type { AnswerDoubt } from '../core/doubts';
import { wordsOf } from '../core/output-text';
import { rawText } from '../judge/output';

/** The usual ways to say that there is no answer. A 0 is left out, since it is as often an answer. */
const REFUSAL = /^(-1|no|nie|none|impossible|no (solutions?|answer|way)|not possible|:\()[.!]?$/;
const CASE_LABEL = /^(case|test) ?#? ?\d+ ?: ?/;

type Texts = Readonly<Record<'input' | 'output' | 'answer', Uint8Array>>;

export class ManyAnswers {
  /** The samples' own words for "there is no answer", in lower case. */
  private readonly refusals: ReadonlySet<string>;
  readonly doubt: AnswerDoubt;

  /** `name` is the one that the problem's files share. */
  constructor(
    name: string,
    private readonly sampleAnswers: readonly Uint8Array[],
    private readonly hasManyTests: boolean,
  ) {
    this.refusals = new Set(
      sampleAnswers.flatMap((answer) => this.repliesIn(answer)).filter((reply) => REFUSAL.test(reply)),
    );
    this.doubt = {
      kind: 'many-answers',
      sentence: t('More than one answer can be right in this problem, so a different output proves nothing.'),
      nextStep: {
        file: 'checker',
        sentence: t('Add a checker, such as {0}.checker.py, to say which outputs are right.', name),
      },
    };
  }

  /** A difference is sure only if one side finds an answer where the other says that there is none. */
  reconsidered(mismatch: Mismatch, texts: Texts, source: string): Mismatch {
    const [printed, right] = [texts.output, texts.answer].map((side) => this.repliesIn(side));
    for (const refusal of this.refusals) {
      const [printedCount, rightCount] = [printed, right].map(
        (replies) => replies.filter((reply) => reply === refusal).length,
      );
      if (printedCount === rightCount || (refusal === '-1' && this.hasNegatives(texts))) continue;
      const sentence =
        printedCount > rightCount
          ? t('The output says that there is no answer, where {0} gives one.', source)
          : t('By {0} there is no answer, but the output does not say so.', source);
      return { kind: 'value', sentence, wrongWords: mismatch.wrongWords };
    }
    // Two right answers mostly have the same length, so one of another length is the better one to show.
    const gap = wordsOf(printed.join(' ')).length === wordsOf(right.join(' ')).length ? 0 : 1;
    return mismatch.doubt ? mismatch : { ...mismatch, doubt: { ...this.doubt, gap } };
  }

  /** What could be the whole reply to one test. With a single test, a line "NO" may be part of an answer. */
  private repliesIn(output: Uint8Array): string[] {
    const text = rawText(output).toLowerCase();
    return (this.hasManyTests ? text.split('\n') : [text]).map((part) =>
      wordsOf(part).join(' ').replace(CASE_LABEL, ''),
    );
  }

  /** Among other negative numbers, -1 may be just one more. */
  private hasNegatives({ input, output, answer }: Texts): boolean {
    const replies = [output, answer, ...this.sampleAnswers].flatMap((side) => this.repliesIn(side));
    return [rawText(input), ...replies.filter((reply) => reply !== '-1')].some((text) => /(^|\s)-\d/.test(text));
  }
}
