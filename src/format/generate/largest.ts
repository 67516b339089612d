// Counts that are each as high as they can be do not always give the largest input, and it may be too costly to make.
// So variants of a recipe are sketched first, and the best one that can be afforded is built.
import { seededRandom } from '../../core/random';
import { Budget, MOST_WORK } from '../budget';
import type { Format } from '../syntax';
import { MOST_TOKENS } from '../tree';
import { type Generated, generate } from './generate';
import { planOf } from './plan';
import type { Recipe } from './recipe';
import { type Sketch, sketch } from './sketch';

/** Less than this share of the largest sketch is clearly smaller. */
const FULL_SHARE = 0.75;

export interface ExtremeInput extends Generated {
  /** False if it is clearly smaller than the format allows for its shape. */
  readonly isFullSize: boolean;
}

interface Variant extends Sketch {
  readonly recipe: Recipe;
}

export function largestInput(format: Format, recipe: Recipe, seed: number): ExtremeInput | undefined {
  const uncapped = variantsOf(format, recipe, seed);
  const capped: Variant[] = [];
  const highestCount = Math.min(recipe.cap, uncapped[0]?.largestCount ?? MOST_TOKENS, MOST_TOKENS);
  for (let cap = 2 ** Math.floor(Math.log2(highestCount - 1)); cap >= 1; cap >>= 1)
    capped.push(...variantsOf(format, { ...recipe, cap }, seed));

  // Lower counts can make more, as under n + m <= 2000 for a grid. But fewer tests are not "the most tests".
  const isBetterCapped =
    recipe.firstCount !== 'most' && uncapped.length > 0 && mostTokens(uncapped) < FULL_SHARE * mostTokens(capped);
  const rivals = isBetterCapped ? capped : uncapped;
  const full = rivals.filter(({ tokenCount }) => tokenCount >= FULL_SHARE * mostTokens(rivals));
  const others = [...uncapped, ...capped].filter((variant) => !full.includes(variant));

  let workLeft = MOST_WORK;
  for (const variant of [...full, ...others.sort((a, b) => b.tokenCount - a.tokenCount)]) {
    if (variant.work > workLeft) continue;
    const budget = new Budget(workLeft);
    const made = generate(format, variant.recipe, seededRandom(seed), budget, variant.tokenCount);
    if ('text' in made)
      return { ...made, isFullSize: recipe.cap === Infinity && full.includes(variant) && made.hasReachedTops };
    // Something is always left for a much smaller one.
    workLeft = Math.max(workLeft - budget.spent, workLeft / 8);
  }
  return undefined;
}

/** The recipe itself, then with what holds counts back at either end, and then with freer values. */
function variantsOf(format: Format, recipe: Recipe, seed: number): Variant[] {
  const { guides } = planOf(format);
  const withLimits = (['high', 'low'] as const).map((end): Recipe => ({
    ...recipe,
    scaleOf: (field) => (guides[field.variable.slot].isLimit ? end : recipe.scaleOf(field)),
  }));
  return [recipe, ...withLimits, { ...recipe, scaleOf: () => 'any' as const }].flatMap((variant) => {
    const outcome = sketch(format, variant, seed);
    if (!('missedAt' in outcome)) return { ...outcome, recipe: variant };
    return outcome.reason === 'dead end'
      ? []
      : { tokenCount: Infinity, work: Infinity, largestCount: Infinity, recipe: variant };
  });
}

function mostTokens(variants: readonly Variant[]): number {
  return Math.max(0, ...variants.map(({ tokenCount }) => tokenCount));
}
