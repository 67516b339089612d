// A problem of the user's own, as the judge sees it.
import { t } from '@vscode/l10n';
import { basename, parse } from 'node:path';
import type { Limits } from '../core/limits';
import { ignore, orElse } from '../core/log';
import { ExplainedError } from '../core/errors';
import { assertFeasible } from '../format/generate/inputs';
import { lexiconOf } from '../format/mutate/lexicon';
import type { Tree } from '../format/tree';
import type { LoadedProblem } from '../judge/loaded-problem';
import { throughFiles } from '../judge/named-files';
import { printedText } from '../judge/output';
import { POLICIES } from '../judge/plan';
import type { Stage } from '../judge/stage';
import type { Test } from '../judge/test';
import { readSaved } from '../runner/sources';
import type { Build, ProgramBuilder } from '../runner/program-builder';
import type { Stock } from './breeder';
import { BruteForce, questionOn } from './brute-force';
import { NO_MODEL, chooseModel } from './input-model';
import { Checker } from './checker';
import type { ProblemFiles } from './files';
import { UserGenerator } from './generating/generator';
import { givenTest, legalityUnder, readGiven, samplePathsOf, testFrom } from './given-tests';
import { hashTablesOf } from './hash-tables';
import { buildHelpers } from './helpers';
import { describesInput, loadFormat, placingFaults } from './load-format';
import { ManyAnswers } from './many-answers';
import { type Means, stepToAccepted } from './next-step';
import { OwnOracle } from './oracle';
import { generatedStages } from './stages';
import { readTest, sizeOf } from './test-files';
import { findTests } from './test-folder';
import { Validator } from './validator';

const USUAL_LIMITS: Limits = { seconds: 2, megabytes: 256 };
/** A longer file is not a statement's sample, but a test that the user has kept. */
const LONGEST_SAMPLE = 4096;

export interface Extras {
  /** A folder of the judge's tests. */
  readonly tests?: string;
  /** The time limit that the user has set. */
  readonly seconds?: number;
}

