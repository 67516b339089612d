// Where a format holds many tests, each is a case. Otherwise the whole input is one.
import type { CaseKit, ShrinkPass } from '../core/exam';
import { tinyInputs } from '../format/generate/inputs';
import { isLegalInput } from '../format/read';
import { shrinkPassesOf, sizeOf } from '../format/shrink/shrink';
import { type Format, type Repeat, namesIn } from '../format/syntax';
import { type Tree, printTree } from '../format/tree';

const TESTS_PER_FILE = 20;
const SMALL_CASES = 1200;

export interface FormatKit extends CaseKit<Tree> {
  readonly format: Format;
  readonly hasManyTests: boolean;
  casesOf(tree: Tree): Tree[];
}

/** The repeat that could be one of tests: all that the format reads, apart from its count. */
export function outerRepeatOf({ root, variables }: Format): Repeat | undefined {
  const [first, second, ...others] = root.statements.filter(({ kind }) => kind !== 'require');
  const repeat = second ?? first;
  if (others.length > 0 || repeat.kind !== 'repeat' || repeat.body.statements.every(({ kind }) => kind === 'either'))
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

/** With `tests`, each round of that repeat is a case. */
export function kitOf(format: Format, tests?: Repeat): FormatKit {
  const { statements } = format.root;
  const casesOf = (tree: Tree): Tree[] => (tests ? (tree[statements.indexOf(tests)] as Tree[]) : [tree]);
  const treeOf = (cases: readonly Tree[]): Tree =>
    tests
      ? statements.map((statement) =>
          statement === tests ? [...cases] : statement.kind === 'line' ? [cases.length] : undefined,
        )
      : cases[0];
  const print = (cases: readonly Tree[]): string => printTree(format, treeOf(cases));

  const filePasses = shrinkPassesOf(format).map((pass): ShrinkPass<readonly Tree[]> => ({
    *simpler(cases) {
      for (const tree of pass.simpler(treeOf(cases))) if (casesOf(tree).length === cases.length) yield casesOf(tree);
    },
  }));
  const made: Tree[] = [];
  const source = tinyInputs({ format, isOneTest: tests !== undefined }, SMALL_CASES);
  return {
    format,
    hasManyTests: tests !== undefined,
    casesOf,
    print,
    perFile: { most: tests ? TESTS_PER_FILE : 1, timed: Infinity },
    isLegal: (cases) => (tests !== undefined || cases.length === 1) && isLegalInput(format, print(cases)),
    size: (testCase) => sizeOf(format, treeOf([testCase])),
    filePasses,
    shrinkPasses: filePasses.map((pass) => ({
      *simpler(testCase) {
        for (const [simpler] of pass.simpler([testCase])) yield simpler;
      },
    })),
    *small() {
      for (let index = 0; ; index++) {
        while (index >= made.length) {
          const next = source.next();
          if (next.done) return;
          made.push(...casesOf(next.value.tree).slice(0, 1));
        }
        yield made[index];
      }
    },
  };
}

/** Without a format, an input is only its text. */
export const NO_KIT: CaseKit<Tree> = {
  perFile: { most: 1, timed: Infinity },
  shrinkPasses: [],
  print: () => '',
  isLegal: () => true,
  size: () => 0,
  small: () => [],
};
