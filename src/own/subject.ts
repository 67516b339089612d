// A problem of the user's own, as the judge sees it.
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { t } from '@vscode/l10n';
import { type Exam, type Test, testOf } from '../core/exam';
import { type Limits, withChosen } from '../core/limits';
import { wordsOf } from '../core/output-text';
import { Trouble } from '../core/trouble';
import { assertFeasible } from '../format/generate/inputs';
import { tryInput } from '../format/read';
import { type Format, FormatError } from '../format/syntax';
import type { Tree } from '../format/tree';
import type { Subject } from '../judge/check';
import { type ReadSource, readText } from '../runner/sources';
import type { Workshop } from '../runner/workshop';
import { BruteForce } from './brute-force';
import { type FormatKit, NO_KIT, kitOf, outerRepeatOf } from './case-kit';
import { HELPERS, type ProblemFiles, helperOf } from './files';
import { generatedStages } from './generated-stages';
import { Helper } from './helper';
import { describesInput, loadFormat, located } from './load-format';
import { OwnOracle } from './oracle';
import { ownProblemId } from './problem-id';

const DEFAULT_LIMITS: Limits = { seconds: 2, megabytes: 256 };
const MOST_FILE_MEGABYTES = 128;
/** A longer file is not a statement's sample, but a test that the user has kept. */
const LONGEST_SAMPLE = 4096;

/** With `only`, that input is run in place of the stages. */
export function ownSubject(files: ProblemFiles, only?: string): Subject {
  return { id: ownProblemId(files.stem), prepare: (workshop) => prepare(files, workshop, only) };
}

/** For tests that bring their own answers. Of the problem's files, only the limits, the tolerance and the checker count. */
export function answersOnlySubject(files?: ProblemFiles): Subject {
  async function prepareJudging(workshop: Workshop): Promise<Exam<Tree>> {
    const format = files?.format === undefined ? undefined : await loadFormat(files.format, workshop.readSource);
    const checkerPath = files && helperOf(files, 'checker');
    const checker = checkerPath === undefined ? undefined : await Helper.build(workshop, checkerPath);
    const oracle = new OwnOracle<Tree>(undefined, checker, format?.tolerance);
    return {
      limits: withChosen(DEFAULT_LIMITS, format?.limits),
      oracle,
      knowsAnswers: false,
      cases: NO_KIT,
      stages: () => [],
    };
  }
  return { id: files ? ownProblemId(files.stem) : '', prepare: prepareJudging };
}

async function prepare(files: ProblemFiles, workshop: Workshop, only?: string): Promise<Exam<Tree>> {
  const { readSource, signal } = workshop;
  async function build(role: (typeof HELPERS)[number]): Promise<Helper | undefined> {
    const path = helperOf(files, role);
    return path === undefined ? undefined : Helper.build(workshop, path);
  }
  const examine = (loaded: Format): void => (describesInput(loaded) ? assertFeasible(loaded) : undefined);
  const format = files.format === undefined ? undefined : await loadFormat(files.format, readSource, examine);
  const [bruteHelper, checker, generator] = await Promise.all(HELPERS.map(build));
  void bruteHelper?.sanitizedCopy();
  const brute = bruteHelper && new BruteForce(bruteHelper);
  const oracle = new OwnOracle<Tree>(brute, checker, format?.tolerance);
  const kit = describesInput(format) ? await chooseKit(format, brute, signal) : undefined;

  const inputRemarks: string[] = [];
  async function load(input: string, answer: string | undefined): Promise<Test<Tree>> {
    const [text, expected] = [
      await readInputFile(input, readSource),
      answer && (await readInputFile(answer, readSource)),
    ];
    const reading = kit && tryInput(kit.format, text);
    const test = { name: basename(input), input: text, expected };
    if (reading instanceof FormatError) {
      inputRemarks.push(
        `${located(input, reading)} ${t('This input does not fit the format, but was run all the same.')}`,
      );
      return { ...test, isIllegal: expected === undefined };
    }
    if (reading?.oddBreak)
      inputRemarks.push(
        located(input, new FormatError(t("The line breaks differ from the format's from here on."), reading.oddBreak)),
      );
    return { ...test, cases: reading && kit?.casesOf(reading.tree) };
  }
  const samples = await Promise.all(files.samples.map(({ input, answer }) => load(input, answer)));
  const given =
    only === undefined
      ? undefined
      : (samples[files.samples.findIndex(({ input }) => input === only)] ?? (await load(only, undefined)));
  if (!given && samples.length === 0 && !kit && !generator)
    throw new Trouble(
      t(
        'There is nothing to check with yet. Add a sample as {0}.1.in, with its answer as {0}.1.out.',
        basename(files.stem),
      ),
    );
  for (const sample of samples) await oracle.tryBruteOn(sample, signal);

  const limits = withChosen(DEFAULT_LIMITS, format?.limits);
  return {
    limits,
    oracle,
    knowsAnswers: brute !== undefined,
    cases: kit ?? NO_KIT,
    given,
    stages: (seed) => [
      { id: 'sample', core: samples.filter(({ input }) => input.length <= LONGEST_SAMPLE), toSanitize: 10 },
      { id: 'own', core: samples.filter(({ input }) => input.length > LONGEST_SAMPLE) },
      ...generatedStages({ kit, generator, brute }, seed),
    ],
    remarks: () => [
      ...inputRemarks,
      ...(given ? [] : coverageRemarks(basename(files.stem), { kit, generator, brute })),
    ],
    limitsRemark:
      format?.limits.seconds && format.limits.megabytes
        ? undefined
        : t(
            'Limits of {1} s and {2} MB are assumed. To set both, begin {0}.format with lines such as "time 1 s" and "memory 512 MB".',
            basename(files.stem),
            limits.seconds,
            limits.megabytes,
          ),
  };
}

