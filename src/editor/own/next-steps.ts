// The steps by which a problem grows from its samples: a description of the input, and a brute force.
import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { describe } from '../../describe/describe';
import { withSettingLine } from '../../format/settings';
import { rawText } from '../../judge/output';
import type { ProblemFiles } from '../../own/files';
import { DRAFT_LINE, DRAFT_MARK, hasStatements } from '../../own/load-format';
import { readBytes, readText } from '../../runner/sources';
import { isSourceFile } from '../checking/environment';
import { readCurrent } from '../checking/source-watcher';
import { notify } from '../notifications';
import { pickExtension } from './languages';
import { replaceText } from './sample-files';

/** Opens the format, with a guess from the samples below its settings if it describes nothing yet. */
export async function describeInput(files: ProblemFiles, viewColumn?: vscode.ViewColumn): Promise<void> {
  const editor = await openOrCreate(`${files.stem}.format`, viewColumn);
  const { document } = editor;
  if (hasStatements(document.getText())) return;
  const textOf = (path: string): Promise<string> => readText(path, readCurrent).catch(() => '');
  const samples = await Promise.all(files.samples.map(({ input }) => textOf(input)));

  const snippet = new vscode.SnippetString(document.lineAt(document.lineCount - 1).text === '' ? '' : '\n');
  snippet.appendText(
    `${DRAFT_MARK} ${t('This is a guess. Check each line against the statement, press Tab to fill in the ranges, and save.')}\n`,
  );
  snippet.value += describe('', samples).snippet ?? 'n: ${1:1}..${2:100}\na[n]: ${3:1}..${4:100}\n';
  await editor.insertSnippet(snippet, document.lineAt(document.lineCount - 1).range.end);
}

/** A draft counts once the user saves it themselves. Auto Save leaves its mark in place. */
export function registerDraftSaving(): vscode.Disposable {
  return vscode.workspace.onWillSaveTextDocument((event) => {
    const { document, reason } = event;
    const mark =
      reason === vscode.TextDocumentSaveReason.Manual && document.uri.path.endsWith('.format')
        ? DRAFT_LINE.exec(document.getText())
        : null;
    if (mark)
      event.waitUntil(
        Promise.resolve([
          vscode.TextEdit.delete(document.lineAt(document.positionAt(mark.index).line).rangeIncludingLineBreak),
        ]),
      );
  });
}

export async function addBruteForce(
  files: ProblemFiles,
  solution: vscode.Uri,
  viewColumn?: vscode.ViewColumn,
): Promise<void> {
  const [existing] = files.helpers.brute;
  const extension = existing
    ? undefined
    : await pickExtension(t('In which language will you write the brute force?'), undefined, extname(solution.path));
  if (!existing && !extension) return;
  const editor = await openOrCreate(existing ?? `${files.stem}.brute${extension}`, viewColumn);
  const comment = extension === '.py' ? '#' : /^\.(c|cpp|java|js|go|rs)$/.test(extension ?? '') ? '//' : undefined;
  const advice = t('Any accepted solution, or the plainest one that is surely right. It may be slow.');
  if (comment && editor.document.getText() === '')
    await editor.insertSnippet(new vscode.SnippetString().appendText(`${comment} ${advice}\n`));
}

/** Copies a program that the user trusts, such as an accepted solution. Returns whether it did. */
export async function copyBruteForce({ stem }: ProblemFiles, solution: vscode.Uri): Promise<boolean> {
  const [title, defaultUri] = [t('Which program do you trust?'), vscode.Uri.joinPath(solution, '..')];
  const [chosen] = (await vscode.window.showOpenDialog({ title, defaultUri })) ?? [];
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

async function openOrCreate(path: string, viewColumn?: vscode.ViewColumn): Promise<vscode.TextEditor> {
  await writeFile(path, '', { flag: 'a' });
  return vscode.window.showTextDocument(vscode.Uri.file(path), { viewColumn, preview: false });
}
