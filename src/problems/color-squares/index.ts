import { colorSquaresGame } from '../../games/color-squares';
import { cases } from '../../games/color-squares/cases';
import type { Goal } from '../../games/color-squares/rules';
import type { BuiltInProblem } from '../problem';
import { format } from './format';

export const colorSquares: BuiltInProblem<Goal> = {
  id: 'color-squares',
  name: 'Color Squares',
  origin: 'HDU 2977',
  fileNames: /\bcolou?r ?squares\b|(^|\bhd(u|oj) )2977\b(?! [a-i]\b)|\b(uvalive|la) 4025\b/,
  limits: { seconds: 1, megabytes: 32 },
  sample: {
    input: '1 1 1 1 3\n1 2 4 8 21\n1 1 1 100 500\n7 20 53 94 395\n0\n',
    output: 'Case 1: 3\nCase 2: 7\nCase 3: Impossible\nCase 4: 11\n',
  },
  format,
  game: colorSquaresGame,
  cases,
};
