// Drafts a format from a statement, from samples, or from both. It goes through these stages:
// page, sentences, outline, search, fields, assertions, reading, compose, doubts.
import { t } from '@vscode/l10n';
import { wordsOf } from '../core/output-text';
import { UNREAD_MARK } from '../format/syntax';
import { withAssertionsAsRules } from './assertions';
import { compose } from './compose';
import { doubtsOf } from './doubts';
import { type Draft, linesOf } from './draft';
import { fieldsOf } from './fields';
import { pictureIn } from './layout';
import { plainText } from './notation';
import { outlineOf } from './outline';
import { TooDeep } from './page/dom';
import { textOfHtml } from './page/html';
import { hasOnlyDrawnFormulas } from './page/html-formulas';
import { type Page, pageOf } from './page/page';
import type { PageSample } from './page/samples';
import { quotedChoices, readingOf } from './reading';
import { cheapestShape } from './search';
import { sentencesOf } from './sentences';
import { settingsOf } from './settings';
import type { SamplePlace } from './shape';

/** What a clipboard or a file holds. Either may be empty. */
export interface PastedPage {
  readonly text: string;
  readonly html?: string;
}

export interface Description {
  /** Lines such as "time 2 s". */
  readonly settings: string[];
  /** The format's lines, below those that start with UNREAD_MARK. Empty if there is no draft. */
  readonly body: string;
  readonly whyNone?: string;
  /** The samples that were found on the page. */
  readonly samples: PageSample[];
  /** Without a statement: the body as a snippet of VS Code, with a tab stop on each guess. */
  readonly snippet?: string;
}

type Body = Omit<Description, 'settings' | 'samples'>;

/** In characters. */
export const LONGEST_STATEMENT = 50_000;
export const LONGEST_HTML = 10_000_000;
/** Longer samples, and any after the first few, are left out of the search. */
const LONGEST_SAMPLE = 20_000;
const MOST_SAMPLES = 8;
const MOST_SENTENCES = 300;
const MOST_CLAIMS = 300;

/** The HTML has the formulas and the samples whole, so it comes first. It may be no more than a wrapping, as from an editor. */
export function describe({ text, html }: PastedPage, samples: readonly string[]): Description {
  const fromHtml = html ? describeHtml(html, samples) : undefined;
  if (fromHtml && (text.trim() === '' || (fromHtml.body !== '' && fromHtml.samples.length > 0))) return fromHtml;
  const fromText = describeText(text, samples, false);
  const isTextBetter = fromText.samples.length > (fromHtml?.samples.length ?? 0) || fromHtml?.body === '';
  return fromHtml && !(isTextBetter && fromText.body !== '') ? fromHtml : fromText;
}

function describeHtml(html: string, samples: readonly string[]): Description {
  const refusal = (whyNone: string): Description => ({ settings: [], samples: [], body: '', whyNone });
  if (html.length > LONGEST_HTML)
    return refusal(t("This page's HTML has more than {0} characters. Copy just the problem.", LONGEST_HTML));
  try {
    return describeText(textOfHtml(html), samples, !hasOnlyDrawnFormulas(html));
  } catch (error) {
    if (error instanceof TooDeep) return refusal(t("This page's HTML is nested too deeply. Copy just the problem."));
    throw error;
  }
}

function describeText(statement: string, samples: readonly string[], isExact: boolean): Description {
  if (statement.length > LONGEST_STATEMENT) return { settings: [], samples: [], ...tooLong() };
  const page = pageOf(statement, isExact);
  const inputs = [...samples, ...page.samples.map(({ input }) => input)].filter(
    (input) => input.length <= LONGEST_SAMPLE && input.trim() !== '',
  );
  return {
    settings: settingsOf(statement, page),
    samples: [...page.samples],
    ...bodyOf(page, [...new Set(inputs)].slice(0, MOST_SAMPLES)),
  };
}

function bodyOf(page: Page, inputs: readonly string[]): Body {
  const picture = pictureIn(page.sections.input);
  const input = page.sections.input.filter((line) => !picture.lines.includes(plainText(line)));
  const sentences = sentencesOf({ ...page, sections: { ...page.sections, input } });
  if (sentences.filter(({ role }) => role !== 'comment').length > MOST_SENTENCES) return tooLong();
  const hasStatement = sentences.length + picture.items.length > 0;
  const outline = outlineOf(picture, sentences);
  const cursors = inputs.map(startOf);
  // A sample that was pasted badly should not cost the whole draft.
  const shape = cheapestShape(outline, cursors) ?? cheapestShape(outline, []);
  if (!shape) return none(hasStatement);

  const fields = fieldsOf(shape, cursors, sentences);
  const context = { sentences: withAssertionsAsRules(sentences, fields), fields };
  const readings = context.sentences.map((sentence) => readingOf(sentence, context));
  // A comment may be true of one example only, so it is quoted and never taken in.
  const trusted = readings.filter(({ sentence }) => sentence.role !== 'comment').flatMap((reading) => reading.claims);
  const claims = [...trusted, ...quotedChoices(context)].slice(0, MOST_CLAIMS);
  const composition = compose(shape, claims, context, inputs);
  if (!composition) return none(hasStatement);

  const { draft } = composition;
  if (hasStatement) return { body: textOf(doubtsOf(composition, readings, page.guessedPowers), linesOf(draft)) };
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

function startOf(input: string): SamplePlace {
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
