import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { targetDocument } from '../documents';
import type { Analysis } from '../inputs/analysis';
import type { InputCommands } from '../inputs/commands';
import type { Inputs } from '../inputs/inputs';
import { notify } from '../notifications';
import type { CasePlace } from '../panel/memory';

/** The case that "Show optimal moves" is about: the one named, or else the one at the cursor. */
export async function placeToShow(
  inputs: Inputs,
  commands: InputCommands,
  uri?: vscode.Uri,
  namedIndex?: number,
): Promise<CasePlace | undefined> {
  const document = await targetDocument(uri);
  if (!document) return undefined;
  // A case's lens can be clicked while later cases are still being solved.
  const current = inputs.analyze(document);
  const analysis = current?.keys.length ? current : await commands.solved(document.uri);
  if (!analysis) return undefined;
  const { problem, keys } = analysis;
  const caseIndex = namedIndex ?? caseAtCursor(analysis);
  if (caseIndex in keys)
    return {
      uri: document.uri.toString(),
      problemId: problem.id,
      caseIndex,
      caseKey: keys[caseIndex],
      caseCount: keys.length,
    };
  notify('information', t('The input has no such case.'));
  return undefined;
}

function caseAtCursor(analysis: Analysis): number {
  const editor = vscode.window.visibleTextEditors.find(({ document }) => document === analysis.document);
  const offset = editor ? analysis.document.offsetAt(editor.selection.active) - analysis.span.start : 0;
  return Math.max(
    0,
    analysis.reading.cases.findLastIndex(({ start }) => start <= offset),
  );
}
