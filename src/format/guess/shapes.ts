// Finds the simplest arrangement of lines that all the samples follow.

/** One of the tokens of the fixed lines so far, less `less`. */
export interface Count {
  readonly scalar: number;
  readonly less: 0 | 1;
}

export type Part =
  | { readonly kind: 'fixed'; readonly width: number }
  | { readonly kind: 'array'; readonly length: Count }
  /** Without a width, the first token of each row tells how long it is. */
  | { readonly kind: 'rows'; readonly length: Count; readonly width?: number | Count };

export type Wrapper = 'one' | 'counted' | 'closed' | 'open';

/** The lines that one test gives each part, and its single tokens. */
export interface Instance {
  readonly lines: readonly (readonly string[][])[];
  readonly scalars: readonly string[];
}

export interface Shape {
  readonly wrapper: Wrapper;
  readonly parts: readonly Part[];
  readonly instances: readonly Instance[];
}

type Lines = readonly string[][];

const MOST_PARTS = 5;
const WIDEST_FIXED = 8;
const MOST_CANDIDATES = 20_000;
/** What a wrapper costs, in tokens of a fixed line. */
const WRAPPER_COSTS: Record<Wrapper, number> = { one: 0, counted: 1.1, closed: 0.4, open: 1.6 };

export function simplestShape(
  samples: readonly Lines[],
  answerLineCounts: readonly (number | undefined)[],
): Shape | undefined {
  // A test usually has one line of output.
  const hasLinePerTest =
    samples.every((lines, index) => Number(lines[0]?.[0]) === answerLineCounts[index]) &&
    answerLineCounts.some((count) => count !== 1);
  let best: { shape: Shape; cost: number } | undefined;
  for (const wrapper of Object.keys(WRAPPER_COSTS) as Wrapper[]) {
    let tried = 0;
    for (const parts of partsFrom(samples[0], wrapper === 'counted' ? 1 : 0, [], [])) {
      if (tried++ > MOST_CANDIDATES) break;
      const cost = costOf(parts) + WRAPPER_COSTS[wrapper] - (wrapper === 'counted' && hasLinePerTest ? 2 : 0);
      if (best && cost >= best.cost) continue;
      const matches = samples.map((lines) => instancesOf(wrapper, parts, lines));
      if (matches.every((instances) => instances !== undefined))
        best = { cost, shape: { wrapper, parts, instances: matches.flat() } };
    }
  }
  return best?.shape;
}

/** A size that the input states explains more than one that is merely the same in each sample. */
function costOf(parts: readonly Part[]): number {
  const costs = parts.map((part) => {
    if (part.kind === 'fixed') return part.width + 0.3;
    const length = 0.5 + part.length.less * 0.1;
    return part.kind === 'array'
      ? length
      : length + (typeof part.width === 'number' ? part.width * 0.3 : part.width ? 0.5 + part.width.less : 2.5);
  });
  return costs.reduce((sum, cost) => sum + cost, 0);
}

/** Every list of parts that the lines from `at` on could begin with. */
function* partsFrom(
  lines: Lines,
  at: number,
  parts: readonly Part[],
  scalars: readonly string[],
): Generator<readonly Part[]> {
  if (parts.length > 0) yield parts;
  if (parts.length === MOST_PARTS || at >= lines.length) return;
  const width = lines[at].length;
  const counts = scalars.flatMap((_, scalar): Count[] => [
    { scalar, less: 0 },
    { scalar, less: 1 },
  ]);
  const widths = [
    ...(width <= WIDEST_FIXED ? [width] : []),
    ...counts.filter((count) => valueOf(count, scalars) === width),
    undefined,
  ];
  const options: Part[] = [
    ...counts.map((length): Part => ({ kind: 'array', length })),
    ...counts.flatMap((length) => widths.map((each): Part => ({ kind: 'rows', length, width: each }))),
    ...(width <= WIDEST_FIXED ? [{ kind: 'fixed', width } as const] : []),
  ];
  for (const part of options) {
    const taken = linesOf(part, lines, at, scalars);
    if (taken?.length)
      yield* partsFrom(
        lines,
        at + taken.length,
        [...parts, part],
        part.kind === 'fixed' ? [...scalars, ...taken[0]] : scalars,
      );
  }
}

function instancesOf(wrapper: Wrapper, parts: readonly Part[], all: Lines): Instance[] | undefined {
  const last = all.at(-1) ?? [];
  if (wrapper === 'counted' && all[0]?.length !== 1) return undefined;
  if (wrapper === 'closed' && !last.every((token) => /^(0|-1|#|END)$/i.test(token))) return undefined;
  const lines = all.slice(wrapper === 'counted' ? 1 : 0, wrapper === 'closed' ? -1 : undefined);

  const instances: Instance[] = [];
  for (let at = 0; at < lines.length;) {
    const instance = { lines: [] as string[][][], scalars: [] as string[] };
    for (const part of parts) {
      const taken = linesOf(part, lines, at, instance.scalars);
      if (!taken) return undefined;
      instance.lines.push(taken);
      if (part.kind === 'fixed') instance.scalars.push(...taken[0]);
      at += taken.length;
    }
    instances.push(instance);
  }
  const wanted = wrapper === 'one' ? 1 : wrapper === 'counted' ? Number(all[0][0]) : Math.max(1, instances.length);
  return instances.length === wanted ? instances : undefined;
}

function linesOf(part: Part, lines: Lines, at: number, scalars: readonly string[]): string[][] | undefined {
  const length = part.kind === 'fixed' ? part.width : valueOf(part.length, scalars);
  if (!(length >= 0)) return undefined;
  if (part.kind !== 'rows') return length === 0 ? [] : lines[at]?.length === length ? [lines[at]] : undefined;
  const rows = lines.slice(at, at + length);
  const width = typeof part.width === 'object' ? valueOf(part.width, scalars) : part.width;
  const widthByOpening = new Map(rows.map((row) => [row[0], row.length]));
  const fits = (row: string[]): boolean => row.length === (width ?? widthByOpening.get(row[0]));
  return rows.length === length && rows.every(fits) && (width !== undefined || widthByOpening.size <= 5)
    ? rows
    : undefined;
}

/** NaN if that token is not a count. */
export function valueOf({ scalar, less }: Count, scalars: readonly string[]): number {
  return /^\d{1,7}$/.test(scalars[scalar]) ? Number(scalars[scalar]) - less : NaN;
}
