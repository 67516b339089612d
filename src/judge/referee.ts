import { isFresh, timeOf } from '../core/runs';
import type { Care } from './evidence';
import type { Judging } from './judging';
import type { Test } from './test';
import { type AnyTrial, type Trial, hasAnswered, isConfirmed } from './trial';

const SHORTEST_LIMIT_SECONDS = 0.1;

/** How to run many tests. */
export interface Pace {
  /** How many runs may go at once. */
  readonly lanes: number;
  /** The time for each. */
  readonly seconds: number;
  readonly care: Care;
}

/** Tries one program on tests. */
export class Referee {
  /** The longest time that the program has taken to answer so far. */
  private slowestMs: number = 0;

  constructor(
    private readonly judging: Judging,
    /** The time limit. */
    readonly seconds: number,
    readonly signal: AbortSignal,
  ) {}

  /** One run at a time, with the whole limit and full care, as on a judge. */
  get alone(): Pace {
    return { lanes: 1, seconds: this.seconds, care: 'full' };
  }

  /** Runs one test with full care. */
  async try(test: Test, seconds: number = this.seconds): Promise<Trial> {
    return this.noted(await this.judging.fully(test, seconds, this.signal));
  }

  async tryAt({ care, seconds }: Pace, test: Test, signal: AbortSignal): Promise<AnyTrial> {
    const { judging } = this;
    return this.noted(
      await (care === 'full' ? judging.fully(test, seconds, signal) : judging.quickly(test, seconds, signal)),
    );
  }

  /** Repeats a quick trial with full care. A trial that had full care is returned as it is. */
  async confirm(trial: AnyTrial, seconds: number, signal: AbortSignal = this.signal): Promise<Trial> {
    return isConfirmed(trial) ? trial : this.judgeAgain(trial, seconds, signal);
  }

  /** By all that is known now. A fresh run is kept, since a program that is only sometimes wrong may be right the next time. */
  async judgeAgain(
    { test, run }: AnyTrial,
    seconds: number = this.seconds,
    signal: AbortSignal = this.signal,
  ): Promise<Trial> {
    return this.noted(await this.judging.fully(test, seconds, signal, isFresh(run) ? run : undefined));
  }

  /** A time that is well above what the program has needed so far, and at least `share` of the limit. */
  shortLimit(share: number): number {
    return Math.min(this.seconds, Math.max(this.seconds * share, (3 * this.slowestMs) / 1000, SHORTEST_LIMIT_SECONDS));
  }

  /** Runs a test that took too long again, alone and with the whole limit, unless the first run leaves no doubt. */
  async retimed(trial: Trial, pace: Pace): Promise<Trial> {
    const wasFair = pace.lanes === 1 && pace.seconds === this.seconds;
    const isClear = wasFair && trial.run.stoppedFor !== undefined;
    return trial.fault !== 'time-limit' || isClear ? trial : this.try(trial.test);
  }

  private noted<Kind extends AnyTrial>(trial: Kind): Kind {
    if (hasAnswered(trial)) this.slowestMs = Math.max(this.slowestMs, timeOf(trial.run));
    return trial;
  }
}
