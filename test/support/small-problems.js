// Small statements whose drafts have no doubt, into which a test puts one more sentence.
import { describe } from '../../src/describe/describe';

export const SMALL_PROBLEMS = {
  list: `The first line contains integers n and k (1 <= n <= 9, 1 <= k <= 9).
The second line contains n integers a_1, a_2, ..., a_n (1 <= a_i <= 50), the heights.`,
  words: `The first line contains a string s (1 <= |s| <= 9) of lowercase letters.
The second line contains a string t (1 <= |t| <= 9) of lowercase letters.`,
  points: `The first line contains an integer n (1 <= n <= 9).
Each of the next n lines contains integers x_i and y_i (-9 <= x_i, y_i <= 9), the coordinates of a point.`,
  graph: `The first line contains integers n and m (2 <= n <= 9, 1 <= m <= 20).
Each of the next m lines contains integers u and v (1 <= u, v <= n), the ends of an edge.`,
  links: `The first line contains an integer n (2 <= n <= 9).
Each of the next n-1 lines contains integers u and v (1 <= u, v <= n).`,
  number: `The first line contains an integer n (1 <= n <= 1000).
The second line contains a string d (1 <= |d| <= 9) of digits.`,
  numeral: `The first line contains an integer n (1 <= n <= 1000).
The second line contains a positive integer x.`,
};

const UNREAD = /^# UNREAD: /;

/** The draft's own lines and its doubts, each as one text. */
export function read(statement, samples = []) {
  const description = describe(typeof statement === 'string' ? { text: statement } : statement, samples);
  const lines = description.body.trimEnd().split('\n');
  return {
    ...description,
    draft: lines.filter((line) => !UNREAD.test(line)).join('\n'),
    doubts: lines.filter((line) => UNREAD.test(line)).join('\n'),
  };
}
