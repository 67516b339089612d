// A format starts as a draft, from the statement or from the samples, and counts once the user confirms it.
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { wordsOf } from '../../core/output-text';
import { settingNameOf } from '../../format/settings';
import { DRAFT_MARK } from '../../format/syntax';
import { type ProblemFiles, nextSampleOf } from '../../own/files';
import { DRAFT_LINE, hasStatements, withoutDraft } from '../../own/load-format';
import { readText } from '../../runner/sources';
import { readCurrent } from '../checking/source-watcher';
import { link } from '../commands';
import { replacement, targetDocument } from '../documents';
import { notify } from '../notifications';
import type { Parts } from '../parts';
import { FORMAT_LANGUAGE } from './format-language';
import { openOrCreate } from './next-steps';

/** Where there is nothing to go on. */
const EXAMPLE = 'n: ${1:1}..${2:100}\na[n]: ${3:1}..${4:100}\n';

export function registerDrafts(): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.languages.registerCodeLensProvider(FORMAT_LANGUAGE, { provideCodeLenses: lensesOf }),
    // Saving by hand confirms too. Auto Save does not.
    vscode.workspace.onWillSaveTextDocument((event) => {
      const mark = event.reason === vscode.TextDocumentSaveReason.Manual && markIn(event.document);
      if (mark) event.waitUntil(Promise.resolve([vscode.TextEdit.delete(mark)]));
    }),
  );
}

/** Opens the format, with a guess from the samples if it describes nothing yet. */
export async function guessFormat(
  { threads }: Parts,
  files: ProblemFiles,
  viewColumn?: vscode.ViewColumn,
): Promise<void> {
  const editor = await openOrCreate(`${files.stem}.format`, viewColumn);
  if (hasStatements(editor.document.getText())) return;
  const samples = await inputsOf(files);
  const { snippet = EXAMPLE, whyNone } = await threads.run('describe', { statement: '', samples });
  const advice = t(
    'This is a guess. Check each line against the statement, press Tab to fill in the ranges, and save.',
  );
  const draft = new vscode.SnippetString().appendText(`${DRAFT_MARK} ${whyNone ?? advice}\n`);
  await putDraft(editor, draft.value + snippet);
}

/** Takes the statement's samples and settings too, where the problem lacks them. A confirmed format is left alone. */
export async function readStatement(
  { threads, sampleFiles }: Parts,
  statement: string,
  files: ProblemFiles,
  viewColumn?: vscode.ViewColumn,
): Promise<void> {
  const path = `${files.stem}.format`;
  if (hasStatements(withoutDraft(await textOf(path))))
    return notify('information', t('The format describes the input already. Delete its lines to draft it anew.'));
  if (statement.trim() === '') return notify('information', t("Copy the problem's statement first."));
  const inputs = await inputsOf(files);
  const { settings, body, whyNone, samples } = await threads.run('describe', { statement, samples: inputs });
  const known = new Set(inputs.map((input) => wordsOf(input).join(' ')));
  for (const { input, output } of samples.filter((sample) => !known.has(wordsOf(sample.input).join(' ')))) {
    const samplePath = nextSampleOf(files.stem);
    await sampleFiles.write(samplePath, 'input', input);
    await sampleFiles.write(samplePath, 'answer', output);
  }
  if (whyNone) return notify('warning', whyNone);

  const editor = await openOrCreate(path, viewColumn);
  const given = withoutDraft(editor.document.getText()).split('\n').map(settingNameOf);
  const lines = [
    `${DRAFT_MARK} ${t('This was read from the statement. Check it, and confirm it.')}`,
    ...settings.filter((setting) => !given.includes(settingNameOf(setting))),
    body,
  ];
  await putDraft(editor, new vscode.SnippetString().appendText(lines.join('\n')).value);
}

export async function confirmDraft(named?: vscode.Uri): Promise<void> {
  const document = await targetDocument(named);
  const mark = document && markIn(document);
  if (!mark) return;
  await vscode.workspace.applyEdit(replacement(document, '', mark));
  await document.save();
}

/** In place of an earlier draft, or else at the end. */
async function putDraft(editor: vscode.TextEditor, snippet: string): Promise<void> {
  const { document } = editor;
  const { end } = document.lineAt(document.lineCount - 1).range;
  const start = markIn(document)?.start ?? end;
  const text = new vscode.SnippetString(start.character > 0 ? `\n${snippet}` : snippet);
  await editor.insertSnippet(text, new vscode.Range(start, end));
}

function markIn(document: vscode.TextDocument): vscode.Range | undefined {
  const mark = document.uri.path.endsWith('.format') ? DRAFT_LINE.exec(document.getText()) : null;
  return mark ? document.lineAt(document.positionAt(mark.index).line).rangeIncludingLineBreak : undefined;
}

/** Below the last line, since the top one has the lenses of the samples. */
function lensesOf(document: vscode.TextDocument): vscode.CodeLens[] {
  const { uri } = document;
  const commands = [
    ...(markIn(document) ? [link(t('Confirm this format'), 'confirmDraft', uri)] : []),
    ...(hasStatements(withoutDraft(document.getText())) ? [] : [link(t('Paste the statement'), 'pasteStatement', uri)]),
  ];
  return commands.map((command) => new vscode.CodeLens(document.lineAt(document.lineCount - 1).range, command));
}

function inputsOf({ samples }: ProblemFiles): Promise<string[]> {
  return Promise.all(samples.map(({ input }) => textOf(input)));
}

function textOf(path: string): Promise<string> {
  return readText(path, readCurrent).catch(() => '');
}
