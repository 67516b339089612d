// A line whose values lead to a dead end is made again, each time with its values picked in another way.
import type { Scale } from './scales';

/** The ends of ranges often leave room where chance does not. */
const RETRY_SCALES: readonly Scale[] = ['any', 'any', 'low', 'any', 'any', 'high'];
/** A line gets one more try for each round that would be lost with it, up to the most. */
const [FEWEST_TRIES, MOST_TRIES] = [20, 1000];
/** After this many rounds in a row have failed at their first try, later rounds of that line begin with the next way. */
const PATIENCE = 6;

/** What has been learned about one line of the format. */
interface Setbacks {
  failedInRow: number;
  /** How many ways to pick have been given up for it. */
  givenUp: number;
}

export class Retries {
  /** The way to pick that is in use. 0 is the recipe's own, and the others go round RETRY_SCALES. */
  private way: number = 0;
  private readonly byLine: Setbacks[] = [];

  /** Undefined while the recipe is followed. */
  get scale(): Scale | undefined {
    return this.way > 0 ? RETRY_SCALES[(this.way - 1) % RETRY_SCALES.length] : undefined;
  }

  /**
   * Calls `attempt` until it succeeds, which it must do or throw once it is told that the try is the last.
   * `round` is the number of rounds that would be lost. The lines inside a round that is retried go on from its way.
   */
  repeat(line: number, round: number, attempt: (isLastTry: boolean) => boolean): void {
    const outerWay = this.way;
    const setbacks = (this.byLine[line] ??= { failedInRow: 0, givenUp: 0 });
    const lastTry = Math.min(FEWEST_TRIES + round, MOST_TRIES);
    let tries = 0;
    for (; ; tries++) {
      this.way = outerWay + setbacks.givenUp + tries;
      if (attempt(tries >= lastTry)) break;
    }
    this.way = outerWay;
    setbacks.failedInRow = tries === 0 ? 0 : (setbacks.failedInRow + 1) % PATIENCE;
    if (tries > 0 && setbacks.failedInRow === 0) setbacks.givenUp++;
  }
}
