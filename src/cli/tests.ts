import { resolve } from 'node:path';
import { freshSeed } from '../core/random';
import { testSetText, writeTestSet } from '../homework/test-set';
import { namedProblem, workshopOptions } from './environment';

export interface TestsFlags {
  readonly problem: string;
  readonly out: string;
  readonly seed?: number;
  readonly toolchains?: string;
}

export async function tests({ problem, out, seed = freshSeed(), ...options }: TestsFlags): Promise<void> {
  const shop = await workshopOptions(options.toolchains);
  const request = { problem: await namedProblem(problem, shop.toolchains), folder: resolve(out), seed };
  console.log(`${testSetText(await writeTestSet(request, shop), out)} Seed: ${seed}.`);
}
