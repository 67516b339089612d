// Inputs that are kept beside a solution: NAME.N.in with its answer, or for a game NAME.failure-N.PROBLEM.in.
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, dirname, join, parse } from 'node:path';
import pLimit from 'p-limit';
import { encode } from '../core/decode';
import { orElse } from '../core/log';
import { wordsOf } from '../core/output-text';
import { namesIn } from '../own/files';
import { withPlainLineEnds } from '../own/test-files';
import { inputSuffix, problemById } from '../problems/registry';
import { type ReadSource, readText } from '../runner/sources';
import type { ProblemRef } from './identify';

/** A second click must find what the first has written. */
const inTurn = pLimit(1);

export class KeptInputs {
  private readonly prefix: string;
  private readonly suffix: string;

  constructor(
    solution: string,
    private readonly problem: ProblemRef,
    private readonly read: ReadSource,
  ) {
    this.prefix = problem.files ? `${problem.files.stem}.` : failurePrefix(solution);
    this.suffix = problem.files ? '.in' : inputSuffix(problemById(problem.id));
  }

  /** The file that holds this input already. */
  async find(input: string): Promise<string | undefined> {
    const wanted = wordsOf(input).join(' ');
    for (const number of this.numbers()) {
      const path = this.prefix + number + this.suffix;
      if (wordsOf(await readText(path, this.read).catch(orElse(''))).join(' ') === wanted) return path;
    }
    return undefined;
  }

  /** Keeps an input once. Returns its path. */
  keep(input: string, answer: string | undefined): Promise<string> {
    return inTurn(async () => (await this.find(input)) ?? this.add(input, answer));
  }

  /** Never overwrites. Returns the input's path. */
  private async add(input: string, answer: string | undefined): Promise<string> {
    const { prefix, suffix } = this;
    let number = Math.max(0, ...this.numbers().map(Number)) + 1;
    while (['.out', '.ans'].some((ending) => existsSync(prefix + number + ending))) number++;
    const write = (ending: string, text: string): Promise<void> =>
      writeFile(prefix + number + ending, withPlainLineEnds(encode(text)), { flag: 'wx' });
    await write(suffix, input);
    // Text that was not UTF-8 has lost its bytes, and no program could match it.
    if (this.problem.files && answer !== undefined && !(input + answer).includes('\ufffd')) await write('.out', answer);
    return prefix + number + suffix;
  }

  private numbers(): string[] {
    const start = basename(this.prefix);
    return namesIn(dirname(this.prefix))
      .filter((name) => name.startsWith(start) && name.endsWith(this.suffix))
      .map((name) => name.slice(start.length, -this.suffix.length))
      .filter((middle) => /^\d+$/.test(middle));
  }
}

/** How the path of each failure that was kept for a game's solution begins. */
export function failurePrefix(solution: string): string {
  return join(dirname(solution), `${parse(solution).name}.failure-`);
}
