import { t } from '@vscode/l10n';
import { withoutComments } from '../../core/code';
import { blocksGame } from '../../games/blocks';
import { casesWithin } from '../../games/blocks/cases';
import { LEETCODE_MAX_BOXES, LEETCODE_MAX_COLOR, type Row } from '../../games/blocks/rules';
import type { BuiltInProblem } from '../problem';
import { format } from './format';
import { harness } from './harness';

const DEFINITION =
  /\b(?:int|def|func|fn|function|var|let|const)\s+(?:\w+::)?remove_?[Bb]oxes\b|\bremoveBoxes\s*(?:=|\(\s*\w+\s*\)\s*\{)/;
const READS_INPUT =
  /\b(?:scanf|getchar|fgets|cin\s*>>|getline\s*\(\s*(?:std::)?cin|(?:raw_)?input\s*\(|[sS]tdin\b|System\.in\b|fmt\.F?[sS]can|(?:open|readFileSync)\s*\(\s*0)/;
/** The main that LeetCode's playground writes reads arrays, not judge input. */
const PLAYGROUND = /\bstringToInteger(?:Vector|Array|List)\b/;

export const removeBoxes: BuiltInProblem<Row> = {
  id: 'remove-boxes',
  name: 'Remove Boxes',
  origin: 'LeetCode 546',
  fileNames: /\bremove ?boxes\b|\b(lc|leetcode) 0?546\b|移除盒子/,
  game: blocksGame,
  // The plainest memoized solution passes under these in each language.
  limits: { seconds: 3, megabytes: 512 },
  sample: { input: '[1,3,2,2,2,3,4,3,1]\n[1,1,1]\n[1]\n', output: '23\n9\n1\n' },
  format,
  cases: casesWithin({ maxBoxes: LEETCODE_MAX_BOXES, maxColor: () => LEETCODE_MAX_COLOR, timedCases: 1 }),
  asFunction: {
    harness,
    isDefinedIn(source) {
      const code = withoutComments(source).replace(/^\s*#(?!\s*(?:define|include)).*/gm, '');
      return DEFINITION.test(code) && (!READS_INPUT.test(code) || PLAYGROUND.test(code));
    },
  },
  limitsRemark: () =>
    t('LeetCode publishes no time or memory limit. These limits are our own, and count for one call.'),
};
