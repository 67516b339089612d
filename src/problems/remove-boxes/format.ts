import { t } from '@vscode/l10n';
import { Findings } from '../../core/findings';
import { LEETCODE_MAX_BOXES, LEETCODE_MAX_COLOR, type Row } from '../../games/blocks/rules';
import { format as blocksFormat } from '../blocks/format';
import { answerText } from '../output';
import type { JudgeFormat } from '../problem';

/** Reads whatever Blocks reads, under LeetCode's ranges. */
export const format: JudgeFormat<Row> = {
  ...blocksFormat,
  isJson: true,
  read(tokens, findings) {
    const asBlocks = new Findings();
    const cases = blocksFormat.read(tokens, asBlocks);
    for (const finding of asBlocks.all)
      if (finding.kind !== 'limit') findings.add(finding.kind, finding, finding.message, finding.fix);
    for (const { value: row, ...span } of cases) {
      if (row.length > LEETCODE_MAX_BOXES)
        findings.add('limit', span, t('LeetCode allows at most {0} boxes.', LEETCODE_MAX_BOXES));
      if (row.some((color) => color < 1 || color > LEETCODE_MAX_COLOR))
        findings.add('limit', span, t('LeetCode allows colors from 1 to {0}.', LEETCODE_MAX_COLOR));
    }
    return cases;
  },
  print: (rows) => rows.map((row) => `[${row.join(',')}]\n`).join(''),
  outputLine: answerText,
  describe: () =>
    t(
      'Write the function `removeBoxes`. It takes an array of 1 to {0} colors, each from 1 to {1}, and returns the score.',
      LEETCODE_MAX_BOXES,
      LEETCODE_MAX_COLOR,
    ),
};
