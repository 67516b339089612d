import { t } from '@vscode/l10n';
import type { Teaching, WrongIdea } from '../../core/game';
import { listOf } from '../../core/lists';
import { type Row, pointsFor } from './rules';
import { MOST_TEXTBOOK_RUNS, type PartnerFilter, Textbook, runsOf } from './textbook';

export const teaching: Teaching<Row> = {
  lesson: () => [
    t(
      '**Why greedy fails.** In `1 1 2 1 1`, taking a longest segment first earns 4 + 4 + 1 = 9. Taking the lone 2 first lets the 1s meet, and earns 1 + 16 = 17. A small move now can pay for itself later.',
    ),
    t(
      '**Why two indexes are not enough.** Call equal neighbors a run, and try a table best(l, r) for runs l to r. In `1 2 1 3 1`, the best play joins all three 1s and earns 1 + 1 + 9 = 11. What `1 2 1` is worth therefore depends on a box outside it, which l and r cannot tell.',
    ),
    t(
      '**What the state must remember.** Only how many boxes wait outside. Let best(l, r, k) be the best score for runs l to r, when k more boxes of the color of run r are attached to it. Either click run r now, for best(l, r−1, 0) + (len[r] + k)². Or pick an earlier run i of that color and clear what lies between, for best(l, i, len[r] + k) + best(i+1, r−1, 0). Try every such i, and store each result.',
    ),
    t('To see this on a row of your own, click its answer and choose **Why**.'),
  ],
  wrongIdeas: [
    ...fromEitherEnd(greedy, () =>
      t('always clicks a longest segment. Can a short click first make a longer segment possible?'),
    ),
    ...fromEitherEnd(
      restricted((partners, k) => (k === 0 ? partners : [])),
      () => t('never joins three separate runs. Does your state remember how many boxes are already attached?'),
    ),
    ...fromEitherEnd(
      restricted((partners) => partners.slice(0, 1)),
      () => t('joins a run only to the nearest one of its color. Can it pay to skip that one?'),
    ),
  ],
  probe: (random) => listOf(random.int(5, 14), () => random.int(1, random.int(2, 3))),
  isSmall: (row) => row.length <= MOST_TEXTBOOK_RUNS,
};

/** A program may work from the left or from the right, and the two can differ. */
function fromEitherEnd(answer: (row: Row) => number, behavior: () => string): WrongIdea<Row>[] {
  return [
    { answer, behavior },
    { answer: (row) => answer(row.toReversed()), behavior },
  ];
}

function restricted(restriction: PartnerFilter): (row: Row) => number {
  return (row) => {
    const textbook = new Textbook(row, restriction);
    return textbook.best(textbook.whole);
  };
}

function greedy(row: Row): number {
  if (row.length === 0) return 0;
  const lengths = runsOf(row).map(({ length }) => length);
  const longest = Math.max(...lengths);
  const start = lengths.slice(0, lengths.indexOf(longest)).reduce((sum, length) => sum + length, 0);
  return pointsFor(longest) + greedy(row.toSpliced(start, longest));
}
