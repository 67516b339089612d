import { t } from '@vscode/l10n';
import type { Wording } from '../../core/game';
import { colorName } from './colors';
import { type Placement, type Position, rules, scoreOf, squareOf } from './rules';

export const wording: Wording<Position, Placement> = {
  statement: () =>
    [
      t(
        'You fill an empty 3×3 board, one block a step. A new block may cover an old one, which then no longer counts. Each color has a weight, and your score is the total weight on the board. How few steps bring the score to w or more?',
      ),
      t(
        'Blue fits anywhere. Red must touch blue along an edge; green must touch blue and red; yellow must touch blue, red and green. This is checked only as the block goes down.',
      ),
    ].join('\n\n'),
  move(before, placement) {
    const { row, column, color } = placement;
    const replaced = before.board[squareOf(placement)];
    const score = scoreOf(rules.apply(before, placement));
    return replaced
      ? t('Row {0}, column {1}: {2} replaces {3}, score {4}', row, column, colorName(color), colorName(replaced), score)
      : t('Row {0}, column {1}: place {2}, score {3}', row, column, colorName(color), score);
  },
  conclusion(end) {
    if (rules.result(end) === null) {
      return t('The target of {0} is out of reach. The best reachable score is {1}.', end.target, scoreOf(end));
    }
    if (end.steps === 0) return t('No step is needed: the empty board meets the target of {0}.', end.target);
    return end.steps === 1
      ? t('The target of {0} takes 1 step.', end.target)
      : t('The target of {0} takes {1} steps.', end.target, end.steps);
  },
  figures: (position, end) => [
    { label: t('Score'), value: scoreOf(position) },
    { label: t('Target'), value: position.target },
    { label: t('Steps'), value: position.steps },
    rules.result(end) === null
      ? { label: t('Best score'), value: scoreOf(end) }
      : { label: t('Fewest steps'), value: end.steps },
  ],
  givens: ({ target }) => [{ label: t('Target'), value: target }],
  loss: (amount) => (amount === 1 ? t('cost 1 extra step') : t('cost {0} extra steps', amount)),
};
