// One run of a solution against an interactor. All that they say passes through here, and so does the end of either.
import { setTimeout as delay } from 'node:timers/promises';
import { type Measured, type Speaker, endedNormally, mayHaveLostThread, mostWaitMs } from '../../core/runs';
import { type Launch, Party, type Relay } from './party';
import { Transcript } from './transcript';

const TICK_MS = 25;
/** After a crash of the solution, the interactor has this long to finish a rejection that led to it. */
const LAST_WORD_MS = 100;
const LEAST_WAKING_MS = 250;

export interface Ending {
  /** The run of the solution, and not of the interactor. */
  readonly run: Measured;
  /** The interactor's, unless it was stopped before it could rule. */
  readonly ruling?: Measured;
  /** Given if both fell silent: those that were not just waiting for the other. */
  readonly absent?: readonly Speaker[];
}

export class Conversation implements Relay {
  readonly solution: Party;
  readonly interactor: Party;
  readonly transcript: Transcript = new Transcript();
  private isCutOff: boolean = false;
  private lastTurnAt: number = performance.now();

  constructor(solution: Launch, interactor: Launch) {
    this.interactor = new Party('interactor', interactor, this);
    this.solution = new Party('solution', solution, this);
  }

  /** It is broken off once neither has shown a sign of life for `patienceMs`. */
  async hold(patienceMs: number): Promise<Ending> {
    const { solution, interactor } = this;
    try {
      if (await this.waitFor([solution, interactor], patienceMs)) await this.windUp();
      else return { absent: await this.cutOff(patienceMs), run: await this.end() };
      return { ruling: interactor.run, run: await this.end() };
    } finally {
      await this.end();
    }
  }

  pass(from: Party, bytes: Uint8Array): void {
    if (this.isCutOff) return void from.lastWords.push(bytes);
    this.transcript.add(from.name, bytes);
    if (this.transcript.isCircling) return this.solution.stop('circling');
    const { input } = from === this.solution ? this.interactor : this.solution;
    if (input.writable) input.write(bytes);
  }

  lap(): number {
    const before = this.lastTurnAt;
    return (this.lastTurnAt = performance.now()) - before;
  }

  /** One has ended. The other learns of that only if it ended well, so that one fault cannot cause a second. */
  private async windUp(): Promise<void> {
    const [first, other] = this.interactor.run ? [this.interactor, this.solution] : [this.solution, this.interactor];
    if (first.run && endedNormally(first.run) && !mayHaveLostThread(first.run)) {
      other.hangUp();
      if (!(await this.waitFor([other], mostWaitMs(other.launch.bounds)))) other.stop('idle');
      await other.ended;
    } else await this.waitFor([this.interactor], LAST_WORD_MS);
  }

  /** Waits for one of the sides to end. False if instead neither has shown a sign of life for `quietMs`. */
  private async waitFor(sides: readonly Party[], quietMs: number): Promise<boolean> {
    const signs = (): number => this.solution.signs + this.interactor.signs;
    const ended = Promise.race(sides.map((side) => side.ended)).then(() => true);
    // Ticks are counted, and not the time, since this thread may have been too busy to listen.
    for (let ticks = 0, seen = signs(); ticks * TICK_MS < quietMs; seen = signs()) {
      if (await Promise.race([ended, delay(TICK_MS)])) return true;
      ticks = signs() === seen ? ticks + 1 : 0;
    }
    return false;
  }

  /** Hangs up on both. A side that was waiting for input then wakes at once. Returns those that do not. */
  private async cutOff(silenceMs: number): Promise<Speaker[]> {
    const sides = [this.solution, this.interactor];
    const before = sides.map(({ signs }) => signs);
    this.isCutOff = true;
    for (const side of sides) side.hangUp();
    await Promise.race([Promise.all(sides.map(({ ended }) => ended)), delay(Math.max(LEAST_WAKING_MS, silenceMs / 4))]);
    return sides.filter(({ signs }, index) => signs === before[index]).map(({ name }) => name);
  }

  /** Stops whoever is still running, and gives the solution's run. */
  private async end(): Promise<Measured> {
    const { solution, interactor } = this;
    this.isCutOff = true;
    solution.stop();
    interactor.stop();
    await Promise.allSettled([solution.ended, interactor.ended]);
    return interactor.ended.then(() => solution.ended);
  }
}
