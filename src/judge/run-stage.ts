// Runs one stage's tests, a turn at a time, until one fails.
import { setImmediate } from 'node:timers/promises';
import type { InputModel } from '../core/cases';
import type { Usage } from '../core/runs';
import { Seen } from '../core/seen';
import { answerDoubtOf } from './evidence';
import type { CheckContext } from './context';
import { endsSearch, isNews, leadingFailure } from './failures';
import type { Pace, Referee } from './referee';
import type { StageResult } from './report';
import type { Contender } from './scheduler';
import { LANES, findFirst } from './side-by-side';
import type { Stage, Wanted } from './stage';
import { type Test, caseCountOf, digest, piecesOf } from './test';
import { type AnyTrial, type FailedTrial, hasAnswered, hasFailed } from './trial';
import { isOverLimit } from './verdicts';

/** A short run that hangs is cut off after this share of the limit, and then gets the whole limit alone. */
const LIGHT_SHARE_OF_LIMIT = 0.1;
/** So many known inputs in a row, and so many more for each that has been tried, show that there are no others. */
const REPEATS = { least: 1000, perInput: 20 };

export interface Setting {
  /** Undefined if there proves to be nothing to run the tests on. */
  readonly referee: Referee | Promise<Referee | undefined>;
  /** Digests of the inputs that have been tried. Equal inputs count once. */
  readonly tried: Seen;
  readonly onTrial: (trial: AnyTrial) => void;
}

export class StageRun implements Contender {
  /** In the order in which they came. A failure that tells no more than an earlier one is left out. */
  readonly failures: FailedTrial[] = [];
  isInCore: boolean = true;
  waitsFor: Promise<unknown> | undefined;
  private counts: Omit<StageResult, 'id' | 'isComplete'> = { correct: 0, unverified: 0 };
  private isExhausted: boolean = false;
  private source: AsyncGenerator<Test | undefined> = this.offered('any');
  /** Tests that were started, and must be run again. */
  private readonly waiting: Test[] = [];
  private readonly triedNames: Set<string> = new Set();
  private mostCases: number = Infinity;
  private repeatsInRow: number = 0;
  /** These are run though they are not new: a listed test needs a run to show, and an answer file may hold another answer. */
  private readonly repeats: WeakSet<Test> = new WeakSet();
  /** Digests of this stage's inputs from whose runs later inputs follow. */
  private readonly followed: Seen = new Seen();

  constructor(
    private readonly context: CheckContext,
    readonly stage: Stage,
    private readonly setting: Setting,
  ) {
    if (setting.referee instanceof Promise) this.waitsFor = setting.referee.then(() => (this.waitsFor = undefined));
  }

  get isLarge(): boolean {
    return this.stage.isGenerated && !this.stage.isLight;
  }

  get isFavored(): boolean {
    return this.stage.isFavored === true;
  }

  get isEndless(): boolean {
    return this.stage.isEndless;
  }

  get isOver(): boolean {
    return (this.isExhausted && this.waiting.length === 0) || (!this.stage.isListed && this.failures.some(endsSearch));
  }

  get compared(): number {
    return this.counts.correct;
  }

  get untriedShapes(): string[] {
    const names = [...this.triedNames];
    return (this.stage.shapes ?? []).filter((shape) => this.isInCore && !names.some((name) => name.includes(shape)));
  }

  /** False if its runs have shown nothing about the solution. */
  get works(): boolean {
    return true;
  }

  /** What is worth saying of how it ran, whatever the verdict. */
  get shortfalls(): string[] {
    return [];
  }

  /** CPU time and memory are the worst run's. With `isLast`, it will get no further turn. */
  result(isLast: boolean): StageResult {
    const hasDoneAll = this.isOver || (isLast && !this.isInCore && (this.isEndless || !this.stage.more));
    return { id: this.stage.id, ...this.counts, isComplete: hasDoneAll && !this.counts.fault };
  }

  /** From now on it runs only inputs that are surely legal. */
  keepToLegal(): void {
    this.source = this.offered('surely-legal');
    this.waiting.length = 0;
  }

  async takeTurn(mayGoOn: () => boolean): Promise<void> {
    const { stage, waiting } = this;
    const { problem, signal } = this.context;
    const referee = await this.setting.referee;
    if (!referee) return void (this.isExhausted = true);
    do {
      const pace: Pace = stage.isLight
        ? { lanes: LANES, seconds: referee.shortLimit(LIGHT_SHARE_OF_LIMIT), care: 'quick' }
        : referee.alone;
      // A lead is confirmed in its own lane, so that a false one does not stop the others.
      const attempt = async (test: Test, laneSignal: AbortSignal): Promise<AnyTrial> => {
        const trial = await referee.tryAt(pace, test, laneSignal);
        return isNews(trial, this.failures) ? referee.confirm(trial, pace.seconds, laneSignal) : trial;
      };
      const isWanted = (trial: AnyTrial): boolean => this.needsCloserLook(trial);
      const { found, unjudged } = await findFirst(this.due(mayGoOn), { lanes: pace.lanes, signal, attempt, isWanted });
      waiting.unshift(...unjudged);
      if (!found) continue;
      const trial = await referee.retimed(await referee.confirm(found, pace.seconds), pace);
      if (isTooLongToTime(trial, problem.model)) {
        // From now on, such files are run in pieces.
        this.mostCases = problem.model.perFile.timed;
        waiting.unshift(trial.test);
        continue;
      }
      if (hasFailed(trial)) this.failures.push(trial);
      this.record(trial);
    } while (!this.isOver && mayGoOn());
  }

