// The words that tell how an output is judged.
import { phrase } from './phrase';

export const ERROR = phrase(
  [/(?:absolute|relative) (?:error|difference|precision)/, 'an absolute error'],
  [/[误誤]差/, '绝对误差'],
);
export const ANY_CASE = phrase(
  [/\bin (any|either|arbitrary) (letter )?(case|register)|case[- ]insensitive/, 'in any case'],
  [/大小写不敏感|不区分大小写|不區分大小寫|任意大小写/, '不区分大小写'],
);
export const PRINTING = phrase([/print|output|answer/, 'Print'], [/[输輸]出/, '输出']);
export const MANY_ANSWERS = phrase(
  [
    /(?<!not |n't |without )\b(print|output|find)(ing)? (out )?any\b(?! (letter |extra )?(case|register|spaces?)\b)/,
    'Print any of them',
    { not: 'Do not print any blanks' },
  ],
  [
    /\bany\b[^.]{0,40} (is|are|will be) (considered |judged |also )?(accepted|correct|acceptable)/,
    'any of them will be accepted',
  ],
  [
    /\b(print|output)\b[^.]{0,60} in (any|arbitrary|an arbitrary) order/,
    'Print the pairs in any order',
    { not: 'Swap them in any order' },
  ],
  [
    /\b(several|multiple|many|more than one) (\w+ )?(solutions?|answers?)\b[^.]*\bany\b/,
    'If there are several answers, choose any',
  ],
  [/[输輸]出(其中的?)?(任意|任何|任)一|任意[输輸]出|任意[顺順]序[输輸]出|找出任意一/, '输出任意一种'],
  [/多[组种个組種個]\S{0,8}任(意|一)\S{0,10}(即可|均可|都可)/, '多种方案时任意一种均可'],
);
