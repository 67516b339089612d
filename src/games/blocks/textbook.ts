// The recurrence that students learn. It is O(n⁴), so it serves to explain short rows, and not to solve long ones.
import { type Row, pointsFor } from './rules';

export const MOST_TEXTBOOK_RUNS = 24;

export interface ColorRun {
  readonly color: number;
  readonly length: number;
}

/** Runs l to r, counted from 1, with k more boxes of r's color attached to r. */
export type Subproblem = readonly [l: number, r: number, k: number];

/** One way to go on from a state. Its value is its points and the best scores of its parts. */
export interface Option {
  /** The earlier run that r joins. Without it, r is clicked now. */
  readonly partner?: number;
  readonly points: number;
  readonly parts: readonly Subproblem[];
  readonly value: number;
}

/** Narrows the earlier runs that r may join, given nearest first. */
export type PartnerFilter = (partners: readonly number[], k: number) => readonly number[];

export class Textbook {
  readonly runs: readonly ColorRun[];
  private readonly memo: Map<string, number> = new Map();

  constructor(
    row: Row,
    private readonly restrict: PartnerFilter = (partners) => partners,
  ) {
    this.runs = runsOf(row);
  }

  get whole(): Subproblem {
    return [1, this.runs.length, 0];
  }

  best(state: Subproblem): number {
    const [l, r] = state;
    if (l > r) return 0;
    const best = this.memo.get(state.join()) ?? Math.max(...this.choices(state).map(({ value }) => value));
    this.memo.set(state.join(), best);
    return best;
  }

  choices([l, r, k]: Subproblem): Option[] {
    const { color, length } = this.runs[r - 1];
    const partners: number[] = [];
    for (let i = r - 1; i >= l; i--) if (this.runs[i - 1].color === color) partners.push(i);
    const click = this.choice(pointsFor(length + k), l < r ? [[l, r - 1, 0]] : []);
    const joins = this.restrict(partners, k).map((i) => ({
      partner: i,
      ...this.choice(0, [
        [l, i, length + k],
        [i + 1, r - 1, 0],
      ]),
    }));
    return [click, ...joins];
  }

  private choice(points: number, parts: readonly Subproblem[]): Option {
    return { points, parts, value: parts.reduce((sum, part) => sum + this.best(part), points) };
  }
}

export function runsOf(row: Row): ColorRun[] {
  const starts = [...row.keys()].filter((box) => row[box] !== row[box - 1]);
  return starts.map((start, run) => ({ color: row[start], length: (starts.at(run + 1) ?? row.length) - start }));
}
