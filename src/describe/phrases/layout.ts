// The words that tell the layout of an input. They are matched against plain notation.
import { pattern, phrase, words } from './phrase';

export const NUMBER_WORDS: Readonly<Record<string, number>> = {
  ...{ an: 1, one: 1, single: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10 },
  ...{ eleven: 11, twelve: 12 },
  ...{ 一: 1, 单: 1, 两: 2, 兩: 2, 二: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10 },
};

const OPERAND = /(?:\d+[a-z]?|[a-z]\d?(?:_i)?)(?!\w)/;
const SIZE = pattern`(?<![\w^*+-])\(?${OPERAND}(?: ?[-+*/^] ?${OPERAND}){0,3}\)?`;
const SPELLED = words('an one single two three four five six seven eight nine ten eleven twelve');
const COUNT = pattern`${SPELLED}|[一单两兩二三四五六七八九十]|${SIZE}`;
const ADJECTIVE = pattern`(?!${words('of the and is are in lines? contains? each with')})[a-z-]{3,},? `;
const NUMBER_KIND =
  /(?:integer|real) (?:number|value)s?|integers?|numbers?(?! of)|values|parameters|(?<=separated )elements/;
const TEXT_KIND = /(?:binary |bit )?strings?|words?|characters?|letters?|symbols?|digits|bits|signs/;
const NOT_AFTER_LIMIT = /(?<!(?:most|least|than|exceed|between \w+ and|\d to) )/;
const BARE_CHINESE_NUMBER = /(?<=[个個] ?)(?<![^\w一两二三四五六 )] ?个)[数數](?![据量组列目])/;
const CHINESE_NOUN = pattern`字符串|字串|整[数數]|[实實][数數]|小数|自然数|数字|单词|字符|字母|字元|${BARE_CHINESE_NUMBER}|串`;

/** What the input section is scanned for. Where two match at one place, the longer one counts. */
export const LAYOUT_CUES = {
  span: phrase(
    [pattern`第 ?(?<from>[2二]|${SIZE}) ?行? ?(?:到|至|~|\.\.\.|-) ?第? ?(?<to>${SIZE}) ?行`, '第 2 到 n+1 行'],
    [pattern`\blines (?<first>\d) ?\.\.\. ?(?<last>${SIZE})`, 'Lines 2...n+1'],
  ),
  row: phrase(
    [
      /\b(?:each|every|[ij]-?th)(?: such| of (?:these|those|the))? (?:line|row)s?\b/,
      'each line',
      'the i-th of these lines',
    ],
    [/每一?行|第 ?\(?[ij][ +\d)]*行/, '每行', '第 i+1 行'],
  ),
  line: phrase(
    [
      pattern`${words('first second third fourth fifth next last following final only single one')}(?: input)? line\b`,
      'the next line',
    ],
    [/\bline \d/, 'Line 1'],
    [pattern`第 ?(?:[一二三四五六]|${SIZE}) ?行|(?:最后|下|接下来的?) ?[一1] ?行`, '第二行', '接下来一行'],
  ),
  rows: phrase(
    [
      pattern`(?<rowCount>${COUNT}) (?:(?:following|next|more|subsequent|other) )?(?:lines|rows)\b`,
      'n - 1 lines',
      'five rows',
    ],
    [pattern`(?<chineseRowCount>(?!一)${COUNT}) ?行`, '接下来 m 行'],
  ),
  length: phrase([
    pattern`(?:\b(?:of|with|having) (?:the )?(?:length|size)|[长長]度?[为為]) ?(?<length>${SIZE})`,
    'of length 2n',
    '长度为 n',
  ]),
  values: phrase(
    [
      pattern`(?:${NOT_AFTER_LIMIT}(?<count>${COUNT}) ${ADJECTIVE}{0,4}?|\b)(?<noun>${NUMBER_KIND}|${TEXT_KIND})\b`,
      'n space-separated integers',
    ],
    [
      pattern`(?:(?<chineseCount>${COUNT}) ?[个個列][^,。;:\w个行]{0,12}?)?(?<chineseNoun>${CHINESE_NOUN})`,
      '两个正整数',
    ],
  ),
  verb: phrase([/\b(?:contains?|has)\b/, 'contains'], [/包含|给出|分别[为是]/, '分别为']),
  list: phrase([words('array sequence permutation'), 'an array'], [/序列|数列|数组|排列/, '数列']),
  name: phrase([
    /(?<![\w"'])(?!(?<=-)th\b)(?<name>[a-z]\w*)(?:\[(?<size>[^\]]*)\])?(?![\w'"]|-?th\b)/,
    'a_i[n]',
    { not: 'i-th' },
  ]),
};

