import * as vscode from 'vscode';

/** Opens a copy of a bundled example, outside the workspace, that the user is free to mend. `path` may lead into a folder. */
export async function openExample(
  { extensionUri, globalStorageUri }: vscode.ExtensionContext,
  path: string,
): Promise<vscode.Uri> {
  const [top] = path.split('/');
  const home = vscode.Uri.file(globalStorageUri.fsPath);
  // If the copy is already there, the user's edits to it stay.
  await vscode.workspace.fs
    .copy(vscode.Uri.joinPath(extensionUri, 'media', 'samples', top), vscode.Uri.joinPath(home, top))
    .then(undefined, () => undefined);
  const copy = vscode.Uri.joinPath(home, path);
  await vscode.window.showTextDocument(copy);
  return copy;
}
