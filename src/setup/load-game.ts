// A built-in problem, as the judge sees it.
import { basename } from 'node:path';
import { t } from '@vscode/l10n';
import { encode } from '../core/decode';
import type { NamedFile } from '../core/game';
import { chunks, listOf, slice } from '../core/lists';
import { bestPlayOf, listMoves } from '../core/play';
import { type Random, seededRandom } from '../core/random';
import { endedNormally } from '../core/runs';
import type { LoadedProblem } from '../judge/loaded-problem';
import type { Stage } from '../judge/stage';
import type { Test } from '../judge/test';
import type { Investigation } from '../judge/investigate';
import { printedText } from '../judge/output';
import { POLICIES } from '../judge/plan';
import type { Referee } from '../judge/referee';
import type { Report } from '../judge/report';
import type { Trial } from '../judge/trial';
import { compareOutput } from '../problems/compare';
import { hintFor } from '../problems/hint';
import { printOutput } from '../problems/output';
import type { BuiltInProblem } from '../problems/problem';
import { isLegal, read, valuesOf } from '../problems/read';

const RANDOM_FILES = 400;
/** As shares of the largest. They rise and start again, so that a slow program meets many of them. */
const RANDOM_SIZES = [0.05, 0.1, 0.05, 0.15, 0.07, 0.25, 0.05, 0.1, 0.07, 0.5];
const FURTHER_SIZES = [1, 0.06, 1, 0.2];

export function loadGame(problem: BuiltInProblem, userStages: readonly Stage[] = []): LoadedProblem {
  const { game, format } = problem;
  return {
    usualLimits: problem.limits,
    statedLimits: {},
    mayNameFiles: false,
    model: {
      ...problem.cases,
      print: (cases) => format.print(cases),
      isLegal: (cases) => isLegal(problem, cases),
      legality: 'sure',
      // Every answer is known, so there is no size at which comparing ends.
      measure: () => [],
    },
    oracle: {
      answer: ({ cases }) =>
        encode(
          printOutput(
            problem,
            cases.map((testCase) => game.answer(testCase)),
          ),
        ),
      judge: ({ cases }, output, answer = new Uint8Array()) =>
        compareOutput(problem, cases.length, printedText(answer), printedText(output)) ?? 'right',
      canJudgeAny: () => true,
    },
    stages: (seed) => [...userStages, ...stagesOf(problem, seed)],
    stageFor: ({ path, cases = [] }) => ({
      ...POLICIES.files,
      id: 'own',
      core: () => [
        {
          ...gameTest(problem, { name: basename(path), cases }),
          legality: isLegal(problem, cases) ? 'sure' : { kind: 'over-limits' },
        },
      ],
    }),
    limitsRemarks: ({ seconds, megabytes }) =>
      problem.limitsRemark && !(seconds && megabytes) ? [problem.limitsRemark()] : [],
    annotate: (report, seen, referee) => annotated(problem, report, seen, referee),
  };
}

/** The cases must be legal. */
export function gameTest(problem: BuiltInProblem, { name, cases, caveat, isEssential }: NamedFile): Test {
  const growth = problem.cases.growth?.(cases);
  const input = encode(problem.format.print(cases));
  return { name, input, legality: 'sure', cases, isEssential, growth: growth && { ...growth, caveat } };
}

function stagesOf(problem: BuiltInProblem, seed: number): Stage[] {
  const { cases, sample } = problem;
  // The edges are drawn with a fixed seed, so that every check tries the same ones.
  const edges = cases.edges(seededRandom(0));
  function* tests(files: Iterable<NamedFile>): Generator<Test> {
    for (const file of files) yield gameTest(problem, file);
  }
  function* small(): Generator<Test> {
    for (const chunk of chunks(cases.small(), cases.perFile.most))
      yield { ...gameTest(problem, { name: t('Small cases'), cases: chunk }), growth: undefined };
  }
  return [
    {
      ...POLICIES.samples,
      id: 'sample',
      core: () => tests([{ name: t('Sample'), cases: valuesOf(read(problem, sample.input)) }]),
    },
    // Their files hold many cases, so few are enough for the sanitized copy.
    {
      ...POLICIES.small,
      id: 'small',
      toSanitize: 3,
      core: () => slice(small(), 0, cases.coreSmallFiles),
      more: () => slice(small(), cases.coreSmallFiles),
    },
    {
      ...POLICIES.random,
      id: 'random',
      toSanitize: 1,
      core: () => [],
      more: () => slice(tests(randomFiles(problem, seededRandom(seed), RANDOM_SIZES)), 0, RANDOM_FILES),
    },
    {
      ...POLICIES.largest,
      id: 'extremes',
      shapes: edges.map(({ name }) => name),
      core: () => tests(edges),
      more: () => tests(cases.extremes(seededRandom(seed))),
    },
    {
      ...POLICIES.further,
      id: 'further',
      overLimit: 'measure',
      core: () => [],
      *more() {
        for (const corner of cases.corners?.() ?? []) yield gameTest(problem, { name: t('Extremes'), cases: [corner] });
        yield* tests(randomFiles(problem, seededRandom(~seed), FURTHER_SIZES));
      },
    },
  ];
}

/** Without end. The largest size comes exactly, since arrays end there, and in fewer cases. */
function* randomFiles({ cases }: BuiltInProblem, random: Random, shares: readonly number[]): Generator<NamedFile> {
  for (let index = 0; ; index++) {
    const share = shares[index % shares.length];
    const largest = Math.ceil(cases.scale.max * share);
    const [least, count] =
      share < 1 ? [Math.ceil(largest * 0.7), cases.perFile.most] : [largest, Math.ceil(cases.perFile.most / 5)];
    const make = (): unknown => random.pick(cases.shapes).make(random, random.int(least, largest));
    yield { name: t('Random cases up to size {0}', largest), cases: listOf(count, make) };
  }
}

/** Adds the case to replay, the play that proves our answer, and a guess at the wrong idea. */
async function annotated(
  problem: BuiltInProblem,
  report: Report,
  seen: Pick<Investigation, 'trend'> & { failure: Trial },
  referee: Referee,
): Promise<Report> {
  if (!('counterexample' in report) || !report.counterexample) return report;
  const { game } = problem;
  const { test, run, mismatch } = seen.failure;
  const caseIndex = mismatch?.wrongCase ?? (test.cases.length === 1 ? 0 : undefined);
  const shown = caseIndex === undefined ? undefined : test.cases[caseIndex];
  const isProvable = report.verdict === 'wrong-answer' && mismatch?.kind === 'value';
  async function ask(cases: readonly unknown[]): Promise<string | undefined> {
    const probed = await referee.try(gameTest(problem, { name: '', cases }));
    return endedNormally(probed.run) ? printedText(probed.run.stdout) : undefined;
  }
  const question = seen.trend?.kind === 'exponential' ? problem.cases.exponentialHint?.() : undefined;
  return {
    ...report,
    notes: question ? report.notes.with(0, `${report.notes[0]} ${question}`) : report.notes,
    ...(isProvable && { hint: await hintFor(problem, test.cases, printedText(run.stdout), ask) }),
    counterexample: {
      ...report.counterexample,
      replay: caseIndex === undefined ? undefined : { caseIndex, caseKey: JSON.stringify(shown) },
      proof: isProvable ? listMoves(game, shown, bestPlayOf(game, shown).moves) : [],
    },
  };
}
