// Where a format holds many tests, each is a case. Otherwise the whole input is one.
import pLimit from 'p-limit';
import type { InputModel, ShrinkPass } from '../core/cases';
import type { Legality } from '../core/doubts';
import { madeOnce, slice, spread } from '../core/lists';
import { Seen } from '../core/seen';
import { extentOf } from '../format/extent';
import { smallInputs, tiniestInputs } from '../format/generate/inputs';
import { isLegalInput } from '../format/read';
import { type Rounds, roundsOf } from '../format/rounds';
import { piecesOf } from '../format/shrink/pieces';
import { shrinkPassesOf, sizeOf } from '../format/shrink/shrink';
import type { Format } from '../format/syntax';
import type { Tree } from '../format/tree';
import { printTree } from '../format/print';
import type { KnownAnswer } from '../judge/oracle';
import { LANES } from '../judge/side-by-side';
import { type Test, testOf } from '../judge/test';
import { addsUp } from '../judge/output';

const TESTS_PER_FILE = 20;
const SMALL_CASES = 1200;
const TINIEST_CASES = 8;
/** After so many known inputs in a row, the format has next to no other small ones. The random stages find what is left. */
const MOST_REPEATS = 200;
/** So many cases, from among the first so many, show whether rounds are tests. */
const PROBES = { count: 4, among: 40 };

export interface FormatModel extends InputModel<Tree> {
  readonly format: Format;
  readonly hasManyTests: boolean;
  casesOf(tree: Tree): Tree[];
  treeOf(cases: readonly Tree[]): Tree;
  /** The first few of the small cases. Any brute force must answer them. */
  tiniest(): Tree[];
}

/** Rounds are tests only if the answer to several of them, in both orders, is their single answers in a row. */
export async function chooseModel(
  format: Format,
  legality: Legality,
  ask?: (test: Test<Tree>, model: FormatModel) => Promise<KnownAnswer>,
): Promise<FormatModel> {
  const rounds = roundsOf(format);
  const single = modelOf(format, legality);
  if (!rounds || !ask) return single;
  const model = modelOf(format, legality, rounds);
  const probes = spread([...slice(model.small(), 0, PROBES.among)], PROBES.count);
  const backward = probes.toReversed();
  const file = [[...probes, ...backward], backward, backward.slice(0, 2)].find((cases) => model.isLegal(cases));
  if (probes.length < 2 || !file || !probes.every((probe) => model.isLegal([probe]))) return single;

  const questions = [file, ...probes.map((probe) => [probe])];
  const inLane = pLimit(LANES);
  const [whole, ...alone] = await Promise.all(questions.map((cases) => inLane(ask, testOf(model, '', cases), model)));
  const singles = file.map((probe) => alone[probes.indexOf(probe)]);
  const areTests =
    typeof whole === 'object' && singles.every((single) => typeof single === 'object') && addsUp(singles, whole);
  return areTests ? model : single;
}

/** With `tests`, each of those rounds is a case. */
function modelOf(format: Format, legality: Legality, tests?: Rounds): FormatModel {
  const casesOf = (tree: Tree): Tree[] => tests?.split(tree) ?? [tree];
  const treeOf = (cases: readonly Tree[]): Tree => tests?.join(cases) ?? cases[0];
  const print = (cases: readonly Tree[]): string => printTree(format, treeOf(cases));
  const kind = { format, isOneTest: tests !== undefined };

  const filePasses = shrinkPassesOf(format).map((pass): ShrinkPass<readonly Tree[]> => ({
    *simpler(cases) {
      for (const tree of pass.simpler(treeOf(cases))) {
        const simpler = casesOf(tree);
        if (simpler.length === cases.length) yield simpler;
      }
    },
  }));
  function* distinctCases(...sources: Iterable<{ tree: Tree; text: string }>[]): Generator<Tree> {
    const seen = new Seen();
    let repeats = 0;
    for (const inputs of sources)
      for (const { tree, text } of inputs) {
        repeats = seen.add(text) ? 0 : repeats + 1;
        if (repeats === 0) yield* casesOf(tree).slice(0, 1);
        if (repeats === MOST_REPEATS) return;
      }
  }
  return {
    format,
    legality,
    hasManyTests: tests !== undefined,
    casesOf,
    treeOf,
    print,
    perFile: { most: tests ? TESTS_PER_FILE : 1, timed: Infinity },
    isLegal: (cases) => (tests !== undefined || cases.length === 1) && isLegalInput(format, print(cases)),
    measure: (cases) => extentOf(format, treeOf(cases)),
    size: (testCase) => sizeOf(format, treeOf([testCase])),
    filePasses,
    *pieces(cases, size) {
      for (const piece of piecesOf(format, treeOf(cases), size)) yield piece ? casesOf(piece) : [];
    },
    shrinkPasses: filePasses.map((pass) => ({
      *simpler(testCase) {
        for (const [simpler] of pass.simpler([testCase])) yield simpler;
      },
    })),
    tiniest: () => [...slice(distinctCases(tiniestInputs(kind)), 0, TINIEST_CASES)],
    // The search and the shrinking both go through them.
    small: madeOnce(slice(distinctCases(tiniestInputs(kind), smallInputs(kind)), 0, SMALL_CASES)),
  };
}

/** Packs the cases into as few files as the format allows. */
export function packed(model: FormatModel, name: string, cases: readonly Tree[]): Test<Tree>[] {
  if (cases.length <= 1 || model.isLegal(cases)) return cases.length === 0 ? [] : [testOf(model, name, cases)];
  const half = cases.length >> 1;
  return [...packed(model, name, cases.slice(0, half)), ...packed(model, name, cases.slice(half))];
}

/** Without a format, an input is only its text. */
export const NO_MODEL: InputModel<Tree> = {
  perFile: { most: 1, timed: Infinity },
  shrinkPasses: [],
  print: () => '',
  isLegal: () => true,
  legality: 'sure',
  measure: () => [],
  size: () => 0,
  small: () => [],
};
