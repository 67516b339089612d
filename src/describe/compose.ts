// Puts a draft together. A rule is kept only if the format then parses, and reads the samples that it read before.
import { parseFormat } from '../format/parse';
import { isLegalInput } from '../format/read';
import { FormatError } from '../format/syntax';
import { alphabetOf } from './alphabet';
import type { Claim } from './claims';
import { type Draft, type DraftRule, linesOf } from './draft';
import { type DraftGraph, graphsIn } from './graph';
import { rangeOf } from './ranges';
import { rulesFor } from './rules';
import type { InputShape } from './shape';
import type { KnownProblem } from './subjects';

export interface Composition {
  readonly draft: Draft;
  /** The claims that the draft states in full. */
  readonly taken: ReadonlySet<Claim>;
  readonly graph?: DraftGraph;
  /** The samples that it does not read. */
  readonly misfits: readonly string[];
}

const MOST_TRIES = 40;

/** Nothing, if not even the ranges make a format. */
export function compose(
  shape: InputShape,
  claims: readonly Claim[],
  context: KnownProblem,
  samples: readonly string[],
): Composition | undefined {
  function rangedBy(some: readonly Claim[]): { draft: Draft; misfits: string[] }[] {
    const entries = context.fields.map((field) => ({
      field,
      range: rangeOf(field, some, context),
      alphabet: field.isWord ? alphabetOf(field, context) : undefined,
    }));
    const misfits = misfitsOf({ shape, entries, rules: [] }, samples);
    return misfits ? [{ draft: { shape, entries, rules: [] }, misfits }] : [];
  }
  // A bound from the story that a sample breaks was about something else.
  const [ranged] = [...rangedBy(claims), ...rangedBy(claims.filter(({ sentence }) => sentence.role !== 'story'))].sort(
    (a, b) => a.misfits.length - b.misfits.length,
  );
  if (!ranged) return undefined;
  let { draft, misfits } = ranged;
  const { entries } = draft;

  let tries = 0;
  const adopt = (rules: readonly DraftRule[]): boolean => {
    const next = { ...draft, rules: [...draft.rules, ...rules] };
    const after = rules.length > 0 && tries++ < MOST_TRIES ? misfitsOf(next, samples) : undefined;
    if (!after || after.length > misfits.length) return false;
    [draft, misfits] = [next, after];
    return true;
  };
  const graph = graphsIn(draft, claims, context).find(({ rule }) => adopt([rule]));
  const taken = new Set([
    ...entries.flatMap(({ range }) => [...range.low.claims, ...range.high.claims]),
    ...(graph?.claims ?? []),
  ]);
  const isOfEnds = ({ on }: DraftRule): boolean => graph?.ends.some((end) => on === end || on === end.line) ?? false;
  for (const claim of claims) {
    if (taken.has(claim) || (claim.isWeak && claim.kind === 'comparison')) continue;
    const rules = rulesFor(claim, shape, context.fields);
    if (!rules.some(isOfEnds) && adopt(rules)) taken.add(claim);
  }
  return { draft, taken, graph, misfits };
}

function misfitsOf(draft: Draft, samples: readonly string[]): string[] | undefined {
  try {
    const format = parseFormat(linesOf(draft).join('\n'));
    return samples.filter((sample) => !isLegalInput(format, sample));
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}
