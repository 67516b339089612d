// Lists all that may make a draft allow an illegal input: what was not taken in, and what was guessed.
import { t } from '@vscode/l10n';
import { piecesIn, withoutAlphabet } from './alphabet';
import type { Claim, Reading } from './claims';
import type { Composition } from './compose';
import { type Entry, GUESSED_ROUNDS } from './draft';
import { measureOf } from './fields';
import { textOf } from './formula';
import { stemOf } from './items';
import * as phrases from './phrases';
import { placesOf } from './ranges';

const LONGEST_QUOTE = 240;
const HARMLESS = new RegExp(phrases.HARMLESS, 'gi');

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

function isUnread(reading: Reading, composition: Composition): boolean {
  const { sentence, claims, rest } = reading;
  const { draft, taken, graph } = composition;
  const hasLists = draft.entries.some(({ field }) => field.isMany);
  if (sentence.role === 'story')
    return namesSpecialValue(rest, draft.entries) || (hasLists && restrictsInStory(reading, composition));
  return (
    claims.some((claim) => !taken.has(claim) && !isPermission(claim)) ||
    (hasLists && !graph && phrases.TREE.test(sentence.text)) ||
    (phrases.LEADING_ZERO.test(rest) && draft.entries.some(({ alphabet }) => alphabet?.text.includes('0'))) ||
    restrictsInRest(reading, draft.entries)
  );
}

function namesSpecialValue(text: string, entries: readonly Entry[]): boolean {
  const names = [...text.matchAll(phrases.SPECIAL_VALUE)].map((match) => stemOf(match[1] ?? match[2]));
  return phrases.GIVEN.test(text) && entries.some(({ field }) => names.includes(field.name));
}

function restrictsInStory({ claims, rest }: Reading, { draft, taken, graph }: Composition): boolean {
  const isOfWholeGraph = (claim: Claim): boolean =>
    claim.kind === 'graph' && /tree|connected|acyclic/.test(claim.trait);
  const isOfGivenList = (claim: Claim): boolean => claim.kind === 'trait' && phrases.GIVEN.test(rest);
  const isOrdered = graph !== undefined || draft.rules.some(({ text }) => /distinct|sorted|increasing/.test(text));
  return (
    claims.some((claim) => (isOfWholeGraph(claim) || isOfGivenList(claim)) && !taken.has(claim)) ||
    (!isOrdered && phrases.STORY_RESTRICTION.test(rest))
  );
}

/** Of a rule, no word of weight may be left. Any other sentence is searched for the words of a restriction. */
function restrictsInRest(reading: Reading, entries: readonly Entry[]): boolean {
  const hasWords = entries.some(({ alphabet }) => alphabet);
  const left = (hasWords ? withoutAlphabet(reading.rest) : reading.rest).replace(HARMLESS, ' ');
  const ruleStart = isRule(reading, entries) ? 0 : left.search(phrases.GUARANTEE);
  const [prose, rule] = ruleStart < 0 ? [left, ''] : [left.slice(0, ruleStart), left.slice(ruleStart)];
  const [layout, ...meanings] = prose.split(phrases.MEANING_START);
  const words = rule.replace(phrases.FILLER, '').match(/[\p{L}\d]+|[<=>{]/gu) ?? [];
  return (
    words.some((word) => !entries.some(({ field }) => field.name === word)) ||
    phrases.RESTRICTION.test(layout) ||
    phrases.PLAIN_RESTRICTION.test(meanings.join(' '))
  );
}

function isRule({ sentence, claims }: Reading, entries: readonly Entry[]): boolean {
  const { role, text } = sentence;
  // Chinese judges put thanks and advice among the constraints.
  if (role === 'rule') return claims.length > 0 || /[<=>]/.test(text) || !/[^ -~]{4}/.test(text);
  const isLayout = entries.some(({ field }) => field.item.sentence === sentence) || !/[a-z]{3}|[^ -~]{2}/.test(text);
  const isAlphabet = entries.some(({ alphabet }) => alphabet) && piecesIn(text).length > 0;
  return claims.length === 0 && !isLayout && !isAlphabet && !phrases.EXPLANATION.test(text);
}

function isPermission(claim: Claim): boolean {
  return claim.kind === 'graph' && /^(loops|multi|directed|undirected)$/.test(claim.trait);
}

function guessesOf({ draft: { shape, entries, rules }, graph }: Composition): string[] {
  const isSettled = ({ field }: Entry): boolean =>
    graph?.ends.includes(field) === true || rules.some((rule) => rule.kind === 'values' && rule.on === field);
  const ofValues = entries.filter((entry) => !isSettled(entry)).flatMap(guessesOfValues);
  const ofParts = shape.parts
    .filter(({ isGuess }) => isGuess)
    .map((part) => entries.filter(({ field }) => field.part === part).map(({ field }) => field.name))
    .map((names) => t('The layout of {0} is a guess.', names.join(', ')));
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
