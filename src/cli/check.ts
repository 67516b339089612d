import { basename, resolve } from 'node:path';
import { styleText } from 'node:util';
import { freshSeed } from '../core/random';
import { Trouble } from '../core/trouble';
import type { Given } from '../judge/exam';
import { type Report, inconclusive } from '../judge/report';
import { type Paint, reportText } from '../judge/report-text';
import { progressText } from '../judge/wording';
import { formatsBeside, stemOf } from '../own/files';
import { isOwnProblem } from '../own/problem-id';
import { answersBeside } from '../own/test-files';
import { recognizable } from '../problems/recognize';
import { problemById, problemOfFileName } from '../problems/registry';
import { readText } from '../runner/sources';
import type { Toolchains } from '../runner/toolchains';
import { type ProblemRef, identify, ownProblemOf, problemOf } from '../subjects/identify';
import { runJob } from '../worker/judge-process';
import { interruption, namedProblem, readToolchains } from './environment';
import { PROBLEM_CHOICES, loadInput } from './input';
import { reportJson } from './report-json';
import { clearStatus, showStatus } from './status-line';

export interface CheckOptions {
  readonly problem?: string;
  readonly input?: string;
  readonly seed?: number;
  readonly json?: boolean;
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly budget: number;
  readonly toolchains?: string;
}

const STYLES = { good: 'green', bad: 'red', doubtful: 'yellow', strong: 'bold', faint: 'dim' } as const;

export async function check(solution: string, options: CheckOptions): Promise<void> {
  const seed = options.seed ?? freshSeed();
  let problemId = options.problem ?? '';
  async function run(): Promise<Report> {
    const path = absolute(solution);
    await readText(path);
    const toolchains = await readToolchains(options.toolchains);
    const { problem, notes } = await problemFor(path, options, toolchains);
    problemId = problem.id;
    const part = options.input === undefined ? undefined : { given: await givenFor(options.input, problem, options) };
    const limits = { seconds: options.timeLimit, megabytes: options.memoryLimit };
    const job = { path, problem, limits, seed, budgetSeconds: options.budget, part };
    const { result } = await runJob('check', job, { toolchains }, interruption(), (progress) =>
      showStatus(progressText(progress)),
    );
    return { ...result.report, notes: [...result.report.notes, ...notes] };
  }
  const report = await run().catch((error: Error) => {
    if (error.name === 'AbortError') throw error;
    return inconclusive(error, { problemId, seed });
  });
  clearStatus();
  // Before any writing, since the reader may have gone.
  process.exitCode = exitStatusOf(report);
  if (options.json) process.stdout.write(`${JSON.stringify(reportJson(report))}\n`);
  const stream = report.verdict === 'inconclusive' ? process.stderr : options.json ? undefined : process.stdout;
  const paint: Paint = (tone, text) => (stream?.isTTY && stream.hasColors() ? styleText(STYLES[tone], text) : text);
  stream?.write(reportText(report, paint));
}

function exitStatusOf({ verdict }: Report): number {
  return verdict === 'accepted' ? 0 : verdict === 'inconclusive' ? 2 : 1;
}

/** With nobody to ask, it falls back on the folder's only format, and says so. */
async function problemFor(
  path: string,
  { problem: named, input }: CheckOptions,
  toolchains: Toolchains,
): Promise<{ problem: ProblemRef; notes: string[] }> {
  if (named && isOwnProblem(named)) return { problem: await namedProblem(named, toolchains), notes: [] };
  const known = await identify(path, named ?? problemOfFileName(input ?? '')?.id, toolchains);
  if (known) return { problem: known, notes: [] };
  const [only, ...others] = formatsBeside(path);
  if (only && others.length === 0)
    return {
      problem: problemOf(path, only, toolchains),
      notes: [`The problem was taken to be ${only}, the only format in the folder.`],
    };
  if (input && answersBeside(input).length > 0) return { problem: ownProblemOf(path, toolchains), notes: [] };
  const stem = basename(stemOf(path));
  throw new Trouble(
    `Nothing says which problem this solves. Choose with ${PROBLEM_CHOICES}, or put ${stem}.format, or a sample ${stem}.1.in and ${stem}.1.out, beside it.`,
  );
}

async function givenFor(input: string, { id, files }: ProblemRef, options: CheckOptions): Promise<Given> {
  if (files) return { path: absolute(input) };
  // A function for LeetCode can be run on any input of its game.
  const reader = options.problem ?? recognizable.find(({ game }) => game === problemById(id).game)?.id;
  const { cases } = await loadInput(input, reader);
  if (cases.length === 0) throw new Trouble(`${input} has no cases.`);
  return { path: input, cases };
}

function absolute(path: string): string {
  try {
    return resolve(path);
  } catch {
    throw new Trouble('The current folder has been deleted. Change to another, and check again.');
  }
}
