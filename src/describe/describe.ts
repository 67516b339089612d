// Drafts a format from a statement, from samples, or from both. It goes through these stages:
// page, sentences, outline, search, fields, claims, compose, doubts.
import { t } from '@vscode/l10n';
import { wordsOf } from '../core/output-text';
import { UNREAD_MARK } from '../format/syntax';
import { quotedChoices, readingOf } from './claims';
import { compose } from './compose';
import { doubtsOf } from './doubts';
import { type Draft, linesOf } from './draft';
import { fieldsOf } from './fields';
import { outlineOf } from './outline';
import { type Page, type Sample, pageOf } from './page';
import { cheapestShape } from './search';
import { sentencesOf } from './sentences';
import { settingsOf } from './settings';
import type { Cursor } from './shape';

export interface Description {
  /** Lines such as "time 2 s". */
  readonly settings: string[];
  /** The format's lines, below those that start with UNREAD_MARK. Empty if there is no draft. */
  readonly body: string;
  readonly whyNone?: string;
  /** Those that the page has. */
  readonly samples: Sample[];
  /** Without a statement: the body as a snippet of VS Code, with a tab stop on each guess. */
  readonly snippet?: string;
}

type Body = Omit<Description, 'settings' | 'samples'>;

/** In characters. */
export const LONGEST_STATEMENT = 50_000;
/** Longer samples, and any after the first few, are left out of the search. */
const LONGEST_SAMPLE = 20_000;
const MOST_SAMPLES = 8;
const MOST_SENTENCES = 300;
const MOST_CLAIMS = 300;

export function describe(statement: string, samples: readonly string[]): Description {
  if (statement.length > LONGEST_STATEMENT) return { settings: [], samples: [], ...tooLong() };
  const page = pageOf(statement);
  const inputs = [...samples, ...page.samples.map(({ input }) => input)].filter(
    (input) => input.length <= LONGEST_SAMPLE && input.trim() !== '',
  );
  return {
    settings: settingsOf(statement),
    samples: [...page.samples],
    ...bodyOf(page, [...new Set(inputs)].slice(0, MOST_SAMPLES)),
  };
}

function bodyOf(page: Page, inputs: readonly string[]): Body {
  const sentences = sentencesOf(page);
  if (sentences.length > MOST_SENTENCES) return tooLong();
  const outline = outlineOf(page, sentences);
  const cursors = inputs.map(startOf);
  // A sample that was pasted badly should not cost the whole draft.
  const shape = cheapestShape(outline, cursors) ?? cheapestShape(outline, []);
  if (!shape) return none(sentences.length > 0);

  const context = { sentences, fields: fieldsOf(shape, cursors) };
  const readings = sentences.map((sentence) => readingOf(sentence, context));
  const claims = [...readings.flatMap((reading) => reading.claims), ...quotedChoices(context)].slice(0, MOST_CLAIMS);
  const composition = compose(shape, claims, context, inputs);
  if (!composition) return none(sentences.length > 0);

  const { draft } = composition;
  if (sentences.length > 0) return { body: textOf(doubtsOf(composition, readings), linesOf(draft)) };
  const doubts = [t('The layout and every range are guesses from the samples.')];
  return { body: textOf(doubts, linesOf(draft)), snippet: snippetOf(doubts, draft) };
}

function tooLong(): Body {
  const whyNone = t(
    'This text is too long for a statement. Paste one problem, of at most {0} characters.',
    LONGEST_STATEMENT,
  );
  return { body: '', whyNone };
}

function none(hasStatement: boolean): Body {
  const whyNone = hasStatement
    ? t('No description of the input was found. Paste the whole statement, with its constraints and a sample.')
    : t('No layout was found that fits the samples. Paste the statement, or write the format yourself.');
  return { body: '', whyNone };
}

function startOf(input: string): Cursor {
  const rows = input.split('\n').map(wordsOf);
  return { rows: rows.filter(({ length }) => length > 0), at: 0, values: new Map() };
}

function textOf(doubts: readonly string[], lines: readonly string[]): string {
  return [...doubts.map((doubt) => `${UNREAD_MARK} ${doubt}`), ...lines, ''].join('\n');
}

function snippetOf(doubts: readonly string[], draft: Draft): string {
  let stops = 0;
  const marked = linesOf(draft, (guess) => `‹${guess}›`);
  return textOf(doubts, marked)
    .replace(/[$}\\]/g, '\\$&')
    .replace(/‹([^›]*)›/g, (_, guess: string) => `\${${++stops}:${guess}}`);
}
