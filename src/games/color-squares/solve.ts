import type { Play } from '../../core/game';
import { EMPTY_BOARD, type Placement, type Position } from './rules';
import { type Outcome, search } from './search';

let fromEmpty: { all: Outcome[]; useful: Outcome[] } | undefined;

/** The fewest steps in all that reach the target, or else a way to the highest score. */
export function bestPlay({ board, steps, weights, target }: Position): Play<Placement> {
  let outcomes: readonly Outcome[];
  if (steps > 0) outcomes = search(board);
  else outcomes = isOrdered(weights) ? searched().useful : searched().all;

  let best = outcomes[0];
  let bestScore = -Infinity;
  for (const outcome of outcomes) {
    const score = weigh(outcome, weights);
    if (score >= target) return { answer: steps + outcome.moves.length, moves: outcome.moves };
    if (score > bestScore) {
      best = outcome;
      bestScore = score;
    }
  }
  return { answer: null, moves: best.moves };
}

/** The outcomes that can matter when the weights are in the judge's order. */
export function usefulOutcomes(): readonly Outcome[] {
  return searched().useful;
}

export function weigh({ counts }: Outcome, weights: readonly number[]): number {
  return counts[0] * weights[0] + counts[1] * weights[1] + counts[2] * weights[2] + counts[3] * weights[3];
}

function searched(): { all: Outcome[]; useful: Outcome[] } {
  if (!fromEmpty) {
    const all = search(EMPTY_BOARD);
    let useful: Outcome[] = [];
    for (const outcome of all) {
      if (useful.some((rival) => beats(rival, outcome))) continue;
      useful = [...useful.filter((rival) => !beats(outcome, rival)), outcome];
    }
    fromEmpty = { all, useful };
  }
  return fromEmpty;
}

function isOrdered(weights: readonly number[]): boolean {
  return 0 <= weights[0] && weights[0] <= weights[1] && weights[1] <= weights[2] && weights[2] <= weights[3];
}

/** No more steps, and for each color at least as many blocks of that color or a dearer one. */
function beats(rival: Outcome, outcome: Outcome): boolean {
  let lead = 0;
  for (let color = 3; color >= 0 && lead >= 0; color--) lead += rival.counts[color] - outcome.counts[color];
  return lead >= 0 && rival.moves.length <= outcome.moves.length;
}
