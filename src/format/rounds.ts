// Many formats are a number of tests and then the tests. Such an input can be taken apart, and put together anew.
import { listOf } from '../core/lists';
import { Cursor, type Visitor } from './cursor';
import { type Format, type Repeat, namesIn, sizesOf, statementsIn } from './syntax';
import type { Tree, Value } from './tree';

/** A round is not an input by itself: join it before it is printed, measured or shrunk. */
export interface Rounds {
  split(tree: Tree): Tree[];
  join(rounds: readonly Tree[]): Tree;
}

/** It points into the tree that it came from, so that a million rounds cost little. */
interface Round extends Tree {
  readonly at?: number;
  readonly shapeAt?: number;
}

/** Undefined unless one repeat is all that the format reads, apart from its count. */
export function roundsOf(format: Format): Rounds | undefined {
  const repeat = outerRepeatOf(format);
  if (!repeat) return undefined;
  const hasCount = repeat.size.kind === 'size';
  return {
    split({ values, shape }) {
      const cursor = new Cursor({ values, shape }, {}, hasCount ? 1 : 0);
      return listOf(cursor.takeShape(), (): Round => {
        const round = { values, shape, at: cursor.at, shapeAt: cursor.shapeAt };
        cursor.round(repeat);
        return round;
      });
    },
    join(rounds: readonly Round[]) {
      const values: Value[] = hasCount ? [rounds.length] : [];
      const shape = [rounds.length];
      const copier: Visitor = { value: (_, value) => values.push(value) };
      for (const round of rounds) {
        const cursor = new Cursor(round, copier, round.at, round.shapeAt);
        cursor.round(repeat);
        for (let at = round.shapeAt ?? 0; at < cursor.shapeAt; at++) shape.push(round.shape[at]);
      }
      return { values, shape };
    },
  };
}

function outerRepeatOf({ root, variables }: Format): Repeat | undefined {
  const [first, second, ...others] = root.statements.filter(({ kind }) => kind !== 'require');
  const repeat = second ?? first;
  if (others.length > 0 || repeat?.kind !== 'repeat' || repeat.body.statements.every(({ kind }) => kind === 'either'))
    return undefined;
  const { size } = repeat;
  if (size.kind === 'range') return second ? undefined : repeat;
  const count = size.count.kind === 'name' ? size.count.variable : undefined;
  const isOnlyCount = first.kind === 'line' && first.items.length === 1 && first.items[0] === count?.field;
  const inner = [
    ...variables.flatMap(({ range }) => (range ? [range.low, range.high] : [])),
    ...statementsIn(repeat.body).flatMap(sizesOf),
  ];
  return isOnlyCount && !inner.flatMap(namesIn).some((name) => name === count) ? repeat : undefined;
}
