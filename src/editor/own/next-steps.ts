// The steps by which a problem grows: a helper, a setting, and a doubt that is settled.
import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { withSettingLine } from '../../format/settings';
import { rawText } from '../../judge/output';
import type { HelperRole, ProblemFiles } from '../../own/files';
import { INTERACTOR_EXTENSIONS, interactorTemplate } from '../../own/interactive/templates';
import { UNREAD_LINE } from '../../own/load-format';
import { readBytes } from '../../runner/sources';
import { isSourceFile } from '../checking/environment';
import { readCurrent } from '../checking/source-watcher';
import { notify } from '../notifications';
import { pickFile } from '../prompts';
import { pickExtension } from './languages';
import { replaceText } from './sample-files';

/** Opens the helper, or starts one with a comment that says what it must do. */
export async function addHelper(
  role: Exclude<HelperRole, 'interactor'>,
  files: ProblemFiles,
  solution: vscode.Uri,
  viewColumn?: vscode.ViewColumn,
): Promise<void> {
  const [existing] = files.helpers[role];
  const extension = existing
    ? undefined
    : await pickExtension(t('In which language will you write it?'), { first: extname(solution.path) });
  if (!existing && !extension) return;
  const editor = await openOrCreate(existing ?? `${files.stem}.${role}${extension}`, viewColumn);
  const comment = extension === '.py' ? '#' : /^\.(c|cpp|java|js|go|rs)$/.test(extension ?? '') ? '//' : undefined;
  const advice = {
    brute: t('Any accepted solution, or the plainest one that is surely right. It may be slow.'),
    gen: t('Print one legal input. Seed the random numbers with the first argument.'),
    checker: t(
      'The arguments are the paths of the input, the output and an answer. Exit with 0 to accept, or with 1 to reject.',
    ),
  }[role];
  if (comment && editor.document.getText() === '')
    await editor.insertSnippet(new vscode.SnippetString().appendText(`${comment} ${advice}\n`));
}

/** At its first UNREAD line, if it has one. */
export async function openFormat({ stem }: ProblemFiles, viewColumn?: vscode.ViewColumn): Promise<void> {
  const editor = await openOrCreate(`${stem}.format`, viewColumn);
  const at = editor.document.positionAt(Math.max(0, editor.document.getText().search(UNREAD_LINE)));
  editor.selection = new vscode.Selection(at, at);
  editor.revealRange(editor.selection);
}

export async function addInteractor(
  { stem, helpers }: ProblemFiles,
  solution: vscode.Uri,
  viewColumn?: vscode.ViewColumn,
): Promise<void> {
  const [existing] = helpers.interactor;
  if (existing) return void (await openOrCreate(existing, viewColumn));
  const choice = { first: extname(solution.path), only: INTERACTOR_EXTENSIONS };
  const extension = await pickExtension(t('In which language will you write the interactor?'), choice);
  if (!extension) return;
  const [ending, text] = interactorTemplate(extension);
  await writeFile(stem + ending, text, { flag: 'wx' });
  await openOrCreate(stem + ending, viewColumn);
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
    () => {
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

export async function openOrCreate(path: string, viewColumn?: vscode.ViewColumn): Promise<vscode.TextEditor> {
  await writeFile(path, '', { flag: 'a' });
  return vscode.window.showTextDocument(vscode.Uri.file(path), { viewColumn, preview: false });
}
