// Sees whether some rows are the edges of a tree or a graph, and of what kind.
import { namesOf } from './chains';
import type { Claim, GraphTrait } from './claims';
import type { Draft, Entry, DraftRule } from './draft';
import { type DraftField, renamed } from './fields';
import { textOf } from './formula';
import { EDGE, TREE } from './phrases/layout';
import { says } from './sentences';
import type { ShapePart } from './shape';
import type { KnownProblem } from './subjects';

export interface DraftGraph {
  readonly rule: DraftRule;
  readonly ends: readonly DraftField[];
  readonly claims: readonly Claim[];
}

/** The likeliest come first. What the story says of a graph may be about another one. */
export function graphsIn(draft: Draft, claims: readonly Claim[], context: KnownProblem): DraftGraph[] {
  const sure = claims.filter(({ isWeak }) => !isWeak);
  return draft.shape.parts.flatMap((part) =>
    [claims, sure].flatMap((some) => graphOf(part, draft, some, context) ?? []),
  );
}

function graphOf(
  part: ShapePart,
  draft: Draft,
  claims: readonly Claim[],
  { fields, sentences }: KnownProblem,
): DraftGraph | undefined {
  const entries = draft.entries.filter(({ field }) => field.part === part).slice(0, 2);
  const ends = entries.map(({ field }) => field);
  if (!part.count || part.lines.length > 1 || ends.length < 2 || ends.some(({ size, isWord }) => size ?? isWord))
    return undefined;
  const edges = textOf(renamed(part.count, fields));
  const vertices = verticesOf(entries, edges, draft);
  if (!vertices) return undefined;

  const isOfEnds = (claim: Claim, relation: string): boolean =>
    claim.kind === 'comparison' &&
    claim.options.length === 1 &&
    claim.options[0].relation === relation &&
    ends.every(({ name }) => namesOf(claim.options[0]).includes(name));
  const [unequal, ordered] = ['!=', '<'].map((relation) =>
    claims.filter((claim) => !claim.isWeak && isOfEnds(claim, relation)),
  );
  const distinct = claims.filter(
    (claim) => claim.kind === 'trait' && claim.trait === 'distinct' && claim.fields.includes(ends[0]),
  );
  const traits = claims.filter((claim) => claim.kind === 'graph');
  const has = (...wanted: GraphTrait[]): boolean => traits.some(({ trait }) => wanted.includes(trait));
  const result = (words: (string | false)[], leftOut: GraphTrait[] = []): DraftGraph => ({
    rule: { kind: 'graph', on: part, text: [...words, ordered.length > 0 && 'ordered'].filter(Boolean).join(' ') },
    ends,
    claims: [...traits.filter(({ trait }) => !leftOut.includes(trait)), ...unequal, ...distinct],
  });

  if (edges === `${vertices}-1`)
    return sentences.length === 0 || says(sentences, TREE, EDGE) ? result(['tree', vertices]) : undefined;
  if (sentences.length === 0)
    return draft.shape.parts.some((other) => other !== part && other.count) ||
      edges === vertices ||
      fields.some(({ size }) => size)
      ? undefined
      : result(['graph', vertices, edges, 'multi']);
  const place = sentences.findIndex((sentence) => sentence === ends[0].item.sentence);
  const nearby = place < 0 ? sentences : sentences.slice(Math.max(0, place - 1), place + 1);
  if (claims.some((claim) => isOfEnds(claim, '<=')) || !(says(nearby, EDGE) || has('no multi'))) return undefined;

  const isDirected = has('directed', 'acyclic') && !has('undirected');
  const hasNoLoops = has('simple', 'no loops', 'acyclic') || unequal.length + ordered.length > 0;
  const hasNoMulti = has('simple', 'no multi') || distinct.length > 0;
  const flags = [
    has('connected') && !isDirected && 'connected',
    isDirected && 'directed',
    has('acyclic') && isDirected && 'acyclic',
    !hasNoLoops && 'loops',
    !hasNoMulti && 'multi',
  ];
  const size = /^\w+$/.test(edges) ? edges : `(${edges})`;
  return result(['graph', vertices, size, ...flags], ['tree', isDirected ? 'connected' : 'acyclic']);
}

/** The n of ends that run from 1 to n, or that have no stated range. */
function verticesOf([from, to]: readonly Entry[], edges: string, { shape }: Draft): string | undefined {
  const singles = from.field.visible
    .filter(({ item, isWord }) => !isWord && item.name !== shape.tests?.count)
    .map(({ name }) => name);
  if (to.range.high.isGuess)
    return singles.find((name) => edges === `${name}-1`) ?? singles.find((name) => name !== edges);
  return textOf(from.range.low.formula) === '1' ? singles.find((name) => name === to.range.high.formula) : undefined;
}
