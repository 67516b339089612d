import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { printOutput } from '../../problems/output';
import { existingDocument, openTabs } from '../documents';
import { type FileMove, type FileMoves, afterMove, isTouched } from '../file-moves';
import { inputBehind, outputView, registerViews } from '../views';
import type { Inputs } from './inputs';

/** Fills the output views, and keeps their tabs with their inputs. */
export function registerOutputs(inputs: Inputs, fileMoves: FileMoves): vscode.Disposable {
  async function outputOf(input: vscode.Uri): Promise<string> {
    const document = await existingDocument(input);
    const analysis = document && inputs.analyze(document);
    if (analysis?.status === 'solved') return printOutput(analysis.problem, analysis.answers());
    return analysis?.status === 'working' ? t('solving…') : t('The input has no answers at the moment.');
  }
  const onDidChange: vscode.Event<vscode.Uri> = (listener) =>
    inputs.onDidChange((document) => {
      if (!document.isClosed) listener(outputView(document.uri));
    });
  return vscode.Disposable.from(fileMoves.onDidMove(moveTabs), registerViews(outputOf, onDidChange));
}

async function moveTabs(move: FileMove): Promise<void> {
  const inputOf = ({ input }: vscode.Tab): vscode.Uri | undefined =>
    input instanceof vscode.TabInputText ? inputBehind(input.uri) : undefined;
  const outdated = (): vscode.Tab[] => openTabs().filter((tab) => isTouched(inputOf(tab), move));
  for (const tab of outdated()) {
    const input = inputOf(tab);
    const destination = input && afterMove(input, move);
    const options = {
      viewColumn: tab.group.viewColumn,
      preserveFocus: true,
      preview: false,
      background: !tab.isActive,
    };
    if (destination) await vscode.commands.executeCommand('vscode.open', outputView(destination), options);
  }
  // Opening a tab has made the old tab objects invalid.
  await vscode.window.tabGroups.close(outdated(), true);
}
