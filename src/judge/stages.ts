import { t } from '@vscode/l10n';
import { chunks, listOf } from '../core/lists';
import type { NamedFile } from '../core/game';
import type { Problem } from '../problems/problem';
import { type Random, seededRandom } from '../core/random';
import { read, valuesOf } from '../problems/read';

export const STAGE_IDS = ['saved', 'sample', 'own', 'small', 'random', 'extremes'] as const;
export type StageId = (typeof STAGE_IDS)[number];

const RANDOM_FILES = 400;

export interface Stage {
  readonly id: StageId;
  readonly files: Iterable<NamedFile>;
  /** The part of the time budget after which it starts no more runs. */
  readonly share: number;
  /** Whether its runs are long, so that running them side by side would distort their times. */
  readonly isHeavy?: boolean;
}

export function stageName(id: StageId): string {
  return {
    saved: t('Saved failures'),
    sample: t('Sample'),
    own: t('Your inputs'),
    small: t('Small cases'),
    random: t('Random cases'),
    extremes: t('Extremes'),
  }[id];
}

export function userStage(id: StageId, files: readonly NamedFile[]): Stage {
  return { id, files, share: 1, isHeavy: true };
}

/** The whole search for a mistake, cheapest first. The seed decides every case and their order. */
export function allStages(
  problem: Problem,
  seed: number,
  saved: readonly NamedFile[] = [],
  own: readonly NamedFile[] = [],
): Stage[] {
  const { cases } = problem;
  return [
    userStage('saved', saved),
    userStage('sample', [{ name: stageName('sample'), cases: valuesOf(read(problem, problem.sample.input)) }]),
    userStage('own', own),
    { id: 'small', files: smallFiles(problem), share: 0.15 },
    { id: 'random', files: randomFiles(problem, seededRandom(seed)), share: 0.25 },
    { id: 'extremes', files: cases.extremes(seededRandom(seed)), share: 0.6, isHeavy: true },
  ];
}

function* smallFiles({ cases }: Problem): Generator<NamedFile> {
  for (const chunk of chunks(cases.small(), cases.perFile.most)) yield { name: stageName('small'), cases: chunk };
}

/** Sizes climb to half the maximum and start again, so that a slow program meets many of them. */
function* randomFiles({ cases }: Problem, random: Random): Generator<NamedFile> {
  const fractions = [0.05, 0.1, 0.05, 0.15, 0.07, 0.25, 0.05, 0.1, 0.07, 0.5];
  for (let index = 0; index < RANDOM_FILES; index++) {
    const largest = Math.ceil(cases.scale.max * fractions[index % fractions.length]);
    const make = (): unknown => random.pick(cases.shapes).make(random, random.int(Math.ceil(largest * 0.7), largest));
    yield { name: t('Random cases up to size {0}', largest), cases: listOf(cases.perFile.most, make) };
  }
}
