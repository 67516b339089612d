import { resolve } from 'node:path';
import { freshSeed } from '../core/random';
import { testSetText, writeTestSet } from '../homework/test-set';
import { namedProblem, buildOptions } from './environment';

export interface TestsFlags {
  readonly problem: string;
  readonly out: string;
  readonly seed?: number;
  readonly toolchains?: string;
}

export async function tests({ problem, out, seed = freshSeed(), ...options }: TestsFlags): Promise<void> {
  const building = await buildOptions(options.toolchains);
  const request = { problem: await namedProblem(problem, building.toolchains), folder: resolve(out), seed };
  console.log(`${testSetText(await writeTestSet(request, building), out)} Seed: ${seed}.`);
}
