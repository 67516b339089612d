// Cuts the sections of a page into the sentences that may speak of the input.
import { plainText, withPlainNames } from './notation';
import type { Page } from './page/page';
import {
  ALL_TESTS,
  CONSEQUENCE,
  EXAMPLE_TALK,
  GUARANTEE,
  LIST_HEADING,
  SOME_TESTS,
  TABLE_ROW,
  TASK,
} from './phrases/scope';

/** Longer ones are cut, which bounds the work of each pattern. */
const PIECE = /[^]{1,600}/g;
const BULLET = /^\s*([-*+•]|\d\.) /;
const CHINESE = /\p{Script=Han}/u;
const SENTENCE_END = /(?<=[。？！])|(?<=[^.\s][.?!])(?<!\b(?:i\.e|e\.g)\.) +(?=[A-Z$(]|[a-z](?:_\S+)? )/;
/** Where a clause may start that holds for other tests than the one before it. */
const CLAUSE_START = /(?=;|[,(] ?(?:and |but )?(?:for|in|on) |,? ?其中|, ?对于)/i;

export interface Sentence {
  /** The sentence as it was written, for quoting in an UNREAD line. */
  readonly quote: string;
  /** The sentence with its formulas in plain notation, which is what the patterns match. */
  readonly text: string;
  /**
   * The input section lists the items, a rule restricts them, and the story may do neither.
   * An aside stands in the notes or the output section, and a comment among the words on an example.
   */
  readonly role: 'input' | 'rule' | 'story' | 'aside' | 'comment';
  /** It is an item of a list that defines something, as those below "An array is good if:" are. */
  readonly isInDefinition?: boolean;
}

export function sentencesOf({ sections }: Page): Sentence[] {
  // A translation may follow the input section, and would list each item again.
  const isEnglish = sections.input.some((line) => /\bline\b/.test(line) && !CHINESE.test(line));
  const isPromise = (text: string): boolean =>
    GUARANTEE.test(text) || (ALL_TESTS.test(text) && /[<>]|100 ?%|数据|subtask/i.test(text));
  const isBounds = (text: string): boolean => /<|>=/.test(text) && !/[a-z]{4} [a-z]{3}/.test(text);
  const orRule = (role: Sentence['role']) => (text: string) => (isPromise(text) ? 'rule' : role);
  let isOnExample = false;
  function roleInNotes(text: string): Sentence['role'] {
    isOnExample ||= EXAMPLE_TALK.test(text);
    return isPromise(text) || (isBounds(text) && !isOnExample) ? 'rule' : isOnExample ? 'comment' : 'aside';
  }
  return [
    ...sentencesIn(sections.input, (text) => (isEnglish && CHINESE.test(text) ? orRule('story')(text) : 'input')),
    ...sentencesIn(sections.constraints, () => 'rule'),
    ...sentencesIn(sections.notes, roleInNotes),
    ...sentencesIn(sections.legend, orRule('story')),
    ...sentencesIn(sections.output, orRule('aside')),
    ...sentencesIn(sections.explanation, orRule('comment')),
    ...sentencesIn(sections.subtasks, () => 'rule').filter(({ text }) => ALL_TESTS.test(text)),
  ];
}

export function says(sentences: readonly Sentence[], ...phrases: RegExp[]): boolean {
  return sentences.some(({ text }) => phrases.some((phrase) => phrase.test(text)));
}

/** Without what holds for some tests only, and without what merely follows from the rest. */
function sentencesIn(lines: readonly string[], roleOf: (text: string) => Sentence['role']): Sentence[] {
  let isBelowTitle = false;
  return quotesOf(lines).flatMap(({ quote, listHeading }) => {
    const whole = withPlainNames(plainText(quote));
    // The bounds of a subtask stand in its own sentence, or in a list below its title.
    const isTitle = /^[^<>|]*[):]$|^[^<>|.。]{0,24}$/.test(whole) && (SOME_TESTS.test(whole) || ALL_TESTS.test(whole));
    isBelowTitle = isTitle
      ? !ALL_TESTS.test(whole)
      : isBelowTitle && !ALL_TESTS.test(whole) && isItemOfList(quote, whole);
    const text = isTitle || isBelowTitle ? '' : forAllTests(whole);
    if (!/[\p{L}\d]/u.test(text) || CONSEQUENCE.test(text)) return [];
    const role = roleOf(text);
    const isPromised = listHeading !== undefined && GUARANTEE.test(listHeading);
    return [
      { quote, text, role: isPromised && role !== 'input' ? 'rule' : role, isInDefinition: listHeading !== undefined },
    ];
  });
}

function isItemOfList(quote: string, text: string): boolean {
  return BULLET.test(quote) || !/[a-z]{3} [a-z]{2,} [a-z]{2}/i.test(text) || /no (additional|further)/i.test(text);
}

/** From "n <= 1000, and for 30 points n <= 10", the first half. */
function forAllTests(text: string): string {
  if (TABLE_ROW.test(text)) return ALL_TESTS.test(text) ? text : '';
  const isPartial = (clause: string): boolean => SOME_TESTS.test(clause) && !ALL_TESTS.test(clause);
  const clauses = text.split(CLAUSE_START);
  const first = clauses.findIndex(isPartial);
  if (first < 0) return text;
  // In "n <= 10, for 30 points", the words on the points end the clause that they are about.
  const isTrailing = first > 0 && !/[<>=]|most|exceed|\b(is|are)\b/.test(clauses.slice(first).join(''));
  const resumed = clauses.findIndex((clause, index) => index > first && ALL_TESTS.test(clause));
  return [...clauses.slice(0, isTrailing ? first - 1 : first), ...(resumed < 0 ? [] : clauses.slice(resumed))].join('');
}

/** Each with the sentence that announces the list in which it stands, if it stands in one. */
function quotesOf(lines: readonly string[]): { quote: string; listHeading?: string }[] {
  const unwrapped = lines
    .join('\n')
    .replace(/(?<=[a-z]{2}|,) ?\n(?=[a-z]{2,} [a-z]{2})(?!the )/g, ' ')
    .split('\n');
  let list: { heading: string; hasItems: boolean; hasBullets: boolean } | undefined;
  return unwrapped.flatMap((line, index) => {
    if (line.trim() === '') return [];
    const hasBullet = BULLET.test(line);
    // Without bullets, only a blank line or the task ends a list.
    const isOver =
      list?.hasItems && !hasBullet && (list.hasBullets || unwrapped[index - 1].trim() === '' || TASK.test(line));
    const listHeading = isOver ? undefined : list?.heading;
    list = list && !isOver ? { ...list, hasItems: true, hasBullets: list.hasBullets || hasBullet } : undefined;
    const quotes = line.split(SENTENCE_END).flatMap((sentence) => sentence.trim().match(PIECE) ?? []);
    const last = quotes.at(-1) ?? '';
    if (!list && LIST_HEADING.test(last)) list = { heading: last, hasItems: false, hasBullets: false };
    return quotes.map((quote) => ({ quote, listHeading }));
  });
}
