// The words of statements, in English and Chinese. They are matched against plain notation.

/** Joins alternatives, each written as a pattern, into one that ignores letter case. */
function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'i');
}

/** A pattern in which `#` stands for a formula, which it captures. */
function withFormulas({ source }: RegExp): RegExp {
  const operand = String.raw`(?:\d+(?:\.\d+)?(?:e\d+)?[a-z]?|[a-z]\d?(?:_i)?)(?![\w'])`;
  return new RegExp(
    source.replaceAll('#', String.raw` ?((?<!\w)(?:- ?)?${operand}(?: ?[-+*/^] ?${operand}){0,4}) ?`),
    'gi',
  );
}

// Which sentences count

export const GUARANTEE = anyOf(/guarantee|(you (may|can)|it is) assumed?|it is (known|ensured|given) that/, /保[证證]/);
export const WHOLE_DATA = anyOf(/100 ?%/, /(所有|全部)的?(测试|測試|评测|输入)?(数据|數據|資料|测试点|用例)/);
export const PART_OF_DATA = anyOf(
  /\d ?% ?(的|of|数据|测试)|^\|.* \| |\| ?\d+ ?\||-:? ?\| ?:?-|^\| ?[^ -~]/,
  /subtask|pretests|子任[务務]|测试点 ?\d|\d ?分的|test set|\d ?(pts|points\))/,
);
export const CONDITION = anyOf(/\b(if|when|unless|otherwise)\b/, /如果|若|当|否则/);

// The layout of the input

export const NUMBER_WORDS: Readonly<Record<string, number>> = {
  ...{ an: 1, one: 1, single: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10 },
  ...{ eleven: 11, twelve: 12 },
  ...{ 一: 1, 单: 1, 两: 2, 兩: 2, 二: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10 },
};
const OPERAND = String.raw`(?:\d+[a-z]?|[a-z]\d?(?:_i)?)(?!\w)`;
const SIZE = String.raw`(?<![\w^*+-])\(?${OPERAND}(?: ?[-+*/^] ?${OPERAND}){0,3}\)?`;
const COUNT = String.raw`(?:\b(?:an|one|single|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b|[一单两兩二三四五六七八九十]|${SIZE})`;
const ADJECTIVES = String.raw`(?:(?!(?:of|the|and|is|are|in|lines?|contains?|each|with)\b)[a-z-]{3,},? ){0,4}?`;
const NOUN = String.raw`(?:(?:integer|real) (?:number|value)s?|integers?|numbers?(?! of)|values|parameters|(?:binary |bit )?strings?|words?|characters?|letters?|symbols?|digits|bits)\b`;
const CHINESE_NOUN =
  '字符串|字串|整[数數]|[实實][数數]|小数|自然数|数字|单词|字符|字母|字元|(?<=[个個] ?)(?<![^\\w一两二三四五六 )] ?个)[数數](?![据量组列目])|串';

