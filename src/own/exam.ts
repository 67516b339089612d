// A problem of the user's own, as the judge sees it.
import { basename } from 'node:path';
import { t } from '@vscode/l10n';
import type { Limits } from '../core/limits';
import { Trouble } from '../core/trouble';
import { assertFeasible } from '../format/generate/inputs';
import { isLegalInput, tryInput } from '../format/read';
import { FormatError } from '../format/syntax';
import type { Tree } from '../format/tree';
import type { Exam, Stage, Test } from '../judge/exam';
import { printedText } from '../judge/output';
import { POLICIES } from '../judge/plan';
import { type ReadSource, readText } from '../runner/sources';
import type { Workshop } from '../runner/workshop';
import { BruteForce } from './brute-force';
import { type FormatKit, NO_KIT, chooseKit } from './case-kit';
import { Checker } from './checker';
import { type HelperRole, type ProblemFiles, helperOf } from './files';
import { InputGenerator } from './generator';
import { Helper } from './helper';
import { describesInput, loadFormat, located, placingFaults } from './load-format';
import { OwnOracle } from './oracle';
import { generatedStages } from './stages';
import { readTest, sizeOf } from './test-files';

const USUAL_LIMITS: Limits = { seconds: 2, megabytes: 256 };
/** A longer file is not a statement's sample, but a test that the user has kept. */
const LONGEST_SAMPLE = 4096;

export async function ownExam(files: ProblemFiles, workshop: Workshop): Promise<Exam<Tree>> {
  const { readSource, signal } = workshop;
  const name = basename(files.stem);
  const format = files.format === undefined ? undefined : await loadFormat(files.format, readSource);
  async function build(role: HelperRole): Promise<Helper | undefined> {
    const path = helperOf(files, role);
    return path === undefined ? undefined : Helper.build(workshop, path, role === 'brute' ? format?.files : undefined);
  }
  let trouble: Trouble | undefined;
  const putOff = (error: unknown): undefined => {
    if (!(error instanceof Trouble)) throw error;
    trouble ??= error;
  };
  const [bruteHelper, checkerHelper, generatorHelper] = await Promise.all([
    build('brute').catch(putOff),
    build('checker'),
    build('gen').catch(putOff),
  ]);
  const brute = bruteHelper && new BruteForce(bruteHelper);
  // If it crashes here, it will do so again when its turn comes.
  const ask: Parameters<typeof chooseKit>[1] =
    brute && (({ input, cases }, probed) => brute.answer(input, probed.measure(cases), signal).catch(() => 'unknown'));
  const kit = describesInput(format) ? await chooseKit(format, ask) : undefined;
  const generator = generatorHelper && new InputGenerator(generatorHelper, kit, signal);

  const paths: string[] = [];
  // A sample that has only just been added is still blank.
  for (const { input, answer } of files.samples)
    if (answer !== undefined || sizeOf(input) > 0 || (await readText(input, readSource)) !== '') paths.push(input);
  async function* testsAt(wanted: readonly string[]): AsyncGenerator<Test<Tree>> {
    for (const path of wanted) yield await loadTest(path, kit, readSource);
  }
  // A sample that cannot be read is named when its own turn comes.
  const samples = async (): Promise<Test<Tree>[]> =>
    (await Promise.allSettled(paths.map((path) => loadTest(path, kit, readSource)))).flatMap((loaded) =>
      loaded.status === 'fulfilled' && loaded.value.answer ? loaded.value : [],
    );
  const oracle = new OwnOracle({
    brute,
    trouble,
    checker: checkerHelper && new Checker(checkerHelper, samples, signal),
    rules: format ?? {},
    kit: kit ?? NO_KIT,
    samples,
    fitsFormat: (input) => !kit || isLegalInput(kit.format, printedText(input)),
    signal,
  });

  function stages(seed: number): Stage<Tree>[] {
    if (kit) placingFaults(`${files.stem}.format`, () => assertFeasible(kit.format));
    const generated = generatedStages({ name, kit, generator, brute }, seed);
    if (paths.length + generated.length === 0)
      throw (
        trouble ??
        new Trouble(
          t('There is nothing to check with yet. Add a sample as {0}.1.in, with its answer as {0}.1.out.', name),
        )
      );
    const long = paths.filter((path) => sizeOf(path) > LONGEST_SAMPLE);
    async function conclude(): Promise<string[]> {
      void bruteHelper?.sanitizedCopy();
      await oracle.vetBruteForce();
      const advice = t(
        'Only the samples were run. Describe the input in {0}.format, and inputs will be generated.',
        name,
      );
      return generated.length === 0 ? [advice] : [];
    }
    return [
      { ...POLICIES.samples, id: 'sample', core: () => testsAt(paths.filter((path) => !long.includes(path))) },
      { ...POLICIES.files, isListed: true, id: 'own', core: () => testsAt(long), conclude },
      ...generated,
    ];
  }
  return {
    usualLimits: USUAL_LIMITS,
    statedLimits: format?.limits ?? {},
    files: format?.files,
    mayNameFiles: true,
    oracle,
    kit: kit ?? NO_KIT,
    stages,
    stageFor: ({ path }) => ({ ...POLICIES.files, isListed: true, id: 'own', core: () => testsAt([path]) }),
    limitsRemarks: ({ seconds, megabytes }) => assumedLimits(name, seconds === undefined, megabytes === undefined),
  };
}

async function loadTest(path: string, kit: FormatKit | undefined, read: ReadSource): Promise<Test<Tree>> {
  const test = await readTest(path, read);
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
