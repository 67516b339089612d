import { t } from '@vscode/l10n';
import { blocksGame } from '../../games/blocks';
import { casesWithin } from '../../games/blocks/cases';
import { JUDGE_MAX_BOXES, JUDGE_MAX_CASES, type Row } from '../../games/blocks/rules';
import type { BuiltInProblem } from '../problem';
import { format } from './format';

export const blocks: BuiltInProblem<Row> = {
  id: 'blocks',
  name: 'Blocks',
  origin: 'POJ 1390',
  fileNames: /\bblocks\b|(^|\b(poj|pku) )1390\b(?! [a-i]\b)|(^|\buva )10559\b|\bacwing 322\b|方[块塊]消除/,
  limits: { seconds: 5, megabytes: 64 },
  sample: { input: '2\n9\n1 2 2 2 2 3 3 3 1\n1\n1\n', output: 'Case 1: 29\nCase 2: 1\n' },
  format,
  game: blocksGame,
  cases: casesWithin({
    maxBoxes: JUDGE_MAX_BOXES,
    maxColor: (n) => n,
    timedCases: JUDGE_MAX_CASES,
    caveat: () => t("The real judges' data seems to lack such large regular rows, so it may still pass there."),
  }),
};
