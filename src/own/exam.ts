// A problem of the user's own, as the judge sees it.
import { t } from '@vscode/l10n';
import { basename, parse } from 'node:path';
import type { Limits } from '../core/limits';
import { Trouble } from '../core/trouble';
import { assertFeasible } from '../format/generate/inputs';
import { lexiconOf } from '../format/mutate/lexicon';
import { isLegalInput, tryInput } from '../format/read';
import { FormatError } from '../format/syntax';
import type { Tree } from '../format/tree';
import type { Exam, Stage, Test } from '../judge/exam';
import { throughFiles } from '../judge/named-files';
import { printedText } from '../judge/output';
import { POLICIES } from '../judge/plan';
import { type ReadSource, readSaved, readText } from '../runner/sources';
import type { Workshop } from '../runner/workshop';
import type { Stock } from './breeder';
import { BruteForce } from './brute-force';
import { type FormatKit, NO_KIT, chooseKit } from './case-kit';
import { Checker } from './checker';
import { type HelperRole, type ProblemFiles, helperOf, needsAnswers } from './files';
import { UserGenerator } from './generator';
import { type Wiring, Helper } from './helper';
import { Interactor } from './interactive/interactor';
import { describesInput, loadFormat, located, placingFaults, unreadIn } from './load-format';
import { OwnOracle } from './oracle';
import { generatedStages } from './stages';
import { readTest, sizeOf, testFilesAt } from './test-files';
import { type TestFiles, findTests } from './test-folder';

const USUAL_LIMITS: Limits = { seconds: 2, megabytes: 256 };
/** A longer file is not a statement's sample, but a test that the user has kept. */
const LONGEST_SAMPLE = 4096;

export interface Extras {
  /** A folder of the judge's tests. */
  readonly tests?: string;
  /** The time limit that the user has set. */
  readonly seconds?: number;
}

