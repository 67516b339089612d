import type { InputModel, ShrinkPass } from '../core/cases';
import { slice, withoutStretches } from '../core/lists';
import type { Pace, Referee } from './referee';
import { findFirst } from './side-by-side';
import { type Test, derivedTest, digest } from './test';
import type { AnyTrial } from './trial';

/** Enough for the most telling small cases. A runtime that is slow to start gets through fewer. */
const SMALL_CASES_TO_SEARCH = 2100;
const SMALL_FILES_TO_SEARCH = 400;
/** It gives up once this share of them in a row has had none that is smaller. */
const SMALL_SEARCH_PATIENCE = 0.15;
const SMALL_SEARCH_MS = 2000;
const SMALL_PARTNERS = 9;
const SMALLEST_PIECE = 8;
/** Shrinking ends after so many steps that together have gained next to nothing. Each step of a timeout costs a long run. */
const MOST_IDLE_STEPS = { timeout: 6, other: 200 };
/** A timeout of this size or more has gained only when it has lost a tenth. The rest would lead to its borderline. */
const LARGE_TIMEOUT_BYTES = 1000;

/** The shrinker never looks inside a case. */
type Case = unknown;

export interface ShrinkOptions {
  readonly pace: Pace;
  readonly hasTime: () => boolean;
  readonly onSmaller?: (trial: AnyTrial) => void | Promise<void>;
  /** Single cases that are known to pass. */
  readonly hasPassed: (testCase: Case) => boolean;
}

export interface Shrunk {
  readonly trial: AnyTrial;
  /** It has given up if its steps had ceased to gain much, or if a smaller input had no known answer. */
  readonly ending: 'finished' | 'out-of-time' | 'gave-up';
}

/** Finds a smaller file that fails in the same way. Once the file is legal, it stays legal. */
export async function shrink(
  referee: Referee,
  model: InputModel<Case>,
  failing: AnyTrial,
  options: ShrinkOptions,
): Promise<Shrunk> {
  const shrinker = new Shrinker(referee, model, failing, options);
  await shrinker.takeOffers();
  if (shrinker.best.test.cases.length > 0) await shrinker.run();
  return { trial: shrinker.best, ending: shrinker.ending };
}

class Shrinker {
  private ranOutOfTime: boolean = false;
  /** Whether something smaller than the best was left untried, or could not be judged. */
  private hasLeftAny: boolean = false;
  /** Digests of the inputs that did not fail in the same way, or that had no answer to show it. */
  private readonly cleared: Map<string, 'judged' | 'unjudged'> = new Map();
  private isLegal: boolean;
  /** The length of the input at the last real gain, and the steps since. */
  private gain: { length: number; idleSteps: number } = { length: Infinity, idleSteps: 0 };

  constructor(
    private readonly referee: Referee,
    private readonly model: InputModel<Case>,
    public best: AnyTrial,
    private readonly options: ShrinkOptions,
  ) {
    this.isLegal = this.cases.length === 0 || model.isLegal(this.cases);
  }

  /** Goes from one smaller test to the next, as long as one is on offer that fails alike. */
  async takeOffers(): Promise<void> {
    const { cleared } = this;
    async function* untried(tests: AsyncIterable<Test>): AsyncGenerator<Test> {
      for await (const test of tests) if (!cleared.has(digest(test.input))) yield test;
    }
    for (let offers; (offers = this.best.test.offers);) {
      const tests = untried(offers.smaller(() => this.mayGoOn()));
      const { found } = await this.findFirst(tests, (trial) => this.failsAlike(trial));
      if (!found) return;
      await this.adopt(found);
    }
  }

  async run(): Promise<void> {
    if (this.best.mismatch && this.best.test.answer) await this.tryPieces();
    await this.dropCases();
    await this.trySmallPairs();
    await this.simplify();
    this.gain.idleSteps = 0;
    if (this.cases.length === 1 && !this.ranOutOfTime && (await this.searchSmallCases())) await this.simplify();
  }

  get ending(): Shrunk['ending'] {
    return this.ranOutOfTime ? 'out-of-time' : this.hasLeftAny ? 'gave-up' : 'finished';
  }

  private get cases(): readonly Case[] {
    return this.best.test.cases;
  }

  private async dropCases(): Promise<void> {
    while (await this.adoptFirst(fewerCases(this.best)));
  }

