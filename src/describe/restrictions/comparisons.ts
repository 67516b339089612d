// Restrictions in signs, such as "1 <= l <= r <= n".
import { type Chain, type StatedComparison, chainsIn, namesOf } from '../chains';
import type { ClaimContent, Trait } from '../claims';
import { fieldsNamed, measureOf } from '../fields';
import { type Formula, isConstant, isName, negated, textOf, uses, valueOf } from '../formula';
import { type KnownProblem, bound } from '../subjects';
import type { SentenceSpan, Spot, Understanding } from './restriction';

export interface ChainGroup extends SentenceSpan {
  /** Several are alternatives. */
  readonly chains: readonly Chain[];
}

export function chainGroupsIn(text: string): ChainGroup[] {
  const groups: ChainGroup[] = [];
  for (const chain of chainsIn(text)) {
    const last = groups.at(-1);
    if (last && /^,? ?(or|或者?) ?$/.test(text.slice(last.end, chain.start)))
      groups[groups.length - 1] = { ...last, end: chain.end, chains: [...last.chains, chain] };
    else groups.push({ start: chain.start, end: chain.end, chains: [chain] });
  }
  return groups;
}

/** Such as "1 <= i <= n", which only says what i stands for. */
export function isOfIndexes({ chains }: ChainGroup, { fields }: KnownProblem): boolean {
  const names = chains.flatMap(({ comparisons }) => comparisons).flatMap(namesOf);
  const named = names.flatMap((name) => fieldsNamed(name, fields));
  const isIndex = (name: string): boolean =>
    (/^[ij]$/.test(name) || (name === 'k' && names.length < 4 && named.length > 0)) &&
    !fields.some((field) => measureOf(field) === name);
  return names.length === 0 || (names.some(isIndex) && !named.some(({ isMany }) => isMany));
}

/** What could be read of a chain counts, even if the chain as a whole is not `isUnderstood`. */
export function readChains({ chains }: ChainGroup, spot: Spot): Understanding & { isUnderstood: boolean } {
  const parts =
    chains.length === 1
      ? chains[0].comparisons.map((pair) => (explains(pair, spot) ? undefined : contentsOf(pair, spot.context)))
      : [alternativesOf(chains, spot.context)];
  return { contents: parts.flatMap((contents) => contents ?? []), isUnderstood: !parts.includes(undefined) };
}

/** Undefined if it speaks of something that is not in the input. */
export function contentsOf(pair: StatedComparison, context: KnownProblem): ClaimContent[] | undefined {
  const names = namesOf(pair);
  const trait = orderOf(pair);
  if (trait) return [{ kind: 'trait', trait, fields: fieldsNamed(names[0], context.fields) }];
  const isOfNeighbor = names.some((name) => /_(next|previous)$/.test(name));
  if (isOfNeighbor && names.filter((name) => name.includes('_')).length > 1) return undefined;
  return bound(pair, context)
    ?.filter(({ left, right }) => left !== right)
    .map((one) => ({ kind: 'comparison', options: withoutLeastMagnitude(one) }));
}

/** "z = 0 means left" and "let m = p + q" explain. An equation among the bounds, as in "(a < 9; a + b = 9)", restricts. */
function explains({ left, relation, right }: StatedComparison, { sentence, start, after }: Spot): boolean {
  const isMeasured = [left, right].some((side) => ['abs', 'sum', '%'].some((operator) => uses(side, operator)));
  if (relation !== '==' || isMeasured) return false;
  const isAmongBounds = sentence.role === 'rule' || /\([^()]*[<>][^()]*$/.test(sentence.text.slice(0, start));
  const isArithmetic = [left, right].some((side) => typeof side !== 'string' && !isConstant(side));
  return !(isAmongBounds && isArithmetic && /^ ?([.,;)。]|and\b|holds|$)/.test(after));
}

function alternativesOf(chains: readonly Chain[], context: KnownProblem): ClaimContent[] | undefined {
  const options = chains.map(({ comparisons }) => comparisons.flatMap((pair) => bound(pair, context) ?? [undefined]));
  if (!options.every((pairs) => pairs.every((pair) => pair !== undefined))) return undefined;
  for (const field of context.fields.filter(({ isWord }) => !isWord)) {
    const values = options.map((pairs) => valuesOf(field.name, pairs));
    if (values.every((value) => value !== undefined)) return [{ kind: 'choice', values, field }];
  }
  return options.every(({ length }) => length === 1) ? [{ kind: 'comparison', options: options.flat() }] : undefined;
}

/** The value in "p = -1", or the range in "1 <= p <= n". */
function valuesOf(name: string, [first, second, ...more]: readonly StatedComparison[]): string | undefined {
  if (!first || more.length > 0) return undefined;
  if (!second)
    return first.relation === '==' && first.left === name && isConstant(first.right) ? textOf(first.right) : undefined;
  const isRange = first.right === name && second.left === name && first.relation === '<=' && second.relation === '<=';
  return isRange ? `${textOf(first.left)}..${textOf(second.right)}` : undefined;
}

/** 10 <= |x| holds on either side of 0. */
function withoutLeastMagnitude(pair: StatedComparison): StatedComparison[] {
  const { left, relation, right } = pair;
  if (typeof right === 'string' || right.operator !== 'abs' || !relation.startsWith('<') || !isConstant(left))
    return [pair];
  const inner: Formula = right.operands[0];
  if (valueOf(left) === (relation === '<' ? 0 : 1)) return [{ left: inner, relation: '!=', right: '0' }];
  return [
    { left: inner, relation, right: negated(left) },
    { left, relation, right: inner },
  ];
}

/** What a comparison of an element with its neighbor says of the list. */
function orderOf({ left, relation, right }: StatedComparison): Trait | undefined {
  const [from, to] = [left, right].map((side) => (isName(side) ? /^(.*)_(previous|i|next)$/.exec(side) : null));
  if (!from || from[1] !== to?.[1] || from[2] === to[2] || relation === '==') return undefined;
  if (relation === '!=') return 'changing';
  if (from[2] === 'previous' || to[2] === 'next') return relation === '<' ? 'increasing' : 'sorted';
  return relation === '<' ? 'decreasing' : 'falling';
}
