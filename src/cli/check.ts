import { basename, dirname, relative, resolve } from 'node:path';
import { styleText } from 'node:util';
import { ignore, logError, orElse } from '../core/log';
import { freshSeed } from '../core/random';
import { ExplainedError } from '../core/errors';
import { check as checkSolution } from '../judge/check';
import type { Given } from '../judge/loaded-problem';
import type { Part } from '../judge/plan';
import { type Report, counterexampleOf, hangsOnLegality, inconclusive } from '../judge/report';
import { type Paint, isInputCut, reportText } from '../judge/report-text';
import { progressText } from '../judge/wording';
import { answersBeside, formatsIn, stemOf } from '../own/files';
import { isOwnProblem } from '../own/problem-id';
import { recognizable } from '../problems/recognize';
import { problemById, problemOfFileName } from '../problems/registry';
import { saveInput } from '../runner/cache-folder';
import { readSaved, readText } from '../runner/sources';
import type { Toolchains } from '../runner/toolchains';
import { type ProblemRef, identify, ownProblemOf, problemOf } from '../setup/identify';
import { KeptInputs } from '../setup/kept-inputs';
import { loaderOf } from '../setup/loader';
import { namedProblem, buildOptions } from './environment';
import { PROBLEM_CHOICES, loadInput } from './input';
import { reportJson } from './report-json';
import { clearStatus, showStatus } from './status-line';

export interface CheckFlags {
  readonly problem?: string;
  readonly input?: string;
  readonly samples?: boolean;
  readonly tests?: string;
  readonly keep?: boolean;
  readonly seed?: number;
  readonly json?: boolean;
  readonly verbose?: boolean;
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly budget: number;
  readonly toolchains?: string;
}

const HOW_TO_REPORT = 'To report it, check again with --verbose, and attach what that prints.';
const STYLES = { good: 'green', bad: 'red', doubtful: 'yellow', strong: 'bold', faint: 'dim' } as const;

export async function check(solution: string, options: CheckFlags): Promise<void> {
  const seed = options.seed ?? freshSeed();
  let problemId = options.problem ?? '';
  async function run(): Promise<Report> {
    const path = absolute(solution);
    await readText(path);
    const building = await buildOptions(options.toolchains);
    const { problem, notes } = await problemFor(path, options, building.toolchains);
    problemId = problem.id;
    const given = options.input === undefined ? undefined : await givenFor(options.input, problem, options);
    const part: Part | undefined = options.samples ? 'samples' : given && { given };
    const limits = { seconds: options.timeLimit, megabytes: options.memoryLimit };
    const tests = options.tests && resolve(options.tests);
    const report = await checkSolution(
      loaderOf(options.samples ? forSamples(problem) : problem, path, tests),
      { path, limits, seed, budgetSeconds: options.budget, part },
      { ...building, onProgress: (progress) => showStatus(progressText(progress)) },
    );
    const remarks = await keepRemarks(report, new KeptInputs(path, problem, readSaved), options);
    return { ...report, notes: [...report.notes, ...notes], remarks: [...remarks, ...report.remarks] };
  }
  const report = await run().catch((error: Error) => {
    if (error.name === 'AbortError') throw error;
    logError(error);
    return inconclusive(error, { problemId, seed });
  });
  clearStatus();
  // Before any writing, since the reader may have gone.
  process.exitCode = exitStatusOf(report);
  if (options.json) process.stdout.write(`${JSON.stringify(reportJson(report))}\n`);
  const isError = report.verdict === 'inconclusive' && !hangsOnLegality(report);
  const stream = isError ? process.stderr : options.json ? undefined : process.stdout;
  const paint: Paint = (tone, text) => (stream?.isTTY && stream.hasColors() ? styleText(STYLES[tone], text) : text);
  stream?.write(reportText(report, { paint, listsSamples: options.samples, isVerbose: options.verbose }));
}

/** Nothing is generated or shrunk, so the brute force is only of use where an answer is missing. */
function forSamples({ id, files }: ProblemRef): ProblemRef {
  const brute = files?.samples.some(({ answer }) => answer === undefined) ? files.helpers.brute : [];
  return { id, files: files && { ...files, helpers: { ...files.helpers, brute, gen: [], validator: [] } } };
}

async function keepRemarks(report: Report, kept: KeptInputs, { keep, json }: CheckFlags): Promise<string[]> {
  const failure = counterexampleOf(report);
  if (!failure) return report.verdict === 'inconclusive' && report.isUnexpected ? [HOW_TO_REPORT] : [];
  const consequence = failure.unread ? ' Later checks take it as legal, so delete it if it is not.' : '';
  const named = (path: string): string[] => [`The input is kept as ${relative('.', path)}.${consequence}`];
  if (keep)
    return kept
      .keep(failure.input, failure.expected)
      .then(named, orElse(['The input could not be saved beside the solution.']));
  const ifLegal = `If it is legal, check again with --seed ${report.seed} --keep, which makes it a sample. If not, add the rule that it breaks to the format, and delete each UNREAD line once it is dealt with. For a rule that no format can state, see "blocks-judge add".`;
  const whole = json || !isInputCut(failure) ? [] : [await whereToFind(failure.input, kept)];
  return hangsOnLegality(report) ? [...whole, ifLegal] : whole;
}

/** An input that is too long to print is saved in the cache, since one beside the solution would be run by later checks. */
async function whereToFind(input: string, kept: KeptInputs): Promise<string> {
  const known = await kept.find(input);
  if (known) return `The input is kept as ${relative('.', known)}.`;
  const saved = saveInput(input);
  return saved
    ? `The whole input is saved as ${saved}`
    : 'To get the whole input, check again with the same --seed, and add --keep or --json.';
}

function exitStatusOf({ verdict }: Report): number {
  return verdict === 'accepted' ? 0 : verdict === 'inconclusive' ? 2 : 1;
}

/** With nobody to ask, it falls back on the folder's only format, and says so. */
async function problemFor(
  path: string,
  { problem: named, input, tests }: CheckFlags,
  toolchains: Toolchains,
): Promise<{ problem: ProblemRef; notes: string[] }> {
  if (named && isOwnProblem(named)) return { problem: await namedProblem(named, toolchains), notes: [] };
  const known = await identify(path, named ?? problemOfFileName(input ?? '')?.id, toolchains);
  if (known) return { problem: known, notes: [] };
  const [only, ...others] = formatsIn(dirname(path));
  if (only && others.length === 0)
    return {
      problem: problemOf(path, only, toolchains),
      notes: [`The problem was taken to be ${only}, the only format in the folder.`],
    };
  if (tests ?? (input && answersBeside(input).length > 0))
    return { problem: ownProblemOf(path, toolchains), notes: [] };
  const stem = basename(stemOf(path));
  throw new ExplainedError(
    `Nothing says which problem this solves. Choose with ${PROBLEM_CHOICES}, or put ${stem}.format, or a sample ${stem}.1.in and ${stem}.1.out, beside it.`,
  );
}

async function givenFor(input: string, { id, files }: ProblemRef, options: CheckFlags): Promise<Given> {
  if (files) return { path: absolute(input) };
  // A function for LeetCode can be run on any input of its game.
  const reader = options.problem ?? recognizable.find(({ game }) => game === problemById(id).game)?.id;
  const { cases } = await loadInput(input, reader);
  if (cases.length === 0) throw new ExplainedError(`${input} has no cases.`);
  return { path: input, cases };
}

function absolute(path: string): string {
  try {
    return resolve(path);
  } catch (error) {
    ignore(error);
    throw new ExplainedError('The current folder has been deleted. Change to another, and check again.');
  }
}
