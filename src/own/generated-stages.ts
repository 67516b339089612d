// The stages that are made from a format, or by the user's generator.
import { t } from '@vscode/l10n';
import { type Stage, type Test, testOf } from '../core/exam';
import { chunks, listOf } from '../core/lists';
import { type Random, seededRandom } from '../core/random';
import { Trouble } from '../core/trouble';
import { type Extreme, extremesOf, randomInput } from '../format/generate/inputs';
import { tryInput } from '../format/read';
import { FormatError } from '../format/syntax';
import type { Tree } from '../format/tree';
import type { BruteForce } from './brute-force';
import type { FormatKit } from './case-kit';
import type { Helper } from './helper';

const CORE_SMALL_FILES = 30;
const CORE_EXTREMES = 4;
const CORE_SEEDS = 10;
const RANDOM_FILES = 600;
/** Most are small, since most mistakes are, and a brute force is slow. */
const RANDOM_CAPS = [6, 10, 4, 16, 8, 30, 5, 12, 100, 7, 20, 3, 9, 300, 6, 14, 50, 8, 10, 2000];

export interface Makers {
  readonly kit?: FormatKit;
  readonly generator?: Helper;
  readonly brute?: BruteForce;
}

export function generatedStages(makers: Makers, seed: number): Stage<Tree>[] {
  const { kit, generator } = makers;
  const random: Stage<Tree> = {
    id: 'random',
    core: generator ? listOf(CORE_SEEDS, (index) => seededTest(generator, kit, index + 1)) : [],
    more: randomTests(makers, seededRandom(seed)),
    share: 0.6,
    toSanitize: 10,
  };
  if (!kit) return generator ? [random] : [];

  const small = smallTests(kit);
  const core = listOf(CORE_SMALL_FILES, () => small.next()).flatMap((next) => (next.done ? [] : next.value));
  const extremes = extremesOf(kit.format).map((extreme, index) =>
    extremeTest(kit, extreme, index < CORE_EXTREMES ? 0 : seed),
  );
  return [
    { id: 'small', core, more: small, share: 0.3, toSanitize: 10 },
    random,
    { id: 'extremes', core: extremes.slice(0, CORE_EXTREMES), more: extremes.slice(CORE_EXTREMES) },
  ];
}

function* smallTests(kit: FormatKit): Generator<Test<Tree>> {
  for (const cases of chunks(kit.small(), kit.perFile.most)) yield* packed(kit, t('Small cases'), cases);
}

function* randomTests({ kit, generator, brute }: Makers, random: Random): Generator<Test<Tree>> {
  for (let index = 0; index < RANDOM_FILES; index++) {
    if (generator && (!kit || index % 2 === 0))
      yield seededTest(generator, kit, random.int(CORE_SEEDS + 1, 2 ** 31 - 1));
    else if (kit) {
      // What the brute force could not answer is made smaller.
      let tests: Test<Tree>[];
      let cap = RANDOM_CAPS[index % RANDOM_CAPS.length];
      do tests = randomFile(kit, cap, random);
      while (tests.some(({ input }) => brute?.isLikelyToAnswer(input) === false) && (cap >>= 1) > 1);
      yield* tests;
    }
  }
}

function randomFile(kit: FormatKit, cap: number, random: Random): Test<Tree>[] {
  const count = kit.hasManyTests && cap <= 30 ? 5 : 1;
  const inputs = listOf(count, () => randomInput({ format: kit.format, isOneTest: kit.hasManyTests }, cap, random));
  return packed(
    kit,
    t('Random cases up to size {0}', cap),
    inputs.flatMap((input) => (input ? kit.casesOf(input.tree) : [])),
  );
}

/** As few files as the format allows. */
function packed(kit: FormatKit, name: string, cases: readonly Tree[]): Test<Tree>[] {
  if (cases.length <= 1 || kit.isLegal(cases)) return cases.length === 0 ? [] : [testOf(kit, name, cases)];
  const half = cases.length >> 1;
  return [...packed(kit, name, cases.slice(0, half)), ...packed(kit, name, cases.slice(half))];
}

function extremeTest(kit: FormatKit, extreme: Extreme, seed: number): Test<Tree> {
  const { name } = extreme;
  function make(): Test<Tree> | undefined {
    const made = extreme.make(seed);
    if (!made) return undefined;
    const growth = {
      size: made.largestCount.value,
      at: (cap: number) => kit.casesOf((extreme.make(seed, cap) ?? made).tree),
      describe: (size: number) => `${made.largestCount.name} = ${size}`,
    };
    return { name, input: made.text, cases: kit.casesOf(made.tree), growth };
  }
  return { name, input: '', make: () => Promise.resolve(make()) };
}

function seededTest(generator: Helper, kit: FormatKit | undefined, seed: number): Test<Tree> {
  const name = `${generator.name} ${seed}`;
  async function make(signal: AbortSignal): Promise<Test<Tree>> {
    const run = await generator.runWith([String(seed)], [], signal);
    if (generator.hasCrashed(run)) throw generator.trouble(t('Your generator failed when run as "{0}".', name), run);
    const input = run.stdout.replaceAll('\r\n', '\n');
    if (input.trim() === '') throw new Trouble(t('Your generator printed nothing when run as "{0}".', name));
    const reading = kit && tryInput(kit.format, input);
    if (!(reading instanceof FormatError)) return { name, input, cases: reading && kit?.casesOf(reading.tree) };
    throw new Trouble(
      t('The input from "{0}" breaks the format, on its line {1}. {2}', name, reading.at.line, reading.message),
      { input },
    );
  }
  return { name, input: '', make };
}