/** Programs get plain line ends, as on a judge. */
export async function readInputFile(path: string, read: ReadSource): Promise<string> {
  const size = await stat(path).then(
    (stats) => stats.size,
    () => 0,
  );
  if (size > MOST_FILE_MEGABYTES << 20)
    throw new Trouble(t('{0} is over the size limit of {1} MB.', basename(path), MOST_FILE_MEGABYTES));
  const text = (await readText(path, read)).replace(/\r\n?/g, '\n');
  return text === '' || text.endsWith('\n') ? text : `${text}\n`;
}

/** Rounds are tests if the answer to two of them is their two answers. Without a brute force, the count's name must tell. */
async function chooseKit(format: Format, brute: BruteForce | undefined, signal: AbortSignal): Promise<FormatKit> {
  const repeat = outerRepeatOf(format);
  if (!repeat) return kitOf(format);
  const byTests = kitOf(format, repeat);
  const pair: Tree[] = [];
  for (const testCase of byTests.small()) if (pair.push(testCase) === 2) break;
  const files = [[pair[0]], [pair[1]], pair];
  if (pair.length < 2 || !files.every((cases) => byTests.isLegal(cases))) return kitOf(format);

  const answers =
    brute && (await Promise.all(files.map((cases) => brute.answer(testOf(byTests, '', cases).input, signal))));
  // The last word of each line, since a line may begin with the number of its test.
  const endings = answers?.map((answer) =>
    typeof answer === 'string' ? undefined : answer.output.split('\n').flatMap((line) => wordsOf(line).slice(-1)),
  );
  const [first, second, both] = endings ?? [];
  const areTests =
    first && second && both
      ? both.length === first.length + second.length && both[both.length - 1] === second[second.length - 1]
      : repeat.rounds.kind === 'range' || /^(t|tc|tests?|cases?)$/i.test(format.variables[0].name);
  return areTests ? byTests : kitOf(format);
}

/** Says what was not checked, and which file would change that. */
function coverageRemarks(name: string, { kit, generator, brute }: Parameters<typeof generatedStages>[0]): string[] {
  if (!kit && !generator)
    return [t('Only the samples were run. Describe the input in {0}.format, and inputs will be generated.', name)];
  const remarks = [];
  if (!brute)
    remarks.push(
      t(
        'The answers to generated inputs were not checked, only crashes and limits. Add a brute force, such as {0}.brute.py, to check them.',
        name,
      ),
    );
  if (!kit)
    remarks.push(
      t(
        'Without a description of the input in {0}.format, nothing is shrunk and the largest sizes are not tried.',
        name,
      ),
    );
  if (brute?.hasGivenUp)
    remarks.push(t('Some inputs were too much for your brute force. On those, only crashes and limits were checked.'));
  if (brute?.hasCrashedOnLarge) remarks.push(t('{0} crashed on large input.', brute.helper.name));
  if (brute?.hasRefused) remarks.push(t('Your brute force called some inputs illegal, and those were left out.'));
  return remarks;
}
