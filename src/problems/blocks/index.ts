import type { Problem } from '../../core/problem';
import { cases } from './cases';
import { format } from './format';
import { type Click, type Position, type Row, rules } from './rules';
import { solve } from './solve';
import { wording } from './wording';

export const blocks: Problem<Row, Position, Click> = {
  id: 'blocks',
  name: 'Blocks',
  origin: 'POJ 1390',
  limits: { seconds: 5, megabytes: 64 },
  sample: { input: '2\n9\n1 2 2 2 2 3 3 3 1\n1\n1\n', output: 'Case 1: 29\nCase 2: 1\n' },
  format,
  rules,
  wording,
  cases,
  solve,
};
