// Many formats are a number of tests and then the tests. Such an input can be taken apart, and put together anew.
import { type Format, type Repeat, namesIn } from './syntax';
import type { Tree } from './tree';

/** A round is not an input by itself: join it before it is printed, measured or shrunk. */
export interface Rounds {
  split(tree: Tree): Tree[];
  join(rounds: readonly Tree[]): Tree;
}

/** Undefined unless one repeat is all that the format reads, apart from its count. */
export function roundsOf(format: Format): Rounds | undefined {
  const { statements } = format.root;
  const repeat = outerRepeatOf(format);
  return (
    repeat && {
      split: (tree) => tree[statements.indexOf(repeat)] as Tree[],
      join: (rounds) =>
        statements.map((statement) =>
          statement === repeat ? [...rounds] : statement.kind === 'line' ? [rounds.length] : undefined,
        ),
    }
  );
}

function outerRepeatOf({ root, variables }: Format): Repeat | undefined {
  const [first, second, ...others] = root.statements.filter(({ kind }) => kind !== 'require');
  const repeat = second ?? first;
  if (others.length > 0 || repeat?.kind !== 'repeat' || repeat.body.statements.every(({ kind }) => kind === 'either'))
    return undefined;
  const { rounds } = repeat;
  if (rounds.kind === 'range') return second ? undefined : repeat;
  const count = rounds.count.kind === 'name' ? rounds.count.variable : undefined;
  const isOnlyCount = first.kind === 'line' && first.items.length === 1 && first.items[0] === count?.field;
  const isUsedInside = variables.some(
    ({ field }) =>
      field &&
      [field.range.low, field.range.high, field.size?.count].some(
        (expr) => expr && namesIn(expr).some((name) => name === count),
      ),
  );
  return isOnlyCount && !isUsedInside ? repeat : undefined;
}
