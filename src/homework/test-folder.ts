// Reads a teacher's folder of tests, and finds the problem that they are for.
import { t } from '@vscode/l10n';
import { Trouble } from '../core/trouble';
import type { Test } from '../judge/exam';
import { printedText } from '../judge/output';
import { readTest } from '../own/test-files';
import { findTests } from '../own/test-folder';
import { compareOutput } from '../problems/compare';
import { printOutput } from '../problems/output';
import type { Problem } from '../problems/problem';
import { hasErrors, read, valuesOf } from '../problems/read';
import { readSaved } from '../runner/sources';

export async function readTests(folder: string, needsAnswers: boolean): Promise<Test[]> {
  const tests: Test[] = [];
  for (const files of findTests(folder)) {
    const test = await readTest(files, readSaved);
    if (needsAnswers && !test.answer) throw new Trouble(t('{0} has no .out file beside it.', files.input));
    tests.push(test);
  }
  return tests;
}

/** The tests with their cases, or else the first one that is not an input of this problem with its right answer. */
export function asTestsOf(problem: Problem, tests: readonly Test[]): Test[] | { misfit: Test } {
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
