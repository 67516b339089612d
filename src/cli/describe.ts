import { existsSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { t } from '@vscode/l10n';
import { type Description, type PastedPage, describe } from '../describe/describe';
import { isHtml } from '../describe/page/html';
import { DRAFT_MARK } from '../format/syntax';
import { filesOf, nextSampleOf, stemOf, withEnding } from '../own/files';
import { missingAnswersNote, sampleChanges, savedSamplesOf } from '../own/importing/pasted-samples';
import { DRAFT_LINE, draftBelow, hasStatements } from '../own/load-format';
import { readSaved, readText } from '../runner/sources';
import { builtInLanguageOf, toolchainsWith } from '../runner/toolchains';
import { InputError, readInputText } from './input';

const MOST_MEGABYTES = 32;

export interface DescribeFlags {
  readonly write?: string;
}

export async function describePage(page: string, sampleFiles: readonly string[], flags: DescribeFlags): Promise<void> {
  const texts: string[] = [];
  for (const file of [page, ...sampleFiles]) texts.push((await readInputText(file, MOST_MEGABYTES)).text);
  const [text, ...samples] = texts;
  const statement = /\.html?$/i.test(page) || isHtml(text) ? { text: '', html: text } : { text };
  if (flags.write !== undefined) return writeProblem(stemNamed(flags.write), statement, sampleFiles, samples);
  const { settings, body } = drafted(statement, samples);
  process.stdout.write([...settings, `${DRAFT_MARK} ${advice()}`, body].join('\n'));
}

/** It cannot ask, so it stops before it writes anything if a draft or a sample is in the way. */
async function writeProblem(
  stem: string,
  statement: PastedPage,
  sampleFiles: readonly string[],
  samples: readonly string[],
): Promise<void> {
  const path = `${stem}.format`;
  const before = existsSync(path) ? await readText(path) : '';
  if (hasStatements(before) || DRAFT_LINE.test(before))
    throw new InputError(t('{0} has a draft or a format already. Delete it, or give another name.', basename(path)));

  const saved = await savedSamplesOf(filesOf(stem, toolchainsWith()), readSaved);
  const changes = sampleChanges(saved, describe(statement, []).samples);
  const stranger = changes.strangers.find((sample) => !sampleFiles.some((file) => resolve(file) === sample.path));
  if (stranger)
    throw new InputError(
      t(
        '{0} is not a sample of this page. Name it after the page if it belongs to this problem, or give another name.',
        basename(stranger.path),
      ),
    );
  const { settings, body } = drafted(statement, [...changes.matches.map(({ input }) => input), ...samples]);

  write(path, (before === '' ? '' : `${before.trimEnd()}\n`) + draftBelow(before, advice(), settings, body));
  for (const sample of changes.answered) write(withEnding(sample.path, 'out'), sample.output);
  for (const { input, output } of changes.added) {
    const inputPath = nextSampleOf(stem);
    write(inputPath, input);
    if (output !== '') write(withEnding(inputPath, 'out'), output);
  }
  const note = missingAnswersNote(changes);
  if (note) console.error(note);
}

function drafted(statement: PastedPage, samples: readonly string[]): Description {
  const description = describe(statement, samples);
  if (description.whyNone) throw new InputError(description.whyNone);
  return description;
}

/** The name may be given as that of the solution or of the format. In "day1.2", the dot is part of it. */
function stemNamed(name: string): string {
  return resolve(name.endsWith('.format') || builtInLanguageOf(name) ? stemOf(name) : name);
}

function write(path: string, text: string): void {
  writeFileSync(path, text);
  console.log(basename(path));
}

function advice(): string {
  return t('Check each line against the statement, and then delete this one.');
}
