import type { Game } from '../../core/game';
import { type Click, type Position, type Row, rules } from './rules';
import { bestPlay, bestScore } from './solve';
import { teaching } from './teaching';
import { wording } from './wording';

export const blocksGame: Game<Row, Position, Click> = {
  id: 'blocks',
  rules,
  wording,
  teaching,
  answer: bestScore,
  bestPlay,
};
