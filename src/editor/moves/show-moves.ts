import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Analysis } from '../inputs/analysis';
import { solvedInput } from '../inputs/commands';
import { notify } from '../notifications';
import type { CasePlace } from '../panel/memory';
import type { Parts } from '../parts';

/** The case that "Show optimal moves" is about: the one named, or else the one at the cursor. */
export async function placeToShow(
  parts: Parts,
  document: vscode.TextDocument,
  namedIndex?: number,
): Promise<CasePlace | undefined> {
  // A case's lens can be clicked while later cases are still being solved.
  const current = parts.inputs.analyze(document);
  const analysis = current?.keys.length ? current : await solvedInput(parts, document);
  if (!analysis) return undefined;
  const { problem, keys } = analysis;
  const caseIndex = namedIndex ?? caseAtCursor(analysis);
  if (!(caseIndex in keys)) return void notify('information', t('The input has no such case.'));
  const uri = document.uri.toString();
  return { uri, problemId: problem.id, caseIndex, caseKey: keys[caseIndex], caseCount: keys.length };
}

function caseAtCursor(analysis: Analysis): number {
  const editor = vscode.window.visibleTextEditors.find(({ document }) => document === analysis.document);
  const offset = editor ? analysis.document.offsetAt(editor.selection.active) - analysis.span.start : 0;
  const caseIndex = analysis.reading.cases.findLastIndex(({ start }) => start <= offset);
  return Math.max(0, caseIndex);
}
