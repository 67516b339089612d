import { resolve } from 'node:path';
import { freshSeed } from '../core/random';
import { testSetText, writeTestSet } from '../homework/test-set';
import { subjectOf } from '../subjects/subject';
import { namedProblem, workshopOptions } from './environment';

export interface TestsOptions {
  readonly problem: string;
  readonly out: string;
  readonly seed?: number;
  readonly toolchains?: string;
}

export async function tests({ problem, out, seed = freshSeed(), ...options }: TestsOptions): Promise<void> {
  const shop = await workshopOptions(options.toolchains);
  const result = await writeTestSet(subjectOf(await namedProblem(problem, shop.toolchains)), resolve(out), seed, shop);
  console.log(`${testSetText(result)} Seed: ${seed}.`);
}
