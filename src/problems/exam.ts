// A built-in problem, as the judge sees it.
import { t } from '@vscode/l10n';
import { type CaseKit, type Exam, type Stage, type Test, caseCountOf, testOf } from '../core/exam';
import type { Answer, NamedFile, Play } from '../core/game';
import type { Harness } from '../core/harness';
import { chunks, listOf } from '../core/lists';
import { bestPlayOf, listMoves } from '../core/play';
import { type Random, seededRandom } from '../core/random';
import { compareOutput } from './compare';
import { hintFor } from './hint';
import { printOutput } from './output';
import type { Problem } from './problem';
import { read, valuesOf } from './read';

const RANDOM_FILES = 400;

/** Where the solving is done: here, or on another thread. */
export interface GameSolver {
  answers(cases: readonly unknown[], signal: AbortSignal): Promise<Answer[]>;
  bestPlay(testCase: unknown, signal: AbortSignal): Promise<Play>;
}

export function directSolver({ game }: Problem): GameSolver {
  return {
    answers: (cases) => Promise.resolve(cases.map((testCase) => game.answer(testCase))),
    bestPlay: (testCase) => Promise.resolve(bestPlayOf(game, testCase)),
  };
}

/** With `given`, those cases are run in place of the stages. */
export function subjectOf(
  problem: Problem,
  solver: GameSolver,
  given?: NamedFile,
): { id: string; harness?: Harness; prepare(): Promise<Exam> } {
  const exam = { ...examOf(problem, solver), given: given && gameTest(problem, given) };
  return { id: problem.id, harness: problem.asFunction?.harness, prepare: () => Promise.resolve(exam) };
}

export function examOf(problem: Problem, solver: GameSolver): Exam {
  return {
    knowsAnswers: true,
    limits: problem.limits,
    limitsRemark: problem.limitsRemark?.(),
    cases: kitOf(problem),
    stages: (seed) => stagesOf(problem, seed),
    oracle: {
      expect: async ({ cases = [] }, signal) => ({ output: printOutput(problem, await solver.answers(cases, signal)) }),
      compare: (test, expected, actual) => Promise.resolve(compareOutput(problem, caseCountOf(test), expected, actual)),
      hint: (failing, output, ask) => hintFor(problem, failing, output, ask),
      prove: async (testCase, signal) =>
        listMoves(problem.game, testCase, (await solver.bestPlay(testCase, signal)).moves),
    },
    replayKey: (testCase) => JSON.stringify(testCase),
  };
}

/** Whether the statement allows these cases in one file. */
export function isLegal(problem: Problem, cases: readonly unknown[]): boolean {
  return read(problem, problem.format.print(cases)).findings.length === 0;
}

export function gameTest(problem: Problem, { name, cases, caveat }: NamedFile): Test {
  return { ...testOf(problem.format, name, cases), caveat, growth: problem.cases.growth?.(cases) };
}

function kitOf(problem: Problem): CaseKit<unknown> {
  return {
    ...problem.cases,
    print: (cases) => problem.format.print(cases),
    isLegal: (cases) => isLegal(problem, cases),
  };
}

function stagesOf(problem: Problem, seed: number): Stage[] {
  const { cases, sample } = problem;
  function* tests(files: Iterable<NamedFile>): Generator<Test> {
    for (const file of files) yield gameTest(problem, file);
  }
  const small = tests(smallFiles(problem));
  const random = seededRandom(seed);
  return [
    { id: 'sample', core: [gameTest(problem, { name: t('Sample'), cases: valuesOf(read(problem, sample.input)) })] },
    { id: 'small', core: listOf(cases.coreSmallFiles, () => small.next().value as Test), more: small },
    { id: 'random', core: [], more: tests(randomFiles(problem, seededRandom(seed))) },
    // The core is the same whatever the seed.
    { id: 'extremes', core: [...tests(cases.edges(seededRandom(0)))], more: tests(cases.extremes(random)) },
  ];
}

function* smallFiles({ cases }: Problem): Generator<NamedFile> {
  for (const chunk of chunks(cases.small(), cases.perFile.most)) yield { name: t('Small cases'), cases: chunk };
}

/** Sizes climb to half the maximum and start again, so that a slow program meets many of them. */
function* randomFiles({ cases }: Problem, random: Random): Generator<NamedFile> {
  const fractions = [0.05, 0.1, 0.05, 0.15, 0.07, 0.25, 0.05, 0.1, 0.07, 0.5];
  for (let index = 0; index < RANDOM_FILES; index++) {
    const largest = Math.ceil(cases.scale.max * fractions[index % fractions.length]);
    const make = (): unknown => random.pick(cases.shapes).make(random, random.int(Math.ceil(largest * 0.7), largest));
    yield { name: t('Random cases up to size {0}', largest), cases: listOf(cases.perFile.most, make) };
  }
}
