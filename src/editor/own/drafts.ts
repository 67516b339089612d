// A format starts as a draft, and counts once the user confirms it. A save does not, since a debugger saves too.
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { DRAFT_MARK } from '../../format/syntax';
import type { ProblemFiles } from '../../own/files';
import { savedSamplesOf } from '../../own/importing/pasted-samples';
import { DRAFT_LINE, UNREAD_LINE, hasStatements, withoutDraft } from '../../own/load-format';
import { readCurrent } from '../checking/source-watcher';
import { link } from '../commands';
import { replacement, targetDocument } from '../documents';
import type { Parts } from '../parts';
import { FORMAT_LANGUAGE } from './format-language';
import { openOrCreate } from './next-steps';

/** Where there is nothing to go on. */
const EXAMPLE = 'n: ${1:1}..${2:100}\na[n]: ${3:1}..${4:100}\n';

/** By the format's address, each draft as it was put there. After a reload, any draft counts as edited. */
const unedited = new Map<string, string>();

export function registerDrafts(): vscode.Disposable {
  return vscode.languages.registerCodeLensProvider(FORMAT_LANGUAGE, { provideCodeLenses: lensesOf });
}

/** Opens the format, with a guess from the samples if it describes nothing yet. */
export async function guessFormat(
  { threads }: Parts,
  files: ProblemFiles,
  viewColumn?: vscode.ViewColumn,
): Promise<void> {
  const editor = await openOrCreate(`${files.stem}.format`, viewColumn);
  if (hasStatements(editor.document.getText())) return;
  const samples = (await savedSamplesOf(files, readCurrent)).map(({ input }) => input);
  const { snippet = EXAMPLE, whyNone } = await threads.run('describe', { statement: { text: '' }, samples });
  const advice = t(
    'This is a guess. Check each line against the statement, press Tab to fill in the ranges, and confirm it.',
  );
  const draft = new vscode.SnippetString().appendText(`${DRAFT_MARK} ${whyNone ?? advice}\n`);
  await putDraft(editor, draft.value + snippet);
}

export async function confirmDraft(named?: vscode.Uri): Promise<void> {
  const document = await targetDocument(named);
  const mark = document && markIn(document);
  if (mark) await deleteLine(document, mark);
}

/** The line may have moved since its lens was drawn, and no other must go in its place. */
export async function settleDoubt(named?: vscode.Uri, lineNumber?: number): Promise<void> {
  const document = await targetDocument(named);
  const line = document && doubtsIn(document).find((doubt) => doubt.lineNumber === lineNumber);
  if (line) await deleteLine(document, line);
}

/** Puts the draft in place of an earlier one, or else at the end of the format. */
export async function putDraft(editor: vscode.TextEditor, snippet: string): Promise<void> {
  const { document } = editor;
  const { end } = document.lineAt(document.lineCount - 1).range;
  const start = markIn(document)?.range.start ?? end;
  const text = new vscode.SnippetString(start.character > 0 ? `\n${snippet}` : snippet);
  await editor.insertSnippet(text, new vscode.Range(start, end));
  unedited.set(document.uri.toString(), draftIn(document.getText()));
}

export function hasEditedDraft(path: string, text: string): boolean {
  return draftIn(text) !== '' && draftIn(text) !== unedited.get(vscode.Uri.file(path).toString());
}

function draftIn(text: string): string {
  return text.slice(withoutDraft(text).length).replaceAll('\r', '').trimEnd();
}

async function deleteLine(document: vscode.TextDocument, line: vscode.TextLine): Promise<void> {
  await vscode.workspace.applyEdit(replacement(document, '', line.rangeIncludingLineBreak));
  await document.save();
}

function markIn(document: vscode.TextDocument): vscode.TextLine | undefined {
  const mark = document.uri.path.endsWith('.format') ? DRAFT_LINE.exec(document.getText()) : null;
  return mark ? document.lineAt(document.positionAt(mark.index)) : undefined;
}

function doubtsIn(document: vscode.TextDocument): vscode.TextLine[] {
  return [...document.getText().matchAll(UNREAD_LINE)].map(({ index }) => document.lineAt(document.positionAt(index)));
}

/** Those for the whole format are at the last line, since the top one has the lenses of the samples. */
function lensesOf(document: vscode.TextDocument): vscode.CodeLens[] {
  const { uri } = document;
  const commands = [
    ...(markIn(document) ? [link(t('Confirm this format'), 'confirmDraft', uri)] : []),
    ...(hasStatements(withoutDraft(document.getText())) ? [] : [link(t('Paste the statement'), 'pasteStatement', uri)]),
  ];
  return [
    ...doubtsIn(document).map(
      ({ range, lineNumber }) => new vscode.CodeLens(range, link(t('Mark as settled'), 'settleDoubt', uri, lineNumber)),
    ),
    ...commands.map((command) => new vscode.CodeLens(document.lineAt(document.lineCount - 1).range, command)),
  ];
}
