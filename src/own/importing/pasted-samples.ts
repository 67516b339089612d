// Sets the samples of a pasted page against those that the problem has.
import { t } from '@vscode/l10n';
import { wordsOf } from '../../core/output-text';
import type { PageSample } from '../../describe/page/samples';
import { type ReadSource, readText } from '../../runner/sources';
import type { ProblemFiles } from '../files';

export interface SavedSample extends PageSample {
  /** The path of its input file. */
  readonly path: string;
}

export interface SampleChanges {
  /** They are not on the page, or have another answer there. They may be another problem's. */
  readonly strangers: readonly SavedSample[];
  readonly matches: readonly SavedSample[];
  /** Those of the matches that have no answer yet, though the page has one. */
  readonly answered: readonly SavedSample[];
  readonly added: readonly PageSample[];
}

export function savedSamplesOf({ samples }: ProblemFiles, read: ReadSource): Promise<SavedSample[]> {
  return Promise.all(
    samples.map(async ({ input, answer }) => ({
      path: input,
      input: await readText(input, read),
      output: answer === undefined ? '' : await readText(answer, read),
    })),
  );
}

/** A page without samples says nothing against those that are there. */
export function sampleChanges(saved: readonly SavedSample[], pasted: readonly PageSample[]): SampleChanges {
  const filled = saved.filter(({ input, output }) => !isBlank(input + output));
  const twinOf = (sample: PageSample): PageSample | undefined => pasted.find((other) => agree(sample, other));
  const matches = filled.filter((sample) => pasted.length === 0 || twinOf(sample));
  return {
    strangers: filled.filter((sample) => !matches.includes(sample)),
    matches,
    answered: matches
      .filter(({ output }) => isBlank(output))
      .map((sample) => ({ ...sample, output: twinOf(sample)?.output ?? '' }))
      .filter(({ output }) => output !== ''),
    added: pasted.filter((sample) => !matches.some((match) => agree(match, sample))),
  };
}

/** What to ask of the user if a new sample came without its answer. */
export function missingAnswersNote({ added }: SampleChanges): string | undefined {
  return added.some(({ output }) => output === '')
    ? t('A sample was saved without an answer, since the text does not show clearly what its answer is. Add it.')
    : undefined;
}

function agree(one: PageSample, other: PageSample): boolean {
  const isSame = (a: string, b: string): boolean => wordsOf(a).join(' ') === wordsOf(b).join(' ');
  const isUnanswered = isBlank(one.output) || isBlank(other.output);
  return isSame(one.input, other.input) && (isUnanswered || isSame(one.output, other.output));
}

function isBlank(text: string): boolean {
  return text.trim() === '';
}
