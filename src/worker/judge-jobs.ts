// The work that is done in the judge's process. Arguments and results are plain data.
import { writeTestSet } from '../homework/test-set';
import { type CheckOptions, type CheckRequest, check } from '../judge/check';
import { printedText } from '../judge/output';
import type { Report } from '../judge/report';
import type { ProblemFiles } from '../own/files';
import { solveWithBruteForce } from '../own/solve';
import { readInputFile } from '../own/test-files';
import { lendDebuggee } from '../setup/debuggee';
import { type Mark, marking } from '../setup/game-marks';
import type { ProblemRef } from '../setup/identify';
import { loaderOf } from '../setup/loader';

export interface CheckJob extends CheckRequest {
  readonly problem: ProblemRef;
  /** A folder of the judge's tests. */
  readonly tests?: string;
  /** Only sets the answers to the given cases beside ours. */
  readonly isMarking?: boolean;
}

export const jobs = {
  async check(job: CheckJob, options: CheckOptions): Promise<{ report: Report; marks: Mark[] }> {
    const marks: Mark[] = [];
    const given = job.isMarking && typeof job.part === 'object' && 'given' in job.part ? job.part.given : undefined;
    const procedure = given && marking(given.path, given.cases ?? [], marks);
    return { report: await check(loaderOf(job.problem, job.path, job.tests), job, options, procedure), marks };
  },

  writeTests: writeTestSet,
  debug: lendDebuggee,

  async solve({ files, path }: { files: ProblemFiles; path: string }, options: CheckOptions): Promise<string> {
    return printedText(await solveWithBruteForce(files, await readInputFile(path, options.readSource), options));
  },
};

export type JobName = keyof typeof jobs;
export type Job<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
