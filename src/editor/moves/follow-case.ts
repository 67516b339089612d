/** What is remembered of a case, to find it again after an edit. */
interface Trail {
  readonly caseIndex: number;
  /** The case itself, as JSON. */
  readonly caseKey: string;
  /** How many cases there were, if that is known. */
  readonly caseCount?: number;
}

/**
 * Where the case is, given every case's content now and, if known, before the edit.
 * A case that cannot be found was edited in place, unless there are now fewer: then it has gone.
 */
export function followCase(
  { caseIndex, caseKey, caseCount }: Trail,
  keys: readonly string[],
  previousKeys: readonly string[] = [],
): number | undefined {
  const growth = keys.length - (caseCount ?? keys.length);
  if (keys[caseIndex] === caseKey) return caseIndex;
  if (keys[caseIndex + growth] === caseKey) return caseIndex + growth;
  // An equal case that stood there before is a twin, not this one moved.
  const moved = keys.findIndex((key, index) => key === caseKey && previousKeys[index] !== caseKey);
  if (moved >= 0) return moved;
  return growth >= 0 && caseIndex < keys.length ? caseIndex : undefined;
}
