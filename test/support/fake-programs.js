// Programs as plain functions, for testing the judge without a process.
import { basename, join } from 'node:path';
import { encode } from '../../src/core/decode';
import { withChosen } from '../../src/core/limits';
import { examine as examineWith } from '../../src/judge/check';
import { contextOf } from '../../src/judge/context';
import { printedText } from '../../src/judge/output';
import { inconclusive } from '../../src/judge/report';
import { loadOwnProblem } from '../../src/own/load-problem';
import { filesOf } from '../../src/own/files';
import { blocks } from '../../src/problems/blocks';
import { printOutput } from '../../src/problems/output';
import { read, valuesOf } from '../../src/problems/read';
import { readSaved } from '../../src/runner/sources';
import { toolchainsWith } from '../../src/runner/toolchains';
import { loadGame } from '../../src/setup/load-game';
import { folderWith } from './files';

export const HANG = { cpuMs: Infinity };
const { signal } = new AbortController();
const BUILD = { files: [], log: '', limitsFor: withChosen };

/** A right, quick run, but for `changes`. One whose `cpuMs` is past its bounds is stopped there, as the meter would stop it. */
function measured({ stdout = '', ...changes }, seconds) {
  const run = { code: 0, signal: null, stderr: '', cpuMs: 1, wallMs: 1, peakKb: 1000, ...changes };
  const mostMs = seconds * 1020;
  return run.cpuMs > mostMs
    ? { ...run, cpuMs: mostMs, stdout: encode(''), stoppedFor: 'time' }
    : { ...run, stdout: encode(stdout) };
}

/** A solution to a game. `behave` takes the cases and their right answers, and returns what differs from a right run. */
export function fakeRunner(behave, problem = blocks) {
  const calls = [];
  async function run(input, { seconds }) {
    const cases = valuesOf(read(problem, printedText(input)));
    const right = cases.map((testCase) => problem.game.answer(testCase));
    calls.push({ cases, seconds });
    const { answers = right, ...changes } = behave(cases, right) || {};
    return measured({ stdout: printOutput(problem, answers), ...changes }, seconds);
  }
  return Object.assign(run, { calls });
}

/** `behave` takes the numbers of the input, or its arguments, with a file's text for its name. It also hears whether the run may be warm, and returns the output, or what differs from a quiet run. */
export function fakeProgram(behave) {
  const calls = [];
  const runner =
    (mayBeWarm) =>
    async (input, { seconds }, _, { args, files = {} } = {}) => {
      const text = printedText(input);
      if (!args) calls.push(text);
      const result = behave(
        args?.map((arg) => (arg in files ? printedText(files[arg]) : arg)) ?? text.trim().split(/\s+/).map(Number),
        mayBeWarm,
      );
      return measured(typeof result === 'object' ? result : { stdout: `${result}\n` }, seconds);
    };
  return { run: runner(false), runQuickly: runner(true), calls };
}

/** `solution` is a pretend program, or just its runner. */
export function contextFor(problem, solution, hurry) {
  const program = solution.run ? solution : { run: solution, runQuickly: solution };
  return contextOf(problem, BUILD, program, {}, { signal, hurry });
}

export function examineBy(problem, solution, request) {
  const context = contextFor(problem, solution, request?.hurry);
  const remarks = problem.limitsRemarks(problem.statedLimits, context.limits);
  return examineWith(
    context,
    { seed: 1, budgetSeconds: 0, ...request },
    { problemId: '', seed: 1, warnings: [], remarks },
  );
}

export const examine = (run, request = {}, problem = blocks) => examineBy(loadGame(problem), run, request);

/** Checks `solution` on problem a. `brute`, `checker` and `gen` are pretend programs, and the rest are texts by their endings. */
export async function examineOwn(solution, { brute, checker, gen, ...texts }, request = {}) {
  const helpers = Object.entries({ brute, checker, gen }).filter(([, program]) => program);
  const programs = Object.fromEntries(helpers.map(([role, program]) => [`a.${role}.py`, program]));
  const folder = folderWith({
    ...Object.fromEntries(Object.entries(texts).map(([ending, text]) => [`a.${ending}`, text])),
    ...Object.fromEntries(Object.keys(programs).map((name) => [name, ''])),
  });
  async function build(path) {
    const program = programs[basename(path)];
    const sanitize = program.sanitized && (async () => ({ program: program.sanitized, locals: [] }));
    return { ...BUILD, program, sanitize };
  }
  const part = request.sample ? { given: { path: join(folder, request.sample) } } : request.part;
  try {
    const problem = await loadOwnProblem(
      filesOf(join(folder, 'a'), toolchainsWith()),
      { readSource: readSaved, signal, build },
      request,
    );
    return await examineBy(problem, solution, { ...request, part });
  } catch (error) {
    return inconclusive(error, {});
  }
}
