// Reads a teacher's folder of tests, and finds the problem that they are for.
import { join } from 'node:path';
import { t } from '@vscode/l10n';
import { Trouble } from '../core/trouble';
import type { Test } from '../judge/exam';
import { printedText } from '../judge/output';
import { namesIn } from '../own/files';
import { readTest } from '../own/test-files';
import { compareOutput } from '../problems/compare';
import { printOutput } from '../problems/output';
import type { Problem } from '../problems/problem';
import { hasErrors, read, valuesOf } from '../problems/read';
import { readSaved } from '../runner/sources';

/** Each NAME.in with its NAME.out or NAME.ans, in the order of their numbers. */
export async function readTests(folder: string): Promise<Test[]> {
  const inputs = namesIn(folder)
    .filter((name) => name.endsWith('.in'))
    .sort(new Intl.Collator('en', { numeric: true }).compare);
  if (inputs.length === 0) throw new Trouble(t('{0} has no tests, such as 1.in and 1.out.', folder));
  const tests: Test[] = [];
  for (const name of inputs) {
    const test = await readTest(join(folder, name), readSaved);
    if (!test.answer) throw new Trouble(t('{0} has no .out file beside it.', join(folder, name)));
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
