// The words by which a restriction is known, even where it cannot be read.
import { pattern, phrase, words } from './phrase';

const SPECIAL = words(
  'distinct different differs? unique sorted prime coprime divisible permutation lucky palindrome convex correct valid',
);
const DENIED = /\b(there (is|are) no|(do|does|will|is|are)(n't| not)|no \w+ (is|are|appears?|will))\b/;

/** In a description of the layout, these show a restriction. */
export const RESTRICTION = phrase(
  [/[<>]|!=|▣/, 'x < y'],
  [SPECIAL, 'a prime'],
  [
    /\b(at (least|most)|exactly (once|one|two)(?! space| line| integer))\b/,
    'exactly one',
    { not: 'exactly one space' },
  ],
  [words("no~two no~more never always must cannot can't none neither exceeds?"), 'never'],
  [DENIED, 'does not'],
  [/\b(first \w +(\w+ +)?letters|\w first letters|power of|non-?zero)\b/, 'the first k letters'],
  [/\b(increasing|decreasing|ascending|descending|sorted) order\b/, 'in ascending order'],
  [/\bodd\b|\b(is|an|are|of|be) even\b/, 'an odd positive integer'],
  [/不同|相同|不会|不存在|没有|至少|至多|最多|恰好|一定|必须|不超过|合法/, '至少'],
  [/质数|素数|互质|排列|递[增减]|从[小大]到|升序|降序|满足 ?[^\s:,]/, '质数'],
);
/** In what follows a dash and says what a value means, only these do. */
export const PLAIN_RESTRICTION = phrase(
  [
    /[<>]|!=|\b(distinct|sorted|prime|(?<!the )permutation(?! (size|length))|at (least|most)|exceeds?)\b/,
    'distinct heights',
    { not: 'the size of the permutation' },
  ],
  [/不同|不相同|不超过/, '互不相同'],
);
/** A sentence of the input section that has none of these is taken for a rule. */
export const EXPLANATION = phrase(
  [
    words(
      'lines? rows? tests? testcases? quer(?:y|ies) input separated spaces? follows? following format order file [ij]-?th',
    ),
    'The queries follow',
  ],
  [/\b(describ|descript|denot|represent|correspond|mean|indicat|specif|shows?\b|stands? for|written in)/, 'denotes'],
  [/\b(is|are) the\b|\bnumber of\b|and so on|\b(may|can|might|possible that|numbered)\b/, 'x is the height'],
  [/^(if|otherwise|please|see|it is preferred)\b|—|, if\b|:$/, 'Otherwise it is empty'],
  [/\w_i and \w+_i (know|are (friends|connected|adjacent))/, 'a_i and b_i know each other'],
  [/行|表示|代表|描述|数据|输入|空格|其中|如果|若|可能|意义|含义|编号|询问/, '含义见题面'],
);
/** These take nothing away from the legal inputs. Each ends with its clause. */
export const HARMLESS = phrase(
  [/not necessarily \w+|\b(may|might) not be \w+( or \w+)?/, 'not necessarily distinct'],
  [
    /\b(may|can|might) (be|have|contain|coincide|exceed|start)\b(?!.*\b(only|but|at most|at least)\b)[^,;]*(, that is,.*)?/,
    'may be equal',
    { not: 'can be only 0' },
  ],
  [/please,? do not (use|forget).*|\b(is|are) not separated[^,;]*/, 'Please do not use the %lld specifier'],
  [/[^,;]*\b(may|might|does) not fit in[^,;]*|[^,;]*\binput[^,;]* fits? in[^,;]*/, 'the answer may not fit in 32 bits'],
  [/[^,;]*\b(are|is) (numbered|indexed)\b[^,;]*/, 'the cities are numbered from 1 to n'],
  [/\bif i ?!= ?j\b,?( then)?|\b[01]-(indexed|based)\b/, 'If i != j,', '1-indexed'],
  [/[^,;]*\b(is|are) ((one|two)-way|bi-?directional|(un)?directed)\b[^,;]*/, 'All streets are two-way streets'],
  [/where \|\w+\| [^.)]*|\(\|\w+\| (is|denotes)[^)]*\)/, 'where |s| is the length of s'],
  [/\b(any other characters|(leading or )?trailing spaces)\b|(without|no) spaces/, 'no spaces'],
  [/可能(有|存在|相同|重复)[^,;]*|不保证[^,;]*|没有空格/, '可能有重边'],
  [/.*(译自|捆绑|分值|满分|来源|时间限制|时限|time limit).*/, '本题采用捆绑测试'],
);
/** A rule that has only these words left has been read in full. */
export const FILLER = phrase(
  [
    words(
      'an the all each every any both and or nor of in on over across for to from with that this these it its s them their also only either such where as by between addition so one~of',
    ),
    'each of the',
  ],
  [
    words(
      'is are be will was does do has have having contains? consists? consisting satisf(?:y|ying|ies) holds? defined here following always',
    ),
    'satisfies',
  ],
  [
    words(
      'guaranteed you may can assume note known additionally moreover furthermore besides given inputs? tests? cases? testcases subtasks? data sets? file single inclusive inclusively respectively constraints?',
    ),
    'you may assume',
  ],
  [
    words(
      'integers? numbers? numerical values? elements? strings? words? characters? letters? symbols? english latin alphabet lengths? long absolute array sequence list representation',
    ),
    'integers',
  ],
  [
    words(
      'positive non negative empty graph edges? roads? flights? connections? coordinates points? quotes without quer(?:y|ies) events? pairs? pairwise',
    ),
    'non-empty',
  ],
  [/\b(?:[a-z]\d?|\w+_\w+)\b(?:\[[^\]]*\])?|100 ?%/, 'a_i[n]'],
  [
    /对于|對於|所有|全部|测试点?|測試|评测|用例|数据|數據|資料|子任务|保[证證]|满足|滿足|输入|读入|范围|规模|约定|合法的/,
    '对于所有数据',
  ],
  [/整[数數]|字符串?|字母|英文|构成|组成|包含|长度|之间|矩阵|序列|数列|数组|元素|可能/, '字符串'],
  [/[均都点皆的有且和与或在中对为是仅只含由正非负个单每组内会其及数]/, '均为'],
);

