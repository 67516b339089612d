// Reads a teacher's folder of tests, and finds the problem that they are for.
import { readdir } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { t } from '@vscode/l10n';
import type { Test } from '../core/exam';
import { Trouble } from '../core/trouble';
import { readInputFile } from '../own/subject';
import { compareOutput } from '../problems/compare';
import { printOutput } from '../problems/output';
import type { Problem } from '../problems/problem';
import { hasErrors, read, valuesOf } from '../problems/read';
import { readSaved } from '../runner/sources';

/** Each NAME.in with its NAME.out or NAME.ans, in the order of their numbers. */
export async function readTests(folder: string): Promise<Test[]> {
  const names = await readdir(folder).catch((): string[] => []);
  const inputs = names.filter((name) => name.endsWith('.in')).sort(new Intl.Collator('en', { numeric: true }).compare);
  if (inputs.length === 0) throw new Trouble(t('{0} has no tests, such as 1.in and 1.out.', folder));
  const tests: Test[] = [];
  for (const name of inputs) {
    const answer = ['.out', '.ans'].map((ending) => parse(name).name + ending).find((each) => names.includes(each));
    if (!answer) throw new Trouble(t('{0} has no .out file beside it.', join(folder, name)));
    const [input, expected] = await Promise.all(
      [name, answer].map((file) => readInputFile(join(folder, file), readSaved)),
    );
    tests.push({ name, input, expected });
  }
  return tests;
}

/** The tests with their cases, or else the first one that is not an input of this problem with its right answer. */
export function asTestsOf(problem: Problem, tests: readonly Test[]): Test[] | { misfit: Test } {
  const withCases: Test[] = [];
  for (const test of tests) {
    const reading = read(problem, test.input);
    const cases = valuesOf(reading);
    const answers = cases.map((testCase) => problem.game.answer(testCase));
    if (hasErrors(reading) || compareOutput(problem, cases.length, printOutput(problem, answers), test.expected ?? ''))
      return { misfit: test };
    withCases.push({ ...test, cases });
  }
  return withCases;
}
