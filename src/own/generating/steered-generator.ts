// A Python generator whose random draws we choose: low ones first, the highest for time, and simpler ones to shrink.
import { t } from '@vscode/l10n';
import { chunks } from '../../core/lists';
import { ifPossible } from '../../core/log';
import { type Random, seededRandom } from '../../core/random';
import type { Tree } from '../../format/tree';
import { LANES } from '../../judge/side-by-side';
import { type Test, digest } from '../../judge/test';
import type { Helper } from '../helper';
import { isSmaller } from './input-size';
import { largestOutcomes } from './largest-outcomes';
import { type ReadingFormat, type TestSource, printedTest } from './printed-tests';
import { stepsFor } from './simpler-draws';
import { Sites } from './sites';
import { type SteeredRun, type DrawPlan, SPANS, SteeredRuns } from './steered-runs';

const TRIAL_CAPS: readonly number[] = [2, 2, 3, 3, 4, 5];
const FIRST_CAPS: readonly number[] = [0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 7, 8, 10, 12, 15];
const LATER_CAPS: readonly number[] = [2, 3, 3, 4, 5, 5, 7, 10, 15, 25, 50];
/** One try in `every` leaves the generator to itself, until that has made so many inputs that were too large. */
const FREE_RUNS = { every: 4, mostDraws: 20_000, mostCutOff: 5 };
/** Once no single change helps, so many inputs are drawn anew. */
const FRESH_TRIES = 60;

export class SteeredGenerator implements TestSource {
  private readonly runs: SteeredRuns;
  private readonly sites: Sites;
  private freeCutOff: number = 0;
  private hasReachedLargest: boolean = false;

  private constructor(
    private readonly helper: Helper,
    private readonly reader: ReadingFormat | undefined,
    signal: AbortSignal,
  ) {
    this.runs = new SteeredRuns(helper, signal);
    this.sites = new Sites(this.runs);
  }

  /** Undefined unless it can be made to print a small input, which depends on its draws and on nothing else. */
  static async tryOut(
    helper: Helper,
    reader: ReadingFormat | undefined,
    signal: AbortSignal,
  ): Promise<TestSource | undefined> {
    if (helper.build.language !== 'python') return undefined;
    const generator = new SteeredGenerator(helper, reader, signal);
    const random = seededRandom(0);
    let repeated = 0;
    for (const cap of TRIAL_CAPS) {
      const { ending, plan, draws, input } = await generator.explore(generator.sites.smallPlan(cap, random));
      if (ending === 'cut-off' || ending === 'crashed') continue;
      const again = await generator.runs.run({ ...plan, given: draws, seed: random.int(1, 1e9) });
      if (draws.length === 0 || digest(again.input) !== digest(input)) return undefined;
      repeated++;
    }
    return repeated > 0 ? generator : undefined;
  }

  async *firstTests(): AsyncGenerator<Test<Tree>> {
    const random = seededRandom(1);
    for (const cap of FIRST_CAPS) {
      const test = this.testIfAny(await this.explore(this.sites.smallPlan(cap, random)));
      if (test) yield test;
    }
  }

  async anyTest(random: Random): Promise<Test<Tree> | undefined> {
    const isFree = this.freeCutOff < FREE_RUNS.mostCutOff && random.int(1, FREE_RUNS.every) === 1;
    if (!isFree) return this.testIfAny(await this.explore(this.sites.smallPlan(random.pick(LATER_CAPS), random)));
    const outcome = await this.explore({ seed: random.int(1, 1e9), usual: SPANS.any, mostDraws: FREE_RUNS.mostDraws });
    if (outcome.ending === 'cut-off') this.freeCutOff++;
    return this.testIfAny(outcome);
  }

  async *largestTests(seed: number): AsyncGenerator<Test<Tree>> {
    let isWhole = true;
    const onShortfall = (): void => void (isWhole = false);
    for await (const outcome of largestOutcomes(this.runs, this.sites.sizes, seed, onShortfall)) {
      const test = this.testIfAny(outcome);
      if (test) yield { ...test, name: t('A large input from {0}', this.helper.name) };
    }
    this.hasReachedLargest ||= isWhole;
  }

