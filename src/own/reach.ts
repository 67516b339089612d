// Learns, from the small end up, which inputs a slow program can answer.

/** How far an input goes in each direction. */
export type Extent = ReadonlyMap<string, number>;

export class Reach {
  /** The extents of the answered inputs. One that lies within another is dropped. */
  private answered: Extent[] = [];
  private failed: Extent[] = [];

  noteAnswer(extent: Extent): void {
    if (this.holds(extent)) return;
    const isLeftOver = (other: Extent): boolean => !isWithin(other, extent);
    this.answered = [...this.answered.filter(isLeftOver), extent];
    this.failed = this.failed.filter(isLeftOver);
  }

  /** A failure among inputs that were answered says nothing about size. */
  noteFailure(extent: Extent): void {
    if (!this.holds(extent)) this.failed.push(extent);
  }

  /** One failure may be about that one input, and failures of one size about that size. So neither rules out more. */
  isWorthAsking(extent: Extent): boolean {
    const strikes = this.failed
      .map((failure) => this.excessOf(failure))
      .filter((excess) => excess.every(({ name, from }) => (extent.get(name) ?? 0) >= from));
    if (strikes.length < 2) return true;
    const sizes = new Set(strikes.map((excess) => JSON.stringify(excess)));
    return sizes.size === 1 && strikes[0].some(({ name, value }) => (extent.get(name) ?? 0) > value);
  }

  /** Whether an input that goes at least as far in every direction was answered. */
  holds(extent: Extent): boolean {
    return this.answered.some((other) => isWithin(extent, other));
  }

  /**
   * The measures in which a failed input goes beyond all that were answered, or else all of them. The limit lies
   * somewhere between, and is taken to be in the geometric middle, so that each further answer moves it up.
   */
  private excessOf(failure: Extent): { name: string; value: number; from: number }[] {
    const all = [...failure].map(([name, value]) => {
      const highest = this.answered.reduce((most, extent) => Math.max(most, extent.get(name) ?? 0), 0);
      return {
        name,
        value,
        from: Math.min(value, Math.sqrt(highest + 1) * Math.sqrt(value)),
        isBeyond: value > highest,
      };
    });
    return all.some(({ isBeyond }) => isBeyond) ? all.filter(({ isBeyond }) => isBeyond) : all;
  }
}

function isWithin(inner: Extent, outer: Extent): boolean {
  return [...inner].every(([name, value]) => value <= (outer.get(name) ?? 0));
}
