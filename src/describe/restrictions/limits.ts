// Bounds in words, such as "does not exceed 100".
import { comparison } from '../chains';
import type { DraftField } from '../fields';
import { type Formula, apply, formulaAt, formulaOf, isConstant, namesIn, withoutTwins } from '../formula';
import { isNameless } from '../items';
import { DESCRIPTION_START, NUMBER_WORDS } from '../phrases/layout';
import { pattern, words } from '../phrases/phrase';
import { ALL_VALUES, LENGTH, LENGTH_UNIT, MAGNITUDE, OTHER_SUBJECT, SUM } from '../phrases/values';
import { INDEX, bound, fieldsAtEnd, fieldsAtStart, fieldsInFocus, mentionsIn } from '../subjects';
import { contentsOf } from './comparisons';
import { FORMULA, type Restriction, type Spot, type Understanding } from './restriction';

const F = FORMULA;
const SMALL_COUNT = pattern`${F}|${words('(one|two|three|four|five|six|seven|eight|nine|ten)')} ?`;
const UNIT = /(?=(?:(?:lower|upper)case |english |latin )*(?:characters|letters|symbols|digits)\b)/;
/** A limit that is followed by one of these counts some things, as in "at most 2 wolves". */
const COUNTED_THING =
  /^(?!(?:inclusive|and|or|in|by|for|over|across|respectively|is|are|\w+ing|that|with|each)\b)[a-z]{2}|^个(?!字)/i;

const DENIAL = /\b(none|neither|never|not)\b|n't|\bno \w+ (is |are )?$|没有|不存在/i;
const DENIAL_OF_EACH = /\b(none|neither|never|no)\b/i;

/** What a limit is about. */
interface Subjects extends Omit<Understanding, 'contents'> {
  readonly subjects: readonly Formula[];
}

/** It gives these relations to the formulas that a wording catches. */
const limit = (signs: string[], ...wordings: Restriction['wordings']): Restriction => ({
  wordings,
  read: (spot) => readLimit(spot, signs),
});

export const LIMITS: readonly Restriction[] = [
  limit(
    ['>=', '<='],
    [
      pattern`(?:between|from|(?:in|within) (?:the )?range(?: of| from)?)${F}(?:and|to|through|\.\.\.|-)${F}`,
      ['list', 'k is an integer between 2 and n.', 'k: 2..n'],
      ['numeral', 'The length of the number x is from 2 to 1000.', 'x: "1-9"[1] + "0-9"[1..999]'],
    ],
    [
      pattern`(?:∈|在区间|在|(?:in|within) (?:the )?(?:range|interval)) ?\[${F},${F}\](?:之间|内|范围内)?`,
      ['list', 'All a_i are in the range [2, 40].', 'a[n]: 2..40'],
    ],
    [
      pattern`(?:在|介于|范围[为是])${F}(?:到|至|~|和)${F}(?:之间|以内|范围内)?`,
      ['list', 'a_i 在 2 到 40 之间。', 'a[n]: 2..40'],
    ],
  ),
  limit(
    ['<='],
    [
      pattern`(?:(?:does not|doesn't|do not|don't|will not|won't|not|never) exceed(?:s|ing)?|at most|up to)${F}`,
      ['list', "The sum of a_i doesn't exceed 100.", 'require sum(a) <= 100'],
      ['numeral', 'x has at most 500 digits.', '"0-9"[0..499]'],
    ],
    [
      pattern`(?:no[t]? (?:be )?(?:more|greater|larger|longer|bigger) than|(?:less|smaller) than or equal to)${F}`,
      ['words', 'The string s is no longer than 6 characters.', 's: "a-z"[1..6]'],
    ],
    [
      pattern`(?:不会?超[过過]|不大[于於]|小于等于|[至最]多为?)${F}`,
      ['list', 'a_i 之和不超过 100。', 'require sum(a) <= 100'],
    ],
  ),
  limit(
    ['>='],
    [
      pattern`(?:at least|no[t]? (?:less|smaller|fewer) than|greater than or equal to)${F}`,
      ['list', 'n is at least 3.', 'n: 3..9'],
    ],
    [pattern`(?:不[小少][于於]|大于等于|至少为?)${F}`, ['list', 'n 不小于 3。', 'n: 3..9']],
  ),
  limit(['<'], [pattern`(?:(?:strictly )?(?:less|smaller) than|小[于於])${F}`, ['list', 'k is less than n.', 'n-1']]),
  limit(
    ['>'],
    [
      pattern`(?:(?:strictly )?(?:greater|larger|more) than|exceeds?|大[于於])${F}`,
      ['list', 'Each a_i is greater than 1.', 'a[n]: 2..50'],
      ['list', 'No a_i exceeds 20.', 'a[n]: 1..20'],
    ],
  ),
  limit(
    ['='],
    [
      pattern`(?:of length|has(?: an)? length(?: of)?|长度均?为)(?: exactly)?${F}`,
      ['words', 's has length 4.', 's: "a-z"[4]'],
    ],
    [
      pattern`(?<=(?:length|sum)s? of .{1,40})(?:is equal to|equals|is exactly|are both|is)${F}(?=\.?$)`,
      ['list', 'The sum of a_i is 20.', 'require sum(a) == 20'],
    ],
    [
      pattern`(?<=\b(?:is|are|with|has|have|consists? of) )(?:exactly )?${SMALL_COUNT}${UNIT}`,
      ['words', 'Each string is four characters long.', 's: "a-z"[4]'],
      ['numeral', 'The integer x consists of exactly n digits.', 'x: "1-9"[1] + "0-9"[n-1]'],
    ],
  ),
];