  /** Its answer came from a file, and no other may be known at its size. So the largest pieces that have one are tried first. */
  private async tryPieces(): Promise<void> {
    const { model, cases, options } = this;
    const largest = Math.max(0, ...model.measure(cases).map(({ value, isCount }) => (isCount ? Number(value) : 0)));
    const piecesOf = (size: number): Iterable<readonly Case[]> => model.pieces?.(cases, size) ?? [];
    const answered: number[] = [];
    for (let size = SMALLEST_PIECE; size < largest / 2; size *= 4) {
      const [first] = this.worthTrying(piecesOf(size));
      const trial = first && (await this.referee.try(first, options.pace.seconds));
      if (trial && this.failsAlike(trial)) return void (await this.adopt(trial));
      if (trial && !trial.answer && !trial.isRight && !trial.isVoid) break;
      answered.unshift(size);
    }
    for (const size of answered) if (await this.adoptFirst(piecesOf(size))) return;
  }

  /** Two cases that fail together rarely do so when only one of them changes. */
  private async trySmallPairs(): Promise<void> {
    if (this.cases.length < 2) return;
    const partners = [...slice(this.model.small(), 0, SMALL_PARTNERS)];
    const sizeOf = (cases: readonly Case[]): number =>
      cases.reduce((sum: number, testCase) => sum + this.model.size(testCase), 0);
    const pairs = partners.flatMap((first) => partners.map((second) => [first, second]));
    const bound = sizeOf(this.cases);
    await this.adoptFirst(pairs.filter((pair) => sizeOf(pair) < bound).sort((a, b) => sizeOf(a) - sizeOf(b)));
  }

  /** Runs every pass on every case, until a whole round changes nothing. */
  private async simplify(): Promise<void> {
    let before: AnyTrial;
    do {
      before = this.best;
      for (const pass of this.model.shrinkPasses) {
        for (let index = 0; index < this.cases.length; index++) await this.runPass(pass, index);
      }
      for (const pass of this.cases.length > 1 ? (this.model.filePasses ?? []) : []) {
        while (await this.adoptFirst(pass.simpler(this.cases)));
      }
      await this.dropCases();
    } while (this.best !== before);
  }

  /** After a success the pass resumes where it was, since the bolder steps before that have just failed. */
  private async runPass(pass: ShrinkPass<Case>, index: number): Promise<void> {
    for (let start = 0; ;) {
      const { cases } = this;
      // Weak, since each candidate may be large.
      const positions = new WeakMap<object, number>();
      const offered = this.inTime(pass.simpler(cases[index]));
      function* candidates(): Generator<Case> {
        let at = 0;
        for (const simpler of offered) {
          positions.set(simpler as object, at);
          if (at++ >= start) yield simpler;
        }
      }
      const isFound =
        cases.length === 1
          ? await this.adoptFirstAlone(candidates())
          : await this.adoptFirst(mapped(candidates(), (simpler) => cases.with(index, simpler)));
      if (!isFound) return;
      start = positions.get(this.cases[index] as object) ?? 0;
    }
  }

  /** Greedy steps get stuck, so look among the small cases too. */
  private searchSmallCases(): Promise<boolean> {
    const { model } = this;
    const most = model.perFile.most > 1 ? SMALL_CASES_TO_SEARCH : SMALL_FILES_TO_SEARCH;
    const bound = this.isLegal ? model.size(this.cases[0]) : Infinity;
    const smaller: Case[] = [];
    let inVain = 0;
    for (const testCase of whileTrue(slice(model.small(), 0, most), () => inVain < most * SMALL_SEARCH_PATIENCE)) {
      inVain = model.size(testCase) < bound ? 0 : inVain + 1;
      if (inVain === 0 && !this.options.hasPassed(testCase)) smaller.push(testCase);
    }
    const deadline = Date.now() + SMALL_SEARCH_MS;
    smaller.sort((a, b) => model.size(a) - model.size(b));
    return this.adoptFirstAlone(whileTrue(smaller, () => Date.now() < deadline));
  }

  /** Most candidates pass, so they go ever more to a run, and only a run that fails is taken apart. */
  private async adoptFirstAlone(candidates: Iterable<Case>): Promise<boolean> {
    const most = this.best.fault === 'time-limit' ? 1 : this.model.perFile.most;
    const batches = this.batchesOf(candidates, most);
    const waiting: Test[] = [];
    const tests = { next: () => (waiting.length > 0 ? { value: waiting.splice(0, 1)[0] } : batches.next()) };
    for (;;) {
      const { found, unjudged } = await this.findFirst(tests, (trial) => {
        const { cases } = trial.test;
        if (cases.length === 1) return this.failsAlike(trial);
        if (!trial.fault && !trial.isVoid)
          for (const testCase of cases) this.clear(this.model.print([testCase]), trial);
        return trial.fault !== undefined || trial.isVoid === true;
      });
      if (!found) return false;
      const { cases } = found.test;
      if (cases.length === 1) return this.adopt(found);
      if (await this.adoptFirst(cases.map((testCase) => [testCase]))) return true;
      waiting.unshift(...unjudged);
    }
  }

