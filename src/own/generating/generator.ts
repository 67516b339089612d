// The user's own generator, as a source of tests.
import type { Random } from '../../core/random';
import type { Tree } from '../../format/tree';
import type { Test } from '../../judge/test';
import type { Helper } from '../helper';
import type { ReadingFormat, TestSource } from './printed-tests';
import { SeededGenerator } from './seeded-generator';
import { SteeredGenerator } from './steered-generator';

/** It is steered through its random draws if that proves possible, and otherwise only given seeds. */
export class UserGenerator implements TestSource {
  private source: Promise<TestSource> | undefined;

  constructor(
    private readonly helper: Helper,
    private readonly reader: ReadingFormat | undefined,
    private readonly signal: AbortSignal,
    private readonly timeLimit: number,
  ) {}

  async *firstTests(): AsyncGenerator<Test<Tree>> {
    yield* (await this.chosen()).firstTests();
  }

  async anyTest(random: Random): Promise<Test<Tree> | undefined> {
    return (await this.chosen()).anyTest(random);
  }

  async *largestTests(seed: number): AsyncGenerator<Test<Tree>> {
    yield* (await this.chosen()).largestTests(seed);
  }

  async shortfalls(): Promise<string[]> {
    return (await this.chosen()).shortfalls();
  }

  private chosen(): Promise<TestSource> {
    const { helper, reader, signal, timeLimit } = this;
    return (this.source ??= SteeredGenerator.tryOut(helper, reader, signal).then(
      (steered) => steered ?? new SeededGenerator(helper, reader, signal, timeLimit),
    ));
  }
}
