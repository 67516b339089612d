// Lists all that may make a draft allow an illegal input: what was not taken in, and what was guessed.
import { t } from '@vscode/l10n';
import { piecesIn, withoutAlphabet } from './alphabet';
import { chainsIn, namesOf } from './chains';
import type { Claim } from './claims';
import type { Composition } from './compose';
import { type Entry, GUESSED_ROUNDS, linesOf } from './draft';
import { fieldsNamed, measureOf } from './fields';
import { textOf } from './formula';
import { stemOf } from './items';
import {
  EXPLANATION,
  FILLER,
  GIVEN,
  GIVEN_TRAIT,
  HARMLESS,
  PLAIN_RESTRICTION,
  RESTRICTION,
  SPECIAL_VALUE,
} from './phrases/doubts';
import { MEANING_START, TREE } from './phrases/layout';
import { everywhere } from './phrases/phrase';
import { CONDITION, GUARANTEE } from './phrases/scope';
import { REAL } from './phrases/values';
import { placesOf } from './ranges';
import { type SentenceReading, unreadOf } from './reading';

const LONGEST_QUOTE = 240;
const QUOTED_OF_SAMPLE = 20;

export function doubtsOf(
  composition: Composition,
  readings: readonly SentenceReading[],
  guessedPowers: readonly string[],
): string[] {
  const unread = readings
    .filter((reading) => isUnread(reading, composition))
    .map(({ sentence }) => quoted(sentence.quote));
  const format = linesOf(composition.draft).join('\n');
  const powers = guessedPowers
    .filter((number) => new RegExp(`e${number.slice(2)}\\b`).test(format))
    .map((number) =>
      t('"{0}" was taken for {1}, since a copied page loses its exponents.', number, `10^${number.slice(2)}`),
    );
  const misfits = composition.misfits.map((input) =>
    t(
      'The sample that starts with {0} does not fit this format.',
      quoted(input.trim().slice(0, QUOTED_OF_SAMPLE).trim()),
    ),
  );
  return [...new Set([...unread, ...powers, ...guessesOf(composition), ...misfits.slice(0, 1)])];
}

function isUnread(reading: SentenceReading, composition: Composition): boolean {
  const { sentence, claims } = reading;
  const { draft, taken, graph } = composition;
  const hasLists = draft.entries.some(({ field }) => field.isMany);
  const rest = unreadOf(sentence.text, reading.understood);
  if (sentence.role === 'story')
    return namesSpecialValue(rest, draft.entries) || (hasLists && restrictsInStory(reading, rest, composition));
  return (
    claims.some((claim) => !taken.has(claim) && !isPermission(claim)) ||
    (hasLists && !graph && TREE.test(sentence.text.split(MEANING_START)[0])) ||
    restrictsInRest(reading, rest, draft.entries)
  );
}

function namesSpecialValue(text: string, entries: readonly Entry[]): boolean {
  const names = [...text.matchAll(everywhere(SPECIAL_VALUE))].map((match) => stemOf(match[1] ?? match[2]));
  return GIVEN.test(text) && entries.some(({ field }) => names.includes(field.name));
}

function restrictsInStory({ claims }: SentenceReading, rest: string, { draft, taken, graph }: Composition): boolean {
  const isOfWholeGraph = (claim: Claim): boolean =>
    claim.kind === 'graph' && /tree|connected|acyclic/.test(claim.trait);
  const isOfGivenList = (claim: Claim): boolean => claim.kind === 'trait' && GIVEN.test(rest);
  const isOrdered = graph !== undefined || draft.rules.some(({ text }) => /distinct|sorted|increasing/.test(text));
  return (
    claims.some(
      (claim) => ((isOfWholeGraph(claim) && GIVEN.test(rest)) || isOfGivenList(claim)) && !taken.has(claim),
    ) ||
    (!isOrdered && GIVEN_TRAIT.test(rest))
  );
}

/** Of a rule, no word of weight may be left. Any other sentence is searched for the words of a restriction. */
function restrictsInRest(reading: SentenceReading, rest: string, entries: readonly Entry[]): boolean {
  const left = (entries.some(({ alphabet }) => alphabet) ? withoutAlphabet(rest) : rest).replace(
    everywhere(HARMLESS),
    ' ',
  );
  const ruleStart = isRule(reading, entries) ? 0 : left.search(GUARANTEE);
  const [prose, rule] = ruleStart < 0 ? [left, ''] : [left.slice(0, ruleStart), left.slice(ruleStart)];
  const [layout, ...meanings] = prose.split(MEANING_START);
  const words = rule.replace(everywhere(FILLER), '').match(/[\p{L}\d]+|[<=>{▣]/gu) ?? [];
  return (
    words.some((word) => !entries.some(({ field }) => field.name === word)) ||
    (RESTRICTION.test(layout) &&
      !(CONDITION.test(layout.slice(0, 4)) && reading.sentence.role === 'input' && !/[<>]/.test(layout))) ||
    PLAIN_RESTRICTION.test(meanings.join(' ')) ||
    hasEquationInBrackets(layout, entries)
  );
}

/** As in "(x_1 = 0)", which is a bound like any other. */
function hasEquationInBrackets(text: string, entries: readonly Entry[]): boolean {
  const fields = entries.map(({ field }) => field);
  const isOfInput = (name: string): boolean => fieldsNamed(name.replace(/\d+$/, ''), fields).length > 0;
  return chainsIn(text).some(
    ({ start, end, comparisons }) =>
      /\([^()a-z]*$/i.test(text.slice(0, start)) &&
      /^ ?[,;)]/.test(text.slice(end)) &&
      comparisons.flatMap(namesOf).some(isOfInput),
  );
}

function isRule({ sentence, claims }: SentenceReading, entries: readonly Entry[]): boolean {
  const { role, text } = sentence;
  // Chinese judges put thanks and advice among the constraints.
  if (role !== 'input')
    return (
      claims.length > 0 || /[<=>]/.test(text) || !/[^ -~]{4}/.test(text) || GUARANTEE.test(text) || /^\w/.test(text)
    );
  const isLayout = entries.some(({ field }) => field.item.sentence === sentence) || !/[a-z]{3}|[^ -~]{2}/.test(text);
  const isAlphabet = entries.some(({ alphabet }) => alphabet) && piecesIn(text).length > 0;
  return !isLayout && !isAlphabet && !EXPLANATION.test(text) && claims.every(({ isWeak }) => !isWeak);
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
  ];
}

function guessesOfValues({ field, range: { low, high }, alphabet }: Entry): string[] {
  const isReal = !alphabet && (placesOf(field) > 0 || REAL.test(field.item.sentence?.text ?? ''));
  return [
    ...(low.isGuess || high.isGuess
      ? [t('The range {0} of {1} is a guess.', `${textOf(low.formula)}..${textOf(high.formula)}`, measureOf(field))]
      : []),
    ...(alphabet?.isGuess ? [t('The characters of {0} are a guess.', field.name)] : []),
    ...(isReal ? [t('The decimal places of {0} are a guess.', field.name)] : []),
  ];
}

/** A line break in the quote would end the comment that it stands in, so the quote is put on one line. */
function quoted(sentence: string): string {
  const text = sentence.replace(/[\s\p{Cc}\p{Cf}]+/gu, ' ').replace(/^[-*] /, '');
  return `"${text.length > LONGEST_QUOTE ? `${[...text].slice(0, LONGEST_QUOTE).join('')}…` : text}"`;
}
