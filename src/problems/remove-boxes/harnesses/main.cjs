// Follows the solution, and works as CommonJS and as a module alike.
/* global removeBoxes, Solution */
import('node:fs').then((fs_) => {
  for (const line_ of fs_.readFileSync(0, 'utf8').trim().split('\n')) {
    const boxes_ = JSON.parse(line_);
    const score_ = typeof removeBoxes === 'function' ? removeBoxes(boxes_) : new Solution().removeBoxes(boxes_);
    fs_.writeSync(1, `${score_}\n`);
  }
});
