import { resolve } from 'node:path';
import { freshSeed } from '../core/random';
import { testSetText } from '../homework/test-set';
import { runJob } from '../worker/judge-process';
import { interruption, namedProblem, readToolchains } from './environment';

export interface TestsOptions {
  readonly problem: string;
  readonly out: string;
  readonly seed?: number;
  readonly toolchains?: string;
}

export async function tests({ problem, out, seed = freshSeed(), ...options }: TestsOptions): Promise<void> {
  const toolchains = await readToolchains(options.toolchains);
  const job = { problem: await namedProblem(problem, toolchains), folder: resolve(out), seed };
  const { result } = await runJob('writeTests', job, { toolchains }, interruption());
  console.log(`${testSetText(result)} Seed: ${seed}.`);
}
