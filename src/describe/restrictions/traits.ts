// What is said of a list as a whole: its order, and whether its values differ.
import { comparisonsIn, namesOf } from '../chains';
import type { ClaimContent, Trait } from '../claims';
import { type DraftField, fieldsNamed } from '../fields';
import { pattern } from '../phrases/phrase';
import { OTHER_SUBJECT } from '../phrases/values';
import { type KnownProblem, fieldsAtEnd, fieldsInFocus, mentionsIn } from '../subjects';
import type { Restriction, Spot, Understanding } from './restriction';

const SORTED_IN = /(?:(?:sorted|given|listed|follow|arranged) )?(?:in (?:the )?)?/;
const ORDER = /(?: order)?/;

const trait = (name: Trait, ...wordings: Restriction['wordings']): Restriction => ({
  wordings,
  read: (spot) => readTrait(spot, name),
});

export const TRAITS: readonly Restriction[] = [
  trait(
    'permutation',
    [
      /permutation(?: of(?: the)?(?: integers| numbers)?(?: from)? [({]?1(?: to |[, 23]*\.\.\.[, ]*)\w[)}]?)?/,
      ['list', 'The sequence a_i is a permutation of 1, 2, ..., n.', 'distinct'],
    ],
    [/(?:1 ?[~到] ?\w ?)?的(?:一个)?全?排列/, ['list', 'a_i 是 1 到 n 的一个排列。', 'distinct']],
  ),
  trait(
    'sorted',
    [
      pattern`${SORTED_IN}non-?decreasing${ORDER}`,
      ['list', 'The a_i are given in non-decreasing order.', '1..50 sorted'],
    ],
    [/(?<=(?:is|are) )sorted(?=\.?$)/, ['list', 'The array is sorted.', '1..50 sorted']],
    [/单调不[降减]|非递减|不下降/, ['list', '数列 a_i 单调不降。', '1..50 sorted']],
  ),
  trait(
    'falling',
    [pattern`${SORTED_IN}non-?increasing${ORDER}`, ['list', 'The array is non-increasing.', 'where a <= a[i-1]']],
    [/单调不[升增]|非递增|不上升/, ['list', 'a_i 单调不增。', 'where a <= a[i-1]']],
  ),
  trait(
    'increasing',
    [
      pattern`${SORTED_IN}(?:strictly )?(?:increasing|ascending)${ORDER}`,
      ['list', 'All a_i are distinct and follow in ascending order.', '1..50 increasing'],
    ],
    [/(?:严格)?(?:单调)?递增/, ['list', 'a_i 严格递增。', '1..50 increasing']],
  ),
  trait(
    'decreasing',
    [
      pattern`${SORTED_IN}(?:strictly )?(?:decreasing|descending)${ORDER}`,
      ['list', 'The array is strictly decreasing.', 'where a < a[i-1]'],
    ],
    [/(?:严格)?(?:单调)?递减/, ['list', 'a_i 严格递减。', 'where a < a[i-1]']],
  ),
  trait(
    'distinct',
    [
      /distinct|(?<=(?:are|all|be) )unique|unique(?= integers| numbers)/,
      ['points', 'All points are distinct.', 'require distinct(x, y)'],
      ['list', 'All heights are distinct.', '1..50 distinct'],
    ],
    [
      /(?:(?<=(?:are|all|be|pairwise) )different|different(?= integers| numbers))(?: from each other)?/,
      ['points', 'All (x_i, y_i) are pairwise different.', 'require distinct(x, y)'],
    ],
    [
      /(?:any two (?:different )?\w+ )?are (?:at|in) (?:different|distinct) (?:positions|places|points)/,
      ['points', 'Any two points are at different positions.', 'require distinct(x, y)'],
    ],
    [
      /no \w+ (?:appears|occurs) (?:more than once|twice)|no (?:duplicates|duplicate \w+)/,
      ['list', 'No value appears more than once.', '1..50 distinct'],
    ],
    [
      /no two (?!adjacent|consecutive|neighbo)\w+ (?:are (?:the same|equal)|coincide)/,
      ['points', 'No two points coincide.', 'require distinct(x, y)'],
    ],
    [
      /no two \w+ (?:share|occupy|have|are (?:at|in|on)|stand (?:at|in|on)) the same (?:position|point|place|location|cell|square|coordinates)/,
      ['points', 'No two towers share the same position.', 'require distinct(x, y)'],
    ],
    [/(?:互|各|两两)不(?:相同|相等|同)|两两不同|不会?重[复合]/, ['list', 'a_i 互不相同。', '1..50 distinct']],
  ),
  trait('changing', [
    /no two (?:adjacent|consecutive|neighbou?ring) \w+ are (?:the same|equal)|(?:adjacent|consecutive|neighbou?ring) \w+ (?:are (?:different|distinct)|differ)/,
    ['list', 'No two adjacent elements are equal.', 'where a != a[i-1]'],
  ]),
];

