// Steers a generator to its largest inputs. It climbs, since a generator may be quadratic, or its bounds may multiply.
import { digest } from '../../judge/test';
import { type SteeredRun, type DrawPlan, SPANS, type DrawSpan, type SteeredRuns } from './steered-runs';

const RUNGS: readonly DrawSpan[] = [[300, 300], [3000, 3000], [30_000, 30_000], SPANS.highest];
const MOST_DRAWS = 3_000_000;
/** After a run of this length, the next rung would take too long. */
const SLOW_MS = 1200;

/** `onShortfall` hears that the top was not reached. */
export async function* largestOutcomes(
  runs: SteeredRuns,
  sizes: readonly string[],
  seed: number,
  onShortfall: () => void,
): AsyncGenerator<SteeredRun> {
  // The first size is often the number of tests, and one test may then be larger than any of many.
  for (const lowSite of sizes.length > 1 ? [sizes[0], undefined] : [undefined]) {
    let top: SteeredRun | undefined;
    for (const rung of RUNGS) {
      const spans = Object.fromEntries(sizes.map((site) => [site, site === lowSite ? SPANS.lowest : rung]));
      const plan: DrawPlan = { seed, spans, usual: SPANS.any, mostDraws: MOST_DRAWS, isLarge: true };
      const outcome = top && top.run.wallMs > SLOW_MS ? undefined : await runs.run(plan);
      if (!outcome || outcome.ending === 'cut-off' || outcome.ending === 'withdrawn') {
        onShortfall();
        break;
      }
      if (top && digest(top.input) === digest(outcome.input)) break;
      yield (top = outcome);
    }
    if (!top || top.run.wallMs > SLOW_MS) continue;
    // Values that are all alike may keep a loop from ending, so these get few draws more than the input has bytes.
    const mostDraws = Math.min(MOST_DRAWS, top.input.length + 1000);
    for (const usual of [SPANS.highest, SPANS.lowest]) yield await runs.run({ ...top.plan, usual, mostDraws });
  }
}
