import { t } from '@vscode/l10n';
import type { Wording } from '../../core/game';
import type { Click, Position } from './rules';

export const wording: Wording<Position, Click> = {
  statement: () =>
    t(
      'You are given a row of colored boxes. Clicking a box takes away its segment: the box, and the unbroken stretch of the same color on both sides of it. A segment of k boxes earns k² points, and the boxes that remain slide together. What is the most that you can earn by clearing the row?',
    ),
  move: ({ score }, { box, color, count, points }) =>
    t('Click box {0} (color {1}): {2}² = {3}, total {4}', box, color, count, points, score + points),
  conclusion: ({ score }) => t('The best score is {0}.', score),
  figures: (position, end) => [
    { label: t('Score'), value: position.score },
    { label: t('Best score'), value: end.score },
  ],
  givens: ({ length }) => [{ label: t('Boxes'), value: length }],
  loss: (amount) => (amount === 1 ? t('lost 1 point') : t('lost {0} points', amount)),
};
