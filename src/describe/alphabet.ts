// Which characters a word may have: as a sentence says, or else as the samples suggest.
import type { DraftField } from './fields';
import { everywhere } from './phrases/phrase';
import { CHARACTER_CLASSES, MADE_OF } from './phrases/values';
import type { Sentence } from './sentences';
import { type KnownProblem, fieldsInFocus, mentionsIn } from './subjects';

export interface Alphabet {
  /** As it stands between the quotes in a format. */
  readonly text: string;
  readonly isGuess: boolean;
}

const RANGE =
  /(?<![\w<=] ?[<=] ?|\w)"?([a-z\d])"? ?(?:-+|—|(?:, ?"?\w"?){0,2},? ?\.\.\.,?|~|to|到) ?"?([a-z\d])"?(?![\w_])/gi;
const QUOTED = /"([^\s"])"|"([!#-/:-@[-`{-~]{2,8})"/g;
const BARE_LIST =
  /(?<=(?:of|is|are|be|either|only|characters?|letters|symbols|digits|[是由含为]|字符) ?)(?<!\w(?=\w))[!#-~](?:(?:, ?|,? (?:and|or) | ?(?:或者?|和|与) ?)[!#-~](?!\w))+/g;
const CLASSES_IN_SAMPLES: readonly string[] = ['a-z', 'A-Z', '0-9'];

export function alphabetOf(field: DraftField, context: KnownProblem): Alphabet {
  if (field.isNumeral) return { text: '0-9', isGuess: false };
  const names = context.fields.filter(({ isWord }) => isWord).map(({ name }) => name);
  const piecesIn = (text: string): string[] => piecesBesides(names, text);
  const seen = [...new Set(field.tokens.join(''))];
  const covers = (pieces: readonly string[]): boolean =>
    pieces.length > 0 && seen.every((one) => pieces.some((piece) => has(piece, one)));
  const told = context.sentences.filter((sentence) => sentence.role !== 'story' && isAbout(sentence, field, context));
  const stories = context.sentences.filter(({ role, text }) => role === 'story' && MADE_OF.test(text));
  const piecesOf = (sentences: readonly Sentence[]): string[] => sentences.flatMap(({ text }) => piecesIn(text));
  // The story may list the very letters of what the input section only calls "a letter".
  const listed = context.sentences
    .filter(({ role, text }) => role === 'story' && seen.length > 1 && mentionsIn(text, [field]).length > 0)
    .map(({ text }) => piecesIn(text))
    .filter((pieces) => pieces.every(({ length }) => length === 1));
  const first = [...told.map(({ text }) => piecesIn(text)), piecesOf(told)].find(covers) ?? [];
  const stated = [first, ...listed]
    .filter(covers)
    .sort((a, b) => sizeOf(a) - sizeOf(b))
    .at(0);
  if (stated) return { text: textOf(stated), isGuess: false };
  const narrated = stories.map(({ text }) => piecesIn(text)).find(covers);
  if (narrated) return { text: textOf(narrated), isGuess: narrated.includes('0-9') && seen.length < 4 };

  const classes = CLASSES_IN_SAMPLES.filter(
    (range) => seen.filter((one) => has(range, one) && !/[01]/.test(one)).length > 1,
  );
  const isFew = seen.length <= 4 && field.tokens.join('').length > 2 * seen.length;
  const quoted = piecesOf(context.sentences).filter(({ length }) => length === 1);
  const guess = covers(quoted) ? quoted : [...(isFew ? [] : classes), ...seen.sort()];
  return { text: textOf(guess) || 'a-z', isGuess: true };
}

/** The characters and ranges that a sentence names. */
export function piecesIn(text: string): string[] {
  return piecesBesides([], text);
}

/** In "each of S and T", the letters are names. */
function piecesBesides(names: readonly string[], text: string): string[] {
  const ranges = [...text.matchAll(RANGE)]
    .filter(([, from, to]) => from < to && CLASSES_IN_SAMPLES.some((range) => has(range, from) && has(range, to)))
    .map(([, from, to]) => `${from}-${to}`);
  const rest = text.replace(RANGE, '');
  const quoted = [...rest.matchAll(QUOTED)].flatMap(([, one, several]) => [...(one ?? several)]);
  const bare = (rest.match(BARE_LIST) ?? [])
    .map((list) => list.split(/, ?(?:and |or )?| (?:and|or) | ?(?:或者?|和|与) ?/))
    .flatMap((letters) => (letters.every((letter) => names.includes(letter)) ? [] : letters));
  const named = [...ranges, ...quoted, ...bare];
  const classes = Object.keys(CHARACTER_CLASSES).filter((pieces) => CHARACTER_CLASSES[pieces].test(text));
  // In "the lowercase letters a, b and c", the class only describes the letters.
  const wider = classes.filter(
    (range) => !named.some((piece) => range.length === 3 && has(range, piece[0]) && !/such as|e\.g\./.test(text)),
  );
  return [...named, ...wider.flatMap((pieces) => (pieces.length === 3 ? [pieces] : [...pieces]))];
}

/** The text without what it says of an alphabet. */
export function withoutAlphabet(text: string): string {
  return [RANGE, QUOTED, BARE_LIST, ...Object.values(CHARACTER_CLASSES).map(everywhere)].reduce(
    (rest, pattern) => rest.replace(pattern, ' '),
    text,
  );
}

function isAbout(sentence: Sentence, field: DraftField, context: KnownProblem): boolean {
  const words = context.fields.filter(({ isWord }) => isWord);
  const named = mentionsIn(sentence.text, words).flatMap(({ fields }) => fields);
  if (named.length > 0) return named.includes(field);
  return words.length === 1 || fieldsInFocus(sentence, words, context).includes(field);
}

function sizeOf(pieces: readonly string[]): number {
  return [...new Set(pieces)].reduce(
    (sum, piece) => sum + piece.charCodeAt(piece.length - 1) - piece.charCodeAt(0) + 1,
    0,
  );
}

function has(piece: string, character: string): boolean {
  return piece[0] <= character && character <= piece[piece.length - 1];
}

/** A format cannot hold a double quote, and takes a dash for a range unless it comes last. */
function textOf(pieces: readonly string[]): string {
  const ranges = pieces.filter(({ length }) => length === 3);
  const singles = pieces.filter((piece) => /^[!#-,.-~]$/.test(piece) && !ranges.some((range) => has(range, piece)));
  return [...new Set([...ranges, ...singles])].join('') + (pieces.includes('-') ? '-' : '');
}
