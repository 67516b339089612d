// The ways to make a generator's draws simpler, the boldest first.
import { type Draw, placesBySite } from './steered-runs';

/** Gives lists of draws that differ in one respect, as in ever milder cuts of one number. */
export type DrawPass = () => Iterable<readonly Draw[]>;

/** A value above this is lowered in a few strides only. Finding its exact threshold would gain no digit. */
const LARGE_VALUE = 1000n;

export function* stepsFor(draws: readonly Draw[], sizes: readonly string[]): Generator<DrawPass> {
  const bySite = placesBySite(draws);
  const isSize = (place: number): boolean => sizes.includes(draws[place].site);
  const [ofSizes, ofValues] = [true, false].map((wanted) =>
    [...bySite.values()].filter(([first]) => isSize(first) === wanted),
  );

  for (const places of ofSizes) yield lowering(draws, places, true);
  for (const places of ofValues) yield () => [withValues(draws, places, () => 0n), ranked(draws, places)];
  yield* deletions(draws, [...bySite.values()], ofSizes);
  for (const place of ofSizes.filter(({ length }) => length > 1).flat()) yield lowering(draws, [place], true);
  for (const places of ofValues) yield* loweringAlike(draws, places);
  for (const place of ofValues.flat()) yield lowering(draws, [place], false);
}

/** Puts an ever higher cap on these draws. */
function lowering(draws: readonly Draw[], places: readonly number[], isSize: boolean): DrawPass {
  return function* () {
    const highest = places.reduce((most, place) => (draws[place].value > most ? draws[place].value : most), 0n);
    for (const cap of valuesBelow(highest, isSize))
      yield withValues(draws, places, (value) => (value < cap ? value : cap));
  };
}

function valuesBelow(value: bigint, isSize: boolean): Set<bigint> {
  const values = [0n, 1n, 2n, value / 1000n, value / 10n];
  for (let cut = value / 2n; cut > 0n && (isSize || value <= LARGE_VALUE || cut > value / 8n); cut /= 2n)
    values.push(value - cut);
  return new Set(values.filter((lower) => lower < value).sort((a, b) => Number(a - b)));
}

/** A failure may need two values to be equal, so those are lowered together. */
function* loweringAlike(draws: readonly Draw[], places: readonly number[]): Generator<DrawPass> {
  const byValue = new Map<bigint, number[]>();
  for (const place of places)
    if (!byValue.get(draws[place].value)?.push(place)) byValue.set(draws[place].value, [place]);
  for (const alike of byValue.values()) if (alike.length > 1) yield lowering(draws, alike, false);
}

/** Makes 40, 7, 40 into 1, 0, 1, which keeps their order. */
function ranked(draws: readonly Draw[], places: readonly number[]): Draw[] {
  const values = [...new Set(places.map((place) => draws[place].value))].sort((a, b) => Number(a - b));
  const ranks = new Map(values.map((value, rank) => [value, BigInt(rank)]));
  return withValues(draws, places, (value) => ranks.get(value) ?? value);
}

/**
 * Takes out rounds of a loop, and lowers an earlier size that may be their count. A round runs from one draw of a site to
 * its next. Sites that draw equally often lose the same rounds, since they may fill two lists that go together.
 */
function* deletions(
  draws: readonly Draw[],
  sites: readonly number[][],
  ofSizes: readonly number[][],
): Generator<DrawPass> {
  for (const leader of sites) {
    const partners = sites.filter(({ length }) => length === leader.length);
    if (partners[0] !== leader) continue;
    for (let rounds = leader.length >> 1; rounds > 0; rounds >>= 1)
      for (let from = 0; from + rounds < leader.length; from += rounds)
        yield function* () {
          const gone = new Set(partners.flatMap((places) => places.slice(from, from + rounds)));
          const isKept = (place: number): boolean =>
            !gone.has(place) && (place < leader[from] || place >= leader[from + rounds]);
          const counts = ofSizes.flatMap((places) => places.findLast((place) => place < leader[from]) ?? []);
          for (const count of counts.filter((place) => draws[place].value >= rounds).reverse())
            yield withValues(draws, [count], (value) => value - BigInt(rounds)).filter((_, place) => isKept(place));
        };
  }
}

function withValues(draws: readonly Draw[], places: readonly number[], change: (value: bigint) => bigint): Draw[] {
  const changed = [...draws];
  for (const place of places) changed[place] = { ...draws[place], value: change(draws[place].value) };
  return changed;
}
