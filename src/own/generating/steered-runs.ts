// Runs a Python generator by a plan for its random draws. Whatever the plan, it prints an input that it could have printed alone.
import { decode, encode } from '../../core/decode';
import type { Harness } from '../../core/harness';
import { ifPossible } from '../../core/log';
import type { AnyRun } from '../../core/runs';
import { HELPER_BOUNDS, type Helper, NOT_LEGAL } from '../helper';
import { withPlainLineEnds } from '../test-files';
import launcher from './steering.py?text';

export const steeringHarness: Harness = (language, text) => (language === 'python' ? { text, launcher } : { text });

/** One choice among `bound` things. For `randint(5, 9)`, the value 0 gives 5, and the bound is 5. */
export interface Draw {
  /** The place in the generator that has asked for it. */
  readonly site: string;
  readonly value: bigint;
  readonly bound: bigint;
}

/** The values to draw from, both ends included. Negative ones count from the top, and either end is clamped. */
export type DrawSpan = readonly [first: number, last: number];
export const SPANS = { any: [0, -1], lowest: [0, 0], highest: [-1, -1] } as const;

export interface DrawPlan {
  readonly seed: number;
  /** Each site takes its own values in order, so fewer draws at one site do not shift those at another. */
  readonly given?: readonly Draw[];
  /** The span to draw from at each site, for draws that are not replayed. Other sites have the `usual` span. */
  readonly spans?: Readonly<Record<string, DrawSpan>>;
  readonly usual: DrawSpan;
  /**
   * A loop that draws until it gets a new value may never end within a narrow span. So after this many draws of its own,
   * a site gets its whole range, unless it is one of the `sizes`.
   */
  readonly patience?: number;
  readonly sizes?: readonly string[];
  readonly mostDraws: number;
  /** A large input is made in a fresh process, and its draws are not listed. */
  readonly isLarge?: boolean;
}

export interface SteeredRun {
  /** A run is cut off if it needs too many draws or too much time. The generator itself may withdraw an illegal input. */
  readonly ending: 'printed' | 'cut-off' | 'withdrawn' | 'crashed';
  readonly plan: DrawPlan;
  readonly input: Uint8Array;
  readonly draws: readonly Draw[];
  readonly run: AnyRun;
}

interface Trace {
  readonly isCutOff: boolean;
  /** The numbers are hexadecimal, since JSON would round them. */
  readonly draws: readonly (readonly [site: string, value: string, bound: string])[];
}

const MOST_SECONDS = 5;

export class SteeredRuns {
  constructor(
    private readonly helper: Helper,
    private readonly signal: AbortSignal,
  ) {}

  /** A crash never comes from a warm runtime. */
  async run(plan: DrawPlan, start: 'warm' | 'fresh' = plan.isLarge ? 'fresh' : 'warm'): Promise<SteeredRun> {
    const { helper } = this;
    const { seed, spans = {}, usual, mostDraws, patience = mostDraws, sizes = [], isLarge = false } = plan;
    const given: Record<string, string[]> = {};
    for (const { site, value } of plan.given ?? []) (given[site] ??= []).push(value.toString(16));
    const request = encode(
      JSON.stringify({ seed, given, spans, usual, mostDraws, patience, sizes, isTraced: !isLarge }),
    );
    const runner = start === 'warm' ? helper.runQuickly : helper.run;
    const extras = { args: [String(seed)], collect: 'draws_', goodCodes: [0, NOT_LEGAL] };
    const run = await runner(request, { ...HELPER_BOUNDS, seconds: MOST_SECONDS }, this.signal, extras);

    const trace = ifPossible(() => JSON.parse(decode(run.collected ?? new Uint8Array())) as Trace);
    const draws = (trace?.draws ?? []).map(([site, value, bound]) => ({
      site,
      value: BigInt(`0x${value}`),
      bound: BigInt(`0x${bound}`),
    }));
    const ending = endingOf(run, trace, helper);
    return { ending, plan, input: withPlainLineEnds(run.stdout), draws, run };
  }
}

function endingOf(run: AnyRun, trace: Trace | undefined, helper: Helper): SteeredRun['ending'] {
  if (run.stoppedFor || trace?.isCutOff) return 'cut-off';
  if (run.code === NOT_LEGAL) return 'withdrawn';
  return helper.hasCrashed(run) ? 'crashed' : 'printed';
}

/** The places of each site's draws, in the order in which the sites first draw. */
export function placesBySite(draws: readonly Draw[]): Map<string, number[]> {
  const places = new Map<string, number[]>();
  for (const [place, { site }] of draws.entries()) if (!places.get(site)?.push(place)) places.set(site, [place]);
  return places;
}
