import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from './waiting';

export const command = (name, ...args) => vscode.commands.executeCommand(`blocksJudge.${name}`, ...args);

export async function openUntitled(content) {
  const document = await vscode.workspace.openTextDocument({ content, language: 'plaintext' });
  await vscode.window.showTextDocument(document);
  return document;
}

export async function writeFile(name, content) {
  const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
  await vscode.workspace.fs.writeFile(uri, Buffer.from(content));
  return uri;
}

export async function openFile(name, content) {
  return (await vscode.window.showTextDocument(await writeFile(name, content), { preview: false })).document;
}

export async function replace(document, before, after) {
  const start = document.getText().indexOf(before);
  assert.ok(start >= 0, `no "${before}" in the document`);
  const edit = new vscode.WorkspaceEdit();
  edit.replace(
    document.uri,
    new vscode.Range(document.positionAt(start), document.positionAt(start + before.length)),
    after,
  );
  await vscode.workspace.applyEdit(edit);
}

/** As the Explorer does it. */
export async function rename(from, to) {
  const edit = new vscode.WorkspaceEdit();
  edit.renameFile(from, to);
  assert.ok(await vscode.workspace.applyEdit(edit));
}

export const lenses = (document) => vscode.commands.executeCommand('vscode.executeCodeLensProvider', document.uri);
export const titles = async (document) => (await lenses(document)).map(({ command }) => command.title);
export const answers = async (document) =>
  (await titles(document)).flatMap((title) => /^Expected output: Case \d+: (.*)/.exec(title)?.[1] ?? []);
export const expectAnswers = (document, expected) =>
  eventually(async () => assert.deepEqual(await answers(document), expected));

export function closeEverything() {
  return eventually(async () => {
    for (const document of vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
      await vscode.window.showTextDocument(document);
      await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    }
    await vscode.commands.executeCommand('workbench.action.closeAllGroups');
    // A tab closes before its document does, and until then a new untitled document could be given the old one.
    assert.ok(!vscode.workspace.textDocuments.some(({ isUntitled, isDirty }) => isUntitled || isDirty));
  });
}