export const WORD_NOUN = phrase([/string|word/, 'strings'], [/串|单词/, '字符串']);
export const CHARACTER_NOUN = phrase(
  [/character|letter|symbol|digits|bits|signs/, 'letters'],
  [/字符$|字母|字元/, '字符', { not: '字符串' }],
);
export const NUMBER_NOUN = phrase([/integer|number|digits/, 'integers'], [/[数數]/, '整数']);
export const JOINT = phrase(
  [/(\band|followed by|then) ?$/, 'n, followed by '],
  [/(和|与|以及|接下来有?|以下|后面|随后) ?$/, 'n 以及'],
);
export const SEQUEL = phrase([/^(then|next|after (this|that)|finally)/, 'Then'], [/^(接下来|随后|然后|最后)/, '随后']);
export const FOLLOWING = phrase([/follow|next/, 'n lines follow'], [/接下来|以下/, '以下 n 行']);
export const LIST_JOINT = phrase([/^[ ,:"(]*(and|и|和|与|及|以及)?[ ,]*$/, ', and ', { not: ' is ' }]);
export const DESCRIPTION_START = phrase(
  [/—|:|\b(where|denot|represent(s|ing)|describ(es?|ing) )/, 'n — the size', 'n, denoting'],
  [/表示|代表|其中/, 'n，表示'],
);
export const MEANING_START = phrase(
  [/—|表示|代表/, 'n — the size'],
  [/(?<=\w): (?=the |is |what )/, 'n: the size'],
  [/\bwhere \S+ (?:is the|denotes|represents)\b/, 'where x_i is the'],
);
/** A label such as "Line 1:", whose colon does not start the description of a name. */
export const LINE_LABEL = phrase([/^.{0,24}(lines?.{0,12}|行):/, 'Line 1:', '第一行:']);
export const NUMBER_OF_TESTS = phrase(
  [
    /(number|amount) of (test|data ?sets|sets\b|cases|scenarios|input data)/,
    'the number of test cases',
    'the number of sets',
  ],
  [/\bt (test ?)?cases/, 'there are t test cases'],
  [/(数据|测试|询问)的?组数|组(测试)?(数据|用例)/, '数据组数'],
  [/(用例|测试数据)的?(数量|个数)|測試.{0,3}數/, '测试用例的数量'],
);
export const UNTIL_CLOSED = phrase(
  [/(terminat|end|follow)\w* (by|with|when).*(\b0\b|zero|-1)/, 'terminated by a line with 0'],
  [/(\b0\b|zero|-1).*(terminat|end of|ends the)|last line.*(\b0\b|zero)/, 'A zero marks the end of the input'],
  [/(0|-1).{0,12}(结束|結束|结尾)/, '以 0 结束'],
);
export const UNTIL_END = phrase(
  [/end of (the )?(file|input)|\bEOF\b/, 'until end of file'],
  [/(several|multiple) (test|data|cases|lines)/, 'several test cases'],
  [/文件(结束|末尾|尾)|多组|若干行/, '多组数据'],
);
/** In a picture of the input, it stands for lines whose own picture comes later. */
export const PLACEHOLDER = phrase([/^(query|event|operation|op|case|test|testcase)s?$/, 'Query', { not: 'N' }]);
/** Such as "1 l r" in quotes, or at the start of an item of a list. */
export const QUERY_LINE = phrase(
  [/"(\w+|[-+?!])((?: (?:[a-z]\d?(?:_i)?|val|pos|id)){0,6}) ?"/, '"add x y"', '"3"'],
  [/(?:^|: ?)(\d)((?: (?:[a-z]\d?(?:_i)?|val|pos|id)){1,6})(?= ?[:,—(]|$| [^ -~])/, '2 l r: the sum'],
);

export const TREE = phrase([/\btree\b/, 'a tree'], [/[树樹]/, '一棵树']);
export const EDGE = phrase(
  [
    words(
      'edges? roads? graph flights? connections? connect(?:s|ing|ed) streets? routes? bridges? passages? teleporters? tunnels? friendships?',
    ),
    'a road',
  ],
  [/[边邊]|道路|[图圖]|连接|相连|线路|铁路/, '一条边'],
);
