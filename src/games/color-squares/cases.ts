import { t } from '@vscode/l10n';
import { clamp } from '../../core/clamp';
import { listOf } from '../../core/lists';
import type { CaseMaker } from '../../core/game';
import { type Random, seededRandom } from '../../core/random';
import { type Goal, JUDGE_MAX_TARGET, JUDGE_MAX_WEIGHT } from './rules';
import type { Outcome } from './search';
import { usefulOutcomes, weigh } from './solve';

type Weights = readonly number[];

const MAX = JUDGE_MAX_WEIGHT;
const LOPSIDED: readonly Weights[] = [
  [1, 1, 1, MAX],
  [1, 1, MAX, MAX],
  [1, MAX, MAX, MAX],
  [MAX - 3, MAX - 2, MAX - 1, MAX],
];

export const cases: CaseMaker<Goal> = {
  // The statement gives no number of cases, so limits are judged on as many as the sample has.
  perFile: { most: 40, timed: 4 },
  scale: { label: () => t('Highest weight'), max: JUDGE_MAX_WEIGHT },
  shapes: [
    { name: () => t('Targets on a boundary'), make: (random, max) => pickGoal(random, max, boundaries) },
    {
      name: () => t('Any target'),
      make: (random, max) =>
        pickGoal(random, max, (weights) => [random.int(0, Math.min(10 * weights[3], JUDGE_MAX_TARGET))]),
    },
    {
      name: () => t('Barely possible or impossible'),
      make: (random, max) => pickGoal(random, max, (weights) => boundaries(weights).slice(-2)),
    },
  ],

  *small() {
    yield* goals([1, 1, 1, 1], [1, 2, 0, 9, 10]);
    yield* decidingGoals();
    for (const weights of orderedWeights(5)) yield* goals(weights, boundaries(weights));
  },

  coreSmallFiles: 2,

  edges: () => [
    { name: t('A target of 0 between other cases'), cases: goals([1, 2, 3, 4], [5, 0, 0, 7]) },
    { name: t('The highest weights'), cases: goals([MAX, MAX, MAX, MAX], [1, 9 * MAX, 9 * MAX + 1, JUDGE_MAX_TARGET]) },
    { name: t('Goals that fill the usual tables'), cases: tableFillers(), isEssential: true },
    { name: t('Impossible targets'), cases: LOPSIDED.map((weights) => ({ weights, target: JUDGE_MAX_TARGET })) },
  ],

  extremes: () =>
    LOPSIDED.map((weights) => ({
      name: t('Every boundary for the weights {0}', weights.join(' ')),
      cases: goals(weights, boundaries(weights)),
    })),

  shrinkPasses: [{ simpler: lighterGoals }],
  size,
};

function goals(weights: Weights, targets: readonly number[]): Goal[] {
  return targets.map((target) => ({ weights, target }));
}

function* lighterGoals(goal: Goal): Generator<Goal> {
  for (const weights of lighter(goal.weights)) {
    // A target near the old one, to scale, is the likeliest to fail in the same way.
    const scaled = (goal.target * weights[3]) / Math.max(1, goal.weights[3]);
    yield* goals(weights, [...boundaries(weights), Math.min(goal.target, JUDGE_MAX_TARGET)])
      .filter((candidate) => candidate.target >= 0 && size(candidate) < size(goal))
      .sort((a, b) => Math.abs(a.target - scaled) - Math.abs(b.target - scaled))
      .slice(0, 6);
  }
}

function size({ weights, target }: Goal): number {
  return weights.reduce((sum, weight) => sum + Math.abs(weight), 0) * 1e4 + Math.abs(target);
}

/** The targets at and just past the best score for each number of steps, in rising order. */
function boundaries(weights: Weights): number[] {
  const bestBySteps: number[] = [];
  let best = 0;
  for (const outcome of usefulOutcomes()) {
    best = Math.max(best, weigh(outcome, weights));
    bestBySteps[outcome.moves.length] = best;
  }
  return [...new Set(bestBySteps.flatMap((score) => [score, score + 1]))];
}

/** For each board that is ever the only best one, the lightest weights found that make it so. */
function decidingWeights(): Map<Outcome, Weights> {
  const outcomes = usefulOutcomes();
  const deciding = new Map<Outcome, Weights>();
  const random = seededRandom(0);
  for (const weights of [...orderedWeights(12), ...listOf(2000, () => randomWeights(random, JUDGE_MAX_WEIGHT))]) {
    const scores = outcomes.map((outcome) => weigh(outcome, weights));
    outcomes.forEach((outcome, index) => {
      const isOutdone = (rival: Outcome, other: number): boolean =>
        other !== index && rival.moves.length <= outcome.moves.length && scores[other] >= scores[index];
      if (!deciding.has(outcome) && !outcomes.some(isOutdone)) deciding.set(outcome, weights);
    });
  }
  return deciding;
}

export function decidingGoals(): Goal[] {
  return [...decidingWeights()].flatMap(([outcome, weights]) =>
    [0, 1].map((past) => ({ weights, target: weigh(outcome, weights) + past })),
  );
}

/** The usual tables are indexed by the count of each color, and by the steps. These need each index at its highest. */
function tableFillers(): Goal[] {
  const deciding = [...decidingWeights()];
  const indexesOf = ({ counts, moves }: Outcome): number[] => [...counts, moves.length];
  const highest = listOf(5, (index) => deciding.toSorted(([a], [b]) => indexesOf(b)[index] - indexesOf(a)[index])[0]);
  return [...new Set(highest)].map(([outcome, weights]) => ({ weights, target: weigh(outcome, weights) }));
}

function* orderedWeights(max: number): Generator<Weights> {
  for (let yellow = 1; yellow <= max; yellow++) {
    for (let green = 1; green <= yellow; green++) {
      for (let red = 1; red <= green; red++) {
        for (let blue = 1; blue <= red; blue++) yield [blue, red, green, yellow];
      }
    }
  }
}

function randomWeights(random: Random, max: number): Weights {
  return inOrder(listOf(4, () => random.int(1, max)));
}

function pickGoal(random: Random, maxWeight: number, targetsFor: (weights: Weights) => number[]): Goal {
  const weights = randomWeights(random, maxWeight);
  return { weights, target: random.pick(targetsFor(weights)) };
}

function lighter(weights: Weights): Weights[] {
  return [
    ...[100, 4, 2].map((divisor) => weights.map((weight) => Math.ceil(weight / divisor))),
    ...weights.map((weight, color) => weights.with(color, Math.ceil(weight / 2))),
    ...weights.map((weight, color) => weights.with(color, weight - 1)),
    weights,
  ].map(inOrder);
}

function inOrder(weights: Weights): Weights {
  return weights.map((weight) => clamp(weight, 1, JUDGE_MAX_WEIGHT)).sort((a, b) => a - b);
}
