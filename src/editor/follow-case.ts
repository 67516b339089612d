/**
 * Where a case is after an edit, given every case's content now and how many there were before.
 * With as many cases as before, a case that cannot be found was edited in place; with fewer, it has gone.
 */
export function followCase(
  index: number,
  key: string,
  previousCount: number,
  keys: readonly string[],
): number | undefined {
  if (keys[index] === key) return index;
  if (keys.length === previousCount) return index;
  const shifted = index + keys.length - previousCount;
  if (keys[shifted] === key) return shifted;
  if (keys.includes(key)) return keys.indexOf(key);
  return keys.length > previousCount ? index : undefined;
}
