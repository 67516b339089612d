export function listOf<Item>(length: number, make: (index: number) => Item): Item[] {
  // Several times faster than Array.from, which counts for the largest inputs.
  const items: Item[] = [];
  for (let index = 0; index < length; index++) items.push(make(index));
  return items;
}

export function* chunks<Item>(items: Iterable<Item>, size: number): Generator<Item[]> {
  let chunk: Item[] = [];
  for (const item of items) {
    if (chunk.push(item) < size) continue;
    yield chunk;
    chunk = [];
  }
  if (chunk.length > 0) yield chunk;
}

/** Makes no item past `end`. */
export function* slice<Item>(items: Iterable<Item>, start: number, end: number = Infinity): Generator<Item> {
  let index = 0;
  for (const item of items) {
    if (index >= start) yield item;
    if (++index >= end) return;
  }
}

/** Puts 2 before 10. */
export function inNaturalOrder(names: readonly string[]): string[] {
  return names.toSorted(new Intl.Collator('en', { numeric: true }).compare);
}

/** Up to `count` items at even distances, with the first and the last among them. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  if (items.length <= count) return [...items];
  return listOf(count, (index) => items[Math.round((index * (items.length - 1)) / Math.max(1, count - 1))]);
}

/** The list with one stretch cut out, never all of it: halves first, single items last. */
export function* withoutStretches<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let length = items.length >> 1; length > 0; length >>= 1) {
    for (let start = 0; start < items.length; start += length) yield items.toSpliced(start, length);
  }
}

/** Gives a way to go through the items any number of times. Each is made when it is first wanted. */
export function madeOnce<Item>(items: Iterable<Item>): () => Iterable<Item> {
  const [source, made] = [items[Symbol.iterator](), [] as Item[]];
  return function* () {
    for (let index = 0; ; index++) {
      const next = index < made.length ? undefined : source.next();
      if (next?.done) return;
      if (next) made.push(next.value);
      yield made[index];
    }
  };
}
