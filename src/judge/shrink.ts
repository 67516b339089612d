import { chunks, withoutStretches } from '../core/lists';
import { printedAnswers, wrongCases } from '../problems/output';
import { isLegal } from '../problems/read';
import { type Cases, LANES, type Referee, type Trial } from './referee';

/** Enough for the most telling small cases, and few enough for a runtime that is slow to start. */
const SMALL_FILES_TO_SEARCH = 140;
const SMALL_PARTNERS = 9;

/** Finds a smaller file with the same verdict. Once the file is legal, it stays legal. */
export async function shrink(
  referee: Referee,
  failing: Trial,
  deadline: number,
  onProgress: (best: Trial) => void,
): Promise<Trial> {
  const { problem } = referee;
  const maker = problem.cases;
  const tried = new Set<string>();
  let best = failing;

  function* worthTrying(files: Iterable<Cases>): Generator<Cases> {
    const mustBeLegal = isLegal(problem, best.cases);
    for (const file of files) {
      if (Date.now() > deadline) return;
      if (!tried.has(JSON.stringify(file)) && (!mustBeLegal || isLegal(problem, file))) yield file;
    }
  }

  async function firstFailing(files: Iterable<Cases>): Promise<Trial | undefined> {
    const lanes = failing.verdict === 'time-limit' ? 1 : LANES;
    const { found } = await referee.findFirst(worthTrying(files), lanes, (trial) => {
      if (trial.verdict !== failing.verdict) tried.add(JSON.stringify(trial.cases));
      return trial.verdict === failing.verdict;
    });
    return found;
  }

  async function improve(candidates: () => Iterable<Cases>): Promise<void> {
    for (let found = await firstFailing(candidates()); found; found = await firstFailing(candidates())) {
      best = found;
      onProgress(best);
    }
  }

  function* simplerFiles(): Generator<Cases> {
    const { cases } = best;
    yield* fewerCases(best);
    for (const [index, testCase] of cases.entries()) {
      for (const simpler of maker.shrink(testCase)) yield cases.with(index, simpler);
    }
  }

  /** Two cases that fail together rarely do so when only one of them changes. */
  function* smallPairs(): Generator<Cases> {
    if (best.cases.length < 2) return;
    const [partners] = chunks(maker.small(), SMALL_PARTNERS);
    const pairs = partners.flatMap((first) => partners.map((second) => [first, second]));
    const sizeOf = (cases: Cases): number => cases.reduce((sum: number, testCase) => sum + maker.size(testCase), 0);
    yield* pairs.filter((pair) => sizeOf(pair) < sizeOf(best.cases)).sort((a, b) => sizeOf(a) - sizeOf(b));
  }

  /** Greedy steps get stuck, so look among the small cases too, many to a run. */
  async function searchSmallCases(): Promise<void> {
    const [small] = chunks(maker.small(), SMALL_FILES_TO_SEARCH * maker.perFile.most);
    const bound = isLegal(problem, best.cases) ? maker.size(best.cases[0]) : Infinity;
    const smaller = small.filter((testCase) => maker.size(testCase) < bound && !referee.hasPassed(testCase));
    const batch = await firstFailing(
      chunks(
        smaller.sort((a, b) => maker.size(a) - maker.size(b)),
        maker.perFile.most,
      ),
    );
    best = (batch && (await firstFailing(batch.cases.map((testCase) => [testCase])))) ?? best;
  }

  await improve(() => fewerCases(best));
  await improve(smallPairs);
  await improve(simplerFiles);
  if (best.cases.length === 1) await searchSmallCases();
  await improve(simplerFiles);
  return best;
}

function* fewerCases({ cases, answers, run }: Trial): Generator<Cases> {
  if (cases.length === 1) return;
  const [firstWrong = -1] = wrongCases(printedAnswers(run.stdout, cases.length), answers);
  if (firstWrong >= 0) yield [cases[firstWrong]];
  if (firstWrong > 0 && cases.length > 2) yield cases.slice(firstWrong - 1, firstWrong + 1);
  yield* withoutStretches(cases);
}
