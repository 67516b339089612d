import { t } from '@vscode/l10n';
import { describe } from '../describe/describe';
import { DRAFT_MARK } from '../format/syntax';
import { InputError, readInputText } from './input';

const MOST_MEGABYTES = 16;

export async function printDescription(statementFile: string, sampleFiles: readonly string[]): Promise<void> {
  const texts: string[] = [];
  for (const file of [statementFile, ...sampleFiles]) texts.push((await readInputText(file, MOST_MEGABYTES)).text);
  const [statement, ...samples] = texts;
  const { settings, body, whyNone } = describe(statement, samples);
  if (whyNone) throw new InputError(whyNone);
  const draftLine = `${DRAFT_MARK} ${t('Check each line against the statement, and then delete this one.')}`;
  process.stdout.write([...settings, draftLine, body].join('\n'));
}
