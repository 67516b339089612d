// The first step of a check: runs the stages until the solution fails.
import { t } from '@vscode/l10n';
import { endedNormally } from '../core/runs';
import { Seen } from '../core/seen';
import { Reached, type Tally } from './coverage';
import type { CheckContext } from './context';
import { type Failure, endsSearch } from './failures';
import { isBlank } from './output';
import type { Plan } from './plan';
import { type SampleRun, type StageResult, hasTried } from './report';
import { StageRun } from './run-stage';
import { sampleRunOf } from './sample-runs';
import { SanitizedRun } from './sanitized-run';
import { Scheduler } from './scheduler';
import type { Stage } from './stage';
import { digest } from './test';
import { type AnyTrial, isConfirmed } from './trial';

/** The cases of a longer input are not small enough to come up again in shrinking. */
const SMALL_INPUT_BYTES = 4096;
/** The inputs of a folder may be many. After this long, the rest take turns with ours. */
const MORE_OF_GIVEN_MS = 2000;
const TICK_MS = 1000;

export interface Searched {
  readonly stages: readonly StageResult[];
  /** In the order in which they were found. */
  readonly failures: readonly Failure[];
  readonly samples: readonly SampleRun[];
  readonly planned: Plan['extent'];
  readonly tally: Tally;
  readonly remarks: readonly string[];
  /** Digests of single cases that were answered rightly. */
  readonly passed: Pick<Seen, 'has'>;
  readonly hasKeptMemoryLimit: boolean;
  readonly hasPrinted: boolean;
  /** What the first noisy run wrote. */
  readonly stderr: string;
}

export function search(context: CheckContext, plan: Plan, budgetSeconds: number): Promise<Searched> {
  return new Search(context, plan, budgetSeconds).run();
}

class Search {
  private readonly scheduler: Scheduler;
  private readonly reached: Reached;
  private readonly tried: Seen = new Seen();
  private readonly passed: Seen = new Seen();
  private readonly remarks: Set<string> = new Set();
  private readonly samples: SampleRun[] = [];
  private readonly failures: Failure[] = [];
  /** In the order of the plan. */
  private readonly runs: StageRun[] = [];
  /** The stages that have had a turn. The one whose turn it is comes last. */
  private readonly started: Set<StageRun> = new Set();
  private hasKeptMemoryLimit: boolean = false;
  private hasPrinted: boolean = false;
  private stderr: string = '';

  constructor(
    private readonly context: CheckContext,
    private readonly plan: Plan,
    budgetSeconds: number,
  ) {
    const { problem, limits, hurry } = context;
    this.scheduler = new Scheduler({ budgetMs: budgetSeconds * 1000, limitMs: limits.seconds * 1000, hurry });
    this.reached = new Reached(problem.model);
  }

  async run(): Promise<Searched> {
    const { plan, context } = this;
    const isGiven = ({ isGenerated, isSanitized }: Stage): boolean => !isGenerated && !isSanitized;
    // The time that is left must count down during a long run too.
    const ticker = setInterval(() => this.announce(), TICK_MS);
    try {
      for (const stage of plan.stages.filter(isGiven))
        if (!this.hasVerdict || stage.isListed) await this.runGiven(stage);
      for (const stage of this.hasVerdict ? [] : plan.stages.filter((each) => !isGiven(each)))
        if (!stage.isSanitized || context.sanitized) this.add(stage);
      await this.shareTime();
    } finally {
      clearInterval(ticker);
    }
    for (const run of this.runs) await this.conclude(run);

    const { failures, samples, passed, hasKeptMemoryLimit, hasPrinted, stderr } = this;
    const found = { stages: this.results(true), failures, samples, passed, hasKeptMemoryLimit, hasPrinted, stderr };
    return { ...found, planned: plan.extent, tally: this.reached.tally(), remarks: [...this.remarks] };
  }

  private get hasFailed(): boolean {
    return this.failures.some(endsSearch);
  }

  private get hasVerdict(): boolean {
    return this.failures.some((failure) => endsSearch(failure) && failure.test.legality === 'sure');
  }

