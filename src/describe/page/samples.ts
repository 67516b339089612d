// Takes the samples out of a page. An answer that might hold other text is left empty, since it would fail a right solution.
import { type TextBlock, type Fenced, isBlank } from './blocks';
import type { Damage } from './copied-text';

export interface PageSample {
  readonly input: string;
  /** Empty if the page has none, or if it is not sure where it ends. */
  readonly output: string;
}

export interface Samples {
  readonly samples: readonly PageSample[];
  /** What stands below the answers. */
  readonly explanations: readonly string[];
}

const SMALL_WORD = /\b(the|is|are|of|and|in|to|an?|we|you|there|this|that|for|if|it|can|so|with|as|be|not)\b/i;

export function samplesIn(blocks: readonly TextBlock[], damage: Damage): Samples {
  const pairs = blocks.flatMap((block, index) => {
    const next = blocks.at(index + 1);
    return block.heading === 'sample input' ? pairOf(block, next?.heading === 'sample output' ? next : undefined) : [];
  });
  // A line that ends one answer is no stray in another.
  const known = new Set(pairs.flatMap(({ output }) => output.find((line) => !isBlank(line)) ?? []).map(String));
  const answers = pairs.map(({ output }) => answerIn(output, known, damage));
  return {
    samples: pairs.map(({ input }, index) => ({ input, output: answers[index].answer })),
    explanations: answers.flatMap(({ rest }) => rest.flatMap((line) => (typeof line === 'string' ? line : []))),
  };
}

function pairOf(input: TextBlock, output: TextBlock | undefined): { input: string; output: TextBlock['lines'] }[] {
  const below = output?.lines ?? [];
  // In a table, both headings come first, and then both texts.
  const isTable = input.lines.every(isBlank) && below.filter(isFenced).length > 1;
  const own = (isTable ? below : input.lines).find(isFenced);
  // Only the next heading ends an input, whose lines may be sentences.
  const text = textOf(own?.fenced ?? withoutLeadingBlanks(input.lines).filter((line) => typeof line === 'string'));
  return text === '' ? [] : [{ input: text, output: below.filter((line) => line !== own) }];
}

function answerIn(
  block: TextBlock['lines'],
  known: ReadonlySet<string>,
  damage: Damage,
): { answer: string; rest: TextBlock['lines'] } {
  const all = withoutLeadingBlanks(block);
  if (all.length === 0) return { answer: '', rest: [] };
  if (isFenced(all[0])) return { answer: textOf(all[0].fenced), rest: all.slice(1) };

  const lines = all.map((line) => (isFenced(line) ? '. . .' : line));
  const isData = (line: string, index: number): boolean =>
    index === 0 || isBlank(line) || known.has(line) || looksLikeData(line, lines[0], isBlank(lines[index - 1]), damage);
  const end = lines.findIndex((line, index) => !isData(line, index));
  if (end < 0) return { answer: isProse(lines[0]) && lines[0].length > 60 ? '' : textOf(lines), rest: [] };
  const [answer, next] = [lines.slice(0, end), lines[end]];
  const startsExplanation = isProse(next) || (damage.isFromKatex && hasFormula(next) && !lines[0].includes('='));
  const isSure = (startsExplanation && !isProse(lines[0])) || (isBlank(answer[end - 1]) && /\S \S+ \S/.test(next));
  return {
    answer: isSure ? textOf(withoutDoubledFormula(answer, lines.slice(end), damage)) : '',
    rest: all.slice(end),
  };
}

/** Numbers, a single word, or a line that starts as the first one does, such as "Case 2: none". */
function looksLikeData(line: string, first: string, isAfterBlank: boolean, { isFromKatex }: Damage): boolean {
  if (isFromKatex && hasFormula(line) && !first.includes('=')) return false;
  const words = line.trim().split(/\s+/);
  if (words.every((word) => /^[-+]?\d[\d.]*(e[-+]?\d+)?$/i.test(word) && !word.endsWith('.'))) return true;
  const shapeOf = (text: string): string => text.trim().replace(/-?\d+/g, '0');
  if (
    shapeOf(line) === shapeOf(first) ||
    (/^(case|test|scenario|data set)\b.{0,8}\d/i.test(first) && words[0] === first.split(' ')[0])
  )
    return true;
  const isPlain = words.every((word) => /^[!-~]+$/.test(word) && !/[a-z\d)][.,:;]$|\w=|=\w/i.test(word));
  // "Submit" or "Next page" may be what follows on the page.
  const mayBeLabel =
    /^[A-Z][a-z]{2,}( |$)/.test(line) &&
    !/^(Yes|Impossible|Possible)$/.test(line) &&
    (isAfterBlank || !/[a-z]/i.test(first));
  return (
    isPlain &&
    !mayBeLabel &&
    (words.length === 1 ||
      (!(SMALL_WORD.test(line) && /[a-z]{2}/i.test(line)) && words.filter((word) => /[a-z]{3}/i.test(word)).length < 2))
  );
}

/** KaTeX ends a line in a space or a hyphen where a script or a formula follows. */
function hasFormula(line: string): boolean {
  return /[^ -~]|\w!?=\w|[a-z]{2}-$/.test(line) || (line.endsWith(' ') && !/^[\d -]+\d \d+ $/.test(line));
}

function isProse(line: string): boolean {
  if (/[。，：]/.test(line)) return true;
  const words = line.match(/[a-z]{2,}/gi) ?? [];
  return words.length >= 2 && (/[.:!]\s*$/.test(line) || (words.length >= 3 && SMALL_WORD.test(line)));
}

/** An explanation that starts with a doubled formula starts with lines that look like more of the answer. */
function withoutDoubledFormula(
  answer: readonly string[],
  rest: readonly string[],
  { isDoubled }: Damage,
): readonly string[] {
  if (!isDoubled) return answer;
  const symbolsOf = (lines: readonly string[]): string => lines.join('').replace(/[\s\u200b]/g, '');
  const below = symbolsOf(rest.slice(0, 40));
  const mayRepeat = (start: number): boolean =>
    start > 0 && below.includes(symbolsOf(answer.slice(start))) && !/^[A-Za-z]{2}/.test(rest[0]);
  return [...answer.keys()].some(mayRepeat) ? [] : answer;
}

function withoutLeadingBlanks(lines: TextBlock['lines']): TextBlock['lines'] {
  const start = lines.findIndex((line) => !isBlank(line));
  return start < 0 ? [] : lines.slice(start);
}

function isFenced(line: string | Fenced): line is Fenced {
  return typeof line !== 'string';
}

function textOf(lines: readonly string[]): string {
  const text = lines
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd();
  return text && `${text}\n`;
}