  private *batchesOf(candidates: Iterable<Case>, most: number): Generator<Test> {
    let batch: Test[] = [];
    let length = 1;
    for (const single of this.worthTrying(mapped(candidates, (testCase) => [testCase]))) {
      if (batch.push(single) < Math.floor(length)) continue;
      yield* this.joined(batch);
      batch = [];
      length = Math.min(length * 1.5, most);
    }
    yield* this.joined(batch);
  }

  private joined(singles: Test[]): Test[] {
    const cases = singles.flatMap((single) => single.cases);
    return cases.length > 1 && this.model.isLegal(cases) ? [derivedTest(this.model, this.best.test, cases)] : singles;
  }

  private async adoptFirst(files: Iterable<readonly Case[]>): Promise<boolean> {
    const { found } = await this.findFirst(this.worthTrying(files), (trial) => this.failsAlike(trial));
    return found !== undefined && this.adopt(found);
  }

  private findFirst(
    tests: Iterator<Test> | AsyncIterator<Test>,
    isWanted: (trial: AnyTrial) => boolean,
  ): ReturnType<typeof findFirst> {
    const { referee, options } = this;
    const attempt = (test: Test, signal: AbortSignal): Promise<AnyTrial> => referee.tryAt(options.pace, test, signal);
    return findFirst(tests, { lanes: options.pace.lanes, signal: referee.signal, attempt, isWanted });
  }

  private *worthTrying(files: Iterable<readonly Case[]>): Generator<Test> {
    const offered = new Set<string>();
    for (const cases of this.inTime(files)) {
      if (cases.length === 0 || (this.isLegal && !this.model.isLegal(cases))) continue;
      const test = derivedTest(this.model, this.best.test, cases);
      const key = digest(test.input);
      this.hasLeftAny ||= this.cleared.get(key) === 'unjudged';
      if (this.cleared.has(key) || offered.has(key)) continue;
      offered.add(key);
      yield test;
    }
  }

  private inTime<Item>(items: Iterable<Item>): Iterable<Item> {
    return whileTrue(items, () => this.mayGoOn());
  }

  private mayGoOn(): boolean {
    const isIdle = this.gain.idleSteps >= MOST_IDLE_STEPS[this.best.fault === 'time-limit' ? 'timeout' : 'other'];
    this.hasLeftAny ||= isIdle;
    return !isIdle && !(this.ranOutOfTime ||= !this.options.hasTime());
  }

  private failsAlike(trial: AnyTrial): boolean {
    const isAlike = trial.fault === this.best.fault && trial.kind === this.best.kind;
    if (!isAlike) this.clear(trial.test.input, trial);
    return isAlike;
  }

  private clear(input: Uint8Array | string, { fault, isRight, isVoid }: AnyTrial): void {
    const isUnjudged = this.best.mismatch !== undefined && !fault && !isRight && !isVoid;
    this.hasLeftAny ||= isUnjudged;
    this.cleared.set(digest(input), isUnjudged ? 'unjudged' : 'judged');
  }

  private async adopt(trial: AnyTrial): Promise<true> {
    const { length } = trial.test.input;
    const share = trial.fault === 'time-limit' && length > LARGE_TIMEOUT_BYTES ? 0.9 : 1;
    if (length < this.gain.length * share) this.gain = { length, idleSteps: 0 };
    else this.gain.idleSteps++;
    this.best = trial;
    this.hasLeftAny = false;
    this.isLegal ||= this.model.isLegal(this.cases);
    await this.options.onSmaller?.(trial);
    return true;
  }
}

function* fewerCases({ test: { cases }, mismatch }: AnyTrial): Generator<readonly Case[]> {
  if (cases.length === 1) return;
  const firstWrong = mismatch?.wrongCase ?? -1;
  if (firstWrong >= 0) yield [cases[firstWrong]];
  if (firstWrong > 0 && cases.length > 2) yield cases.slice(firstWrong - 1, firstWrong + 1);
  yield* withoutStretches(cases);
}

function* mapped<Item, Result>(items: Iterable<Item>, map: (item: Item) => Result): Generator<Result> {
  for (const item of items) yield map(item);
}

/** Asks before each item is made, since making one may take long. */
function* whileTrue<Item>(items: Iterable<Item>, holds: () => boolean): Generator<Item> {
  if (!holds()) return;
  for (const item of items) {
    yield item;
    if (!holds()) return;
  }
}
