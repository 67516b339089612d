import type { CaseKit, ShrinkPass } from '../core/cases';
import { slice, withoutStretches } from '../core/lists';
import { type Test, digest, testOf } from './exam';
import type { Pace, Referee } from './referee';
import type { Trial } from './trial';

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
  readonly onSmaller?: (trial: Trial) => void;
  /** Single cases that are known to pass. */
  readonly hasPassed: (testCase: Case) => boolean;
}

export interface Shrunk {
  readonly trial: Trial;
  /** False if the time ran out first. */
  readonly isFinished: boolean;
}

/** Finds a smaller file that fails in the same way. Once the file is legal, it stays legal. */
export async function shrink(
  referee: Referee,
  kit: CaseKit<Case>,
  failing: Trial,
  options: ShrinkOptions,
): Promise<Shrunk> {
  const shrinker = new Shrinker(referee, kit, failing, options);
  if (failing.test.cases.length > 0) await shrinker.run();
  return { trial: shrinker.best, isFinished: !shrinker.ranOutOfTime };
}

class Shrinker {
  ranOutOfTime: boolean = false;
  /** Digests of the inputs that did not fail in the same way. */
  private readonly cleared: Set<string> = new Set();
  private isLegal: boolean;
  /** The length of the input at the last real gain, and the steps since. */
  private gain: { length: number; idleSteps: number } = { length: Infinity, idleSteps: 0 };

  constructor(
    private readonly referee: Referee,
    private readonly kit: CaseKit<Case>,
    public best: Trial,
    private readonly options: ShrinkOptions,
  ) {
    this.isLegal = kit.isLegal(this.cases);
  }

  async run(): Promise<void> {
    if (this.best.mismatch && this.best.test.answer) await this.tryPieces();
    await this.dropCases();
    await this.trySmallPairs();
    await this.simplify();
    this.gain.idleSteps = 0;
    if (this.cases.length === 1 && !this.ranOutOfTime && (await this.searchSmallCases())) await this.simplify();
  }

  private get cases(): readonly Case[] {
    return this.best.test.cases;
  }

  private async dropCases(): Promise<void> {
    while (await this.adoptFirst(fewerCases(this.best)));
  }

  /** Its answer came from a file, and no other may be known at its size. So the largest pieces that have one are tried first. */
  private async tryPieces(): Promise<void> {
    const { kit, cases, options } = this;
    const largest = Math.max(0, ...kit.measure(cases).map(({ value, isCount }) => (isCount ? Number(value) : 0)));
    const piecesOf = (size: number): Iterable<readonly Case[]> => kit.pieces?.(cases, size) ?? [];
    const answered: number[] = [];
    for (let size = SMALLEST_PIECE; size < largest / 2; size *= 4) {
      const [first] = this.worthTrying(piecesOf(size));
      const trial = first && (await this.referee.try(first, options.pace.seconds));
      if (trial && this.failsAlike(trial)) return void this.adopt(trial);
      if (trial && !trial.answer && !trial.isRight && !trial.isVoid) break;
      answered.unshift(size);
    }
    for (const size of answered) if (await this.adoptFirst(piecesOf(size))) return;
  }

  /** Two cases that fail together rarely do so when only one of them changes. */
  private async trySmallPairs(): Promise<void> {
    if (this.cases.length < 2) return;
    const partners = [...slice(this.kit.small(), 0, SMALL_PARTNERS)];
    const sizeOf = (cases: readonly Case[]): number =>
      cases.reduce((sum: number, testCase) => sum + this.kit.size(testCase), 0);
    const pairs = partners.flatMap((first) => partners.map((second) => [first, second]));
    const bound = sizeOf(this.cases);
    await this.adoptFirst(pairs.filter((pair) => sizeOf(pair) < bound).sort((a, b) => sizeOf(a) - sizeOf(b)));
  }