  shortfalls(): string[] {
    const shortfall = t(
      'Speed may not have been tested at full size, since {0} did not make some of its largest inputs in time, or withdrew them.',
      this.helper.name,
    );
    return this.hasReachedLargest ? [] : [shortfall];
  }

  private async explore(plan: DrawPlan): Promise<SteeredRun> {
    const outcome = await this.runs.run(plan);
    await this.sites.learnFrom(outcome);
    return outcome;
  }

  /** Throws an ExplainedError for a fault of the generator's. It would have that fault alone too, if rarely. */
  private testIfAny(outcome: SteeredRun, firstStep: number = 0): Test<Tree> | undefined {
    const { helper, runs } = this;
    const { ending, plan, input, run } = outcome;
    if (ending === 'cut-off' || ending === 'withdrawn') return undefined;
    if (ending === 'crashed')
      throw helper.errorOf(
        t('Your generator {0} failed on some of the random numbers that it can get.', helper.name),
        run,
      );
    let isRepeatable: Promise<boolean> | undefined;
    const repeat = async (): Promise<boolean> => digest((await runs.run(plan, 'fresh')).input) === digest(input);
    return {
      ...printedTest(helper.name, input, this.reader),
      offers: { smaller: (mayGoOn) => this.smallerThan(outcome, firstStep, mayGoOn) },
      isMadeAfresh: run.isWarm ? () => (isRepeatable ??= repeat()) : undefined,
    };
  }

  /** It goes once through all steps, from the one that has just worked, since those before it have just failed. */
  private async *smallerThan(
    outcome: SteeredRun,
    firstStep: number,
    mayGoOn: () => boolean,
  ): AsyncGenerator<Test<Tree>> {
    const traced = outcome.plan.isLarge ? await this.runs.run({ ...outcome.plan, isLarge: false }, 'fresh') : outcome;
    const steps = this.plansByStep(traced);
    function* tries(): Generator<{ plan: DrawPlan; step: number }> {
      for (let done = 0; done < steps.length; done++) {
        const step = (firstStep + done) % steps.length;
        for (const plan of steps[step]()) yield { plan, step };
      }
    }
    const start = traced.draws.length > FREE_RUNS.mostDraws ? 'fresh' : 'warm';
    for (const batch of chunks(tries(), LANES)) {
      if (!mayGoOn()) return;
      const outcomes = await Promise.all(batch.map(({ plan }) => this.runs.run(plan, start)));
      for (const [place, simpler] of outcomes.entries()) {
        // The failure in hand stands, whatever the generator does with other draws.
        const test =
          isSmaller(simpler.input, outcome.input) && ifPossible(() => this.testIfAny(simpler, batch[place].step));
        if (test) yield test;
      }
    }
  }

  private plansByStep({ plan: { seed }, draws }: SteeredRun): (() => Iterable<DrawPlan>)[] {
    const { sites } = this;
    const { sizes } = sites;
    const mostDraws = 2 * draws.length + 1000;
    const changes = [...stepsFor(draws, sizes)].map(
      (step) =>
        function* (): Generator<DrawPlan> {
          for (const given of step()) yield { seed, given, usual: SPANS.lowest, patience: 3, sizes, mostDraws };
        },
    );
    /** Half of them keep the sizes, with one of those a little lower. */
    function* drawnAnew(): Generator<DrawPlan> {
      const random = seededRandom(draws.length);
      const given = draws.filter(({ site }) => sizes.includes(site));
      const highest = given.reduce((most, { value }) => Math.max(most, Number(value)), 1);
      for (let count = 0; count < FRESH_TRIES; count++) {
        const lowered = random.int(0, Math.max(0, given.length - 1));
        const lower = given.map((draw, place) =>
          place === lowered && draw.value > 0n ? { ...draw, value: draw.value - 1n } : draw,
        );
        yield { ...sites.smallPlan(highest, random), given: count % 2 === 0 ? lower : [], mostDraws };
      }
    }
    return [...changes, drawnAnew];
  }
}
