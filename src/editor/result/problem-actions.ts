// What the buttons do that add to a problem of the user's own: its format, its settings and its helpers.
import * as vscode from 'vscode';
import { GENERATOR_ONLY } from '../../format/settings';
import type { ProblemAction } from '../../webview/messages';
import { reportUnsaved } from '../checking/environment';
import { confirmDraft, guessFormat } from '../own/drafts';
import { addHelper, addSetting, copyBruteForce, openFormat } from '../own/next-steps';
import { readStatement } from '../own/pasting';
import type { ShownSolution } from './shown-solution';

export async function actOnProblem(shown: ShownSolution, action: ProblemAction): Promise<void> {
  const { parts, report, uri, sourceColumn } = shown;
  const files = shown.problem?.files;
  if (!files) return;
  switch (action.type) {
    case 'addSetting':
      if (report?.verdict === 'inconclusive' && report.settings?.includes(action.setting))
        await addSetting(files, action.setting);
      return shown.checkAgain();
    case 'describeInput':
      return guessFormat(parts, files, sourceColumn);
    case 'confirmDraft':
      return confirmDraft(vscode.Uri.file(`${files.stem}.format`));
    case 'readStatement':
      return readStatement(parts, action.statement, files, sourceColumn);
    case 'openFormat':
      return openFormat(files, sourceColumn);
    case 'addHelper':
      // The view offers a generator only where the format's own inputs will not do.
      if ((await addHelper(action.role, files, uri, sourceColumn)) && action.role === 'gen')
        await addSetting(files, GENERATOR_ONLY);
      return;
    case 'pickBruteForce':
      if (await copyBruteForce(files, uri)) await shown.checkAgain();
      return;
    case 'undoDelete':
      return parts.sampleFiles.undo(files.stem).catch(reportUnsaved);
  }
}
