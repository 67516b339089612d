// Puts a draft together. A rule is kept only if the format then parses, and reads the samples that it read before.
import { parseFormat } from '../format/parse';
import { isLegalInput } from '../format/read';
import { FormatError } from '../format/syntax';
import { alphabetOf } from './alphabet';
import type { Claim } from './claims';
import { type Draft, type Rule, linesOf } from './draft';
import { type Graph, graphsIn } from './graph';
import { rangeOf } from './ranges';
import { rulesFor } from './rules';
import type { Shape } from './shape';
import type { Context } from './subjects';

export interface Composition {
  readonly draft: Draft;
  /** The claims that the draft says all of. */
  readonly taken: ReadonlySet<Claim>;
  readonly graph?: Graph;
  /** The places of the samples that it does not read. */
  readonly misfits: readonly number[];
}

const MOST_TRIES = 40;

/** Nothing, if not even the ranges make a format. */
export function compose(
  shape: Shape,
  claims: readonly Claim[],
  context: Context,
  samples: readonly string[],
): Composition | undefined {
  const entries = context.fields.map((field) => ({
    field,
    range: rangeOf(field, claims, context),
    alphabet: field.isWord ? alphabetOf(field, context) : undefined,
  }));
  let draft: Draft = { shape, entries, rules: [] };
  let misfits = misfitsOf(draft, samples);
  if (!misfits) return undefined;

  let tries = 0;
  const adopt = (rules: readonly Rule[]): boolean => {
    const next = { ...draft, rules: [...draft.rules, ...rules] };
    const after = rules.length > 0 && tries++ < MOST_TRIES ? misfitsOf(next, samples) : undefined;
    if (!after || after.length > (misfits?.length ?? 0)) return false;
    [draft, misfits] = [next, after];
    return true;
  };
  const graph = graphsIn(draft, claims, context).find(({ rule }) => adopt([rule]));
  const taken = new Set([
    ...entries.flatMap(({ range }) => [...range.low.claims, ...range.high.claims]),
    ...(graph?.claims ?? []),
  ]);
  const isOfEnds = ({ on }: Rule): boolean => graph?.ends.some((end) => on === end || on === end.line) ?? false;
  for (const claim of claims) {
    if (taken.has(claim) || (claim.isWeak && claim.kind === 'comparison')) continue;
    const rules = rulesFor(claim, shape, context.fields);
    if (!rules.some(isOfEnds) && adopt(rules)) taken.add(claim);
  }
  return { draft, taken, graph, misfits };
}

function misfitsOf(draft: Draft, samples: readonly string[]): number[] | undefined {
  try {
    const format = parseFormat(linesOf(draft).join('\n'));
    return samples.flatMap((sample, index) => (isLegalInput(format, sample) ? [] : [index]));
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}
