import * as vscode from 'vscode';
import { ignore } from '../../core/log';

/** Opens a copy of a bundled example, outside the workspace, that the user is free to mend. It is left in front of its `companions`. */
export async function openExample(
  { extensionUri, globalStorageUri }: vscode.ExtensionContext,
  path: string,
  companions: readonly string[] = [],
): Promise<vscode.Uri> {
  const [top] = path.split('/');
  const home = vscode.Uri.file(globalStorageUri.fsPath);
  // If the copy is already there, the user's edits to it stay.
  await vscode.workspace.fs
    .copy(vscode.Uri.joinPath(extensionUri, 'media', 'samples', top), vscode.Uri.joinPath(home, top))
    .then(undefined, ignore);
  const copy = vscode.Uri.joinPath(home, path);
  for (const file of [...companions.map((name) => vscode.Uri.joinPath(copy, '..', name)), copy])
    await vscode.window.showTextDocument(file, { preview: false });
  return copy;
}
