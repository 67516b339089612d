import * as vscode from 'vscode';

/** Opens a copy of the bundled wrong solution, outside the workspace, that the user is free to mend. */
export async function openWrongSolution({
  extensionUri,
  globalStorageUri,
}: vscode.ExtensionContext): Promise<vscode.Uri> {
  const name = 'wrong-blocks.js';
  const copy = vscode.Uri.file(vscode.Uri.joinPath(globalStorageUri, name).fsPath);
  // If the copy is already there, the user's edits to it stay.
  await vscode.workspace.fs
    .copy(vscode.Uri.joinPath(extensionUri, 'media', 'samples', name), copy)
    .then(undefined, () => undefined);
  await vscode.window.showTextDocument(copy);
  return copy;
}
