import { resolve } from 'node:path';
import { freshSeed } from '../core/random';
import { testSetText, writeTestSet } from '../homework/test-set';
import { ownSubject } from '../own/subject';
import { directSolver, subjectOf } from '../problems/exam';
import { findProblem } from '../problems/registry';
import { exitOnSignals, filesOfFormat, workshopOptions } from './environment';

export interface TestsOptions {
  readonly problem: string;
  readonly out: string;
  readonly seed?: number;
  readonly toolchains?: string;
}

export async function tests({ problem: named, out, seed = freshSeed(), toolchains }: TestsOptions): Promise<void> {
  exitOnSignals();
  const options = await workshopOptions(toolchains);
  const problem = findProblem(named);
  const subject = problem
    ? subjectOf(problem, directSolver(problem))
    : ownSubject(await filesOfFormat(named, options.toolchains));
  const written = await writeTestSet({ ...options, subject, seed, folder: resolve(out) });
  console.log(`${testSetText(written)} Seed: ${seed}.`);
}
