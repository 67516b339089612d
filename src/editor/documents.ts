import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { ignore } from '../core/log';
import { notify } from './notifications';
import { inputBehind } from './views';

export function openDocumentAt(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
}

/** The file's document, if it has changes that are not on disk. */
export function unsavedAt(path: string): vscode.TextDocument | undefined {
  const document = openDocumentAt(vscode.Uri.file(path));
  return document?.isDirty ? document : undefined;
}

/** Undefined if it is gone. Opening a closed untitled document would make a new, empty one. */
export async function existingDocument(uri: vscode.Uri): Promise<vscode.TextDocument | undefined> {
  if (uri.scheme === 'untitled') return openDocumentAt(uri);
  return vscode.workspace.openTextDocument(uri).then(undefined, ignore);
}

/** The document that a lens or menu named, or else the active one. An output view stands for its input. */
export async function targetDocument(named?: vscode.Uri): Promise<vscode.TextDocument | undefined> {
  const uri = named ?? vscode.window.activeTextEditor?.document.uri;
  const document = uri && (await existingDocument(inputBehind(uri) ?? uri));
  if (!document) notify('information', t('Open a text file first. Input can be up to 16 MB.'));
  return document;
}

export function lengthOf(document: vscode.TextDocument): number {
  return document.offsetAt(new vscode.Position(document.lineCount, 0));
}

/** Without a range, it replaces all the text. */
export function replacement(document: vscode.TextDocument, text: string, range?: vscode.Range): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, range ?? new vscode.Range(0, 0, document.lineCount, 0), text);
  return edit;
}

export function openTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap((group) => group.tabs);
}

export function uriInTab({ input }: vscode.Tab): vscode.Uri | undefined {
  return input instanceof vscode.TabInputText ? input.uri : undefined;
}