  /** Runs every pass on every case, until a whole round changes nothing. */
  private async simplify(): Promise<void> {
    let before: Trial;
    do {
      before = this.best;
      for (const pass of this.kit.shrinkPasses) {
        for (let index = 0; index < this.cases.length; index++) await this.runPass(pass, index);
      }
      for (const pass of this.cases.length > 1 ? (this.kit.filePasses ?? []) : []) {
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
    const { kit } = this;
    const most = kit.perFile.most > 1 ? SMALL_CASES_TO_SEARCH : SMALL_FILES_TO_SEARCH;
    const bound = this.isLegal ? kit.size(this.cases[0]) : Infinity;
    const smaller: Case[] = [];
    let inVain = 0;
    for (const testCase of whileTrue(slice(kit.small(), 0, most), () => inVain < most * SMALL_SEARCH_PATIENCE)) {
      inVain = kit.size(testCase) < bound ? 0 : inVain + 1;
      if (inVain === 0 && !this.options.hasPassed(testCase)) smaller.push(testCase);
    }
    const deadline = Date.now() + SMALL_SEARCH_MS;
    smaller.sort((a, b) => kit.size(a) - kit.size(b));
    return this.adoptFirstAlone(whileTrue(smaller, () => Date.now() < deadline));
  }

  /** Most candidates pass, so they go ever more to a run, and only a run that fails is taken apart. */
  private async adoptFirstAlone(candidates: Iterable<Case>): Promise<boolean> {
    const most = this.best.fault === 'time-limit' ? 1 : this.kit.perFile.most;
    const batches = this.batchesOf(candidates, most);
    const waiting: Test[] = [];
    const tests = { next: () => (waiting.length > 0 ? { value: waiting.splice(0, 1)[0] } : batches.next()) };
    for (;;) {
      const { found, unjudged } = await this.referee.findFirst(tests, this.options.pace, (trial) => {
        const { cases } = trial.test;
        if (cases.length === 1) return this.failsAlike(trial);
        if (!trial.fault && !trial.isVoid)
          for (const testCase of cases) this.cleared.add(digest(this.kit.print([testCase])));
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
    return cases.length > 1 && this.kit.isLegal(cases) ? [testOf(this.kit, this.best.test.name, cases)] : singles;
  }

  private async adoptFirst(files: Iterable<readonly Case[]>): Promise<boolean> {
    const { found } = await this.referee.findFirst(this.worthTrying(files), this.options.pace, (trial) =>
      this.failsAlike(trial),
    );
    return found !== undefined && this.adopt(found);
  }

  private *worthTrying(files: Iterable<readonly Case[]>): Generator<Test> {
    const offered = new Set<string>();
    for (const cases of this.inTime(files)) {
      if (cases.length === 0 || (this.isLegal && !this.kit.isLegal(cases))) continue;
      const test = testOf(this.kit, this.best.test.name, cases);
      const key = digest(test.input);
      if (this.cleared.has(key) || offered.has(key)) continue;
      offered.add(key);
      yield test;
    }
  }

  private inTime<Item>(items: Iterable<Item>): Iterable<Item> {
    const mostIdle = MOST_IDLE_STEPS[this.best.fault === 'time-limit' ? 'timeout' : 'other'];
    return whileTrue(items, () => this.gain.idleSteps < mostIdle && !(this.ranOutOfTime ||= !this.options.hasTime()));
  }

  private failsAlike(trial: Trial): boolean {
    const isAlike = trial.fault === this.best.fault && trial.kind === this.best.kind;
    if (!isAlike) this.cleared.add(digest(trial.test.input));
    return isAlike;
  }

  private adopt(trial: Trial): true {
    const { length } = trial.test.input;
    const share = trial.fault === 'time-limit' && length > LARGE_TIMEOUT_BYTES ? 0.9 : 1;
    if (length < this.gain.length * share) this.gain = { length, idleSteps: 0 };
    else this.gain.idleSteps++;
    this.best = trial;
    this.options.onSmaller?.(trial);
    this.isLegal ||= this.kit.isLegal(this.cases);
    return true;
  }
}

function* fewerCases({ test: { cases }, mismatch }: Trial): Generator<readonly Case[]> {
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
