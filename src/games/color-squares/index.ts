import type { Game } from '../../core/game';
import { type Goal, type Placement, type Position, rules } from './rules';
import { bestPlay } from './solve';
import { teaching } from './teaching';
import { wording } from './wording';

export const colorSquaresGame: Game<Goal, Position, Placement> = {
  id: 'color-squares',
  rules,
  wording,
  teaching,
  answer: (goal) => bestPlay(rules.start(goal)).answer,
  bestPlay,
};