function readTrait(spot: Spot, name: Trait): Understanding | undefined {
  const { sentence, context, before } = spot;
  if (/(\bnot|n't|不)( \w+)? ?$|non-$|\b(may|can) be $/.test(before)) return undefined;
  // "The length of the permutation" only mentions it.
  if (
    name === 'permutation' &&
    /\b(length|size|number|elements) (of|in) (the )?$/.test(before) &&
    sentence.role === 'input'
  )
    return { contents: permutedListIn(spot), isWeak: true };
  const { fields, isNamed } = subjectsOfTrait(spot);
  const isLikely =
    sentence.role === 'story'
      ? name === 'permutation' && fields.every((field) => isNeverCompared(field, context))
      : fields.length <= 2;
  if (fields.length === 0 || !(isNamed || isLikely)) return undefined;
  return { contents: [{ kind: 'trait', trait: name, fields }], alsoMeant: nounOf(fields, before) };
}

/** The only list of the input, if nothing else bounds it. */
function permutedListIn({ context }: Spot): ClaimContent[] {
  const lists = context.fields.filter(({ size }) => size);
  return lists.length === 1 && isNeverCompared(lists[0], context)
    ? [{ kind: 'trait', trait: 'permutation', fields: lists }]
    : [];
}

export function subjectsOfTrait({ sentence, context, before, after }: Spot): {
  fields: DraftField[];
  isNamed: boolean;
} {
  const next = mentionsIn(after, context.fields).at(0);
  const isAttribute =
    next && /^[ ,:]*((?!and|where|of )[a-z-]+ ){0,3}$|^的?[正整数]* ?$/.test(after.slice(0, next.start));
  if (isAttribute) {
    const following = fieldsAtEnd(after.split(/[(—:。]/)[0].slice(0, 80), context.fields);
    return { fields: following.includes(next.fields[0]) ? following : [...next.fields], isNamed: true };
  }
  // In "an array a of n distinct integers", n is only a size.
  const subject = /^ [a-z]+s\b|^的/.test(after) ? before.replace(/\b\w 个? ?$/, '') : before;
  const named = fieldsAtEnd(subject, context.fields);
  if (named.length > 0) return { fields: named, isNamed: true };
  const candidates = context.fields.filter(({ isMany }) => isMany);
  const lists = fieldsInFocus(sentence, candidates, context);
  const isClear = lists.every(({ line }) => line === lists[0].line) && !OTHER_SUBJECT.test(sentence.text);
  return { fields: isClear ? lists : [], isNamed: false };
}

/** In "all heights are distinct", the noun means the fields if they were brought in by it. "All sums" would not. */
function nounOf([{ item }]: readonly DraftField[], before: string): RegExp[] {
  const noun = /\b([a-z]{3,}?)(?:e?s)? (?:are|is)(?: all| pairwise)? $/i.exec(before)?.[1];
  const meant = noun === undefined ? undefined : new RegExp(`\\b${noun}(e?s)?\\b`, 'i');
  return meant?.test(item.sentence?.text ?? '') ? [meant] : [];
}

function isNeverCompared(field: DraftField, { sentences }: KnownProblem): boolean {
  const names = sentences.flatMap(comparisonsIn).flatMap(namesOf);
  return !field.isWord && !names.some((name) => fieldsNamed(name, [field]).length > 0);
}
