// Turns a pasted page into the problem's samples and a draft, and asks before it replaces anything.
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { PastedPage } from '../../describe/describe';
import { type ProblemFiles, nextSampleOf } from '../../own/files';
import { missingAnswersNote, sampleChanges, savedSamplesOf } from '../../own/importing/pasted-samples';
import { draftBelow, hasStatements, withoutDraft } from '../../own/load-format';
import { readCurrent } from '../checking/source-watcher';
import { notify } from '../notifications';
import type { Parts } from '../parts';
import { hasEditedDraft, putDraft } from './drafts';
import { openOrCreate } from './next-steps';

/** A confirmed format is left alone. */
export async function readStatement(
  { threads, sampleFiles }: Parts,
  statement: PastedPage,
  files: ProblemFiles,
  viewColumn?: vscode.ViewColumn,
): Promise<void> {
  await sampleFiles.settled();
  const path = `${files.stem}.format`;
  const before = files.format === undefined ? '' : (await vscode.workspace.openTextDocument(path)).getText();
  if (hasStatements(withoutDraft(before)))
    return notify('information', t('The format describes the input already. Delete its lines to draft it anew.'));
  if (statement.text.trim() === '' && !statement.html)
    return notify('information', t("Copy the problem's statement first."));

  const page = await threads.run('describe', { statement, samples: [] });
  const changes = sampleChanges(await savedSamplesOf(files, readCurrent), page.samples);
  const choice = await askToReplace(changes.strangers.length > 0, !page.whyNone && hasEditedDraft(path, before));
  if (!choice) return;

  const kept = [...changes.matches, ...(choice === 'keep' ? changes.strangers : [])];
  const { settings, body, whyNone } =
    kept.length === 0 || page.whyNone
      ? page
      : await threads.run('describe', { statement, samples: kept.map(({ input }) => input) });
  if (choice === 'replace') for (const stranger of changes.strangers) await sampleFiles.delete(stranger.path);
  for (const sample of changes.answered) await sampleFiles.writeAnswer(sample.path, sample.output);
  for (const { input, output } of changes.added) {
    const samplePath = nextSampleOf(files.stem);
    await sampleFiles.writeInput(samplePath, input);
    await sampleFiles.writeAnswer(samplePath, output);
  }
  const note = missingAnswersNote(changes);
  if (note) notify('warning', note);
  if (whyNone) return notify('warning', whyNone);

  const editor = await openOrCreate(path, viewColumn);
  const draft = draftBelow(before, t('This was read from the statement. Check it, and confirm it.'), settings, body);
  await putDraft(editor, new vscode.SnippetString().appendText(draft).value);
  await editor.document.save();
}

/** What becomes of the samples that are not on the page. Undefined if the user cancels. */
async function askToReplace(hasStrangers: boolean, isEdited: boolean): Promise<'replace' | 'keep' | undefined> {
  if (!hasStrangers && !isEdited) return 'keep';
  const reasons = [
    ...(hasStrangers ? [t('This problem has samples that are not on the pasted page.')] : []),
    ...(isEdited ? [t('Any changes that you made to the draft will be lost.')] : []),
  ];
  const choices: { title: string; choice: 'replace' | 'keep' }[] = [
    { title: t('Replace'), choice: 'replace' },
    ...(hasStrangers ? [{ title: t('Keep those samples too'), choice: 'keep' as const }] : []),
  ];
  const options = { modal: true, detail: reasons.join(' ') };
  return (await vscode.window.showWarningMessage(t('Replace what this problem has?'), options, ...choices))?.choice;
}
