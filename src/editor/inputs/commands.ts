// The commands that answer an input document.
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Span } from '../../core/findings';
import { printOutput } from '../../problems/output';
import { MAX_TEXT_LENGTH } from '../../problems/pasted/size-limits';
import type { BuiltInProblem } from '../../problems/problem';
import { valuesOf } from '../../problems/read';
import { problemById } from '../../problems/registry';
import type { ThreadPool } from '../../worker/thread-pool';
import { lengthOf, replacement, targetDocument } from '../documents';
import { copyText, notify } from '../notifications';
import type { Parts } from '../parts';
import { pickProblem } from '../prompts';
import { outputView } from '../views';
import type { Analysis } from './analysis';
import { openInput } from './examples';
import type { Inputs } from './inputs';

export async function solveInput(inputs: Inputs, problem: BuiltInProblem, uri?: vscode.Uri): Promise<void> {
  const document = await targetDocument(uri);
  if (!document) return;
  // A lens keeps the part that was solved; the palette takes the selection as it is now.
  const editor = vscode.window.activeTextEditor;
  const selection = !uri && editor?.document === document ? selectedPart(editor) : inputs.current(document)?.selection;
  inputs.assign(document, { problem, selection });

  const analysis = await inputs.finished(document);
  if (analysis?.betterFit) {
    const { betterFit } = analysis;
    notify('warning', t('This looks like {0} input.', betterFit.name), {
      title: t('Solve as {0}', betterFit.name),
      run: () => solveInput(inputs, betterFit, document.uri),
    });
  } else if (analysis?.status === 'invalid') {
    reportInvalid();
  } else if (analysis?.status === 'solved' && !vscode.workspace.getConfiguration('editor', document).get('codeLens')) {
    await openOutput(analysis);
  }
}

export function hideAnswers(inputs: Inputs, document: vscode.TextDocument): void {
  const hidden = inputs.current(document);
  inputs.assign(document, undefined);
  if (!hidden) return;
  const { problem, selection } = hidden;
  const { version } = document;
  notify('information', t('The answers are hidden. The command "Solve {0} input" brings them back.', problem.name), {
    title: t('Show answers'),
    run: () => inputs.assign(document, { problem, selection: document.version === version ? selection : undefined }),
  });
}

/** Replaces the text only if it holds nothing but the numbers. Otherwise the result is a new document. */
export async function rewriteInput(inputs: Inputs, { document, problem, reading, selection }: Analysis): Promise<void> {
  const text = problem.format.print(valuesOf(reading));
  const isWritable = document.isUntitled || vscode.workspace.fs.isWritableFileSystem(document.uri.scheme);
  if (selection || reading.skipped.length > 0 || !isWritable) return openInput(inputs, problem, text);
  await vscode.workspace.applyEdit(replacement(document, text));
}

/** The document with all its answers. If that cannot be had, the user has been told why. */
export async function solvedInput(
  { inputs, threads }: Parts,
  document: vscode.TextDocument,
): Promise<Analysis | undefined> {
  const current = inputs.analyze(document);
  if (!current) {
    const problem = (await recognize(document, threads)) ?? (await pickProblem());
    if (problem) inputs.assign(document, { problem });
  } else if (current.status === 'stopped') {
    inputs.restart(document);
  }
  const analysis = await inputs.finished(document);
  if (analysis?.status === 'invalid') reportInvalid();
  return analysis?.status === 'solved' ? analysis : undefined;
}

async function recognize(document: vscode.TextDocument, threads: ThreadPool): Promise<BuiltInProblem | undefined> {
  if (lengthOf(document) > MAX_TEXT_LENGTH) return undefined;
  const ids = await threads.run('possibleFits', { text: document.getText() });
  return ids.length === 1 ? problemById(ids[0]) : undefined;
}

export function copyOutput(analysis: Analysis): Promise<void> {
  return copyText(printOutput(analysis.problem, analysis.answers()), t('Copied the expected output.'));
}

export async function openOutput({ document }: Analysis): Promise<void> {
  const options = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
  await vscode.window.showTextDocument(outputView(document.uri), options);
}

/** Undefined if nothing is selected, or all the text is. */
function selectedPart({ document, selection }: vscode.TextEditor): Span | undefined {
  if (selection.isEmpty || document.getText(selection).trim() === document.getText().trim()) return undefined;
  return { start: document.offsetAt(selection.start), end: document.offsetAt(selection.end) };
}

function reportInvalid(): void {
  notify('warning', t('The input has an error, so it has no answers.'), {
    title: t('Show problems'),
    run: () => vscode.commands.executeCommand('workbench.actions.view.problems'),
  });
}
