const MOST_KEYS = 500_000;

/** Keys that have come up. It starts afresh when it is full, so that a search of hours needs no more memory. */
export class Seen {
  private readonly keys: Set<string> = new Set();

  get size(): number {
    return this.keys.size;
  }

  has(key: string): boolean {
    return this.keys.has(key);
  }

  /** False if it was there already. */
  add(key: string): boolean {
    if (this.keys.size >= MOST_KEYS) this.keys.clear();
    return this.keys.size < this.keys.add(key).size;
  }
}