  /** Undefined marks the end of the core, where it may have to stop before it makes another test. */
  private async *offered(wanted: Wanted): AsyncGenerator<Test | undefined> {
    yield* this.stage.core(wanted);
    this.isInCore = false;
    if (!this.stage.more) return;
    yield undefined;
    for await (const test of this.stage.more(wanted)) {
      if (this.repeatsInRow > REPEATS.least + REPEATS.perInput * this.setting.tried.size) return;
      yield test;
    }
  }

  private async *due(mayGoOn: () => boolean): AsyncGenerator<Test> {
    const { waiting } = this;
    while (mayGoOn() && !(this.isExhausted && waiting.length === 0)) {
      const test = waiting.shift() ?? (await this.nextIfFresh());
      if (test && test.cases.length <= this.mostCases) yield test;
      else if (test) waiting.unshift(...piecesOf(this.context.problem.model, test, this.mostCases));
    }
  }

  private async nextIfFresh(): Promise<Test | undefined> {
    const next = await this.source.next();
    this.isExhausted = next.done === true;
    const test = next.done ? undefined : next.value;
    if (!test) return undefined;
    if (this.stage.shapes) this.triedNames.add(test.name);
    const key = digest(test.input);
    // Which stage meets an input first depends on the clock, and the inputs that follow from its run must not.
    const isAwaited = test.onRun !== undefined && this.followed.add(key);
    this.repeatsInRow = this.setting.tried.add(key) ? 0 : this.repeatsInRow + 1;
    if (this.repeatsInRow === 0) return test;
    // Repeats are skipped with no run to wait for, so a long row of them would keep Cancel from being heard.
    if (this.repeatsInRow % 100 === 0) await setImmediate(undefined, { signal: this.context.signal });
    this.repeats.add(test);
    return test.answer || this.stage.isListed || isAwaited ? test : undefined;
  }

  /** A trial that needs none is recorded at once. */
  private needsCloserLook(trial: AnyTrial): boolean {
    if (isNews(trial, this.failures)) return true;
    // One illegal case must not cost the others in its file their turn.
    if (trial.isVoid && this.stage.isLight && trial.test.cases.length > 1)
      this.waiting.push(...piecesOf(this.context.problem.model, trial.test, 1));
    else this.record(trial);
    return false;
  }

  private record(trial: AnyTrial): void {
    const counter = this.repeats.has(trial.test) ? undefined : counterFor(trial);
    const counted = counter && { [counter]: (this.counts[counter] ?? 0) + caseCountOf(trial.test) };
    this.counts = { ...this.counts, ...counted, ...faultAmong(this.failures), ...worstUsage([this.counts, trial.run]) };
    if (!trial.isVoid) trial.test.onRun?.(trial.run);
    this.stage.onTrial?.(trial);
    this.setting.onTrial(trial);
  }
}

/** The limits are held only against a file of modest length, so a longer one that breaks them proves nothing. */
export function isTooLongToTime({ fault, test }: AnyTrial, { perFile }: InputModel<unknown>): boolean {
  return isOverLimit(fault) && test.cases.length > perFile.timed;
}

function counterFor(trial: AnyTrial): 'correct' | 'doubtful' | 'unverified' | 'skipped' | undefined {
  if (trial.isVoid) return 'skipped';
  if (!hasAnswered(trial)) return undefined;
  return trial.isRight ? 'correct' : trial.mismatch ? 'doubtful' : 'unverified';
}

/** An output that may be right is only counted. */
function faultAmong(failures: readonly FailedTrial[]): Pick<StageResult, 'fault' | 'isSuspected'> {
  const failure = leadingFailure(failures.filter((trial) => !answerDoubtOf(trial)));
  return failure ? { fault: failure.fault, isSuspected: failure.test.legality !== 'sure' } : {};
}

export function worstUsage(usages: readonly Usage[]): Usage {
  const worst = (key: keyof Usage): number | undefined => {
    const measured = usages.flatMap((usage) => usage[key] ?? []);
    return measured.length > 0 ? Math.max(...measured) : undefined;
  };
  return { cpuMs: worst('cpuMs'), peakKb: worst('peakKb') };
}
