// A generator that takes a seed, and cannot be steered in any other way.
import { t } from '@vscode/l10n';
import { ignore, unlessCancelled } from '../../core/log';
import type { Random } from '../../core/random';
import type { AnyRun, Runner } from '../../core/runs';
import { ExplainedError } from '../../core/errors';
import type { Tree } from '../../format/tree';
import { printedText } from '../../judge/output';
import { type Offers, type Test, digest } from '../../judge/test';
import { HELPER_BOUNDS, type Helper, NOT_LEGAL } from '../helper';
import { withPlainLineEnds } from '../test-files';
import { isSmaller } from './input-size';
import { type ReadingFormat, type TestSource, printedTest } from './printed-tests';

const FIRST_SEEDS = 10;
/** One that is seeded by the clock may change its input once in the meantime. */
const FEWEST_INPUTS = 3;
/** The search for a smaller failure tries so many seeds, and past the least of them it stops after `ms`. */
const FURTHER = { leastSeeds: 30, mostSeeds: 500, ms: 2500 };

/** How far the search for a smaller failure has come. All the tests that it offers share it. */
interface SeedSearch {
  seed: number;
  ms: number;
  readonly offered: Test<Tree>[];
}

export class SeededGenerator implements TestSource {
  constructor(
    private readonly helper: Helper,
    private readonly reader: ReadingFormat | undefined,
    private readonly signal: AbortSignal,
    private readonly timeLimit: number,
  ) {}

  async *firstTests(): AsyncGenerator<Test<Tree>> {
    const inputs = new Set<string>();
    for (let seed = 1; seed <= FIRST_SEEDS; seed++) {
      const test = await this.testFor(seed);
      inputs.add(test ? digest(test.input) : String(seed));
      if (!test) continue;
      if (seed === FIRST_SEEDS && inputs.size < FEWEST_INPUTS)
        throw new ExplainedError(
          t(
            'Your generator {0} keeps giving the same input, whatever the seed. It must seed its random numbers with its argument.',
            this.helper.name,
          ),
          { input: printedText(test.input) },
        );
      yield this.withOffers(test);
    }
  }

  async anyTest(random: Random): Promise<Test<Tree> | undefined> {
    const test = await this.quickTestFor(random.int(FIRST_SEEDS + 1, 2 ** 31 - 1));
    return test && this.withOffers(test);
  }

  largestTests(): Test<Tree>[] {
    return [];
  }

  async shortfalls(): Promise<string[]> {
    const { name } = this.helper;
    const [first, second] = await Promise.all([this.testFor(1), this.testFor(1)]);
    const unrepeatable = t(
      '{0} gives different inputs for the same seed, so this check cannot be repeated exactly.',
      name,
    );
    const unsteered = t(
      '{0} could only be given seeds, so the largest inputs that it can make may not have come up.',
      name,
    );
    const isRepeatable = digest(first?.input ?? '') === digest(second?.input ?? '');
    return [...(isRepeatable ? [] : [unrepeatable]), ...(this.reader?.model ? [] : [unsteered])];
  }

  /** A format that can shrink the test does so better. */
  private withOffers(test: Test<Tree>, search: SeedSearch = { seed: 0, ms: 0, offered: [] }): Test<Tree> {
    if (test.cases.length > 0) return test;
    const offers: Offers<Tree> = {
      smaller: (mayGoOn) => this.smallerThan(test, search, mayGoOn),
      caveat: t(
        'This is the smallest failure that further seeds of {0} gave. A generator is shrunk step by step only if it is in Python, and takes all its sizes and values from the module random.',
        this.helper.name,
      ),
    };
    return { ...test, offers };
  }

  private async *smallerThan(
    { input }: Test<Tree>,
    search: SeedSearch,
    mayGoOn: () => boolean,
  ): AsyncGenerator<Test<Tree>> {
    // Offers run side by side, so one that was taken together with this input may not have been judged.
    yield* search.offered.filter((test) => isSmaller(test.input, input));
    const start = Date.now() - search.ms;
    while (search.seed < (search.ms < FURTHER.ms ? FURTHER.mostSeeds : FURTHER.leastSeeds) && mayGoOn()) {
      // The failure in hand stands, whatever the generator does with another seed.
      const test = await this.quickTestFor(++search.seed).catch(unlessCancelled(this.signal));
      search.ms = Date.now() - start;
      if (!test || !isSmaller(test.input, input)) continue;
      const offer = this.withOffers({ ...test, cases: [] }, search);
      search.offered.push(offer);
      yield offer;
    }
  }

  /** It is blamed only for what it does in a fresh process. */
  private quickTestFor(seed: number): Promise<Test<Tree> | undefined> {
    return this.testFor(seed, this.helper.runQuickly).catch((error) => ignore(error) ?? this.testFor(seed));
  }

  /** Undefined if the generator withdraws its input as illegal. */
  private async testFor(seed: number, runner: Runner<AnyRun> = this.helper.run): Promise<Test<Tree> | undefined> {
    const { helper } = this;
    const name = `${helper.name} ${seed}`;
    const bounds = { ...HELPER_BOUNDS, seconds: Math.max(HELPER_BOUNDS.seconds, this.timeLimit) };
    const run = await runner(new Uint8Array(), bounds, this.signal, { args: [String(seed)] });
    if (run.code === NOT_LEGAL) return undefined;
    if (helper.hasCrashed(run))
      throw helper.errorOf(
        t('Your generator failed when run as "{0}". That number is a seed, and not a size.', name),
        run,
      );
    return printedTest(name, withPlainLineEnds(run.stdout), this.reader);
  }
}
