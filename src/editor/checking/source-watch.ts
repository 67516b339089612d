import { dirname, extname } from 'node:path';
import * as vscode from 'vscode';
import { HEADER_EXTENSIONS } from '../../judge/sources';

/** Calls back when a solution, or a header beside it, is edited or is written to disk. */
export function watchSource(solution: vscode.Uri, onChange: (isSaved: boolean) => void): vscode.Disposable {
  const folder = dirname(solution.fsPath);
  const isPart = (uri: vscode.Uri): boolean =>
    uri.toString() === solution.toString() ||
    (uri.scheme === 'file' && dirname(uri.fsPath) === folder && HEADER_EXTENSIONS.includes(extname(uri.path)));
  const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(vscode.Uri.file(folder), '*'));
  return vscode.Disposable.from(
    watcher,
    watcher.onDidChange((uri) => isPart(uri) && onChange(true)),
    watcher.onDidCreate((uri) => isPart(uri) && onChange(true)),
    vscode.workspace.onDidSaveTextDocument(({ uri }) => isPart(uri) && onChange(true)),
    vscode.workspace.onDidChangeTextDocument(
      ({ document, contentChanges }) => contentChanges.length > 0 && isPart(document.uri) && onChange(false),
    ),
  );
}
