import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { decode } from '../../core/decode';
import { compareOutput } from '../../problems/compare';
import { answerText, printOutput, printedAnswers } from '../../problems/output';
import { MAX_TEXT_LENGTH } from '../../problems/pasted/size-limits';
import { type Snapshot, digestOf } from '../../worker/snapshot';
import { openDocumentAt } from '../documents';
import type { Analysis } from '../inputs/analysis';
import { detailsButton, notify } from '../notifications';
import { pickFile } from '../prompts';
import type { Marks } from './marks';
import { readCurrent } from './source-watcher';

/** Sets an output that the user already has beside our answers. */
export async function compareWithOutput(analysis: Analysis, marks: Marks): Promise<void> {
  const output = await askForOutput();
  if (!output) return;
  const { text, snapshot } = output;
  if (text.includes('\0'))
    return notify('error', t("That file is not text. Choose the file that holds your program's output."));
  if (text.trim() === '') return notify('information', t('That output is empty.'));

  const answers = analysis.answers();
  const printed = printedAnswers(text, answers.length);
  await marks.set(
    analysis,
    printed.map((word) => ({ printed: word })),
    snapshot,
  );
  const found = printed.filter((word) => word !== undefined).length;
  const differing = answers.filter((answer, index) => printed[index] !== answerText(answer)).length;
  const mismatch = compareOutput(analysis.problem, answers.length, printOutput(analysis.problem, answers), text);
  if (!mismatch) return notify('information', t('Your output matches.'));
  if (found < answers.length)
    return notify('warning', t('Answers found in your output: {0} of {1}.', found, answers.length));
  if (differing > 0) return notify('warning', t('Answers that differ: {0} of {1}.', differing, answers.length));
  if (mismatch.kind === 'spacing')
    return notify('warning', t('The values are right, but the spaces or line breaks differ.'));
  const details = detailsButton(t('Show details'), mismatch.sentence);
  notify('warning', t('The values are right, but the text around them is not.'), details);
}

async function askForOutput(): Promise<{ text: string; snapshot: Snapshot } | undefined> {
  const [clipboard, file] = [t('From the clipboard'), t('From a file…')];
  const choice = await vscode.window.showQuickPick([clipboard, file], { placeHolder: t('Where is your output?') });
  if (choice === clipboard) return { text: await vscode.env.clipboard.readText(), snapshot: {} };
  const uri = choice === file ? await pickFile() : undefined;
  if (!uri) return undefined;
  if ((await vscode.workspace.fs.stat(uri)).size > MAX_TEXT_LENGTH)
    return void notify('error', t('That output is over the size limit of 16 MB.'));
  const open = openDocumentAt(uri);
  const text = open?.isDirty ? open.getText() : decode(await vscode.workspace.fs.readFile(uri));
  return { text, snapshot: uri.scheme === 'file' ? { [uri.fsPath]: await digestOf(uri.fsPath, readCurrent) } : {} };
}
