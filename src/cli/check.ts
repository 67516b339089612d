import { resolve } from 'node:path';
import { styleText } from 'node:util';
import { freshSeed } from '../core/random';
import { Trouble } from '../core/trouble';
import { type CheckRequest, check as runCheck, inconclusive } from '../judge/check';
import type { Report } from '../judge/report';
import { type Paint, reportText } from '../judge/report-text';
import { progressText } from '../judge/wording';
import { directSolver, gameTest, subjectOf } from '../problems/exam';
import { problemOfSolution } from '../problems/recognize';
import { findProblem } from '../problems/registry';
import { readSaved, readText } from '../runner/sources';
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
  // Exiting, where a signal would simply kill us, lets the judge end its programs and remove its build.
  for (const [signal, code] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 }))
    process.on(signal, () => process.exit(code));

  const seed = options.seed ?? freshSeed();
  const report = await requestFor(solution, options, seed).then(runCheck, (error) =>
    inconclusive(error, options.problem ?? '', seed),
  );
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

async function requestFor(solution: string, options: CheckOptions, seed: number): Promise<CheckRequest> {
  const path = absolute(solution);
  const source = await readText(path);
  const given = options.input === undefined ? undefined : await loadInput(options.input, options.problem);
  if (given?.cases.length === 0) throw new Trouble(`${options.input} has no cases.`);
  const problem = problemOfSolution(path, source, given?.problem ?? findProblem(options.problem));
  if (!problem)
    throw new Trouble(`The file name does not say which problem this solves. Choose with ${PROBLEM_CHOICES}.`);
  const own = given && gameTest(problem, { name: options.input ?? '', cases: given.cases });
  return {
    path,
    subject: subjectOf(problem, directSolver(problem)),
    readSource: readSaved,
    toolchains: options.toolchains === undefined ? undefined : await readJson(options.toolchains),
    limits: { seconds: options.timeLimit, megabytes: options.memoryLimit },
    seed,
    budgetSeconds: options.budget,
    given: own,
    shrinks: true,
    signal: new AbortController().signal,
    onProgress: (progress) => showStatus(progressText(progress)),
  };
}

function absolute(path: string): string {
  try {
    return resolve(path);
  } catch {
    throw new Trouble('The current folder has been deleted. Change to another, and check again.');
  }
}

async function readJson(path: string): Promise<unknown> {
  const text = await readText(path);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Trouble(`${path} is not valid JSON: ${(error as Error).message}`);
  }
}
