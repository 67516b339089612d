// The words that tell what kind of thing a value is.
import { type Phrase, phrase } from './phrase';

export const SUM = phrase([/\b(sum|total)\b/, 'the sum of n'], [/之和|[总總]和|的和|总长/, 'n 之和']);
export const LENGTH = phrase([/\blengths?\b/, 'its length'], [/[长長]度|总长/, '长度']);
export const LENGTH_UNIT = phrase(
  [
    /^ ?((lower|upper)-?case |small |capital |english |latin |decimal )*(characters?|letters?|symbols?|digits?)\b/,
    ' lowercase letters',
  ],
  [/^ ?(个字|位)/, '个字符'],
);
export const MAGNITUDE = phrase([/absolute value/, 'in absolute value'], [/绝对值/, '绝对值']);
export const OVER_TESTS = phrase([/test|data ?set|input/, 'over all test cases'], [/数据|测试|用例/, '所有测试数据']);
/** After these, a limit or a trait speaks of something other than the values of the input. */
export const OTHER_SUBJECT = phrase(
  [/\b(answer|result|numbered|indexed|labell?ed|there (is|are|exists?))\b/, 'the answer', 'numbered from 1 to n'],
  [/(digits|letters|characters) $/, 'digits '],
  [/答案|编号|结果/, '编号'],
);
export const ALL_VALUES = phrase(
  [/^\W*all( of)?( the)?( input| given)? (numbers|values|integers|strings|words)\b/, 'All the numbers are'],
  [/^所有(输入)?的?(整数|数字|数(?!据)|字符串)/, '所有整数'],
);
export const POSITIVE = phrase(
  [/(?<!non-?)positive|natural/, 'a positive integer', { not: 'non-positive' }],
  [/正整[数數]/, '正整数'],
);
export const NOT_NEGATIVE = phrase([/non-? ?negative/, 'non-negative'], [/非[负負]|自然数/, '非负整数']);
export const REAL = phrase(
  [/\breal\b|floating|decimal (point|places)/, 'a real number'],
  [/[实實][数數]|小数|浮点/, '实数'],
);
/** Said of a number, these show that it is bounded by its length. */
export const DIGITS = phrase(
  [
    /(most|exceed|than|exactly|of|has|to|and) [\w^*]+ digits\b(?! after)|-digit\b/,
    'at most 100 digits',
    { not: 'two digits after the point' },
  ],
  [/\b(its|whose) length|length of (the )?(number|integer)/, 'its length'],
  [/位的?[正整]*数|位数/, 'n 位正整数'],
);

/** The phrases for classes of characters. Each key is how a format writes that class. */
export const CHARACTER_CLASSES: Readonly<Record<string, Phrase>> = {
  'a-z': phrase([/lower[- ]?case|\bsmall(?= (?:\w+ ){0,3}letters?)/, 'small Latin letters'], [/小[写寫]/, '小写字母']),
  'A-Z': phrase(
    [/upper[- ]?case|\b(?:capital|big|large)(?= (?:\w+ ){0,3}letters?)/, 'capital letters'],
    [/大小?[写寫]/, '大小写字母'],
  ),
  '01': phrase(
    [/(?:binary|bit) string|zero(?:e?s)? (?:and|or) ones?/, 'zeros and ones'],
    [/01 ?(?:字符)?[串序矩]|二进制串/, '01 串'],
  ),
  '0-9': phrase([/\bdigits?\b/, 'digits'], [/数字/, '数字']),
  '!-~': phrase([/ASCII.*\b33\b.*\b126\b.*/, 'ASCII codes from 33 to 126']),
  '?': phrase([/question marks?|问号/, 'question marks']),
  '.': phrase([/\b(?:periods?|dots?)\b/, 'dots']),
  '()': phrase([/parenthes[ei]s|round brackets/, 'parentheses']),
};
export const MADE_OF = phrase(
  [/consist\w* (only |solely )?of|contains? only|composed of/, 'consists only of'],
  [/(is|are|be) (either|one of)|^\w+ is\b/, 'is either'],
  [/characters?|letters?|symbols?/, 'the letter'],
  [/由|只包?含|仅包?含|只[会可]能?是|字符/, '仅包含'],
);
