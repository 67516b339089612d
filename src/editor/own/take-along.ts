// A problem is known by its name, so a solution that is renamed or moved would leave its files behind.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { isHelper, isProblemFile, namesIn, stemOf } from '../../own/files';
import { failurePrefix } from '../../setup/kept-inputs';
import { isSourceFile } from '../checking/environment';
import { notify } from '../notifications';

export function registerTakingAlong(): vscode.Disposable {
  return vscode.workspace.onDidRenameFiles(({ files }) => {
    for (const { oldUri, newUri } of files) {
      const isSolution =
        newUri.scheme === 'file' && isSourceFile(oldUri) && isSourceFile(newUri) && !isHelper(oldUri.path);
      if (!isSolution || renamesFor(oldUri.fsPath, newUri.fsPath).length === 0) continue;
      notify('information', t("The problem's files and kept inputs still have the solution's old name."), {
        title: t('Take them along'),
        run() {
          const edit = new vscode.WorkspaceEdit();
          for (const [from, to] of renamesFor(oldUri.fsPath, newUri.fsPath))
            edit.renameFile(vscode.Uri.file(from), vscode.Uri.file(to));
          return vscode.workspace.applyEdit(edit);
        },
      });
    }
  });
}

/** None if the new name has files of its own. */
function renamesFor(from: string, to: string): [string, string][] {
  const filesOf = (solution: string): string[] =>
    namesIn(dirname(solution))
      .map((name) => join(dirname(solution), name))
      .filter(
        (path) =>
          (isProblemFile(path) && stemOf(path) === stemOf(solution)) || path.startsWith(failurePrefix(solution)),
      );
  if (filesOf(to).length > 0 || !existsSync(to)) return [];
  return filesOf(from).map((path) => [path, stemOf(to) + path.slice(stemOf(from).length)]);
}
