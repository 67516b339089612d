// Turns comparisons into the range of each field. A bound passes through names that are read later.
import { type Claim, holdsFor } from './claims';
import { type DraftField, measureOf, renamed } from './fields';
import { type Formula, apply, isConstant, isName, namesIn, plus, textOf, uses, valueOf, withoutTwins } from './formula';
import { isNameless } from './items';
import { LENGTH, NOT_NEGATIVE, POSITIVE } from './phrases/values';
import { type KnownProblem, INDEX } from './subjects';

export type Side = 'low' | 'high';

export interface Bound {
  readonly formula: Formula;
  readonly isGuess?: boolean;
  /** The claims of the statement that this bound states in full, so that they need no rule of their own. */
  readonly claims: readonly Claim[];
}

export type StatedRange = Readonly<Record<Side, Bound>>;

/** One step from a name to what lies beyond it on one side. */
interface Link {
  readonly formula: Formula;
  /** The least distance to the name: 1 for `n < m`, and 0 for `n <= m`. */
  readonly gap: number;
  readonly claim: Claim;
}

const LONGEST_CHAIN = 5;
const MOST_LINKS = 12;

export function rangeOf(field: DraftField, allClaims: readonly Claim[], context: KnownProblem): StatedRange {
  const claims = allClaims.filter((claim) => holdsFor(claim, field));
  const strong = claims.filter(({ isWeak }) => !isWeak);
  const told = claims.filter(({ sentence }) => sentence.role !== 'story');
  const bound = (side: Side): Bound =>
    statedLength(field, claims, context) ??
    statedBound(field, side, strong) ??
    statedBound(field, side, told) ??
    statedBound(field, side, claims) ??
    impliedBound(field, side, claims, context) ??
    sampledBound(field, side);
  return { low: bound('low'), high: bound('high') };
}

export function placesOf({ tokens, isWord }: DraftField): number {
  return isWord ? 0 : tokens.reduce((most, token) => Math.max(most, token.split('.').at(1)?.length ?? 0), 0);
}

/** Whether a bound of the field may use the formula. */
function canUse(field: DraftField, formula: Formula): boolean {
  const known = [
    ...field.visible.filter((one) => placesOf(one) === 0).map(measureOf),
    ...(field.isMany ? [INDEX] : []),
  ];
  return !uses(formula, 'sum') && !uses(formula, 'abs') && namesIn(formula).every((name) => known.includes(name));
}

function statedLength(field: DraftField, claims: readonly Claim[], { fields }: KnownProblem): Bound | undefined {
  const length = field.isWord && field.item.length;
  const isOfSingleCharacters = length && field.size && textOf(length) === textOf(field.size);
  const formula = isOfSingleCharacters ? '1' : length && renamed(length, fields);
  // "Each character of the row is…" sounds like a word of one character, but the samples know better.
  const isRefuted = formula && isConstant(formula) && field.tokens.some((token) => token.length !== valueOf(formula));
  if (!formula || isRefuted || !canUse(field, formula)) return undefined;
  const echoes = linksOf(measureOf(field), 'high', claims).filter((link) => textOf(link.formula) === textOf(formula));
  return { formula, claims: echoes.map(({ claim }) => claim) };
}

function statedBound(field: DraftField, side: Side, claims: readonly Claim[]): Bound | undefined {
  const inward = side === 'low' ? 1 : -1;
  const own = linksOf(measureOf(field), side, claims);
  const found: Formula[] = [];
  const passed = new Set([measureOf(field)]);
  const follow = (links: readonly Link[], gap: number, depth: number): void => {
    for (const link of links) {
      const total = placesOf(field) > 0 ? 0 : gap + link.gap;
      if (canUse(field, link.formula)) found.push(plus(link.formula, inward * total));
      else if (isName(link.formula) && depth < LONGEST_CHAIN && passed.size < passed.add(link.formula).size)
        follow(linksOf(link.formula, side, claims), total, depth + 1);
    }
  };
  follow(own, 0, 0);
  if (found.length === 0) return undefined;

  const tightest = (formulas: readonly Formula[]): Formula | undefined =>
    formulas
      .filter(isConstant)
      .sort((a, b) => inward * (valueOf(b) - valueOf(a)))
      .at(0);
  const others = withoutTwins(found.filter((one) => !isConstant(one)));
  const constant = tightest(found);
  // In "1 <= l <= r" and "1 <= r", the second says nothing new.
  const implied = tightest(
    own.flatMap(({ formula }) =>
      isName(formula) && canUse(field, formula) ? linksOf(formula, side, claims).map((link) => link.formula) : [],
    ),
  );
  const isImplied =
    constant === undefined || (implied !== undefined && inward * (valueOf(implied) - valueOf(constant)) >= 0);
  const formula = (isImplied ? others : [constant, ...others]).reduce((a, b) =>
    apply(side === 'low' ? 'max' : 'min', a, b),
  );
  return { formula, claims: own.filter((link) => canUse(field, link.formula)).map(({ claim }) => claim) };
}

