// Learns which of a generator's draws are sizes. Only those must be low for an input to be small: two numbers of 10^9 still are.
import type { Random } from '../../core/random';
import { sizeOfInput } from './input-size';
import { type SteeredRun, type DrawPlan, SPANS, type DrawSpan, type SteeredRuns, placesBySite } from './steered-runs';

/** A draw is raised by so much. If the input then grows by half as many words or bytes, the draw is a size. */
const PROBE = 20n;
const MOST_PROBES = 100;
const PATIENCE = 60;

interface Site {
  readonly isSize: boolean;
  /** How far it could be raised. In `randint(1, n)` that depends on n, so a probe may have to be repeated. */
  readonly raisedBy: bigint;
}

export class Sites {
  private readonly known: Map<string, Site> = new Map();
  private probes: number = 0;

  constructor(private readonly runs: SteeredRuns) {}

  /** In the order in which they were first seen. */
  get sizes(): string[] {
    return [...this.known].flatMap(([name, { isSize }]) => (isSize ? name : []));
  }

  /** No size is more than `cap` above its least value. Each other site draws low, high or freely. */
  smallPlan(cap: number, random: Random): DrawPlan {
    const ofValues: DrawSpan[] = [
      SPANS.any,
      SPANS.any,
      SPANS.any,
      [0, cap + 1],
      [0, cap + 1],
      [0, 2 * cap],
      [0, 1],
      [-3, -1],
    ];
    const spans: Record<string, DrawSpan> = {};
    for (const [name, { isSize }] of this.known) if (!isSize) spans[name] = random.pick(ofValues);
    const { sizes } = this;
    return {
      seed: random.int(1, 1e9),
      spans,
      usual: [0, cap],
      patience: PATIENCE,
      sizes,
      mostDraws: 3000 + 50 * cap ** 2,
    };
  }

  async learnFrom(outcome: SteeredRun): Promise<void> {
    const { ending, draws } = outcome;
    if (ending === 'cut-off' || ending === 'crashed') return;
    for (const [name, [place]] of placesBySite(draws)) {
      const room = draws[place].bound - 1n - draws[place].value;
      const raise = room < PROBE ? room : PROBE;
      const { isSize = false, raisedBy = 0n } = this.known.get(name) ?? {};
      if (isSize || raise <= raisedBy || this.probes++ >= MOST_PROBES) continue;
      this.known.set(name, { isSize: await this.growsWith(outcome, place, raise), raisedBy: raise });
    }
  }

  private async growsWith({ plan, draws, input }: SteeredRun, place: number, raise: bigint): Promise<boolean> {
    const given = draws.with(place, { ...draws[place], value: draws[place].value + raise });
    const raised = await this.runs.run({ ...plan, given });
    const [before, after] = [input, raised.input].map(sizeOfInput);
    const growth = Math.max(after.words - before.words, after.letters - before.letters);
    return raised.ending === 'cut-off' || (raised.ending !== 'crashed' && growth >= PROBE / 2n);
  }
}