  /** The core of what the user has given runs to its end, however long that takes. */
  private async runGiven(stage: Stage): Promise<void> {
    // The samples must not wait for its build, but the other stages can run beside that.
    const willSanitize = this.plan.stages.some(({ isSanitized }) => isSanitized);
    if (willSanitize && (!stage.isListed || this.samples.length > 0)) void this.context.sanitized?.();
    const run = this.add(stage);
    this.noteTurn(run);
    const endsAt = Date.now() + Math.min(this.scheduler.msLeft, MORE_OF_GIVEN_MS);
    await run.takeTurn(() => run.isInCore || Date.now() < endsAt);
    this.collectFailures(run);
    if (run.isOver) await this.conclude(run);
  }

  private async shareTime(): Promise<void> {
    for (let wantsLegal = false; !this.hasVerdict;) {
      // Once it has failed on an input that may not be legal, only those that surely are can tell more.
      if (this.hasFailed && !wantsLegal)
        for (const run of this.runs) if (run.stage.isGenerated || run.stage.isSanitized) run.keepToLegal();
      wantsLegal = this.hasFailed;
      const run = await this.scheduler.giveTurn(this.runs, (next) => this.noteTurn(next));
      if (!run) return;
      this.collectFailures(run);
    }
  }

  private add(stage: Stage): StageRun {
    const { context, tried } = this;
    const onTrial = (trial: AnyTrial): void => {
      this.note(stage, trial);
      this.announce(stage.isListed ? this.samples : undefined);
    };
    const run = stage.isSanitized
      ? new SanitizedRun(context, stage, () => this.announce())
      : new StageRun(context, stage, { referee: context.referee, tried, onTrial });
    this.runs.push(run);
    return run;
  }

  private noteTurn(run: StageRun): void {
    this.started.delete(run);
    this.started.add(run);
    this.announce();
  }

  private collectFailures({ failures, stage }: StageRun): void {
    const known = this.failures.filter((failure) => failure.stage === stage).length;
    this.failures.push(...failures.slice(known).map((trial) => ({ ...trial, stage })));
  }

  private async conclude(run: StageRun): Promise<void> {
    const shortfalls = this.started.has(run) ? run.shortfalls : [];
    const shapes = run.untriedShapes.map((shape) => `"${shape}"`).join(', ');
    const untried =
      shapes === ''
        ? []
        : [t('There was no time for these inputs, so raise the time budget to try them: {0}.', shapes)];
    const ofPass = this.hasFailed ? [] : [...untried, ...((await run.stage.conclude?.()) ?? [])];
    for (const remark of [...shortfalls, ...ofPass]) this.remarks.add(remark);
  }

  private note(stage: Stage, trial: AnyTrial): void {
    const { problem, limits, build } = this.context;
    const { test, run } = trial;
    if (test.remark) this.remarks.add(test.remark);
    if (stage.isListed && isConfirmed(trial)) this.samples.push(sampleRunOf(trial, build));
    this.reached.add(trial, stage.isGenerated);
    if (trial.isVoid) return;
    this.stderr ||= run.stderr;
    this.hasPrinted ||= !isBlank(run.stdout);
    this.hasKeptMemoryLimit ||= endedNormally(run) && (run.peakKb ?? 0) <= limits.megabytes * 1024;
    if (trial.isRight && !trial.fault && test.input.length < SMALL_INPUT_BYTES)
      for (const testCase of test.cases) this.passed.add(digest(problem.model.print([testCase])));
  }

  private announce(samples?: readonly SampleRun[]): void {
    const running = [...this.started].at(-1)?.stage;
    if (!running) return;
    const secondsLeft = running.isListed ? undefined : Math.ceil(this.scheduler.msLeft / 1000);
    this.context.onProgress({
      phase: 'running',
      stages: this.results(false),
      running: running.id,
      secondsLeft,
      samples,
    });
  }

  /** At the end, a stage that has had nothing to do is left out if that is no news. */
  private results(isLast: boolean): StageResult[] {
    return this.runs.flatMap((run) => {
      const result = run.result(isLast);
      const mayBeEmpty = run.isEndless || (this.hasFailed && run.stage.isGenerated);
      const isLeftOut = isLast && ((mayBeEmpty && !hasTried(result)) || !run.works);
      return this.started.has(run) && !isLeftOut ? result : [];
    });
  }
}