export async function loadOwnProblem(
  files: ProblemFiles,
  builder: ProgramBuilder,
  extras: Extras = {},
): Promise<LoadedProblem<Tree>> {
  const { readSource, signal } = builder;
  const name = basename(files.stem);
  // A folder of tests may have brought a format of another name.
  const formatName = files.format === undefined ? name : parse(files.format).name;
  const settings = files.format === undefined ? undefined : await loadFormat(files.format, readSource);
  const format = describesInput(settings) ? settings : undefined;
  const helpers = await buildHelpers(files, builder, settings?.files);
  const { interactor, buildError } = helpers;
  const namedFiles = interactor ? undefined : settings?.files;
  const timeLimit = extras.seconds ?? settings?.limits.seconds ?? USUAL_LIMITS.seconds;
  const brute = helpers.brute && new BruteForce(helpers.brute, timeLimit);

  const paths = await samplePathsOf(files, readSource);
  // A sample that cannot be read is named when its own turn comes.
  const given = (await Promise.all(paths.map((path) => readGiven(path, format, readSource).catch(orElse([]))))).flat();
  // An input without an answer may be a try of the user's, and itself the one that is wrong.
  const official = given.filter(({ test }) => test.answer !== undefined || interactor !== undefined);
  const legality = format ? legalityUnder(format.unread, official) : 'sure';
  // A crash of the brute force is ignored here, since it will crash again in the check, where that is reported.
  const ask: Parameters<typeof chooseModel>[2] =
    brute && ((test, probed) => brute.answer(questionOn(test, probed), 'full', signal).catch(orElse('unknown')));
  const isGeneratorOnly = settings?.inputs === 'from generator';
  const chosen =
    format && !isGeneratorOnly ? await chooseModel(format, legality, interactor ? undefined : ask) : undefined;
  // The validator is asked about every input, so whatever the format lacks, none that counts is illegal.
  const validator = helpers.validator && new Validator(helpers.validator, signal);
  const model = chosen && validator ? { ...chosen, legality: 'sure' as const } : chosen;
  const reader = format && {
    format,
    isSure: legality === 'sure',
    model: model?.legality === 'sure' ? model : undefined,
  };
  const generator = helpers.generator && new UserGenerator(helpers.generator, reader, signal, timeLimit);

  function noted(test: Test<Tree>): Test<Tree> {
    interactor?.noteAnswer(test);
    return test;
  }
  const samples = given.map((sample) => noted(testFrom(sample, model)));
  const answered = samples.filter(({ answer }) => answer);
  const answers = samples.flatMap(({ answer }) => answer ?? []);
  const manyAnswers =
    settings?.answers === 'many' ? new ManyAnswers(name, answers, model?.hasManyTests === true) : undefined;
  const oracle = new OwnOracle({
    brute,
    validator,
    buildError,
    checker: helpers.checker && new Checker(helpers.checker, answered, signal),
    manyAnswers,
    isInteractive: interactor !== undefined,
    rules: settings ?? {},
    model: model ?? NO_MODEL,
    layout: { format, areRoundsTests: brute && model?.hasManyTests },
    samples: answered,
    signal,
  });

  async function* testsAt(wanted: readonly string[]): AsyncGenerator<Test<Tree>> {
    for (const path of wanted)
      yield noted(
        testFrom(given.find((sample) => sample.path === path) ?? (await readGiven(path, format, readSource)), model),
      );
  }
  const judgeTests = extras.tests === undefined ? [] : findTests(extras.tests);
  // They are read as saved, and not watched, since they may be many and large.
  async function* testsOfJudge(): AsyncGenerator<Test<Tree>> {
    for (const test of judgeTests)
      yield noted(testFrom(givenTest(test.input, await readTest(test, readSaved), format), model, true));
  }

  function stockWith(sources: readonly string[]): Stock {
    const tests = samples.filter(({ input }) => input.length <= LONGEST_SAMPLE);
    const trusted = helpers.brute?.build.files.map(({ text }) => text) ?? [];
    const texts = tests.map(({ input }) => printedText(input));
    return { cases: tests.flatMap(({ cases }) => cases), lexicon: lexiconOf([...sources, ...trusted], texts) };
  }

  /** This goes on beside the solution's samples. The first generated input waits for the vetting, and the first output that differs for the copy. */
  function prepareHelpers(): void {
    oracle.vetHelpers().catch(ignore);
    void helpers.brute?.sanitizedCopy();
  }

  function stages(seed: number, solution?: Build): Stage<Tree>[] {
    const sources = solution?.files.map(({ text }) => text) ?? [];
    const hashTables = solution ? hashTablesOf(solution, builder) : [];
    if (solution) prepareHelpers();
    if (model) placingFaults(files.format ?? '', () => assertFeasible(model.format));
    let stock: Stock | undefined;
    const generated = generatedStages(
      { model, generator, brute, validator, hashTables, stock: () => (stock ??= stockWith(sources)) },
      seed,
    );
    if (paths.length + judgeTests.length + generated.length === 0)
      throw buildError ?? nothingToCheck(name, interactor !== undefined);
    const long = paths.filter((path) => sizeOf(path) > LONGEST_SAMPLE);
    async function conclude(): Promise<string[]> {
      await oracle.vetHelpers();
      return [];
    }
    return [
      { ...POLICIES.samples, id: 'sample', core: () => testsAt(paths.filter((path) => !long.includes(path))) },
      { ...POLICIES.files, isListed: true, id: 'own', core: () => testsAt(long), conclude },
      ...(judgeTests.length > 0 ? [{ ...POLICIES.judgeTests, id: 'tests' as const, core: testsOfJudge }] : []),
      ...generated,
    ];
  }

  const [hasBruteForce, hasGenerator] = [brute !== undefined, generator !== undefined];
  const means: Means = {
    name,
    formatName,
    // A format that does not read a sample leaves out some legal inputs, which no validator can make up for.
    legality: !model ? 'sure' : validator ? legalityUnder([], official) : legality,
    isGeneratorOnly,
    checkerStep: helpers.checker || interactor ? undefined : manyAnswers?.doubt.nextStep,
    hasBruteForce,
    hasGenerator,
    canGenerate: hasGenerator || model !== undefined,
  };
  return {
    usualLimits: USUAL_LIMITS,
    statedLimits: settings?.limits ?? {},
    namedFiles,
    mayNameFiles: !interactor,
    wiring: (program) => interactor?.talkingTo(program) ?? (namedFiles ? throughFiles(program, namedFiles) : program),
    oracle,
    model: model ?? NO_MODEL,
    stages,
    stageFor: ({ path }) => ({ ...POLICIES.files, isListed: true, id: 'own', core: () => testsAt([path]) }),
    stepToAccepted: (tally) => stepToAccepted(tally, means),
    limitsRemarks: (fixed, limits) => assumedLimits(formatName, fixed, limits),
  };
}

function nothingToCheck(name: string, isInteractive: boolean): ExplainedError {
  return new ExplainedError(
    isInteractive
      ? t("There is nothing to check with yet. Add the interactor's hidden input as {0}.1.in.", name)
      : t('There is nothing to check with yet. Add a sample as {0}.1.in, with its answer as {0}.1.out.', name),
  );
}

function assumedLimits(name: string, fixed: Partial<Limits>, { seconds, megabytes }: Limits): string[] {
  if (fixed.seconds === undefined && fixed.megabytes === undefined)
    return [
      t(
        'The limits are assumed: {1} s and {2} MB. To set them, begin {0}.format with lines such as "time 1 s" and "memory 512 MB".',
        name,
        seconds,
        megabytes,
      ),
    ];
  if (fixed.seconds === undefined)
    return [
      t('The time limit is assumed: {1} s. To set it, begin {0}.format with a line such as "time 1 s".', name, seconds),
    ];
  return fixed.megabytes === undefined
    ? [
        t(
          'The memory limit is assumed: {1} MB. To set it, begin {0}.format with a line such as "memory 512 MB".',
          name,
          megabytes,
        ),
      ]
    : [];
}
