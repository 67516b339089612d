// What is said of each value: the choices that it has, one that it avoids, its remainder, and how it is written.
import { comparison } from '../chains';
import type { ClaimContent } from '../claims';
import { type DraftField, measureOf } from '../fields';
import { apply } from '../formula';
import { pattern } from '../phrases/phrase';
import { LENGTH } from '../phrases/values';
import { fieldsAtEnd, fieldsInFocus, mentionsIn } from '../subjects';
import { FORMULA, type Restriction, type Spot, type Understanding } from './restriction';
import { subjectsOfTrait } from './traits';

const VALUE = /"?[\w-]+"?/;
const PADDING = /(?: \w+){0,3} leading (?:zero(?:e?s)?|0s?)/;

export const VALUES: readonly Restriction[] = [
  {
    wordings: [
      [
        pattern`(?:is|are|be|equals|为|是)(?: either| one of| equal to)? ?((?:${VALUE}, ?){0,12}${VALUE},?(?: or | and (?=")| ?或者? ?)${VALUE})(?= ?[.,;。)]|$)`,
        ['list', 'Each a_i is 2, 3 or 7.', 'a[n]: 2 | 3 | 7'],
        ['words', 's is "north" or "south".', 's: "north" | "south"'],
      ],
      [/∈ ?\{([\w, -]+)\}/, ['list', 'a_i ∈ {1, 2, 3}', 'a[n]: 1..3']],
    ],
    read: (spot) => readChoice(spot, spot.captures[0].split(/,? (?:or|and) |或者?|,/)),
  },
  {
    wordings: [
      [
        /zero(?:e?s)? (?:and|or) ones?|0s (?:and|or) 1s/,
        ['list', 'The array consists of zeros and ones.', 'a[n]: 0..1'],
      ],
    ],
    read: (spot) => readChoice(spot, ['0', '1']),
  },
  {
    wordings: [
      [
        /non-?zero|(?<=(?:is|are) )not (?:equal to )?(?:zero|0)\b/,
        ['points', 'Both x_i and y_i are non-zero.', 'require y != 0'],
      ],
      [
        /none of (?:them|these \w+) (?:is|are|equals) (?:zero|0)\b/,
        ['points', 'x_i and y_i are integers, and none of them is 0.', 'require x != 0'],
      ],
      [/不为 ?(?:0|零)|非零/, ['points', 'x_i 不为 0。', 'require x != 0']],
    ],
    read(spot) {
      const fields = subjectsOfTrait(spot).fields.filter(({ isWord }) => !isWord);
      return understood(fields.map(({ name }) => ({ kind: 'comparison', options: [comparison(name, '!=', '0')] })));
    },
  },
  {
    wordings: [[/(?<=(?:is|are) (?:always )?)positive(?=\.?$)/, ['points', 'All x_i are positive.', 'x: 1..']]],
    read: (spot) =>
      understood(
        subjectsOfTrait(spot).fields.map((field) => ({
          kind: 'comparison',
          options: [comparison('1', '<=', measureOf(field))],
        })),
      ),
  },
  {
    wordings: [
      [
        /(?<=(?:is|an|are|be|single|of|has|always) )(odd|even)/,
        ['list', 'n is even.', 'require n%2 == 0'],
        ['words', 'The string s has odd length.', 'require len(s)%2 == 1'],
      ],
      [/([奇偶])数/, ['list', 'k 是奇数。', 'require k%2 == 1']],
    ],
    read: (spot) => readRemainder(spot, '2', /odd|奇/.test(spot.captures[0]) ? '1' : '0'),
  },
  {
    wordings: [
      [pattern`(?:multiples? of|divisible by)${FORMULA}`, ['list', 'All a_i are divisible by 5.', 'where a%5 == 0']],
      [pattern`是${FORMULA}的倍数`, ['list', 'n 是 3 的倍数。', 'require n%3 == 0']],
    ],
    read: (spot) => readRemainder(spot, spot.captures[0], '0'),
  },
  {
    wordings: [
      [
        /(?<=lengths of .{1,30})are (?:equal|the same)/,
        ['words', 'The lengths of s and t are equal.', 't: "a-z"[len(s)]'],
      ],
      [
        /(?:the same|equal) lengths?|长度相[同等]|等长/,
        ['words', 'Both strings have the same length.', 't: "a-z"[len(s)]'],
      ],
    ],
    read({ context: { fields } }) {
      const [first, ...others] = fields.filter(({ isWord }) => isWord);
      if (others.length !== 1 || first.isMany !== others[0].isMany) return undefined;
      return understood([{ kind: 'comparison', options: [comparison(measureOf(others[0]), '=', measureOf(first))] }]);
    },
  },
  {
    wordings: [
      [
        pattern`(?:without|\b(?:there (?:is|are) )?no\b|(?:there )?\w+n't|\bnot\b)${PADDING}`,
        ['number', 'The string d has no leading zeros.', 'd: "1-9"[1] + "0-9"[0..8]'],
      ],
      [
        /(?:does not|doesn't|\bno \w+) (?:start|begin)s? (?:with|from) (?:the |an )?(?:digit )?"?(?:0|zero)\b"?/,
        ['number', 'd does not start with 0.', 'd: "1-9"[1]'],
      ],
      [/(?:不含|没有|不包含|无)前导 ?[0零]/, ['number', 'd 不含前导零。', 'd: "1-9"[1]']],
    ],
    read({ sentence, context }) {
      const named = mentionsIn(sentence.text, context.fields).flatMap(({ fields }) => fields);
      const meant = named.length > 0 ? named : fieldsInFocus(sentence, context.fields, context);
      // A number is never written so.
      const fields = meant.filter(({ isWord, tokens }) => isWord && tokens.every((token) => /^[\d?*]+$/.test(token)));
      return { contents: fields.length > 0 ? [{ kind: 'trait', trait: 'unpadded', fields }] : [] };
    },
  },
];

function readChoice({ sentence, context, before }: Spot, listed: readonly string[]): Understanding | undefined {
  const values = listed.map((value) => value.replace(/[" ]/g, ''));
  const named = fieldsAtEnd(before, context.fields);
  const inFocus =
    sentence.role === 'story'
      ? []
      : fieldsInFocus(
          sentence,
          context.fields.filter(({ isMany }) => isMany),
          context,
        );
  const fields = named.length > 0 ? named : inFocus.length === 1 ? inFocus : [];
  // Single characters are an alphabet, which is read elsewhere.
  const fits = ({ isWord }: DraftField): boolean =>
    isWord
      ? values.some(({ length }) => length > 1) && named.length > 0
      : values.every((value) => /^-?\d+$/.test(value));
  return fields.every(fits) ? understood(fields.map((field) => ({ kind: 'choice', values, field }))) : undefined;
}

function readRemainder(spot: Spot, divisor: string, remainder: string): Understanding | undefined {
  const { before, clause, after } = spot;
  const isOfLength = LENGTH.test(clause + after.slice(0, 8));
  const { fields, isNamed } = subjectsOfTrait(spot);
  const texts = fieldsInFocus(
    spot.sentence,
    spot.context.fields.filter(({ isWord }) => isWord),
    spot.context,
  );
  const meant = isNamed
    ? fields
    : isOfLength && texts.length === 1
      ? texts
      : /^\W*all\b|^所有/i.test(before)
        ? fields
        : [];
  const isOfPart =
    /\b(not|sum|number of|count|least|most|some|one|xor|product)\b|n't|[不和]|个数|至少/i.test(clause) ||
    /^ (number|amount|count) of/.test(after);
  if (isOfPart || meant.some(({ isWord }) => isWord !== isOfLength)) return undefined;
  return understood(
    meant.map((field) => ({
      kind: 'comparison',
      options: [comparison(apply('%', measureOf(field), divisor), '=', remainder)],
    })),
  );
}

function understood(contents: readonly ClaimContent[]): Understanding | undefined {
  return contents.length > 0 ? { contents } : undefined;
}
