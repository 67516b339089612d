// The inputs that a check is made of: the tiniest, random ones of growing size, and the largest.
import { t } from '@vscode/l10n';
import { type Random, seededRandom } from '../../core/random';
import { type Field, type Format, FormatError, namesIn } from '../syntax';
import { MOST_TOKENS } from '../tree';
import { type Generated, type Miss, generate } from './generate';
import type { GraphShape } from './graphs';
import { planOf } from './plan';
import type { Recipe } from './recipe';
import type { Scale } from './scales';

const ENUMERATED_PER_CAP = 40;
const SMALL_INPUTS = 2400;
const SMALL_CAPS = [3, 4, 5, 6, 4, 8, 5, 7];
const SMALL_SCALES: readonly Scale[] = ['pair', 'tiny', 'tiny', 'small', 'small'];
const ALL_SCALES: readonly Scale[] = [
  'pair',
  'tiny',
  'small',
  'medium',
  'medium',
  'any',
  'any',
  'anyLength',
  'ends',
  'nearHigh',
  'boundaries',
  'rising',
  'falling',
];
const SHAPES: readonly GraphShape[] = [
  'random',
  'random',
  'random',
  'deep',
  'deep',
  'path',
  'star',
  'caterpillar',
  'binary',
];
const TRIES = 8;

/** With `isOneTest`, the first count is kept to 1. */
export interface Kind {
  readonly format: Format;
  readonly isOneTest?: boolean;
}

/** Throws FormatError if the format allows no input, or an absurd amount. */
export function assertFeasible(format: Format): void {
  const random = seededRandom(0);
  let miss: Miss | undefined;
  const deadline = Date.now() + 1000;
  for (let tries = 0; tries < 400 && Date.now() < deadline; tries++) {
    const made = generate(format, mixedRecipe({ format }, 2 << (tries % 8), ALL_SCALES, random), random);
    miss = 'text' in made ? undefined : made.missedAt.line > (miss?.missedAt.line ?? 0) ? made : miss;
    if (!miss) break;
  }
  const largest = miss ?? generate(format, uniform('low', {}), random);
  if ('text' in largest || (!miss && !largest.isTooLarge)) return;
  throw new FormatError(
    largest.isTooLarge
      ? t(
          'The format allows inputs of more than {0} numbers or words, which is too many to test. Lower a range, or bound a total, as in: require sum(n) <= 2e5',
          MOST_TOKENS,
        )
      : t('No input was found that gets past this line. Check its ranges and rules.'),
    largest.missedAt,
  );
}

/** Every choice in turn for the very smallest sizes. None comes twice. */
export function* tiniestInputs(kind: Kind): Generator<Generated> {
  const seen = new Set<string>();
  for (const [cap, scale] of [
    [1, 'tiny'],
    [2, 'tiny'],
    [3, 'pair'],
  ] as const) {
    const odometer = new Odometer();
    const recipe = {
      ...uniform(scale, { firstCount: kind.isOneTest ? 'fewest' : undefined }),
      cap,
      isLargest: false,
      shuffles: false,
    };
    let count = 0;
    do {
      const made = generate(kind.format, recipe, odometer);
      if ('text' in made && seen.size < seen.add(made.text).size) yield made;
    } while (++count < ENUMERATED_PER_CAP && odometer.advance());
  }
}

/** A fixed sample of slightly larger inputs. Some may come twice. */
export function* smallInputs(kind: Kind): Generator<Generated> {
  const random = seededRandom(0);
  for (let tries = 0; tries < SMALL_INPUTS; tries++) {
    const made = randomInput(
      kind,
      SMALL_CAPS[tries % SMALL_CAPS.length],
      random,
      tries % 8 === 7 ? ALL_SCALES : SMALL_SCALES,
    );
    if (made) yield made;
  }
}

export function randomInput(
  kind: Kind,
  cap: number,
  random: Random,
  scales: readonly Scale[] = ALL_SCALES,
): Generated | undefined {
  for (let tries = 0; tries < TRIES; tries++) {
    const made = generate(kind.format, mixedRecipe(kind, cap, tries < TRIES / 2 ? scales : ['any'], random), random);
    if ('text' in made) return made;
  }
  return undefined;
}

export interface ExtremeInput extends Generated {
  /** False if it is clearly smaller than the format allows for its shape. */
  readonly isFullSize: boolean;
}

export interface Extreme {
  readonly name: string;
  /** Whether it is meant to be of full size. */
  readonly isLargest: boolean;
  /** The same seed gives the same kind of input at each cap. */
  make(seed: number, cap?: number): ExtremeInput | undefined;
}

