// The stages that are made from a format, or by the user's generator.
import { t } from '@vscode/l10n';
import { chunks, slice } from '../core/lists';
import { seededRandom } from '../core/random';
import { ExplainedError } from '../core/errors';
import { extremesOf } from '../format/generate/inputs';
import type { Tree } from '../format/tree';
import type { Stage, Wanted } from '../judge/stage';
import { type Test, testOf } from '../judge/test';
import { POLICIES } from '../judge/plan';
import { Breeder } from './breeder';
import { type FormatModel, packed } from './input-model';
import type { UserGenerator } from './generating/generator';
import { type Materials, largestStage } from './largest-stage';
import type { Validator } from './validator';

const CORE_SMALL_FILES = 30;
const MIDDLE_SIZES: readonly number[] = [10, 13, 16, 20, 25, 32, 40, 50];
const RANDOM_FILES = 600;
/** After so many tries in a row that made no input, no more will come. */
const MOST_EMPTY_TRIES = 100;

export interface Makers extends Materials {
  readonly model?: FormatModel;
  readonly generator?: UserGenerator;
  readonly validator?: Validator;
}

export function generatedStages(makers: Makers, seed: number): Stage<Tree>[] {
  const { model, generator, brute } = makers;
  const further: Stage<Tree> = {
    ...POLICIES.further,
    id: 'further',
    core: () => [],
    more: (wanted) => randomTests(makers, wanted, ~seed, Infinity),
    conclude: () => [...(brute?.shortfalls ?? []), ...(makers.validator?.shortfalls ?? [])],
  };
  const noLargest: Stage<Tree> = { ...POLICIES.largest, id: 'extremes', isEndless: true, core: () => [] };
  if (!model) return generator ? [randomStage(makers, seed), withLargestOf(makers, noLargest, seed), further] : [];
  const onlyIfWanted = (stage: Stage<Tree>): Stage<Tree> => ({
    ...stage,
    core: (wanted) => (serves(model, wanted) ? stage.core(wanted) : []),
    more: (wanted) => (serves(model, wanted) ? (stage.more?.(wanted) ?? []) : []),
  });
  return [
    onlyIfWanted(smallStage(model)),
    randomStage(makers, seed),
    withLargestOf(makers, onlyIfWanted(largestStage(model, makers, seed)), seed),
    further,
  ];
}

/** The generator's largest inputs follow those of the stage. */
function withLargestOf({ generator }: Makers, stage: Stage<Tree>, seed: number): Stage<Tree> {
  if (!generator) return stage;
  return {
    ...stage,
    async *core(wanted) {
      yield* stage.core(wanted);
      yield* generator.largestTests(seed);
    },
    conclude: async () => [...((await stage.conclude?.()) ?? []), ...(await generator.shortfalls())],
  };
}

function serves({ legality }: FormatModel, wanted: Wanted): boolean {
  return wanted === 'any' || legality === 'sure';
}

function smallStage(model: FormatModel): Stage<Tree> {
  function* tests(): Iterable<Test<Tree>> {
    const tiniest = model.tiniest();
    for (const testCase of tiniest) yield { ...testOf(model, t('Small cases'), [testCase]), needsAnswer: true };
    for (const cases of chunks(slice(model.small(), tiniest.length), model.perFile.most))
      yield* packed(model, t('Small cases'), cases);
  }
  return {
    ...POLICIES.small,
    id: 'small',
    core: () => slice(tests(), 0, CORE_SMALL_FILES),
    more: () => slice(tests(), CORE_SMALL_FILES),
  };
}

/** An answer often outgrows its type or its modulus at such sizes. They rise, so that a slow brute force is soon spared. */
function* middleTests(model: FormatModel, seed: number): Generator<Test<Tree>> {
  const shapes = extremesOf(model.format).slice(0, 2);
  for (const size of MIDDLE_SIZES)
    for (const made of shapes.map((shape) => shape.make(seed + size, size)))
      if (made) yield testOf(model, t('Random cases up to size {0}', size), model.casesOf(made.tree));
}

async function* randomTests(
  { model, generator, stock }: Makers,
  wanted: Wanted,
  seed: number,
  count: number,
): AsyncGenerator<Test<Tree>> {
  const random = seededRandom(seed);
  const breeder = model && serves(model, wanted) ? new Breeder(model, stock(), random) : undefined;
  for (let index = 0, empty = 0; index < count && empty < MOST_EMPTY_TRIES; index++) {
    const tests =
      generator && (!breeder || index % 2 === 0)
        ? [(await generator.anyTest(random)) ?? []].flat()
        : breeder?.nextTests();
    empty = tests?.length ? 0 : empty + 1;
    yield* tests ?? [];
  }
}

function randomStage(makers: Makers, seed: number): Stage<Tree> {
  const { model, generator, brute } = makers;
  let [hasUnjudged, hasJudged] = [false, false];
  return {
    ...POLICIES.random,
    id: 'random',
    core: () => generator?.firstTests() ?? [],
    async *more(wanted) {
      if (model && serves(model, wanted)) yield* middleTests(model, seed);
      yield* randomTests(makers, wanted, seed, RANDOM_FILES);
    },
    onTrial({ isVoid, answer }) {
      hasJudged ||= answer !== undefined;
      hasUnjudged ||= !isVoid && !answer;
    },
    conclude() {
      if (brute && !model && hasUnjudged && !hasJudged)
        throw new ExplainedError(
          t('Your brute force {0} answered none of the generated inputs. Make them smaller.', brute.helper.name),
        );
      return [...(brute?.shortfalls ?? [])];
    },
  };
}
