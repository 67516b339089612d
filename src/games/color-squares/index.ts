import type { Game } from '../../core/game';
import { type Goal, type Placement, type Position, rules } from './rules';
import { bestPlay } from './solve';
import { wording } from './wording';

export const colorSquaresGame: Game<Goal, Position, Placement> = {
  id: 'color-squares',
  rules,
  wording,
  answer: (goal) => bestPlay(rules.start(goal)).answer,
  bestPlay,
};
