import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { printOutput } from '../../problems/output';
import { existingDocument, openTabs, uriInTab } from '../documents';
import { type FileMove, type FileMoves, afterMove, isTouched } from '../file-moves';
import { VIEW_SCHEME, inputBehind, outputView, textAt } from '../views';
import type { Inputs } from './inputs';

/** Fills the read-only views, and keeps the tabs of outputs with their inputs. */
export function registerViews(inputs: Inputs, fileMoves: FileMoves): vscode.Disposable {
  async function provideTextDocumentContent(uri: vscode.Uri): Promise<string | undefined> {
    const input = inputBehind(uri);
    if (!input) return textAt(uri);
    const document = await existingDocument(input);
    const analysis = document && inputs.analyze(document);
    if (analysis?.status === 'solved') return printOutput(analysis.problem, analysis.answers());
    return analysis?.status === 'working' ? t('solving…') : t('The input has no answers at the moment.');
  }
  const onDidChange: vscode.Event<vscode.Uri> = (listener) =>
    vscode.Disposable.from(
      inputs.onDidChange((document) => {
        if (!document.isClosed) listener(outputView(document.uri));
      }),
      // VS Code drops a change that comes while the view is still being opened.
      vscode.workspace.onDidOpenTextDocument(({ uri }) => {
        if (inputBehind(uri)) listener(uri);
      }),
    );
  return vscode.Disposable.from(
    fileMoves.onDidMove(moveTabs),
    vscode.workspace.registerTextDocumentContentProvider(VIEW_SCHEME, { onDidChange, provideTextDocumentContent }),
  );
}

async function moveTabs(move: FileMove): Promise<void> {
  const inputOf = (tab: vscode.Tab): vscode.Uri | undefined => inputBehind(uriInTab(tab));
  const outdated = (): vscode.Tab[] => openTabs().filter((tab) => isTouched(inputOf(tab), move));
  for (const tab of outdated()) {
    const input = inputOf(tab);
    const destination = input && afterMove(input, move);
    const { viewColumn } = tab.group;
    const options = { viewColumn, preserveFocus: true, preview: false, background: !tab.isActive };
    if (destination) await vscode.commands.executeCommand('vscode.open', outputView(destination), options);
  }
  // Opening a tab has made the old tab objects invalid.
  await vscode.window.tabGroups.close(outdated(), true);
}
