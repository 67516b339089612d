import { blocksGame } from '../../games/blocks';
import { cases } from '../../games/blocks/cases';
import type { Row } from '../../games/blocks/rules';
import type { Problem } from '../problem';
import { format } from './format';

export const blocks: Problem<Row> = {
  id: 'blocks',
  name: 'Blocks',
  origin: 'POJ 1390',
  limits: { seconds: 5, megabytes: 64 },
  sample: { input: '2\n9\n1 2 2 2 2 3 3 3 1\n1\n1\n', output: 'Case 1: 29\nCase 2: 1\n' },
  format,
  game: blocksGame,
  cases,
};
