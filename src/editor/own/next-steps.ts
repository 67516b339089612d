// The steps by which a problem grows: a helper, a setting, and a doubt that is settled.
import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { logError } from '../../core/log';
import { errorText } from '../../core/errors';
import { withSettingLine } from '../../format/settings';
import { rawText } from '../../judge/output';
import type { HelperRole, ProblemFiles } from '../../own/files';
import { DRAFT_COMMENT } from '../../own/helper';
import { INTERACTOR_EXTENSIONS } from '../../own/interactive/templates';
import { UNREAD_LINE } from '../../own/load-format';
import { writeHelper } from '../../own/new-helper';
import { readBytes } from '../../runner/sources';
import { isSourceFile } from '../checking/environment';
import { readCurrent } from '../checking/source-watcher';
import { detailsButton, notify } from '../notifications';
import { pickFile } from '../prompts';
import { pickExtension } from './languages';
import { replaceText } from './sample-files';

/** Opens the helper at its DRAFT line, and first starts one if there is none. Returns whether there now is one. */
export async function addHelper(
  role: HelperRole,
  files: ProblemFiles,
  solution: vscode.Uri,
  viewColumn?: vscode.ViewColumn,
): Promise<boolean> {
  const path = files.helpers[role].at(0) ?? (await startHelper(role, files, solution));
  if (path !== undefined) await openOrCreate(path, viewColumn, DRAFT_COMMENT);
  return path !== undefined;
}

async function startHelper(role: HelperRole, files: ProblemFiles, solution: vscode.Uri): Promise<string | undefined> {
  const choice = { first: extname(solution.path), only: role === 'interactor' ? INTERACTOR_EXTENSIONS : undefined };
  const isOfAnyLanguage = role === 'brute' || role === 'interactor';
  const extension = isOfAnyLanguage ? await pickExtension(t('In which language will you write it?'), choice) : '.py';
  if (extension === undefined) return undefined;
  return writeHelper(role, files, extension, readCurrent).catch((error: unknown) => {
    logError(error);
    notify('error', t('The helper could not be written.'), detailsButton(t('Show details'), errorText(error)));
    return undefined;
  });
}

/** Opens the format at its first UNREAD line, if it has one. */
export async function openFormat({ stem }: ProblemFiles, viewColumn?: vscode.ViewColumn): Promise<void> {
  await openOrCreate(`${stem}.format`, viewColumn, UNREAD_LINE);
}

/** Copies a program that the user trusts, such as an accepted solution. Returns whether it did. */
export async function copyBruteForce({ stem }: ProblemFiles, solution: vscode.Uri): Promise<boolean> {
  const chosen = await pickFile({
    title: t('Which program do you trust?'),
    defaultUri: vscode.Uri.joinPath(solution, '..'),
  });
  if (!chosen) return false;
  if (!isSourceFile(chosen) || chosen.fsPath === solution.fsPath) {
    notify('warning', t('Choose the source file of another solution to this problem.'));
    return false;
  }
  const content = await readCurrent(chosen.fsPath);
  return writeFile(`${stem}.brute${extname(chosen.path)}`, content, { flag: 'wx' }).then(
    () => true,
    (error) => {
      logError(error);
      notify('error', t('The program could not be copied beside the solution.'));
      return false;
    },
  );
}

export async function addSetting({ stem, format }: ProblemFiles, setting: string): Promise<void> {
  const bytes = format === undefined ? new Uint8Array() : await readBytes(format, readCurrent);
  // As raw text, so that a comment keeps its bytes whatever its encoding.
  await replaceText(`${stem}.format`, Buffer.from(withSettingLine(rawText(bytes), setting), 'latin1'));
}

/** The cursor is at `mark` from the start, since VS Code drops a paste if the cursor moves just after it. */
export async function openOrCreate(
  path: string,
  viewColumn?: vscode.ViewColumn,
  mark?: RegExp,
): Promise<vscode.TextEditor> {
  await writeFile(path, '', { flag: 'a' });
  const document = await vscode.workspace.openTextDocument(vscode.Uri.file(path));
  const cursor = mark && cursorAt(mark, document);
  const selection = cursor && new vscode.Range(cursor, cursor);
  return vscode.window.showTextDocument(document, { viewColumn, preview: false, selection });
}

/** Where the text has no match, the cursor goes below a lone comment, and otherwise stays where it is. */
function cursorAt(mark: RegExp, document: vscode.TextDocument): vscode.Position | undefined {
  const text = document.getText();
  const offset = text.search(mark);
  if (offset >= 0) return document.positionAt(offset);
  return document.lineCount <= 2 ? document.positionAt(text.length) : undefined;
}
