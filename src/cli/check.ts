import { basename, resolve } from 'node:path';
import { styleText } from 'node:util';
import { freshSeed } from '../core/random';
import { Trouble } from '../core/trouble';
import { type CheckRequest, type Subject, check as runCheck, inconclusive } from '../judge/check';
import type { Report } from '../judge/report';
import { type Paint, reportText } from '../judge/report-text';
import { progressText } from '../judge/wording';
import { onlyFormatBeside, stemOf } from '../own/files';
import { isOwnProblem, ownProblemId } from '../own/problem-id';
import { ownProblemOf, recognizeProblem } from '../own/recognize';
import { ownSubject } from '../own/subject';
import { directSolver, subjectOf } from '../problems/exam';
import { problemOfSolution } from '../problems/recognize';
import { findProblem } from '../problems/registry';
import { readSaved, readText } from '../runner/sources';
import { type Toolchains, toolchainsWith } from '../runner/toolchains';
import { exitOnSignals, filesOfFormat, readToolchains } from './environment';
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
  exitOnSignals();
  const seed = options.seed ?? freshSeed();
  const checked = await requestFor(solution, options, seed).then(runCheck, (error) =>
    inconclusive(error, options.problem ?? '', seed),
  );
  const report = options.problem ? checked : withGuessNamed(checked, solution);
  clearStatus();
  // Before any writing, since the reader may have gone.
  process.exitCode = exitStatusOf(report);
  if (options.json) process.stdout.write(`${JSON.stringify(reportJson(report))}\n`);
  const stream = report.verdict === 'inconclusive' ? process.stderr : options.json ? undefined : process.stdout;
  const paint: Paint = (tone, text) => (stream?.isTTY && stream.hasColors() ? styleText(STYLES[tone], text) : text);
  stream?.write(reportText(report, paint));
}

/** The folder's only format may be that of another solution's problem. */
function withGuessNamed(report: Report, solution: string): Report {
  const { problemId, notes } = report;
  if (!isOwnProblem(problemId) || problemId === ownProblemId(stemOf(solution))) return report;
  return { ...report, notes: [...notes, `The problem was taken to be ${problemId}, the only format in the folder.`] };
}

function exitStatusOf({ verdict }: Report): number {
  return verdict === 'accepted' ? 0 : verdict === 'inconclusive' ? 2 : 1;
}

async function requestFor(solution: string, options: CheckOptions, seed: number): Promise<CheckRequest> {
  const path = absolute(solution);
  const toolchains = await readToolchains(options.toolchains);
  return {
    path,
    subject: await subjectFor(path, options, toolchainsWith(toolchains)),
    readSource: readSaved,
    toolchains,
    limits: { seconds: options.timeLimit, megabytes: options.memoryLimit },
    seed,
    budgetSeconds: options.budget,
    shrinks: true,
    signal: new AbortController().signal,
    onProgress: (progress) => showStatus(progressText(progress)),
  };
}

async function subjectFor(
  path: string,
  { problem: named, input }: CheckOptions,
  toolchains: Toolchains,
): Promise<Subject> {
  const source = await readText(path);
  const id = named ?? recognizeProblem(path, source, toolchains) ?? onlyFormatBeside(path);
  if (id !== undefined && isOwnProblem(id)) {
    const files = named ? await filesOfFormat(named, toolchains) : ownProblemOf(path, id, toolchains);
    return ownSubject(files, input && absolute(input));
  }
  const given = input === undefined ? undefined : await loadInput(input, named);
  if (given?.cases.length === 0) throw new Trouble(`${input} has no cases.`);
  const problem = problemOfSolution(path, source, given?.problem ?? findProblem(id));
  if (problem) return subjectOf(problem, directSolver(problem), given && { name: input ?? '', cases: given.cases });
  const stem = basename(stemOf(path));
  throw new Trouble(
    `Nothing says which problem this solves. Choose with ${PROBLEM_CHOICES}, or put ${stem}.format, or a sample ${stem}.1.in and ${stem}.1.out, beside it.`,
  );
}

function absolute(path: string): string {
  try {
    return resolve(path);
  } catch {
    throw new Trouble('The current folder has been deleted. Change to another, and check again.');
  }
}