function linksOf(name: string, side: Side, claims: readonly Claim[]): Link[] {
  const links = claims.flatMap((claim): Link[] => {
    if (claim.kind !== 'comparison' || claim.options.length > 1) return [];
    const [{ left, relation, right }] = claim.options;
    const [near, far] = side === 'low' ? [right, left] : [left, right];
    if (relation === '==' && far === name) return [{ formula: near, gap: 0, claim }];
    return near === name && relation !== '!=' ? [{ formula: far, gap: relation === '<' ? 1 : 0, claim }] : [];
  });
  return links.slice(0, MOST_LINKS);
}

/** What goes without saying: a word is not empty, and a permutation runs from 1 to its size. */
function impliedBound(
  field: DraftField,
  side: Side,
  claims: readonly Claim[],
  { fields, sentences }: KnownProblem,
): Bound | undefined {
  const { count } = field.part;
  // Each of n rows of n-1 values lacks one of the n.
  const lacksOne = count && field.size && textOf(field.size) === textOf(plus(count, -1));
  const size = lacksOne ? count : (field.size ?? count);
  const permutation = claims.find(
    (claim) => claim.kind === 'trait' && claim.trait === 'permutation' && claim.fields.includes(field),
  );
  const isGuess = permutation?.isWeak === true && isNameless(field.item);
  if (permutation && size) return { formula: side === 'low' ? '1' : renamed(size, fields), isGuess, claims: [] };
  const length = field.visible.find(({ name }) => field.isWord && name === field.lengthInSamples);
  const isOpen = field.isWord && !statedBound(field, 'high', claims) && !totalOf(field, claims);
  if (isOpen && field.tokens.length > 0 && field.tokens.every((token) => token.length === 1))
    return { formula: '1', isGuess: field.item.kind === 'word', claims: [] };
  if (isOpen && length) {
    const isChance = field.tokens.every((token) => token.length < 4) && !LENGTH.test(length.item.sentence?.text ?? '');
    return { formula: length.name, isGuess: isChance, claims: [] };
  }
  if (side === 'high') {
    const formula = totalOf(field, claims);
    return formula ? { formula, claims: [] } : undefined;
  }
  if (sentences.length === 0) return undefined;
  const text = field.item.sentence?.text ?? '';
  const following = sentences[sentences.findIndex((one) => one === field.item.sentence) + 1]?.text ?? '';
  const said = isNameless(field.item) && !POSITIVE.test(text) && !NOT_NEGATIVE.test(text) ? following : text;
  if (NOT_NEGATIVE.test(said) && !POSITIVE.test(said)) return { formula: field.isWord ? '1' : '0', claims: [] };
  const isSize =
    fields.some((other) => [other.size, other.part.count].includes(field.item.name)) || field.item.countsTests;
  return field.isWord || POSITIVE.test(said) || isSize ? { formula: '1', claims: [] } : undefined;
}

/** The most that a sum or a product with it may be, such as that of all its values. */
function totalOf(field: DraftField, claims: readonly Claim[]): Formula | undefined {
  const growsWithIt = (formula: Formula): boolean =>
    typeof formula === 'string'
      ? formula === measureOf(field)
      : /^(sum|\+|\*)$/.test(formula.operator) && formula.operands.some(growsWithIt) && !uses(formula, '-');
  const comparisons = claims.flatMap((claim) =>
    claim.kind === 'comparison' && claim.options.length === 1 ? claim.options : [],
  );
  return comparisons.find(
    ({ left, relation, right }) =>
      relation !== '!=' && typeof left !== 'string' && growsWithIt(left) && canUse(field, right),
  )?.right;
}

function sampledBound(field: DraftField, side: Side): Bound {
  const numbers = field.tokens.map((token) => (field.isWord ? token.length : Number(token)));
  const least = numbers.reduce((a, b) => Math.min(a, b), 1);
  const power = Math.min(300, Math.ceil(Math.log10(numbers.reduce((a, b) => Math.max(a, Math.abs(b)), 10))));
  const top = power < 4 ? String(10 ** power) : `1e${power}`;
  const low = least < 0 ? `-${top}` : least < 1 || placesOf(field) > 0 ? '0' : '1';
  return { formula: side === 'low' ? low : top, isGuess: true, claims: [] };
}
