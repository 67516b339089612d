// The largest inputs: a fixed set of shapes, and then a hunt for a slower one.
import { t } from '@vscode/l10n';
import { encode } from '../core/decode';
import { type Random, seededRandom } from '../core/random';
import { timeOf } from '../core/runs';
import { pickingBy } from '../format/generate/colliding';
import { type Extreme, extremeWith, extremesOf } from '../format/generate/inputs';
import { mutated } from '../format/mutate/mutate';
import type { Tree } from '../format/tree';
import type { Stage } from '../judge/stage';
import type { Test } from '../judge/test';
import { POLICIES } from '../judge/plan';
import type { Stock } from './breeder';
import type { BruteForce } from './brute-force';
import type { FormatModel } from './input-model';
import type { HashTable } from './hash-tables';

/** A larger input is only made anew, since changing it needs several copies. */
const MOST_MUTATED_TOKENS = 1_000_000;
/** The hunt gives up after so many inputs in a row that were no slower. */
const PATIENCE = 400;

interface Slowest {
  readonly ms: number;
  readonly extreme: Extreme;
  /** Left out if it is too large to change. */
  readonly tree?: Tree;
}

/** What the largest inputs are made with, beside the format. */
export interface Materials {
  readonly brute?: BruteForce;
  readonly hashTables: readonly HashTable[];
  stock(this: void): Stock;
}

/** Any of the shapes may decide speed, so all are in the core. */
export function largestStage(model: FormatModel, { brute, hashTables, stock }: Materials, seed: number): Stage<Tree> {
  const extremes = extremesOf(model.format);
  const largest = extremes.filter(({ isLargest }) => isLargest);
  const fellShort = new Set<Extreme>();
  const highestCount = { run: -1, refused: -1 };
  let slowest: Slowest | undefined;

  function timed(test: Omit<Test<Tree>, 'legality'>, extreme: Extreme): Test<Tree> {
    const onRun: Test['onRun'] = (run) => {
      if (timeOf(run) <= (slowest?.ms ?? -1)) return;
      const tree = model.treeOf(test.cases);
      slowest = { ms: timeOf(run), extreme, tree: tree.values.length > MOST_MUTATED_TOKENS ? undefined : tree };
    };
    return { ...test, legality: model.legality, onRun };
  }

  function testFrom(extreme: Extreme, madeSeed: number): Test<Tree>[] {
    const made = extreme.make(madeSeed);
    if (!made?.isFullSize && largest.includes(extreme)) fellShort.add(extreme);
    if (!made) return [];
    const { tree, largestCount } = made;
    const growth = {
      size: largestCount.value,
      at: (cap: number) => model.casesOf(extreme.make(madeSeed, cap)?.tree ?? tree),
      describe: (size: number) => `${largestCount.name} = ${size}`,
    };
    const name = extreme.isLargest && !made.isFullSize ? t('{0} (below full size)', extreme.name) : extreme.name;
    return [timed({ name, input: encode(made.text), cases: model.casesOf(tree), growth }, extreme)];
  }

  /** None if no list has room for such values. */
  async function collidingIn({ name, ifSlow, collider }: HashTable): Promise<Test<Tree>[]> {
    const colliding = await collider();
    let collides = false;
    const made =
      colliding &&
      extremeWith(
        model.format,
        name,
        pickingBy(colliding, () => (collides = true)),
      ).make(seed);
    return made && collides
      ? [{ name, input: encode(made.text), legality: model.legality, cases: model.casesOf(made.tree), ifSlow }]
      : [];
  }

  /** Changes the way in which the slowest input was made, or that input itself. */
  function harder({ extreme, tree }: Slowest, random: Random): Test<Tree>[] {
    if (!tree || random.int(0, 2) > 0) {
      // Times that are all alike point nowhere, so some tries start from another shape.
      const varied = (random.int(0, 2) ? extreme : random.pick(extremes)).varied(random);
      return testFrom(varied, random.int(0, 1e9));
    }
    const { lexicon, cases: samples } = stock();
    const donor = samples.length > 0 ? model.treeOf([random.pick(samples)]) : tree;
    const made = mutated(tree, donor, { format: model.format, lexicon, random, mostTokens: 2 * MOST_MUTATED_TOKENS });
    const name = t('The slowest input so far, changed');
    return made ? [timed({ name, input: encode(made.text), cases: model.casesOf(made.tree) }, extreme)] : [];
  }

  return {
    ...POLICIES.largest,
    id: 'extremes',
    isEndless: true,
    shapes: [...extremes, ...hashTables].map(({ name }) => name),
    async *core() {
      // The brute force learns from the small end up.
      for (const extreme of [...extremes.filter(({ isLargest }) => !isLargest), ...largest])
        yield* testFrom(extreme, seed);
      // These come last, since a failure on any other input says more about the method.
      for (const table of hashTables) yield* await collidingIn(table);
    },
    *more() {
      const random = seededRandom(seed);
      for (let inVain = 0; slowest && inVain < PATIENCE; inVain++) {
        const before = slowest;
        yield* harder(before, random);
        if (slowest.ms > 1.2 * before.ms) inVain = 0;
      }
    },
    onTrial({ test, isVoid }) {
      const kind = isVoid ? 'refused' : 'run';
      highestCount[kind] = Math.max(highestCount[kind], test.growth?.size ?? 0);
    },
    conclude() {
      const smaller = t(
        'Speed was not tested at full size in {0} of {1} shapes, since those inputs could not be made that large.',
        fellShort.size,
        largest.length,
      );
      const refused = t('Speed was not tested at full size, since the largest inputs were left out as illegal.');
      return [
        ...(fellShort.size > 0 ? [smaller] : []),
        ...(highestCount.refused > highestCount.run ? [refused] : []),
        ...(brute?.shortfalls ?? []),
      ];
    },
  };
}
