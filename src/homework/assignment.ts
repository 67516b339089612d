// Reads a teacher's folder of tests, and finds the problem that they are for.
import { t } from '@vscode/l10n';
import { ExplainedError } from '../core/errors';
import type { Test } from '../judge/test';
import { printedText } from '../judge/output';
import { type ProblemFiles, hasAnyFile, needsAnswers } from '../own/files';
import { readTest } from '../own/test-files';
import { findTests, withCarried } from '../own/test-folder';
import { compareOutput } from '../problems/compare';
import { printOutput } from '../problems/output';
import type { BuiltInProblem } from '../problems/problem';
import { hasErrors, read, valuesOf } from '../problems/read';
import { findProblem, problems } from '../problems/registry';
import { readSaved } from '../runner/sources';
import type { ProblemRef } from '../setup/identify';

/** Unless it is named or the folder carries it, the problem is the built-in one that all the tests fit, or one known only by them. */
export async function assignmentIn(
  folder: string,
  named?: ProblemRef,
): Promise<{ problem: ProblemRef; tests: Test[] }> {
  const { stem = '', format, helpers: { checker = [], interactor = [] } = {} } = named?.files ?? {};
  // The tests bring their answers, so only the files that judge count.
  const judging: ProblemFiles = {
    stem,
    format,
    samples: [],
    helpers: { brute: [], gen: [], validator: [], checker, interactor },
  };
  const files = withCarried(judging, folder);
  const tests = await readTests(folder, needsAnswers(files));
  const chosen = findProblem(named?.id);
  for (const problem of chosen ? [chosen] : hasAnyFile(files) ? [] : problems) {
    const fitted = asTestsOf(problem, tests);
    if (Array.isArray(fitted)) return { problem: { id: problem.id }, tests: fitted };
    if (chosen)
      throw new ExplainedError(`${fitted.misfit.name} is not an input of ${problem.name} with its right answer.`);
  }
  return { problem: { id: named?.id ?? '', files }, tests };
}

async function readTests(folder: string, wantsAnswers: boolean): Promise<Test[]> {
  const tests: Test[] = [];
  for (const files of findTests(folder)) {
    const test = await readTest(files, readSaved);
    if (wantsAnswers && !test.answer) throw new ExplainedError(t('{0} has no .out file beside it.', files.input));
    tests.push(test);
  }
  return tests;
}

/** The tests with their cases, or else the first one that is not an input of this problem with its right answer. */
function asTestsOf(problem: BuiltInProblem, tests: readonly Test[]): Test[] | { misfit: Test } {
  const withCases: Test[] = [];
  for (const test of tests) {
    const reading = read(problem, printedText(test.input));
    const cases = valuesOf(reading);
    const answers = cases.map((testCase) => problem.game.answer(testCase));
    if (
      hasErrors(reading) ||
      compareOutput(problem, cases.length, printOutput(problem, answers), printedText(test.answer ?? new Uint8Array()))
    )
      return { misfit: test };
    withCases.push({ ...test, cases });
  }
  return withCases;
}
