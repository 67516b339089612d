import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { withChosen } from '../core/limits';
import { ignore } from '../core/log';
import { ExplainedError } from '../core/errors';
import { assignmentIn } from '../homework/assignment';
import { handedInAt } from '../homework/class-folder';
import { type Grade, grade as gradeOne } from '../homework/grade';
import { type GradedFile, TABLE_HEADING, csvOf, tableRow } from '../homework/grade-table';
import { fixedLimits } from '../judge/context';
import { pathsOf } from '../own/files';
import { withProgramBuilder } from '../runner/program-builder';
import { loaderOf } from '../setup/loader';
import { namedProblem, buildOptions } from './environment';
import { clearStatus, showStatus } from './status-line';

export interface GradeFlags {
  readonly tests: string;
  readonly problem?: string;
  readonly csv?: string;
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly toolchains?: string;
}

const NO_SOURCE: Grade = { verdict: 'inconclusive', passed: 0, detail: 'no source file' };

export async function grade(paths: readonly string[], options: GradeFlags): Promise<void> {
  const { csv } = options;
  if (csv && !/\.csv$/i.test(csv)) throw new ExplainedError('Give --csv a file name that ends in .csv.');
  const building = await buildOptions(options.toolchains);
  const ours = [options.tests, csv ?? [], options.toolchains ?? []].flat();
  const found = paths.flatMap((path) => handedInAt(path, building.toolchains, ours));
  const solutions = [...new Map(found.map((each) => [each.name, each])).values()];
  if (!solutions.some(({ hasSource }) => hasSource))
    throw new ExplainedError(`No solution was found in ${paths.join(', ')}.`);
  const named = options.problem === undefined ? undefined : await namedProblem(options.problem, building.toolchains);
  const { problem, tests } = await assignmentIn(options.tests, named);
  const loader = loaderOf(problem);

  const graded: GradedFile[] = [];
  const hasMarks = (): boolean => graded.some(({ verdict }) => verdict !== 'inconclusive');
  const hasEarlierMarks = csv !== undefined && existsSync(csv);
  async function saveCsv(text: string, flag: 'w' | 'a' = 'w'): Promise<void> {
    if (!csv) return;
    await writeFile(csv, text, { flag }).catch((error) => {
      ignore(error);
      throw new ExplainedError(`${csv} cannot be written. Is its folder missing, or is it open in a spreadsheet?`);
    });
  }
  // A file that cannot be written is met before the long work.
  if (csv && (hasEarlierMarks || !existsSync(dirname(csv)))) await saveCsv('', 'a');

  await withProgramBuilder(building, async (builder) => {
    const loaded = await loader.prepare(builder);
    const limits = { seconds: options.timeLimit, megabytes: options.memoryLimit };
    const { seconds, megabytes } = withChosen(loaded.usualLimits, fixedLimits(loaded, limits));
    const judges = problem.files ? pathsOf(problem.files).map((path) => basename(path)) : [];
    console.error(
      'The solutions run with your own rights, without a sandbox. Read them first, or use a spare account.',
    );
    if (judges.length > 0) console.error(`They are judged by ${judges.join(' and ')}.`);
    console.error(
      `Each test has ${seconds} s and ${megabytes} MB. A limit that neither you nor a format has set is raised for slower languages.`,
    );
    process.stdout.write(TABLE_HEADING);
    for (const { name, hasSource } of solutions) {
      const place = `Solution ${graded.length + 1} of ${solutions.length}`;
      const onTest = (index: number): void => showStatus(`${place}: test ${index + 1} of ${tests.length}`);
      showStatus(`${place}: compiling…`);
      const result = hasSource
        ? await gradeOne(resolve(name), { ...building, loader, problem: loaded, tests, limits }, onTest)
        : NO_SOURCE;
      clearStatus();
      graded.push({ ...result, name });
      process.stdout.write(tableRow({ ...result, name }, tests.length));
      // So Ctrl+C loses nothing. But earlier marks give way only to a whole table.
      if (hasMarks() && !hasEarlierMarks) await saveCsv(csvOf(graded, tests.length));
    }
  });
  if (!hasMarks()) throw new ExplainedError(`No solution could be graded${csv ? `, so ${csv} was not written` : ''}.`);
  await saveCsv(csvOf(graded, tests.length));
}
