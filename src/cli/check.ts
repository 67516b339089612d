import { readFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { decode } from '../core/decode';
import type { Problem } from '../problems/problem';
import { freshSeed } from '../core/random';
import { type Report, check as runCheck } from '../judge/check';
import { hasRun, progressText, reportText } from '../judge/report-text';
import { allStages, userStage } from '../judge/stages';
import { toolchainsWith } from '../judge/toolchains';
import { problemById, problems } from '../problems/registry';
import { PROBLEM_CHOICES, loadInput } from './input';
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

export async function check(solution: string, options: CheckOptions): Promise<void> {
  // Exiting, where a signal would simply kill us, lets the judge end its programs and remove its build.
  for (const [signal, code] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 }))
    process.on(signal, () => process.exit(code));

  const given =
    options.input === undefined
      ? undefined
      : { name: options.input, ...(await loadInput(options.input, options.problem)) };
  if (given?.cases.length === 0) throw new Error(`${given.name} has no cases.`);
  const problem = given?.problem ?? (options.problem ? problemById(options.problem) : problemNamedBy(solution));
  const seed = options.seed ?? freshSeed();
  const report = await runCheck({
    problem,
    path: resolve(solution),
    readSource: readText,
    toolchains: toolchainsWith(options.toolchains ? JSON.parse(await readText(options.toolchains)) : {}),
    limits: { seconds: options.timeLimit, megabytes: options.memoryLimit },
    stages: given ? [userStage('own', [given])] : allStages(problem, seed),
    budgetSeconds: options.budget,
    findAnswers: (cases) => cases.map((testCase) => problem.game.answer(testCase)),
    signal: new AbortController().signal,
    onEvent: (event) => showStatus(progressText(event)),
  });
  clearStatus();

  const text = reportText(report, given ? undefined : seed);
  if (report.counterexample?.isLegal === false) throw new Error(text.trimEnd());
  process.stdout.write(options.json ? `${JSON.stringify({ problem: problem.id, seed, ...toJson(report) })}\n` : text);
  process.exitCode = report.verdict === 'accepted' ? 0 : 1;
}

async function readText(path: string): Promise<string> {
  return decode(await readFile(path));
}

function problemNamedBy(solution: string): Problem {
  const words = `-${basename(solution)
    .toLowerCase()
    .replace(/[^a-z]+/g, '-')}-`;
  const named = problems.filter(({ id }) => words.includes(`-${id}-`));
  if (named.length !== 1)
    throw new Error(`The file name does not say which problem this solves. Choose with ${PROBLEM_CHOICES}.`);
  return named[0];
}

function toJson({
  verdict,
  correct,
  cpuMs,
  peakKb,
  limits,
  stages,
  counterexample: failure,
  compilerLog,
  stderr,
}: Report): object {
  return {
    verdict,
    correct,
    cpuMs: cpuMs ?? null,
    peakKb: peakKb ?? null,
    limits,
    stages: stages.filter(hasRun).map(({ id, correct, isComplete }) => ({ id, correct, complete: isComplete })),
    counterexample: failure && {
      input: failure.input,
      expected: failure.expected,
      actual: failure.actual,
      notes: failure.notes,
      proof: failure.proof,
    },
    compilerLog,
    stderr,
  };
}
