import { t } from '@vscode/l10n';
import type { Teaching, WrongIdea } from '../../core/game';
import { listOf } from '../../core/lists';
import { EMPTY_BOARD, type Goal } from './rules';
import { type Outcome, type RuleVariant, search } from './search';
import { weigh } from './solve';

const KING_NEIGHBORS: readonly (readonly number[])[] = listOf(9, (square) =>
  listOf(9, (other) => other).filter(
    (other) =>
      other !== square &&
      Math.abs((other % 3) - (square % 3)) <= 1 &&
      Math.abs(Math.floor(other / 3) - Math.floor(square / 3)) <= 1,
  ),
);

export const teaching: Teaching<Goal> = {
  lesson: () => [
    t(
      '**Why greedy fails.** A dear block needs cheap neighbors first, and the best plays often go on to cover those neighbors with dearer blocks. So the step that gains most now need not lead anywhere.',
    ),
    t(
      '**What the state must remember.** The whole board, since what may be placed depends on where each color stands. A square is empty or has one of four colors, so there are at most 5⁹ = 1,953,125 boards: few enough for a breadth-first search.',
    ),
    t(
      '**Why one search serves all weights.** The weights never decide which steps are allowed, and the score depends only on how many blocks of each color there are. So search once, before reading any input, and note the fewest steps for each count of blue, red, green and yellow. For each case, go through those counts, and take the fewest steps among the ones that reach w.',
    ),
  ],
  wrongIdeas: [
    playedAs({ mayReplace: false }, () => t('never replaces a block. May a block be put on a square that is taken?')),
    playedAs({ neighbors: KING_NEIGHBORS }, () =>
      t('counts diagonal squares as neighbors. Which squares does the statement call neighbors?'),
    ),
  ],
  probe(random) {
    const weights = listOf(4, () => random.int(1, 20)).sort((a, b) => a - b);
    return { weights, target: random.int(1, 8 * weights[3]) };
  },
  isSmall: () => true,
};

function playedAs(variant: RuleVariant, behavior: () => string): WrongIdea<Goal> {
  let outcomes: readonly Outcome[] | undefined;
  return {
    behavior,
    answer({ weights, target }) {
      outcomes ??= search(EMPTY_BOARD, variant);
      return outcomes.find((outcome) => weigh(outcome, weights) >= target)?.moves.length ?? null;
    },
  };
}
