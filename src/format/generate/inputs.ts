// The inputs that a check is made of: the tiniest, small ones, random ones of growing size, and the largest.
import { t } from '@vscode/l10n';
import { type Random, seededRandom } from '../../core/random';
import { Seen } from '../../core/seen';
import { Budget } from '../budget';
import { type Field, type Format, FormatError, namesIn } from '../syntax';
import { MOST_TOKENS } from '../tree';
import { type Generated, type Miss, generate } from './generate';
import { type ExtremeInput, largestInput } from './largest';
import { Odometer } from './odometer';
import { planOf } from './plan';
import { type GraphShape, type Recipe, uniform } from './recipe';
import type { Pick, Scale } from './scales';
import { sketch } from './sketch';

const ENUMERATED_PER_CAP = 40;
const SMALL_INPUTS = 2400;
const SMALL_CAPS = [3, 4, 5, 6, 4, 8, 5, 7];
const SMALL_SCALES: readonly Scale[] = ['pair', 'tiny', 'tiny', 'small', 'small'];
const MIDDLE_SCALES: readonly Scale[] = ['pair', 'tiny', 'small', 'medium', 'medium', 'any', 'any', 'anyLength'];
const ALL_SCALES: readonly Scale[] = [...MIDDLE_SCALES, 'ends', 'nearHigh', 'boundaries', 'rising', 'falling'];
const EXTREME_SCALES: readonly Scale[] = ['low', 'low', 'high', 'high', 'alternating', ...ALL_SCALES];
const SPECIAL_SHAPES: readonly GraphShape[] = ['path', 'star', 'caterpillar', 'binary'];
const SHAPES: readonly GraphShape[] = ['random', 'random', 'random', 'deep', 'deep', ...SPECIAL_SHAPES];
/** The search for any input at all starts no new try after this much work. */
const SEARCH_WORK = 2_000_000;
const TRIES = 8;

/** With `isOneTest`, the first count is kept to 1. */
export interface Kind {
  readonly format: Format;
  readonly isOneTest?: boolean;
}

/** Throws FormatError if the format allows no input, or an absurd amount. */
export function assertFeasible(format: Format): void {
  const sketches = [uniform('low'), uniform('high')].map((recipe) => sketch(format, recipe, 0));
  const largest = sketches.find((one) => !('missedAt' in one) || one.reason !== 'dead end');
  const outcome = largest && 'missedAt' in largest && largest.reason === 'too large' ? largest : anyInput({ format });
  if ('text' in outcome) return;
  const messages = {
    'too large': t(
      'The format allows inputs of more than {0} numbers or words, which is too many to test. Lower a range, or bound a total, as in: require sum(n) <= 2e5',
      MOST_TOKENS,
    ),
    'out of work': t('Even a small input of this format takes too long to make. Lower a range, or loosen a rule.'),
    'dead end': t('No input was found that gets past this line. Check its ranges and rules.'),
  };
  throw new FormatError(messages[outcome.reason], outcome.missedAt);
}

/** Looks for any legal input. If it finds none, it returns the attempt that came furthest in the format. */
function anyInput(kind: Kind): Generated | Miss {
  const [random, budget] = [seededRandom(0), new Budget()];
  let furthest: Miss | undefined;
  for (let tries = 0; !furthest || (tries < 400 && budget.spent < SEARCH_WORK); tries++) {
    const made = generate(kind.format, mixedRecipe(kind, 2 << (tries % 8), ALL_SCALES, random), random, budget);
    if ('text' in made) return made;
    if (!furthest || made.missedAt.line > furthest.missedAt.line) furthest = made;
  }
  return furthest;
}

/** Every choice in turn for the very smallest sizes. None comes twice. */
export function* tiniestInputs(kind: Kind): Generator<Generated> {
  const [seen, budget] = [new Seen(), new Budget()];
  const firstCount = kind.isOneTest ? 'fewest' : undefined;
  for (const cap of [1, 2, 3]) {
    const odometer = new Odometer();
    const recipe = uniform(cap < 3 ? 'tiny' : 'pair', { cap, firstCount, isLargest: false, shuffles: false });
    let count = 0;
    do {
      const made = generate(kind.format, recipe, odometer, budget);
      if ('text' in made && seen.add(made.text)) yield made;
    } while (++count < ENUMERATED_PER_CAP && odometer.advance());
  }
  const other = seen.size === 0 && anyInput(kind);
  if (other && 'text' in other) yield other;
}

/** A fixed sample of slightly larger inputs. Some may come twice. */
export function* smallInputs(kind: Kind): Generator<Generated> {
  const [random, budget] = [seededRandom(0), new Budget()];
  for (let tries = 0; tries < SMALL_INPUTS && budget.spent < budget.limit; tries++) {
    const scales = tries % 8 === 7 ? ALL_SCALES : SMALL_SCALES;
    const made = randomInput(kind, SMALL_CAPS[tries % SMALL_CAPS.length], random, scales, budget);
    if (made) yield made;
  }
}

