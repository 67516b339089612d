// Lists all that may make a draft allow an illegal input: what was not taken in, and what was guessed.
import { t } from '@vscode/l10n';
import { withoutAlphabet } from './alphabet';
import type { Claim, Reading } from './claims';
import type { Composition } from './compose';
import { type Entry, GUESSED_ROUNDS } from './draft';
import { measureOf } from './fields';
import { textOf } from './formula';
import * as phrases from './phrases';
import { placesOf } from './ranges';

const LONGEST_QUOTE = 240;

export function doubtsOf(composition: Composition, readings: readonly Reading[]): string[] {
  const unread = readings
    .filter((reading) => isUnread(reading, composition))
    .map(({ sentence }) => quoted(sentence.quote));
  const lost = [...composition.taken]
    .flatMap(({ lostExponent }) => lostExponent ?? [])
    .map((number) => number.replace('-', ''));
  return [
    ...new Set([
      ...unread,
      ...lost.map((number) =>
        t('"{0}" was taken for {1}, since a copied page loses its exponents.', number, `10^${number.slice(2)}`),
      ),
      ...guessesOf(composition),
      ...composition.misfits.map((index) => t('Sample {0} does not fit this format.', index + 1)),
    ]),
  ];
}

function isUnread({ sentence, claims, rest }: Reading, { draft, taken, graph }: Composition): boolean {
  const hasLists = draft.entries.some(({ field }) => field.isMany);
  if (hasLists && !graph && sentence.role !== 'story' && phrases.TREE.test(sentence.text)) return true;
  if (sentence.role === 'story') {
    const isLeft = (claim: Claim): boolean =>
      claim.kind === 'graph' && /tree|connected|acyclic/.test(claim.trait) && !taken.has(claim);
    const isOrdered = graph !== undefined || draft.rules.some(({ text }) => /distinct|sorted|increasing/.test(text));
    return hasLists && (claims.some(isLeft) || (!isOrdered && phrases.STORY_RESTRICTION.test(rest)));
  }
  if (claims.some((claim) => !taken.has(claim) && !isPermission(claim))) return true;

  const hasWords = draft.entries.some(({ alphabet }) => alphabet);
  const left = (hasWords ? withoutAlphabet(rest) : rest).replace(new RegExp(phrases.HARMLESS, 'gi'), ' ');
  // Chinese judges put thanks and advice among the constraints.
  const isChatter = claims.length === 0 && /[^ -~\t]{4}/.test(left) && !/[<=>]/.test(left);
  const promise = sentence.role === 'rule' && !isChatter ? 0 : left.search(phrases.GUARANTEE);
  const [described, promised] = promise < 0 ? [left, ''] : [left.slice(0, promise), left.slice(promise)];
  const [layout, ...meanings] = described.split(/—|表示|代表/);
  const words = promised.replace(phrases.FILLER, '').match(/[\p{L}\d]+|[<=>{]/gu) ?? [];
  return (
    words.some((word) => !draft.entries.some(({ field }) => field.name === word)) ||
    phrases.RESTRICTION.test(layout) ||
    phrases.PLAIN_RESTRICTION.test(meanings.join(' '))
  );
}

function isPermission(claim: Claim): boolean {
  return claim.kind === 'graph' && /^(loops|multi|directed|undirected)$/.test(claim.trait);
}

function guessesOf({ draft: { shape, entries, rules }, graph }: Composition): string[] {
  const isSettled = ({ field }: Entry): boolean =>
    graph?.ends.includes(field) === true || rules.some((rule) => rule.kind === 'values' && rule.field === field);
  const ofValues = entries.filter((entry) => !isSettled(entry)).flatMap(guessesOfValues);
  const ofParts = shape.parts
    .filter(({ isGuess }) => isGuess)
    .map((part) => entries.filter(({ field }) => field.part === part).map(({ field }) => field.name))
    .map((names) => t('The layout of {0} is a guess from the samples.', names.join(', ')));
  return [
    ...ofParts,
    ...ofValues,
    ...(shape.tests && !shape.tests.count ? [t('That there are at most {0} tests is a guess.', GUESSED_ROUNDS)] : []),
    ...(graph?.isGuess ? [t('The statement may not allow loops or repeated edges.')] : []),
  ];
}

function guessesOfValues({ field, range: { low, high }, alphabet }: Entry): string[] {
  const isReal = !alphabet && (placesOf(field) > 0 || phrases.REAL.test(field.item.sentence?.text ?? ''));
  return [
    ...(low.isGuess || high.isGuess
      ? [t('The range {0} of {1} is a guess.', `${textOf(low.formula)}..${textOf(high.formula)}`, measureOf(field))]
      : []),
    ...(alphabet?.isGuess ? [t('The characters of {0} are a guess.', field.name)] : []),
    ...(isReal ? [t('The decimal places of {0} are a guess.', field.name)] : []),
  ];
}

/** On one line, whatever it holds. */
function quoted(sentence: string): string {
  const text = sentence.replace(/[\s\p{Cc}\p{Cf}]+/gu, ' ').replace(/^[-*] /, '');
  return `"${text.length > LONGEST_QUOTE ? `${[...text].slice(0, LONGEST_QUOTE).join('')}…` : text}"`;
}
