import type { Value } from './tree';

const FEWEST_SLOTS = 8;

/** The same only for the same pair. It is a number where it can be, since those are kept best. */
export function pairKey(a: Value, b: Value): Value {
  const isSmall = typeof a === 'number' && typeof b === 'number' && Math.abs(a) < 2 ** 25 && Math.abs(b) < 2 ** 25;
  return isSmall ? a * 2 ** 26 + b : `${a} ${b}`;
}

/** A set that keeps its numbers in a hash table of its own. With millions of edges, that is several times faster than Set. */
export class ValueSet {
  /** NaN marks a free slot. At most half are taken. */
  private slots: Float64Array;
  private numberCount: number = 0;
  private others: Set<Value> | undefined;

  constructor(expectedCount: number = 0) {
    this.slots = new Float64Array(2 ** Math.ceil(Math.log2(Math.max(FEWEST_SLOTS, 2 * expectedCount)))).fill(NaN);
  }

  has(value: Value): boolean {
    return typeof value === 'number' ? this.slots[this.slotOf(value)] === value : (this.others?.has(value) ?? false);
  }

  /** False if it was there already. */
  add(value: Value): boolean {
    if (typeof value !== 'number') return (this.others ??= new Set()).size < this.others.add(value).size;
    const slot = this.slotOf(value);
    if (this.slots[slot] === value) return false;
    this.slots[slot] = value;
    if (++this.numberCount * 2 > this.slots.length) this.grow();
    return true;
  }

  /** Where the number is, or else where it would go. */
  private slotOf(value: number): number {
    const { slots } = this;
    const mixed = Math.imul(value | 0, 0x85ebca6b) ^ (value / 2 ** 32);
    let slot = Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1) >>> (Math.clz32(slots.length) + 1);
    while (slots[slot] !== value && !Number.isNaN(slots[slot])) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Float64Array(old.length * 2).fill(NaN);
    for (let slot = 0; slot < old.length; slot++)
      if (!Number.isNaN(old[slot])) this.slots[this.slotOf(old[slot])] = old[slot];
  }
}