// Outside the input section and the constraints

const DATA_NOUN = words(
  'array sequence list numbers? integers? elements? values? strings? graph tree grid matrix points? queries input characters? letters? edges? coordinates segments? intervals? polygon rows? columns?',
);
const QUANTIFIER =
  /(?:all|each|every|both|no two|any two|none|neither|no|(?:at (?:least|most)|exactly) \w+)(?: of)?(?: the| these)?/;
const PART =
  /(?:sum|total|product|length|size|number|count|gcd|xor|maximum|minimum|(?:first|last|largest|smallest) \w+)(?: \w+)? (?:of|in)/;
const STATE =
  /(?:is|are|has|have|contains?|consists?|does not|doesn't|do not|don't|will|won't|never|always|appears?|occurs?|differs?|equals?|forms?|lies?|satisf(?:y|ies)|starts?|ends?|begins?|exceeds?|divides?|cannot|can't|shares?)\b/;
/** This mark is put in the place of each of the input's names, so that a pattern can match any name. */
export const NAME_MARK = '§';
const SUBJECT = pattern`(?:§|${DATA_NOUN})(?:(?: ?,| and|, and)? §){0,6}`;
const WORD = /(?: (?!that|which|who|where|and\b)[\w§'-]+)/;

/** What may come before the subject of a sentence. */
export const OPENING = phrase([
  /^(?:\W*(?:(?:please )?(?:also )?note,?(?: that|:)?|also|moreover|additionally|in addition|furthermore|besides|however|here|(?:remember|recall|notice) that|注意|另外|此外|其中)[, ]*)*\W*?(?=[\w§|(-]|[^ -~])/,
  'Note that n',
]);
/** A statement about the input by its subject alone, whatever it goes on to say. */
export const ABOUT_INPUT = phrase(
  [
    pattern`^(?:${QUANTIFIER} |the |its |their )?(?:${PART} (?:all |the )*)?(?:given |input |adjacent |consecutive )*${SUBJECT}(?: (?:of|in) (?:the )?(?:given )?${SUBJECT})?(?: always| never)? ${STATE}`,
    'The array is sorted',
    'The sum of § is odd',
    { not: 'The player has § coins' },
  ],
  [
    /^(?:the |an? )?(?:answer|solution)(?: always)? (?:exists|fits|is unique|(?:does not|doesn't|never|will not) exceed)/,
    'The answer always exists',
  ],
  [
    /^(?:所有的?|每个|任意两个)?(?:§|输入的?.{0,3}|给[定出]的.{0,4}|数组|数列|序列|字符串|图|元素) ?(?:中|的长度|之和|的和)? ?(?:是|为|均|都|互|各|两两|不|没有|至少|至多|最多|一定|恰好|已|按|单调|严格)/,
    '§ 是偶数',
  ],
);
/** A statement about things of the story, which counts only if it says something special of them. */
export const ABOUT_ALL = phrase(
  [
    pattern`^${QUANTIFIER}${WORD}{1,6}? (?:${STATE}|stand|coincide|intersect|overlap|can (?:reach|be reached))`,
    'No two queens stand',
    'All heights are',
  ],
  [
    pattern`^the${WORD}{1,5}? (?:is|are)(?: all| pairwise| always)? (?=distinct|different|unique|sorted|connected)`,
    'The heights are distinct',
  ],
  [
    /^there (?:is|are|will be|exists?)(?: always)? (?:no\b|at (?:least|most)|exactly \w+ (?:\w+ ){0,2}(?:"|\d|in (?:the )?(?:§|array|grid|string)))/,
    'There is at least one',
    'There is exactly one "S"',
  ],
  [/^(?:所有|任意两|不存在|没有两|至少有|恰好有)/, '任意两个点'],
);
export const SPECIAL_TRAIT = phrase(
  [
    words(
      'distinct different unique same equal duplicates? repeated sorted prime coprime even odd divisible multiple connected reachable reach collinear coincide intersect overlap cycles? loops? zeros? negative',
    ),
    'distinct',
  ],
  [/\b(at (least|most)|exactly) (once|twice)\b|^(there \w+( \w+)? )?(at (least|most)|exactly) /, 'at most once'],
  [/不同|相同|重[复合]|[质素奇偶]数|连通|共线|相交/, '互不相同'],
);
/** These explain a term or tell what happens, and restrict nothing. */
export const DEFINITION = phrase(
  [
    /\b(is|are) (called|said|considered|defined|denoted|described|represented|given(?! in \w+ order)|numbered|indexed|labell?ed|as follows|shown|to be|of the form)\b/,
    'is called good',
  ],
  [
    /\b(is|are)( equal to)? the (?!same)|\b(is|are) an? (\w+ ){1,3}(that|which|where|such|obtained|in which)\b/,
    '§ is the number of cats',
  ],
  [
    /\b(may|might|should|must|ha(s|ve) to|needs?|can(?! reach| be reached)|could|want|you|your|we|print|output|initially|after|before|then|now|until)\b|[:?]$/,
    'You can swap',
    'Initially all are zero',
  ],
  [/\b(represents?|denotes?|means|constants?|allowed)\b/, '§ denotes a wall'],
  [/称为|定义|表示|代表|记[为作]|输出|可以|需要|初始|[:?]$/, '称为好的'],
);
/** The story hands over something that has a special trait. */
export const GIVEN_TRAIT = phrase(
  [
    /\b(given|has|have|got|there (is|are))\b.{0,40}\b(permutation|distinct (integers|numbers|points|values)|sorted|pairwise)\b/,
    'You are given a sorted list',
  ],
  [
    /(?<!(such|so) that )\bno two\b.{0,40}\b(same|equal|coincide)|\ball .{0,30} are (distinct|different)/,
    'He has cats, and no two have the same age',
  ],
  [/[互各两]不相?同|不相同|给[定出].{0,20}排列/, '给定一个排列'],
);
export const GIVEN = phrase([/\b(given|has|have|got)\b/, 'You are given'], [/给[定出你]|有/, '给定']);
/** What stands before a name in the story, and says something of its value that no range does. */
export const SPECIAL_VALUE = phrase(
  [
    /\b(?:prime|lucky|palindrom\w+|sorted|convex|(?:correct|regular|balanced) bracket)(?: [a-z]{4,})? (\w+)/,
    'a prime number p',
  ],
  [/(?:[质素]数|回文串) ?(\w+)/, '质数 p'],
);