/** The largest inputs in their several shapes, the most telling first. */
export function extremesOf(format: Format): Extreme[] {
  const [usual, unusual] = planOf(format).hasOuterCount
    ? (['fewest', undefined] as const)
    : ([undefined, 'fewest'] as const);
  const largest = (scale: Scale, changes: Partial<Recipe> = {}): Recipe =>
    uniform(scale, { firstCount: usual, ...changes });
  // A query from l to r is at its widest when l is low and r, which depends on l, is high.
  const widest = ({ range, size }: Field): Scale => (size ? 'any' : namesIn(range.low).length > 0 ? 'high' : 'low');
  const recipes: [string, Recipe][] = [
    [t('Largest, with the highest values'), largest('high', { graphShape: 'path', shuffles: false })],
    [t('Largest, with random values'), largest('any')],
    [t('Largest, with the lowest values'), largest('low', { graphShape: 'star' })],
    [
      unusual ? t('Largest, but with the first count at its lowest') : t('The most tests'),
      largest('any', { firstCount: unusual }),
    ],
    [t('Largest, with rising values'), largest('rising', { graphShape: 'caterpillar', odds: [9, 1] })],
    [t('Largest, with falling values'), largest('falling', { graphShape: 'path', odds: [1, 9] })],
    [t('Largest, with the widest ranges'), largest('any', { scaleOf: widest, graphShape: 'binary' })],
    [t('Largest, with few different values'), largest('tiny', { graphShape: 'deep' })],
    [t('Largest, with alternating values'), largest('alternating', { graphShape: 'caterpillar', shuffles: false })],
    [t('Largest, with nearly the highest values'), largest('nearHigh', { graphShape: 'star', shuffles: false })],
    [t('Every count up to 1000, with the highest values'), largest('high', { cap: 1000, firstCount: undefined })],
  ];
  return recipes.map(([name, recipe]) => ({
    name,
    isLargest: recipe.cap === Infinity,
    make: (seed, cap = recipe.cap) => largestInput(format, { ...recipe, cap }, seed),
  }));
}

/** Where the very largest cannot be built, a freer or a smaller one is. */
function largestInput(format: Format, recipe: Recipe, seed: number): ExtremeInput | undefined {
  const random = seededRandom(seed);
  for (const cap of [recipe.cap, recipe.cap, 100_000, 10_000, 1000, 100, 10].filter((lower) => lower <= recipe.cap)) {
    const made = generate(format, { ...recipe, cap }, random);
    if ('text' in made) return { ...made, isFullSize: cap === Infinity };
    recipe = { ...recipe, scaleOf: () => 'any' };
  }
  return undefined;
}

function uniform(scale: Scale, changes: Partial<Recipe>): Recipe {
  return {
    cap: Infinity,
    isLargest: true,
    scaleOf: () => scale,
    odds: [1],
    graphShape: 'random',
    shuffles: true,
    ...changes,
  };
}

/** Half the time all names share a scale, since mistakes about equal or related values need that. */
function mixedRecipe({ format, isOneTest }: Kind, cap: number, scales: readonly Scale[], random: Random): Recipe {
  const [shared, isShared] = [random.pick(scales), random.int(0, 1) === 0];
  const bySlot = format.variables.map(({ field }): Scale => {
    const isPosition = field !== undefined && !field.alphabet && namesIn(field.range.high).length > 0;
    return isPosition && random.int(0, 2) > 0 ? 'any' : isShared ? shared : random.pick(scales);
  });
  return {
    cap,
    isLargest: false,
    firstCount: isOneTest || (planOf(format).hasOuterCount && cap > 30) ? 'fewest' : undefined,
    scaleOf: ({ variable }) => bySlot[variable.slot],
    odds: random.pick([[1], [1], [3, 1], [1, 3]]),
    graphShape: random.pick(SHAPES),
    shuffles: random.int(0, 2) > 0,
  };
}

/** Stands in for randomness, and goes through every sequence of choices in turn. */
class Odometer implements Random {
  private readonly wheels: { value: number; last: number }[] = [];
  private used: number = 0;

  int(min: number, max: number): number {
    this.wheels[this.used] ??= { value: 0, last: max - min };
    return min + this.wheels[this.used++].value;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.int(0, items.length - 1)];
  }

  /** False once every sequence has been given. */
  advance(): boolean {
    this.used = 0;
    this.wheels.length = this.wheels.findLastIndex(({ value, last }) => value < last) + 1;
    const wheel = this.wheels.at(-1);
    if (wheel) wheel.value++;
    return wheel !== undefined;
  }
}
