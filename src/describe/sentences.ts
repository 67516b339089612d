// Cuts the sections of a page into the sentences that may speak of the input.
import { plainText, withPlainNames } from './notation';
import type { Page } from './page';
import { GUARANTEE, WHOLE_DATA, PART_OF_DATA } from './phrases';

/** Longer ones are cut, which bounds the work of each pattern. */
const PIECE = /[^]{1,600}/g;
const CHINESE = /\p{Script=Han}/u;
const SENTENCE_END = /(?<=。)|(?<=[^.\s]\.)(?<!\b(?:i\.e|e\.g)\.) +(?=[A-Z$])/;

export interface Sentence {
  /** As it was written. */
  readonly quote: string;
  /** In plain notation. */
  readonly text: string;
  /** The input section lists the items, a rule restricts them, and the story may do neither. */
  readonly role: 'input' | 'rule' | 'story';
}

export function sentencesOf({ sections }: Page): Sentence[] {
  const read = (lines: readonly string[], roleOf: (text: string) => Sentence['role'] | undefined): Sentence[] =>
    quotesOf(lines)
      .map((quote) => ({ quote, text: withPlainNames(plainText(quote)) }))
      .filter(({ text }, index, all) => text !== '' && !isOfSubtask(text, all[index - 1]?.text))
      .flatMap(({ quote, text }) => {
        const role = roleOf(text);
        return role ? [{ quote, text, role }] : [];
      });
  // A translation may follow the input section, and would list each item again.
  const isEnglish = sections.input.some((line) => /\bline\b/.test(line) && !CHINESE.test(line));
  const isPromise = (text: string): boolean => GUARANTEE.test(text) || WHOLE_DATA.test(text);
  const roleInStory = (text: string): Sentence['role'] => (isPromise(text) ? 'rule' : 'story');
  const isBounds = (text: string): boolean => /<|>=/.test(text) && !/[a-z]{4} [a-z]{3}/.test(text);
  return [
    ...read(sections.input, (text) => (isEnglish && CHINESE.test(text) ? roleInStory(text) : 'input')),
    ...read(sections.constraints, () => 'rule'),
    ...read(sections.notes, (text) => (isPromise(text) || isBounds(text) ? 'rule' : undefined)),
    ...read(sections.legend, roleInStory),
    ...read(sections.output, (text) => (GUARANTEE.test(text) ? 'rule' : undefined)),
  ];
}

export function says(sentences: readonly Sentence[], ...phrases: RegExp[]): boolean {
  return sentences.some(({ text }) => phrases.some((phrase) => phrase.test(text)));
}

/** The bounds of a subtask stand in its own sentence, or below its title. */
function isOfSubtask(text: string, previous: string = ''): boolean {
  const isBelowTitle = PART_OF_DATA.test(previous) && !WHOLE_DATA.test(previous) && /^[^<|]{0,24}[):]$/.test(previous);
  return !WHOLE_DATA.test(text) && (PART_OF_DATA.test(text) || isBelowTitle);
}

function quotesOf(lines: readonly string[]): string[] {
  return lines
    .join('\n')
    .replace(/(?<=[a-z]{2}|,) ?\n(?=[a-z]{2,} [a-z]{2})(?!the )/g, ' ')
    .split('\n')
    .flatMap((line) => line.split(SENTENCE_END))
    .flatMap((sentence) => sentence.trim().match(PIECE) ?? []);
}