/** What the input section is scanned for. At one place, the first that matches wins. */
export const LAYOUT_CUES = {
  span: String.raw`第 ?(?<from>[2二]|${SIZE}) ?行? ?(?:到|至|~|\.\.\.|-) ?第? ?(?<to>${SIZE}) ?行|\blines (?<first>\d) ?\.\.\. ?(?<last>${SIZE})`,
  row: String.raw`\b(?:each|every|[ij]-?th)(?: such| of (?:these|those|the))? (?:line|row)s?\b|每一?行|第 ?\(?[ij][ +\d)]*行`,
  line: String.raw`\b(?:first|second|third|fourth|fifth|next|last|following|final|only|single|one)(?: input)? line\b|\bline \d|第 ?(?:[一二三四五六]|${SIZE}) ?行|(?:最后|下|接下来的?) ?[一1] ?行`,
  rows: String.raw`(?<rowCount>${COUNT}) (?:(?:following|next|more|subsequent|other) )?(?:lines|rows)\b|(?<chineseRowCount>(?!一)${COUNT}) ?行`,
  length: String.raw`(?:\b(?:of|with|having) (?:the )?(?:length|size)|[长長]度?[为為]) ?(?<length>${SIZE})`,
  values: String.raw`(?:(?<!(?:most|least|than|exceed|between \w+ and|\d to) )(?<count>${COUNT}) ${ADJECTIVES}|\b)(?<noun>${NOUN})|(?:(?<chineseCount>${COUNT}) ?[个個列][^,。;:\w个行]{0,12}?)?(?<chineseNoun>${CHINESE_NOUN})`,
  verb: String.raw`\b(?:contains?|has)\b|包含|给出|分别[为是]`,
  list: String.raw`\b(?:array|sequence|permutation)\b|序列|数列|数组|排列`,
  name: String.raw`(?<![\w"'])(?<name>[a-z]\w*)(?:\[(?<size>[^\]]*)\])?(?![\w'"]|-?th\b)`,
};
export const WORD_NOUN = /string|word|串|单词/i;
export const CHARACTER_NOUN = /character|letter|symbol|digits|bits|字符$|字母|字元/i;
export const NUMBER_NOUN = /integer|number|digits|[数數]/i;
export const JOINT = /(\band|followed by|then|和|与|以及|接下来有?|以下|后面|随后) ?$/;
export const SEQUEL = /^(then|next|after (this|that)|finally|接下来|随后|然后|最后)/i;
export const FOLLOWING = anyOf(/follow|next/, /接下来|以下/);
export const LIST_JOINT = /^[ ,:"(]*(and|и|和|与|及|以及)?[ ,]*$/;
export const DESCRIPTION_START = /—|:|\b(where|denot|represent(s|ing)|describ(es?|ing) )|表示|代表|其中/i;
export const MEANING_START = /—|表示|代表/;
/** Its colon starts no description. */
export const LINE_LABEL = /^.{0,24}(lines?.{0,12}|行):/i;
export const NUMBER_OF_TESTS = anyOf(
  /(number|amount) of (test|data ?sets|sets of|cases|scenarios|input data)|\bt (test ?)?cases/,
  /(数据|测试|询问)的?组数|组(测试)?(数据|用例)|(用例|测试数据)的?(数量|个数)|測試.{0,3}數/,
);
export const UNTIL_CLOSED = anyOf(
  /(terminat|end|follow)\w* (by|with|when).*(\b0\b|zero|-1)|(\b0\b|zero|-1).*(terminat|end of|ends the)|last line.*(\b0\b|zero)/,
  /(0|-1).{0,12}(结束|結束|结尾)/,
);
export const UNTIL_END = anyOf(
  /end of (the )?(file|input)|\bEOF\b|(several|multiple) (test|data|cases|lines)/,
  /文件(结束|末尾|尾)|多组|若干行/,
);

// Restrictions

/** Each gives its relations to the formulas that it captures. */
export const LIMITS: readonly [RegExp, ...string[]][] = [
  [
    withFormulas(/(?:between|from|(?:in|within) (?:the )?range(?: of| from)?)#(?:and|to|through|\.\.\.|-)#/),
    '>=',
    '<=',
  ],
  [withFormulas(/(?:∈|在区间|在|(?:in|within) (?:the )?(?:range|interval)) ?\[#,#\](?:之间|内|范围内)?/), '>=', '<='],
  [withFormulas(/(?:在|介于|范围[为是])#(?:到|至|~|和)#(?:之间|以内|范围内)?/), '>=', '<='],
  [
    withFormulas(
      /(?:(?:not|n't|never) exceed(?:s|ing)?|at most|up to|no[t]? (?:be )?(?:more|greater|larger|longer|bigger) than|(?:less|smaller) than or equal to|不会?超[过過]|不大[于於]|小于等于|[至最]多为?)#/,
    ),
    '<=',
  ],
  [
    withFormulas(
      /(?:at least|no[t]? (?:less|smaller|fewer) than|greater than or equal to|不[小少][于於]|大于等于|至少为?)#/,
    ),
    '>=',
  ],
  [withFormulas(/(?:(?:less|smaller) than|小[于於])#/), '<'],
  [withFormulas(/(?:(?:greater|larger) than|大[于於])#/), '>'],
  [withFormulas(/(?:of length|has(?: an)? length(?: of)?|长度均?为)#/), '='],
  [withFormulas(/(?<=(?:length|sum)s? of .{1,40})(?:is equal to|equals|is exactly|are both|is)#(?=\.?$)/), '='],
];
export const SUM = anyOf(/\b(sum|total)\b/, /之和|[总總]和|的和|总长/);
export const LENGTH = anyOf(/\blengths?\b/, /[长長]度|总长/);
export const LENGTH_UNIT = /^ ?(characters|letters|symbols|个字)/;
export const MAGNITUDE = anyOf(/absolute value/, /绝对值/);
export const OVER_TESTS = anyOf(/test|data ?set|input/, /数据|测试|用例/);
/** After these, a limit or a trait speaks of something other than the values of the input. */
export const OTHER_SUBJECT = anyOf(
  /\b(answer|result|numbered|indexed|labell?ed|there (is|are|exists?))\b/,
  /(digits|letters|characters) $|答案|编号|结果/,
);

export type Trait = 'permutation' | 'increasing' | 'decreasing' | 'sorted' | 'falling' | 'distinct' | 'odd' | 'even';
export const TRAITS: readonly [Trait, RegExp][] = [
  [
    'permutation',
    /permutation(?: of(?: the)?(?: integers| numbers)?(?: from)? [({]?1(?: to |[, 23]*\.\.\.[, ]*)\w[)}]?)?|(?:1 ?[~到] ?\w ?)?的(?:一个)?全?排列/gi,
  ],
  ['sorted', /(?:sorted )?(?:in )?non-?decreasing(?: order)?|单调不[降减]|非递减|不下降/gi],
  ['falling', /(?:sorted )?(?:in )?non-?increasing(?: order)?|单调不[升增]|非递增|不上升/gi],
  ['increasing', /(?:sorted )?(?:in )?(?:strictly )?(?:increasing|ascending)(?: order)?|(?:严格)?(?:单调)?递增/gi],
  ['decreasing', /(?:sorted )?(?:in )?(?:strictly )?(?:decreasing|descending)(?: order)?|(?:严格)?(?:单调)?递减/gi],
  [
    'distinct',
    /(?:pairwise )?(?:distinct|unique)|(?:(?<=(?:are|all|be|pairwise) )different|different(?= integers| numbers))(?: from each other)?|no \w+ appears more than once|no two \w+ (?:are (?:the same|equal)|coincide)|(?:互|各|两两)不(?:相同|相等|同)|两两不同|不会?重[复合]/gi,
  ],
  ['odd', /(?<=(?:is|an|are|be|single) )odd|奇数/gi],
  ['even', /(?<=(?:is|an|are|be|single) )even|偶数/gi],
];
export const MULTIPLE = withFormulas(/(?:multiples? of|divisible by)#|是#的倍数/);
export const POSITIVE = anyOf(/(?<!non-?)positive|natural/, /正整[数數]/);
export const NOT_NEGATIVE = anyOf(/non-? ?negative/, /非[负負]|自然数/);
export const REAL = anyOf(/\breal\b|floating|decimal (point|places)/, /[实實][数數]|小数|浮点/);

export const CHARACTER_CLASSES: readonly [string, RegExp][] = [
  ['a-z', /lower[- ]?case|\bsmall(?= (?:\w+ ){0,3}letters?)|小[写寫]/gi],
  ['A-Z', /upper[- ]?case|\b(?:capital|big|large)(?= (?:\w+ ){0,3}letters?)|大(?:小?[写寫])/gi],
  ['01', /(?:binary|bit) string|zero(?:e?s)? (?:and|or) ones?|01 ?(?:字符)?[串序矩]|二进制串/gi],
  ['0-9', /\bdigits?\b|数字/gi],
  ['!-~', /ASCII.*\b33\b.*\b126\b.*/gi],
  ['?', /question marks?|问号/gi],
  ['.', /\b(?:periods?|dots?)\b/gi],
  ['()', /parenthes[ei]s|round brackets/gi],
];
export const MADE_OF = anyOf(
  /consist\w* (only |solely )?of|(is|are|be) (either|one of)|contains? only|composed of|characters?|letters?|symbols?|^\w+ is\b/,
  /由|只包?含|仅包?含|只[会可]能?是|字符/,
);

// Graphs

export const TREE = anyOf(/\btree\b/, /[树樹]/);
export const EDGE = anyOf(
  /\b(edges?|roads?|graph|flights?|connections?|connect(s|ing|ed)|streets?|routes?|bridges?|passages?|teleporters?|tunnels?|friendships?)\b/,
  /[边邊]|道路|[图圖]|连接|相连|线路|铁路/,
);
export type GraphTrait =
  'simple' | 'no loops' | 'no multi' | 'loops' | 'multi' | 'connected' | 'acyclic' | 'undirected' | 'directed' | 'tree';
export const DENIAL_WORD =
  /\b(?:there (?:is|are) )?no\b|\bnot\b|\w+n't|neither|without|没有|无(?!向)|不存在|不含|不会/gi;
const DENIAL = `(?:${DENIAL_WORD.source})[^.;。,]{0,40}`;
const LOOPS = String.raw`(?:(?:self-?)?loops?|自环)`;
const MULTI = String.raw`(?:(?:multiple|parallel|double|duplicate|multi)[- ]?(?:edges|roads)|重边)`;
export const GRAPH_TRAITS: readonly [GraphTrait, RegExp][] = [
  ['simple', /(?<!not be )simple(?= (?:\w+ ){0,2}graph| and connected|\.?$)|简单(?=[无有连图])/gi],
  [
    'no loops',
    new RegExp(
      `(?<=${DENIAL})${LOOPS}|(?:two )?(?:different|distinct) (?:cities|nodes|vertices|computers|crossings|rooms)|another city|(?<=${DENIAL})(?:to|with) itself`,
      'gi',
    ),
  ],
  [
    'no multi',
    new RegExp(`(?<=${DENIAL})${MULTI}|(?:at most|no more than) one \\w+ (?:between|connect\\w+)[^.,]*`, 'gi'),
  ],
  ['loops', new RegExp(LOOPS, 'gi')],
  ['multi', new RegExp(MULTI, 'gi')],
  [
    'connected',
    /(?<=(?:is|an|and|undirected|simple|weighted),? )connected(?! (?:to|by|with|component))|(?:possible to|(?:one )?can) (?:reach|get|travel)[^.]{0,30}\b(?:any|every|all)\b[^.]*|an? (?:route|path) between (?:any|every)[^.]*|(?<!不|不一定|不保证)[连連]通(?!块|分量)/gi,
  ],
  ['acyclic', /acyclic|\bDAG\b|no (?:directed )?cycles|无环/gi],
  ['undirected', /undirected|bidirectional|two-way|[无無双]向/gi],
  ['directed', /directed|one-way|from (?:city|node|vertex|room) \w+ to|有向|单向/gi],
  ['tree', /(?:is|forms?|describes?|represents?) an? (?:valid )?tree|(?:是|构成|形成)一[棵颗]树/gi],
];

// What is left of a sentence once its restrictions have been read

/** In a description of the layout, these show a restriction. */
export const RESTRICTION = anyOf(
  /[<>]|!=|\b(distinct|different|differs?|unique|sorted|prime|coprime|divisible|permutation|lucky|palindrome|convex|correct|valid)\b/,
  /\b(at (least|most)|exactly (once|one|two)(?! space| line| integer)|no two|no more|never|always|must|cannot|can't|none|neither|exceeds?)\b/,
  /\b(there (is|are) no|(do|does|will|is|are)(n't| not)|no \w+ (is|are|appears?|will)|first \w +(\w+ +)?letters|\w first letters|power of|non-?zero|(increasing|decreasing|sorted) order)\b/,
  /不同|相同|不会|不存在|没有|至少|至多|最多|恰好|一定|必须|质数|素数|互质|排列|递[增减]|从[小大]到|升序|降序|合法|不超过|满足 ?[^\s:,]/,
);
/** In what follows a dash and says what a value means, only these do. */
export const PLAIN_RESTRICTION = anyOf(
  /[<>]|!=|\b(distinct|sorted|prime|permutation|at (least|most)|exceeds?)\b/,
  /不同|不相同|排列|不超过/,
);
/** A sentence of the input section that has none of these is taken for a rule. */
export const EXPLANATION = anyOf(
  /\b(lines?|rows?|tests?|testcases?|quer(y|ies)|input|separated|spaces?|follows?|following|format|order|file|[ij]-?th)\b/,
  /\b(describ|descript|denot|represent|correspond|mean|indicat|specif|shows?\b|stands? for)|\b(is|are) the\b|\bnumber of\b|and so on|\b(may|can|might|possible that|numbered)\b/,
  /^(if|otherwise|note|remember|please|see|it is preferred)\b|—|, if\b|:$/,
  /行|表示|代表|描述|数据|输入|空格|其中|如果|若|可能|意义|含义|编号|询问/,
);
export const LEADING_ZERO = anyOf(/(without|\bno\b|n't|\bnot\b).{0,30}leading zero/, /[不没无].{0,3}前[导導]/);
/** In the story, these show a restriction on a list that is given. */
export const STORY_RESTRICTION = anyOf(
  /\b(given|has|have|got|there (is|are))\b.{0,40}\b(permutation|distinct (integers|numbers|points|values)|sorted|pairwise)\b|\ball .{0,30} are (distinct|different)|(?<!(such|so) that )\bno two\b.{0,40}\b(same|equal|coincide)/,
  /[互各两]不相?同|不相同|给[定出].{0,20}排列/,
);
export const GIVEN = anyOf(/\b(given|has|have|got)\b/, /给[定出你]|有/);
/** What stands before a name in the story, and says something of its value that no range does. */
export const SPECIAL_VALUE =
  /\b(?:prime|lucky|palindrom\w+|sorted|convex|(?:correct|regular|balanced) bracket)(?: [a-z]{4,})? (\w+)|(?:[质素]数|回文串) ?(\w+)/gi;
/** These take nothing away from the legal inputs. */
export const HARMLESS = anyOf(
  /(without|no|n't|not)( \w+){0,3} leading zero\w*|not necessarily \w+|please,? do not use.*|\b(may|can|might) (be|have|contain|coincide|exceed|start)\b(?!.*\b(only|but|at most|at least)\b).*|[^.]*\bfits? in[^.]*/,
  /[^.;]*\b(are|is) (numbered|indexed)\b[^.;]*|<image>(?! ?[<>])|where \|\w+\| [^.)]*|\(\|\w+\| (is|denotes)[^)]*\)/,
  /可能(有|存在|相同|重复).*|不保证.*|没有空格|(不含|没有|无)前导 ?.|.*(译自|捆绑|分值|满分|来源|时间限制|time limit).*/,
);
/** A rule that has only these words left has been read in full. */
export const FILLER = new RegExp(
  [
    String.raw`\b(?:${[
      'an|the|all|each|every|any|both|and|or|nor|of|in|on|over|across|for|to|from|with|that|this|these|it|its|s|them|their|also|only|either|such|where|as|by|between|addition',
      'is|are|be|will|was|does|do|has|have|having|contains?|consists?|consisting|satisf(?:y|ying|ies)|holds?|defined|here',
      'guaranteed|you|may|can|assume|additionally|given|input|inputs|tests?|cases?|testcases|data|sets?|file|single|inclusive|inclusively|respectively|constraints?',
      'integers?|numbers?|values?|elements?|strings?|words?|characters?|letters?|symbols?|english|latin|alphabet|lengths?|absolute|array|sequence',
      'positive|non|negative|empty|graph|edges?|coordinates|points?|quotes|without',
    ].join('|')})\b`,
    String.raw`\b(?:[a-z]\d?|\w+_\w+)\b(?:\[[^\]]*\])?|100 ?%`,
    '对于|對於|所有|全部|测试点?|測試|评测|用例|数据|數據|資料|保[证證]|满足|滿足|输入|读入|范围|规模|约定|整[数數]|字符串?|字母|英文|构成|组成|包含|长度|之间|矩阵|序列|均|都|[点皆的有且和与或在中对为是仅只由正非负个单每组内会其及数]',
  ].join('|'),
  'gi',
);
