// The stages that are made from a format, or by the user's generator.
import { t } from '@vscode/l10n';
import { chunks, listOf, slice } from '../core/lists';
import { type Random, seededRandom } from '../core/random';
import { Trouble } from '../core/trouble';
import { type Extreme, extremesOf, randomInput } from '../format/generate/inputs';
import type { Tree } from '../format/tree';
import { type Stage, type Test, digest, testOf } from '../judge/exam';
import { POLICIES } from '../judge/plan';
import { encode } from '../core/decode';
import type { BruteForce } from './brute-force';
import type { FormatKit } from './case-kit';
import type { InputGenerator } from './generator';

const CORE_SMALL_FILES = 30;
const RANDOM_FILES = 600;
/** Most are small, since most mistakes are, and a brute force is slow. */
const RANDOM_CAPS = [6, 10, 4, 16, 8, 30, 5, 12, 100, 7, 20, 3, 9, 300, 6, 14, 50, 8, 10, 2000];

export interface Makers {
  /** The name that the problem's files share. */
  readonly name: string;
  readonly kit?: FormatKit;
  readonly generator?: InputGenerator;
  readonly brute?: BruteForce;
}

export function generatedStages(makers: Makers, seed: number): Stage<Tree>[] {
  const { kit, generator, brute } = makers;
  if (kit) return [smallStage(kit, brute), randomStage(makers, seed), largestStage(kit, brute, seed)];
  return generator ? [randomStage(makers, seed)] : [];
}

function smallStage(kit: FormatKit, brute: BruteForce | undefined): Stage<Tree> {
  function* tests(): Iterable<Test<Tree>> {
    const tiniest = kit.tiniest().map((testCase) => testOf(kit, t('Small cases'), [testCase]));
    for (const { input } of tiniest) brute?.insistOn(input);
    yield* tiniest;
    for (const cases of chunks(slice(kit.small(), tiniest.length), kit.perFile.most))
      yield* packed(kit, t('Small cases'), cases);
  }
  return {
    ...POLICIES.small,
    id: 'small',
    core: () => slice(tests(), 0, CORE_SMALL_FILES),
    more: () => slice(tests(), CORE_SMALL_FILES),
  };
}

function randomStage({ name, kit, generator, brute }: Makers, seed: number): Stage<Tree> {
  let [hasUnjudged, hasJudged] = [false, false];
  return {
    ...POLICIES.random,
    id: 'random',
    core: () => generator?.firstTests() ?? [],
    async *more() {
      const [random, seen] = [seededRandom(seed), new Set<string>()];
      for (let index = 0; index < RANDOM_FILES; index++) {
        if (generator && (!kit || index % 2 === 0)) yield await generator.anyTest(random);
        else if (kit) yield* randomFiles(kit, RANDOM_CAPS[index % RANDOM_CAPS.length], random, seen);
      }
    },
    onTrial({ isVoid, isRight }) {
      hasJudged ||= isRight === true;
      hasUnjudged ||= !isVoid && !isRight;
    },
    async conclude() {
      if (brute && !kit && hasUnjudged && !hasJudged)
        throw new Trouble(
          t('Your brute force {0} answered none of the generated inputs. Make them smaller.', brute.helper.name),
        );
      const noAnswers = t(
        'Without a brute force, such as {0}.brute.py, generated inputs have no known answer. Add one to compare with.',
        name,
      );
      const noFormat = t(
        'Without a description of the input in {0}.format, nothing is shrunk and the largest sizes are not tried.',
        name,
      );
      return [
        ...(brute?.shortfalls ?? (hasUnjudged || !hasJudged ? [noAnswers] : [])),
        ...(kit ? [] : [noFormat]),
        ...((await generator?.shortfalls()) ?? []),
      ];
    },
  };
}

/** `seen` holds the cases so far, so that none comes twice. */
function randomFiles(kit: FormatKit, cap: number, random: Random, seen: Set<string>): Test<Tree>[] {
  const count = kit.hasManyTests && cap <= 30 ? 5 : 1;
  const inputs = listOf(count, () => randomInput({ format: kit.format, isOneTest: kit.hasManyTests }, cap, random));
  const cases = inputs.flatMap((made) =>
    made && seen.size < seen.add(digest(made.text)).size ? kit.casesOf(made.tree) : [],
  );
  return packed(kit, t('Random cases up to size {0}', cap), cases);
}

/** As few files as the format allows. */
function packed(kit: FormatKit, name: string, cases: readonly Tree[]): Test<Tree>[] {
  if (cases.length <= 1 || kit.isLegal(cases)) return cases.length === 0 ? [] : [testOf(kit, name, cases)];
  const half = cases.length >> 1;
  return [...packed(kit, name, cases.slice(0, half)), ...packed(kit, name, cases.slice(half))];
}

/** Any of them may decide speed, so all are in the core. */
function largestStage(kit: FormatKit, brute: BruteForce | undefined, seed: number): Stage<Tree> {
  const extremes = extremesOf(kit.format);
  const largest = extremes.filter(({ isLargest }) => isLargest);
  const fellShort = new Set<Extreme>();
  const highestCount = { run: -1, refused: -1 };
  function testFrom(extreme: Extreme): Test<Tree>[] {
    const made = extreme.make(seed);
    if (extreme.isLargest && !made?.isFullSize) fellShort.add(extreme);
    if (!made) return [];
    const { tree, largestCount } = made;
    const growth = {
      size: largestCount.value,
      at: (cap: number) => kit.casesOf(extreme.make(seed, cap)?.tree ?? tree),
      describe: (size: number) => `${largestCount.name} = ${size}`,
    };
    const name = fellShort.has(extreme) ? t('{0} (below full size)', extreme.name) : extreme.name;
    return [{ name, input: encode(made.text), cases: kit.casesOf(tree), growth }];
  }
  return {
    ...POLICIES.largest,
    id: 'extremes',
    *core() {
      // The brute force learns from the small end up.
      for (const extreme of [...extremes.filter(({ isLargest }) => !isLargest), ...largest]) yield* testFrom(extreme);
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
      const refused = t('Speed was not tested at full size, since your brute force called the largest inputs illegal.');
      return [
        ...(fellShort.size > 0 ? [smaller] : []),
        ...(highestCount.refused > highestCount.run ? [refused] : []),
        ...(brute?.shortfalls ?? []),
      ];
    },
  };
}
