import { stat, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { withChosen } from '../core/limits';
import { Trouble } from '../core/trouble';
import { grade as gradeOne } from '../homework/grade';
import { type GradedFile, TABLE_HEADING, csvOf, tableRow } from '../homework/grade-table';
import { asTestsOf, readTests } from '../homework/test-folder';
import type { Test } from '../judge/exam';
import { fixedLimits } from '../judge/examination';
import { isHelper } from '../own/files';
import { filesBelow } from '../own/test-folder';
import { findProblem, problems } from '../problems/registry';
import { type Toolchains, languageOf } from '../runner/toolchains';
import { withWorkshop } from '../runner/workshop';
import type { ProblemRef } from '../subjects/identify';
import { subjectOf } from '../subjects/subject';
import { namedProblem, workshopOptions } from './environment';
import { clearStatus, showStatus } from './status-line';

export interface GradeOptions {
  readonly tests: string;
  readonly problem?: string;
  readonly csv?: string;
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly toolchains?: string;
}

export async function grade(paths: readonly string[], options: GradeOptions): Promise<void> {
  const shop = await workshopOptions(options.toolchains);
  const solutions = [...new Set((await Promise.all(paths.map((path) => solutionsAt(path, shop.toolchains)))).flat())];
  if (solutions.length === 0) throw new Trouble(`No solution was found in ${paths.join(', ')}.`);
  const { problem, tests } = await problemOf(options.tests, options.problem, shop.toolchains);
  const subject = subjectOf(problem);
  const graded: GradedFile[] = [];
  // Written after each solution, so that a file that cannot be written is met at once, and Ctrl+C loses nothing.
  const saveCsv = async (): Promise<unknown> => options.csv && writeFile(options.csv, csvOf(graded, tests.length));
  if (options.csv && !/\.csv$/i.test(options.csv)) throw new Trouble('Give --csv a file name that ends in .csv.');

  await withWorkshop(shop, async (workshop) => {
    const exam = await subject.prepare(workshop);
    const limits = { seconds: options.timeLimit, megabytes: options.memoryLimit };
    const { seconds, megabytes } = withChosen(exam.usualLimits, fixedLimits(exam, limits));
    console.error(
      'The solutions run with your own rights, without a sandbox. Read them first, or use a spare account.',
    );
    console.error(
      `Each test has ${seconds} s and ${megabytes} MB. A limit that neither you nor a format has set is raised for slower languages.`,
    );
    process.stdout.write(TABLE_HEADING);
    for (const name of solutions) {
      const place = `Solution ${graded.length + 1} of ${solutions.length}`;
      showStatus(`${place}: compiling…`);
      const result = await gradeOne(resolve(name), { ...shop, subject, exam, tests, limits }, (index) =>
        showStatus(`${place}: test ${index + 1} of ${tests.length}`),
      );
      clearStatus();
      graded.push({ ...result, name });
      process.stdout.write(tableRow({ ...result, name }, tests.length));
      await saveCsv().catch(() => {
        throw new Trouble(`${options.csv} cannot be written. Is its folder missing, or is it open in a spreadsheet?`);
      });
    }
  });
}

/** A file stands for itself, and a folder for every source file in it and below it. */
async function solutionsAt(path: string, toolchains: Toolchains): Promise<string[]> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return [path];
  return filesBelow(path)
    .filter((name) => languageOf(name, toolchains) && !isHelper(name))
    .map((name) => join(path, name))
    .sort(new Intl.Collator('en', { numeric: true }).compare);
}

/** Unless it is named, the problem is the built-in one that all the tests fit, or else one that is known only by them. */
async function problemOf(
  folder: string,
  named: string | undefined,
  toolchains: Toolchains,
): Promise<{ problem: ProblemRef; tests: Test[] }> {
  const { stem = '', format, helpers } = (named ? await namedProblem(named, toolchains) : undefined)?.files ?? {};
  const { checker = [], interactor = [] } = helpers ?? {};
  const tests = await readTests(folder, interactor.length === 0);
  const chosen = findProblem(named);
  for (const problem of named ? [chosen ?? []].flat() : problems) {
    const fitted = asTestsOf(problem, tests);
    if (Array.isArray(fitted)) return { problem: { id: problem.id }, tests: fitted };
    if (chosen) throw new Trouble(`${fitted.misfit.name} is not an input of ${problem.name} with its right answer.`);
  }
  // The tests bring their answers, so only the files that judge count.
  const files = { stem, format, samples: [], helpers: { brute: [], gen: [], checker, interactor } };
  return { problem: { id: named ?? '', files }, tests };
}