export function randomInput(
  kind: Kind,
  cap: number,
  random: Random,
  scales: readonly Scale[] = ALL_SCALES,
  budget: Budget = new Budget(),
): Generated | undefined {
  for (let tries = 0; tries < TRIES; tries++) {
    const recipe = mixedRecipe(kind, cap, tries < TRIES / 2 ? scales : ['any'], random);
    const made = generate(kind.format, recipe, random, budget);
    if ('text' in made) return made;
  }
  return undefined;
}

export interface Extreme {
  readonly name: string;
  /** Whether it is meant to be of full size. */
  readonly isLargest: boolean;
  /** The same seed gives the same kind of input at each cap. */
  make(seed: number, cap?: number): ExtremeInput | undefined;
  /** The same, but for the scale of one name or the shape of its graphs and queries. */
  varied(random: Random): Extreme;
}

/** The largest inputs in their several shapes, the most telling first. */
export function extremesOf(format: Format): Extreme[] {
  const { hasCounts, hasOuterCount } = planOf(format);
  const largest = (scale: Scale, changes: Partial<Recipe> = {}): Recipe =>
    uniform(scale, { firstCount: hasOuterCount ? 'fewest' : undefined, ...changes });
  // A query from l to r is at its widest when l is low and r, which depends on l, is high.
  const widest = ({ range, size }: Field): Scale => (size ? 'any' : namesIn(range.low).length > 0 ? 'high' : 'low');
  const mixing =
    (single: Scale, listed: Scale) =>
    ({ size, alphabet, variable }: Field): Scale =>
      size || alphabet || variable.block.parent !== (hasOuterCount ? format.root : undefined) ? listed : single;
  const recipes: [string, Recipe][] = [
    [t('Largest, with the highest values'), largest('high', { graphShape: 'path', shuffles: false })],
    [t('Largest, with random values'), largest('any')],
    // Two lists may be slow only together, as a path is with the permutation 1, 2, 3.
    [
      t('Largest, with everything in rising order'),
      largest('rising', { graphShape: 'path', shuffles: false, odds: [9, 1] }),
    ],
    [t('Largest, with the lowest values'), largest('low', { graphShape: 'star' })],
    hasOuterCount
      ? [t('The most tests'), largest('any', { firstCount: 'most' })]
      : [t('Largest, but with the first count at its lowest'), largest('any', { firstCount: 'fewest' })],
    [t('Largest, with falling values'), largest('falling', { graphShape: 'path', odds: [1, 9] })],
    [t('Largest, with the widest ranges'), largest('any', { scaleOf: widest, graphShape: 'binary' })],
    [t('Largest, with few different values'), largest('tiny', { graphShape: 'deep' })],
    [t('Largest, with alternating values'), largest('alternating', { graphShape: 'caterpillar', shuffles: false })],
    [t('Largest, with nearly the highest values'), largest('nearHigh', { graphShape: 'star', shuffles: false })],
    [t('Largest, with high single values and low lists'), largest('any', { scaleOf: mixing('high', 'low') })],
    [t('Largest, with low single values and high lists'), largest('any', { scaleOf: mixing('low', 'high') })],
    [t('Every count up to 1000, with the highest values'), largest('high', { cap: 1000, firstCount: undefined })],
  ];
  return recipes.map(([name, recipe], index) => {
    const isCorner = recipe.cap < Infinity || (recipe.firstCount === 'fewest' && !hasOuterCount);
    // Without counts the values are the size, and only the first recipe has them at their highest.
    const isLargest = hasCounts ? !isCorner : index === 0;
    return extremeOf(format, name, recipe, isLargest);
  });
}

/** The largest input whose lists of plain numbers have the values that `pick` gives. */
export function extremeWith(format: Format, name: string, pick: Pick): Extreme {
  const { hasOuterCount, guides } = planOf(format);
  const isListed = ({ size, alphabet, places, variable }: Field): boolean =>
    !alphabet && !places && !guides[variable.slot].isCount && (size !== undefined || variable.block !== format.root);
  const scaleOf = (field: Field): Scale | Pick => (isListed(field) ? pick : 'any');
  return extremeOf(format, name, uniform('any', { scaleOf, firstCount: hasOuterCount ? 'fewest' : undefined }), false);
}

function extremeOf(format: Format, name: string, recipe: Recipe, isLargest: boolean): Extreme {
  return {
    name,
    isLargest,
    make(seed, cap = recipe.cap) {
      const made = largestInput(format, { ...recipe, cap }, seed) ?? { ...anyInput({ format }), isFullSize: false };
      return 'text' in made ? { ...made, isFullSize: isLargest && made.isFullSize } : undefined;
    },
    varied(random) {
      const { guides } = planOf(format);
      const free = format.variables.filter(({ field, slot }) => field && !guides[slot].isCount);
      const [variable, scale] = [random.pick(free), random.pick(EXTREME_SCALES)];
      const scaleOf = (field: Field): Scale | Pick => (field.variable === variable ? scale : recipe.scaleOf(field));
      const { odds, graphShape, shuffles } = random.int(0, 1) ? recipe : mixedRecipe({ format }, 0, ['any'], random);
      const changed = { ...recipe, scaleOf, odds, graphShape, shuffles };
      return extremeOf(format, t('Large, with each name on a scale of its own'), changed, false);
    },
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
