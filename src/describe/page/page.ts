// A pasted page as its sections and its samples.
import { decodeHTMLStrict } from 'entities/decode';
import { type Heading, blocksOf } from './blocks';
import { FLAT_POWER, damageTo, mended } from './copied-text';
import { type PageSample, samplesIn } from './samples';

export type Section = 'legend' | 'input' | 'constraints' | 'output' | 'notes' | 'subtasks' | 'explanation';

export interface Page {
  readonly sections: Readonly<Record<Section, readonly string[]>>;
  readonly samples: readonly PageSample[];
  /** Numbers such as 105 that were taken for powers of ten, though nothing else shows that exponents were lost. */
  readonly guessedPowers: readonly string[];
}

/** With `isExact`, the text was made from HTML, and has lost nothing. */
export function pageOf(statement: string, isExact: boolean = false): Page {
  const text = statement.replace(/\r\n?/g, '\n');
  const damage = damageTo(isExact ? '$' : text);
  const blocks = blocksOf(text);
  const { samples, explanations } = samplesIn(blocks, damage);
  const cleaned = (lines: readonly string[]): string[] =>
    mended(decodeHTMLStrict(lines.join('\n').replace(/^[ \t]*>(?: |$)/gm, '')), damage).split('\n');
  const linesUnder = (wanted: Heading): string[] =>
    blocks
      .flatMap(({ heading, lines }) => (heading === wanted ? [...lines, ''] : []))
      .flatMap((line) => (typeof line === 'string' ? line : line.fenced));
  const under = (wanted: Heading): string[] => cleaned(linesUnder(wanted));

  const isBare = linesUnder('input').length === 0;
  const described = [...linesUnder(isBare ? 'legend' : 'input'), ...linesUnder('constraints')].join('\n');
  return {
    sections: {
      legend: isBare ? [] : under('legend'),
      input: under(isBare ? 'legend' : 'input'),
      constraints: under('constraints'),
      output: under('output'),
      notes: under('notes'),
      subtasks: under('subtasks'),
      explanation: [...cleaned(explanations), ...under('explanation')],
    },
    samples,
    guessedPowers: damage.lostExponents === 'likely' && !damage.isFromKatex ? (described.match(FLAT_POWER) ?? []) : [],
  };
}
