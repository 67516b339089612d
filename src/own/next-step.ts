// What keeps a search that has found nothing from saying Accepted, and the one thing to do about it.
import { t } from '@vscode/l10n';
import { type Legality, type NextStep, isFromDoubtfulFormat } from '../core/doubts';
import { quotable } from '../core/output-text';
import type { CaseCounts, Tally } from '../judge/coverage';

/** With more illegal inputs than this share, the few legal ones are the simplest, and say little about the rest. */
const MOST_ILLEGAL_SHARE = 0.9;
/** So few cases are enough only if they are most of those that there are. */
const FEW_CASES = 20;
const LONGEST_REASON = 120;

/** What the problem has. */
export interface Means {
  /** The name that the problem's files share. A format that came with a folder of tests has another. */
  readonly name: string;
  readonly formatName: string;
  readonly canGenerate: boolean;
  readonly hasBruteForce: boolean;
  readonly hasGenerator: boolean;
  /** Given if more than one output may be right, and there is no checker. A brute force alone would then prove little. */
  readonly checkerStep?: NextStep;
  readonly isGeneratorOnly: boolean;
  /** In doubt if the format makes inputs, and may allow others than the statement does. */
  readonly legality: Legality;
}

export function stepToAccepted(tally: Tally, means: Means): NextStep | undefined {
  const { name, formatName, canGenerate, hasBruteForce, hasGenerator, legality } = means;
  const { ours, ofGenerator, staysAtTiniest } = tally;
  const [compared, unanswered] = [ours.compared + ofGenerator.compared, ours.unanswered + ofGenerator.unanswered];
  const lacksAnswers = unanswered > 0 && (staysAtTiniest || areFew(compared, unanswered));

  if (means.isGeneratorOnly && !hasGenerator)
    return { file: 'gen', sentence: t('The format says "inputs from generator". Add one, such as {0}.gen.py.', name) };
  if (!canGenerate)
    return {
      file: 'format',
      sentence: t('Describe the input in {0}.format, and inputs will be generated.', formatName),
    };
  if (lacksAnswers && means.checkerStep) return means.checkerStep;
  if (lacksAnswers && !hasBruteForce)
    return {
      file: 'brute',
      sentence: t('Add a brute force, such as {0}.brute.py, to compare with. Any accepted solution will do.', name),
    };
  if (ours.illegal + ofGenerator.illegal > 0 && lacksLegal(ours) && lacksLegal(ofGenerator))
    return {
      file: 'gen',
      sentence: hasGenerator
        ? t('Too few inputs were legal. Make your generator print legal ones.')
        : t('Too few inputs were legal. Add a generator, such as {0}.gen.py, that prints legal ones.', name),
    };
  if (isFromDoubtfulFormat(legality))
    return {
      file: 'format',
      sentence: t(
        'Settle what is in doubt in {0}.format: {1}',
        formatName,
        quotable(legality.reasons[0], LONGEST_REASON),
      ),
    };
  if (!lacksAnswers) return undefined;
  return {
    file: 'brute',
    sentence: t('Your brute force answered too little to go by. Give a faster one, such as any accepted solution.'),
  };
}

/** True too where there were no inputs at all. */
function lacksLegal({ compared, unanswered, illegal }: CaseCounts): boolean {
  const legal = compared + unanswered;
  return illegal >= MOST_ILLEGAL_SHARE * (legal + illegal) || areFew(legal, illegal);
}

function areFew(cases: number, others: number): boolean {
  return cases <= FEW_CASES && cases < others;
}
