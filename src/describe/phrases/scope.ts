// The words that tell for which inputs a sentence holds.
import { phrase } from './phrase';

export const GUARANTEE = phrase(
  [
    /guaranteed|guarantees?,? that/,
    'It is guaranteed that',
    'The input guarantees that',
    { not: 'to guarantee his win' },
  ],
  [/(you (may|can)|it is) (safely )?assumed?/, 'You may assume'],
  [/it is (known|ensured|given|promised) that/, 'It is known that'],
  [/保[证證]/, '数据保证'],
);
/** What is proved of every input takes nothing away. */
export const CONSEQUENCE = phrase(
  [/\bit (can|may) be (shown|proved|proven|seen)|\b(we|one) can (show|prove)|it is provable/, 'It can be shown that'],
  [
    /constraints( of this problem)? (guarantee|ensure|imply)|(under|at|within) (the given|these|the problem's) (constraints|limits)|under the constraints/,
    'The constraints guarantee that',
  ],
  [/可以证明|易证/, '可以证明'],
);
export const ALL_TESTS = phrase(
  [
    /(?<![\d.])100 ?(%|pts|分)|\b(get|getting|for)( all)? 100 points/,
    '100% of the data',
    'getting 100 points',
    { not: 'a set worth 100 points' },
  ],
  [
    /\ball( of)?( the)? (subtasks|tests|test ?cases|input data|groups)|\b(each|every) (subtask|group)/,
    'In all subtasks',
  ],
  [/(所有|全部|每个)的?(测试|測試|评测|输入)?(数据|數據|資料|测试点|用例|子任[务務])/, '对于所有测试数据'],
);
export const SOME_TESTS = phrase(
  [/\d ?% ?(的|of|数据|测试)/, 'For 30% of the tests', '对于 30% 的数据'],
  [
    /\b(for|worth|get(ting)?|earn\w*|scor\w+|gives?) (an )?(additional |another |further )?\d+ (points|marks|pts)/,
    'In tests worth 30 points',
  ],
  [
    /\(\d+ ?(points?|marks|pts|分)\)|^(additional |another )?\d+ (points|marks|pts)\b|\d ?pts|\d ?分的/,
    '(20 points)',
    '30 points will be given',
  ],
  [
    /\b(subtask|sub-task|subproblem|test set|(test )?group) #?([a-z]?\d|[a-c]\b)/,
    'Subtask 2',
    { not: 'in all subtasks' },
  ],
  [/\b(first|second|third|last|small|some|one|another) (subtasks?|test sets?|data ?set)\b/, 'In the first subtask'],
  [
    /\b(in|for) (some|half|an? \w+)( of)?( the)? (tests|test cases)\b|\b(in|for) (tests|test cases) \d/,
    'In some tests',
    'In tests 2-5',
  ],
  [/^(test cases|tests|inputs) \d+ ?(-|to|\.\.\.) ?\d+/, 'Test cases 2-4 satisfy'],
  [/子任[务務] ?#?[\d一二三四五]|测试点 ?\d|部分(数据|测试点)|特殊性质/, '子任务 1'],
);
/** Tables list the bounds of subtasks. */
export const TABLE_ROW = phrase([
  /^\|.* \| |\| ?\d+ ?\||-:? ?\| ?:?-|^\| ?[^ -~]/,
  '| 1 | n <= 9 |',
  { not: '|s| <= 9' },
]);
export const CONDITION = phrase(
  [/\b(if(?! i ?!= ?j\b)|when|unless|otherwise|whether)\b/, 'if n > 2', { not: 'if i != j' }],
  [/如果|若(?!干)|(?<!相)当(?!前)|否则/, '若 n 为奇数', { not: '若干行' }],
);
export const SOME_VALUES = phrase(
  [/\bthere (is|are|exists?)\b.*\b(such that|with|where)\b/, 'There is an i such that'],
  [
    /\b(at least|exactly|at most) (one|two) (of|element|number|value|integer|i\b)|\bfor some \w\b|\bsome (of|element|number|value)/,
    'for at least one i',
  ],
  [/(?<!不)存在|至少有/, '存在一个 i', { not: '不存在自环' }],
);
export const LIST_HEADING = phrase(
  [/[:：]\s*(<br>)?$/, 'A pair is good if:'],
  [
    /\b(following|these) (\w+ )?(conditions?|rules?|properties|operations?)|\b(conditions|rules) below|as follows/,
    'that satisfy the following conditions.',
  ],
);
export const TASK = phrase(
  [/^(find|print|determine|calculate|compute|count|how many|what|your task|help)\b|\?$/, 'Find the sum'],
  [/^[请求问]/, '求最大值'],
);
export const EXAMPLE_TALK = phrase(
  [/\b(examples?|samples?|for instance|e\.g|pictures?|figure)\b/, 'In the first example'],
  [/\b(first|second|third|fourth|fifth|last|this|\d\w*) (test|case|testcase|query|input)\b/, 'In the second test case'],
  [/[样樣範范]例|例如|比如|如图/, '样例 1'],
);
/** Its group is the place of the kind of query that a sentence is about. */
export const KIND_OF_QUERY = phrase(
  [
    /\b(?:for|in) (?:each |an |the |all |every )?(?:quer\w+|events?|operations?) (?:of|in) the (first|second|third|fourth) (?:type|kind|format)/,
    'For queries of the first type',
  ],
  [
    /\b(?:for|in) (?:each |an |the |all |every )?(first|second|third|fourth) (?:type|kind) of (?:quer\w+|events?|operations?)/,
    'For the second type of query',
  ],
  [
    /\b(?:for|in) (?:each |an |the |all |every )?(?:quer\w+|events?|operations?) of type (\d)/,
    'In each query of type 2',
  ],
);
