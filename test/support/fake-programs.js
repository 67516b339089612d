// Solutions as plain functions, for testing the judge without a process.
import { Examination } from '../../src/judge/examination';
import { blocks } from '../../src/problems/blocks';
import { directSolver, examOf } from '../../src/problems/exam';
import { printOutput } from '../../src/problems/output';
import { read, valuesOf } from '../../src/problems/read';

/**
 * `behave` takes the cases and their right answers, and returns what differs from a right, quick run.
 * A run whose `cpuMs` is past its bounds is stopped there, as the meter would stop it.
 */
export function fakeRunner(behave, problem = blocks) {
  const calls = [];
  async function run(input, { seconds }) {
    const cases = valuesOf(read(problem, input));
    const right = cases.map((testCase) => problem.game.answer(testCase));
    calls.push({ cases, seconds });
    const { answers = right, ...changes } = behave(cases, right) ?? {};
    const measured = {
      code: 0,
      signal: null,
      stdout: printOutput(problem, answers),
      stderr: '',
      cpuMs: 1,
      wallMs: 1,
      peakKb: 1000,
      ...changes,
    };
    const mostMs = seconds * 1020;
    return measured.cpuMs > mostMs ? { ...measured, cpuMs: mostMs, stdout: '', stoppedFor: 'time' } : measured;
  }
  return Object.assign(run, { calls });
}

export function examine(run, { given, ...request } = {}, problem = blocks) {
  const candidate = { run, limits: problem.limits, files: [] };
  const defaults = { subject: problem, seed: 1, budgetSeconds: 0, shrinks: true, signal: new AbortController().signal };
  return new Examination({ ...examOf(problem, directSolver(problem)), given }, candidate, [], {
    ...defaults,
    ...request,
  }).run();
}