export async function ownExam(files: ProblemFiles, workshop: Workshop, extras: Extras = {}): Promise<Exam<Tree>> {
  const { readSource, signal } = workshop;
  const name = basename(files.stem);
  // A folder of tests may have brought a format of another name.
  const formatName = files.format === undefined ? name : parse(files.format).name;
  const format = files.format === undefined ? undefined : await loadFormat(files.format, readSource);
  const unread = files.format === undefined ? [] : unreadIn(await readText(files.format, readSource));
  async function build(role: HelperRole, wiring?: Wiring): Promise<Helper | undefined> {
    const path = helperOf(files, role);
    return path === undefined ? undefined : Helper.build(workshop, path, wiring);
  }
  const interactorHelper = await build('interactor');
  const interactor = interactorHelper && new Interactor(interactorHelper, files.helpers.checker.length > 0);
  const namedFiles = interactor ? undefined : format?.files;
  let trouble: Trouble | undefined;
  const putOff = (error: unknown): undefined => {
    if (!(error instanceof Trouble)) throw error;
    trouble ??= error;
  };
  const [bruteHelper, checkerHelper, generatorHelper] = await Promise.all([
    build('brute', { files: namedFiles, interactor }).catch(putOff),
    build('checker'),
    build('gen').catch(putOff),
  ]);
  const timeLimit = extras.seconds ?? format?.limits.seconds ?? USUAL_LIMITS.seconds;
  const brute = bruteHelper && new BruteForce(bruteHelper, timeLimit);
  // If it crashes here, it will do so again when its turn comes.
  const ask: Parameters<typeof chooseKit>[1] =
    brute && (({ input, cases }, probed) => brute.answer(input, probed.measure(cases), signal).catch(() => 'unknown'));
  const kit = describesInput(format) ? await chooseKit(format, interactor ? undefined : ask) : undefined;
  const generator = generatorHelper && new UserGenerator(generatorHelper, kit, signal, timeLimit);

  const paths: string[] = [];
  // A sample that has only just been added is still blank.
  for (const { input, answer } of files.samples)
    if (answer !== undefined || sizeOf(input) > 0 || (await readText(input, readSource)) !== '') paths.push(input);
  async function* testsAt(wanted: readonly string[]): AsyncGenerator<Test<Tree>> {
    for (const path of wanted) yield await loadTest(testFilesAt(path), kit, readSource);
  }
  const judgeTests = extras.tests === undefined ? [] : findTests(extras.tests);
  // They are read as saved, and not watched, since they may be many and large.
  async function* testsOfJudge(): AsyncGenerator<Test<Tree>> {
    for (const test of judgeTests) yield await loadTest(test, kit, readSaved);
  }
  let loaded: Promise<Test<Tree>[]> | undefined;
  // A sample that cannot be read is named when its own turn comes.
  const allSamples = (): Promise<Test<Tree>[]> =>
    (loaded ??= Promise.all(paths.map((path) => loadTest(testFilesAt(path), kit, readSource).catch(() => []))).then(
      (tests) => tests.flat(),
    ));
  const samples = async (): Promise<Test<Tree>[]> => (await allSamples()).filter(({ answer }) => answer);
  const oracle = new OwnOracle({
    brute,
    trouble,
    checker: checkerHelper && new Checker(checkerHelper, samples, signal),
    isInteractive: interactor !== undefined,
    rules: format ?? {},
    kit: kit ?? NO_KIT,
    samples,
    fitsFormat: (input) => !kit || isLegalInput(kit.format, printedText(input)),
    signal,
  });

  async function stockWith(sources: readonly string[]): Promise<Stock> {
    const tests = (await allSamples()).filter(({ input }) => input.length <= LONGEST_SAMPLE);
    const trusted = bruteHelper?.build.files.map(({ text }) => text) ?? [];
    const texts = tests.map(({ input }) => printedText(input));
    return { cases: tests.flatMap(({ cases }) => cases), lexicon: lexiconOf([...sources, ...trusted], texts) };
  }

  function stages(seed: number, sources: readonly string[] = []): Stage<Tree>[] {
    if (kit) placingFaults(files.format ?? '', () => assertFeasible(kit.format));
    let stock: Promise<Stock> | undefined;
    const generated = generatedStages(
      {
        name,
        kit,
        generator,
        brute,
        needsAnswers: needsAnswers(files),
        stock: () => (stock ??= stockWith(sources)),
      },
      seed,
    );
    if (paths.length + judgeTests.length + generated.length === 0)
      throw (
        trouble ??
        new Trouble(
          interactor
            ? t("There is nothing to check with yet. Add the interactor's hidden input as {0}.1.in.", name)
            : t('There is nothing to check with yet. Add a sample as {0}.1.in, with its answer as {0}.1.out.', name),
        )
      );
    const long = paths.filter((path) => sizeOf(path) > LONGEST_SAMPLE);
    async function conclude(): Promise<string[]> {
      void bruteHelper?.sanitizedCopy();
      await oracle.vetBruteForce();
      const advice = t(
        'Only the samples were run. Describe the input in {0}.format, and inputs will be generated.',
        formatName,
      );
      return generated.length + judgeTests.length === 0 ? [advice] : [];
    }
    return [
      { ...POLICIES.samples, id: 'sample', core: () => testsAt(paths.filter((path) => !long.includes(path))) },
      { ...POLICIES.files, isListed: true, id: 'own', core: () => testsAt(long), conclude },
      ...(judgeTests.length > 0 ? [{ ...POLICIES.judgeTests, id: 'tests' as const, core: testsOfJudge }] : []),
      ...generated,
    ];
  }
  return {
    usualLimits: USUAL_LIMITS,
    statedLimits: format?.limits ?? {},
    files: namedFiles,
    mayNameFiles: !interactor,
    wiring: (run) => interactor?.talkingTo(run) ?? (namedFiles ? throughFiles(run, namedFiles) : run),
    oracle,
    kit: kit ?? NO_KIT,
    stages,
    stageFor: ({ path }) => ({ ...POLICIES.files, isListed: true, id: 'own', core: () => testsAt([path]) }),
    // A sample is legal whatever the format lacks.
    annotate: (report, { failure }) =>
      Promise.resolve(
        'counterexample' in report && report.counterexample && unread.length > 0 && !failure.test.answer
          ? { ...report, counterexample: { ...report.counterexample, unread } }
          : report,
      ),
    limitsRemarks: ({ seconds, megabytes }) =>
      assumedLimits(formatName, seconds === undefined, megabytes === undefined),
  };
}

async function loadTest(files: TestFiles, kit: FormatKit | undefined, read: ReadSource): Promise<Test<Tree>> {
  const [test, path] = [await readTest(files, read), files.input];
  if (!kit) return test;
  const reading = tryInput(kit.format, printedText(test.input));
  if (reading instanceof FormatError)
    return {
      ...test,
      remark: `${located(path, reading)} ${t('This input does not fit the format, but was run all the same.')}`,
    };
  const { tree, oddBreak } = reading;
  const remark =
    oddBreak && located(path, { message: t("The line breaks differ from the format's from here on."), at: oddBreak });
  return { ...test, cases: kit.casesOf(tree), remark };
}

/** The figures are left to the report, which shows them with the language's allowance. */
function assumedLimits(name: string, isTime: boolean, isMemory: boolean): string[] {
  if (isTime && isMemory)
    return [
      t(
        'The limits are assumed. To set them, begin {0}.format with lines such as "time 1 s" and "memory 512 MB".',
        name,
      ),
    ];
  if (isTime)
    return [t('The time limit is assumed. To set it, begin {0}.format with a line such as "time 1 s".', name)];
  return isMemory
    ? [t('The memory limit is assumed. To set it, begin {0}.format with a line such as "memory 512 MB".', name)]
    : [];
}
