import { isUtf8 } from 'node:buffer';
import { t } from '@vscode/l10n';
import type { Mismatch } from '../core/cases';
import type { AnswerDoubt } from '../core/doubts';
import { deceptiveCharacter, quotable, tidy, wordsOf } from '../core/output-text';
import type { Settings } from '../format/syntax';
import { printedText, rawText } from '../judge/output';
import { decimalError, isWithin, mayBeRounding, toleranceFor } from './decimals';

const MOST_MARKED_WORDS = 1000;
/** A word further along its line is not found at a glance. */
const FEW_WORDS = 5;
/** An error that is this many times the tolerance is plain to see, so shrinking need not keep it any larger. */
const PLAIN_ERROR = 100;

export interface CompareRules extends Pick<Settings, 'compare' | 'tolerance'> {
  /** Whether the input has this word, in any letter case. */
  readonly isInInput?: (word: string) => boolean;
}

export function wordFinderFor(input: Uint8Array): CompareRules['isInInput'] {
  let words: Set<string> | undefined;
  return (word) => (words ??= new Set(wordsOf(rawText(input).toLowerCase()))).has(word.toLowerCase());
}

/** Word by word and byte by byte, as most judges compare. `source` names where the answer comes from. */
export function compareWords(
  answer: Uint8Array,
  output: Uint8Array,
  source: string,
  rules: CompareRules = {},
): Mismatch | undefined {
  if (Buffer.compare(answer, output) === 0) return undefined;
  const [answerText, outputText] = [rawText(answer), rawText(output)];
  const [right, printed] = [wordsOf(answerText), wordsOf(outputText)];
  const wrongWords: number[] = [];
  /** Of the words that are nearly right, the first that needs the widest tolerance. */
  let nearest: { at: number; doubt: AnswerDoubt } | undefined;
  for (let at = 0; at < Math.max(right.length, printed.length) && wrongWords.length < MOST_MARKED_WORDS; at++) {
    const isThere = at < right.length && at < printed.length;
    if (isThere && matches(right[at], printed[at], rules)) continue;
    const doubt = isThere ? doubtOn(right[at], printed[at], rules) : undefined;
    if (!doubt) wrongWords.push(at);
    else if (!nearest || (doubt.gap ?? 0) > (nearest.doubt.gap ?? 0)) nearest = { at, doubt };
  }
  const at = wrongWords.at(0) ?? nearest?.at;
  if (at === undefined) return rules.compare === 'lines' ? compareSpacing(answerText, outputText, source) : undefined;

  const deception = deceptiveCharacter(printedText(answer), printedText(output));
  if (deception) return { kind: 'text', sentence: deception, wrongWords };
  if (at >= right.length) {
    const sentence = t(
      'The output differs from {0}: it goes on with "{1}" after that has ended.',
      source,
      quoted(printed[at]),
    );
    return { kind: 'text', sentence, wrongWords };
  }
  const [{ line, word }, wanted] = [placeOfWord(answerText, at), quoted(right[at])];
  if (at >= printed.length) {
    const sentence = t('The output differs from {0} on line {1}: it ends before "{2}".', source, line, wanted);
    return { kind: 'missing', sentence, wrongWords };
  }
  const difference = t(
    'The output differs from {0} on line {1}: it has "{2}" in place of "{3}".',
    source,
    line,
    quoted(printed[at]),
    wanted,
  );
  const sentence = word > FEW_WORDS ? `${difference} ${t('That is word {0} of the line.', word)}` : difference;
  if (wrongWords.length === 0) return { kind: 'value', sentence, wrongWords: [at], doubt: nearest?.doubt };
  const advice = t('Only one of the two is UTF-8. Save the source and the answer in the same encoding.');
  return {
    kind: 'value',
    sentence: isUtf8(answer) === isUtf8(output) ? sentence : `${sentence} ${advice}`,
    wrongWords,
    degree: degreeOf(right[at], printed[at], rules),
  };
}

function matches(right: string, printed: string, { compare, tolerance }: CompareRules): boolean {
  if (right === printed || (compare === 'any-case' && inLowerCase(right) === inLowerCase(printed))) return true;
  return tolerance !== undefined && isWithin(tolerance, right, printed);
}

/** For a difference that most judges forgive, where the format does not say whether this one does. */
function doubtOn(
  right: string,
  printed: string,
  { compare, tolerance, isInInput }: CompareRules,
): AnswerDoubt | undefined {
  // A word of the input, with a capital inside it, is data and no verdict such as Yes.
  const isData = (): boolean => /[a-z][A-Z]/.test(`${right} ${printed}`) && isInInput?.(right) === true;
  if (compare === undefined && inLowerCase(right) === inLowerCase(printed) && !isData())
    return {
      kind: 'nearly-right',
      sentence: t(
        'Only the letter case differs, which many judges accept. If this one does, add "compare any-case" to the format. If not, add "compare words".',
      ),
      settings: ['compare any-case', 'compare words'],
    };
  if (tolerance !== undefined || compare === 'words' || compare === 'lines' || !mayBeRounding(right, printed))
    return undefined;
  // A second "compare" would replace the first.
  const strict = compare ? 'tolerance 0' : 'compare words';
  const needed = toleranceFor(right, printed);
  const lenient = `tolerance ${needed.toExponential()}`;
  return {
    kind: 'nearly-right',
    sentence: t(
      'The numbers differ only slightly, which many judges accept. If the statement allows that much error, add "{0}" to the format. If not, add "{1}".',
      lenient,
      strict,
    ),
    settings: [lenient, strict],
    gap: needed,
  };
}

/** How many powers of ten a decimal is beyond what would pass, so that shrinking does not end on the edge. */
function degreeOf(right: string, printed: string, { tolerance }: CompareRules): number {
  const excess = tolerance || right.includes('.') ? decimalError(right, printed) / (tolerance || 1e-4) : Infinity;
  return Math.floor(Math.log10(Math.min(Math.max(1, excess), PLAIN_ERROR)));
}

/** The words are known to match. */
function compareSpacing(answer: string, output: string, source: string): Mismatch | undefined {
  const [right, printed] = [answer, output].map((text) =>
    tidy(text)
      .replace(/[^ \t\n]+/g, 'w')
      .split('\n'),
  );
  const line = right.findIndex((shape, index) => shape !== printed[index]);
  const sentence = t('The output differs from {0} in the spaces or line breaks of line {1}.', source, line + 1);
  return line < 0 ? undefined : { kind: 'spacing', sentence };
}

/** In a word that is not ASCII, a letter may be half of a character. */
function inLowerCase(word: string): string {
  return /[^ -~]/.test(word) ? word : word.toLowerCase();
}

/** Bytes that are not UTF-8 are spelled out, or two different words would look the same. */
function quoted(word: string): string {
  const bytes = Buffer.from(word, 'latin1');
  const spelled = (): string => word.replace(/[^ -~]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`);
  return quotable(isUtf8(bytes) ? bytes.toString() : spelled(), 40);
}

/** Its line, and its place in that, both counted from 1. */
function placeOfWord(text: string, index: number): { line: number; word: number } {
  const lines = text.split('\n');
  let [line, word] = [1, index + 1];
  for (let count; line < lines.length && word > (count = wordsOf(lines[line - 1]).length); line++) word -= count;
  return { line, word };
}