/** "None of them is greater than 9" is a limit of the opposite kind. "Not all are at least 9" is none. */
function readLimit(spot: Spot, signs: readonly string[]): Understanding | undefined {
  const ownWords = spot.clause.replace(/.*[,(]/, '');
  if (!DENIAL.test(ownWords)) return readBounds(spot, signs);
  const opposite = { '<': '>=', '>': '<=' }[signs.join()];
  const denial = DENIAL_OF_EACH.exec(ownWords)?.[0];
  const found = opposite && denial ? readBounds(spot, [opposite]) : undefined;
  return found && denial ? { ...found, alsoMeant: [...(found.alsoMeant ?? []), denial] } : undefined;
}

function readBounds(spot: Spot, signs: readonly string[]): Understanding | undefined {
  const { sentence, context, captures, clause, after } = spot;
  const limits = captures.flatMap((text) => formulaOf(String(NUMBER_WORDS[text.toLowerCase()] ?? text)) ?? []);
  const hasUnit = LENGTH_UNIT.test(after);
  if (limits.length < signs.length || OTHER_SUBJECT.test(clause) || (!hasUnit && COUNTED_THING.test(after)))
    return undefined;

  const isLength = hasUnit || LENGTH.test(clause.slice(-50) + sentence.text.slice(spot.start, spot.end));
  const isTotal = SUM.test(clause) && (sentence.role !== 'input' || !DESCRIPTION_START.test(clause));
  const {
    subjects,
    isWeak,
    alsoMeant = hasUnit ? ['digits'] : [],
  } = isTotal ? totalsAt(spot, isLength) : subjectsAt(spot, isLength);
  if (isWeak && DESCRIPTION_START.test(clause) && !limits.some(isConstant)) return undefined;
  const pairs = subjects.flatMap((subject) => signs.map((sign, at) => comparison(subject, sign, limits[at])));
  const parts = pairs.map((pair) => contentsOf(pair, context));
  if (parts.length === 0 || parts.includes(undefined)) return undefined;
  return { contents: parts.flatMap((contents) => contents ?? []), isWeak, alsoMeant };
}

function subjectsAt({ sentence, context, before, clause }: Spot, saysLength: boolean): Subjects {
  const ofClause = fieldsAtEnd(clause, context.fields);
  // In "s has at least 2 and at most 9", the second limit has the subject of the first.
  const ofSentence = saysLength ? fieldsAtStart(before, context.fields) : [];
  const named = [ofClause, fieldsAtEnd(before, context.fields), ofSentence].find(({ length }) => length > 0) ?? [];
  const isLength = saysLength || (named.length > 0 && named.every(({ isWord }) => isWord) && LENGTH.test(before));
  const candidates = context.fields.filter(({ isWord }) => isWord === isLength);
  const isMagnitude = MAGNITUDE.test(sentence.text) && !isLength;
  const subjectOf = ({ item: { name } }: DraftField): Formula => (isMagnitude || isLength ? apply('abs', name) : name);
  if (named.length > 0)
    return { subjects: named.filter((field) => candidates.includes(field)).map(subjectOf), isWeak: false };

  const isOfStory = sentence.role === 'story' && !(isLength && candidates.length === 1);
  const inFocus = isOfStory ? [] : ALL_VALUES.test(before) ? candidates : fieldsInFocus(sentence, candidates, context);
  const nameless = candidates.filter(
    (field) => isNameless(field.item) && (inFocus.includes(field) || (inFocus.length > 0 && !field.item.sentence)),
  );
  const fields = nameless.length > 0 && !ALL_VALUES.test(before) ? nameless : inFocus;
  const isOfAll = isLength && mentionsIn(sentence.text, candidates).length === 0;
  const isSure = sentence.role === 'rule' && (fields.length === 1 || isOfAll);
  return { subjects: fields.map(subjectOf), isWeak: !isSure };
}

function totalsAt({ context, clause }: Spot, isLength: boolean): Subjects {
  const terms: Formula[] = [];
  const written: string[] = [];
  let end = Math.max(0, clause.search(/sum|total/i));
  for (const { index } of clause.matchAll(/[(|]|(?<![\w'])\w/g)) {
    const parsed = index >= end && !clause.startsWith('sum', index) ? formulaAt(clause, index) : undefined;
    if (!parsed || namesIn(parsed.formula).length === 0 || /^ ?(test|组)/.test(clause.slice(parsed.end))) continue;
    if (!bound(comparison(parsed.formula, '<', '0'), context) || parsed.formula === INDEX) continue;
    terms.push(parsed.formula);
    written.push(clause.slice(index, parsed.end));
    end = parsed.end;
  }
  if (terms.length === 0) terms.push(...unnamedTerms(clause, isLength, context.fields));
  // "The sum of the lengths of s and t" is one total, unless it says "the sum" of each.
  const totals = withoutTwins(terms).map((term) => apply('sum', term));
  const isOne = totals.length > 1 && clause.match(/sum|和/gi)?.length === 1 && !/both|each|均|都|分别/.test(clause);
  return {
    subjects: isOne ? [totals.reduce((a, b) => apply('+', a, b))] : totals,
    isWeak: false,
    alsoMeant: [SUM, ...written],
  };
}

/** "The total length" is that of all words, and "the sum of all elements" that of the only list. */
function unnamedTerms(clause: string, isLength: boolean, fields: readonly DraftField[]): string[] {
  const lists = fields.filter(({ isMany, isWord }) => isMany && !isWord);
  const isOfList = lists.length === 1 && /\b(elements|array|numbers|integers)\b|元素/.test(clause);
  const meant = isLength ? fields.filter(({ isWord }) => isWord) : isOfList ? lists : [];
  return meant.map(({ item }) => item.name);
}
