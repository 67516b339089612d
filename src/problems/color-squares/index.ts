import type { Problem } from '../../core/problem';
import { cases } from './cases';
import { format } from './format';
import { type Goal, type Placement, type Position, rules } from './rules';
import { solve } from './solve';
import { wording } from './wording';

export const colorSquares: Problem<Goal, Position, Placement> = {
  id: 'color-squares',
  name: 'Color Squares',
  origin: 'HDU 2977',
  limits: { seconds: 1, megabytes: 32 },
  sample: {
    input: '1 1 1 1 3\n1 2 4 8 21\n1 1 1 100 500\n7 20 53 94 395\n0\n',
    output: 'Case 1: 3\nCase 2: 7\nCase 3: Impossible\nCase 4: 11\n',
  },
  format,
  rules,
  wording,
  cases,
  solve,
};
