import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** Both bounds are included. */
  int(min: number, max: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighboring seeds start alike without this.
  generator.jump();
  // Scaling a fraction spares a slow remainder, and is as even as matters while the range is far below 2⁵³.
  const int = (min: number, max: number): number =>
    max - min < 2 ** 32
      ? min + Math.floor(uniformFloat64(generator) * (max - min + 1))
      : uniformInt(generator, min, max);
  return { int, pick: (items) => items[int(0, items.length - 1)] };
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}
