import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Span } from '../../core/findings';
import { printOutput } from '../../problems/output';
import { MAX_TEXT_LENGTH } from '../../problems/pasted/size-limits';
import type { Problem } from '../../problems/problem';
import { valuesOf } from '../../problems/read';
import { problemById } from '../../problems/registry';
import type { ThreadPool } from '../../worker/thread-pool';
import { lengthOf, replacement, targetDocument } from '../documents';
import { copyText, notify } from '../notifications';
import { pickProblem } from '../prompts';
import { outputView } from '../views';
import type { Analysis } from './analysis';
import { openInput } from './examples';
import type { Inputs } from './inputs';

/** The commands that answer an input document. */
export class InputCommands {
  constructor(
    private readonly inputs: Inputs,
    private readonly threads: ThreadPool,
  ) {}

  async solve(problem: Problem, uri?: vscode.Uri): Promise<void> {
    const document = await targetDocument(uri);
    if (!document) return;
    // A lens keeps the part that was solved; the palette takes the selection as it is now.
    const editor = vscode.window.activeTextEditor;
    const selection =
      !uri && editor?.document === document ? selectedPart(editor) : this.inputs.current(document)?.selection;
    this.inputs.assign(document, { problem, selection });

    const analysis = await this.inputs.finished(document);
    if (analysis?.betterFit) {
      const { betterFit } = analysis;
      notify('warning', t('This looks like {0} input.', betterFit.name), {
        title: t('Solve as {0}', betterFit.name),
        run: () => this.solve(betterFit, document.uri),
      });
    } else if (analysis?.status === 'invalid') {
      reportInvalid();
    } else if (
      analysis?.status === 'solved' &&
      !vscode.workspace.getConfiguration('editor', document).get('codeLens')
    ) {
      await openOutput(analysis);
    }
  }

  hide(document: vscode.TextDocument): void {
    const hidden = this.inputs.current(document);
    this.inputs.assign(document, undefined);
    if (!hidden) return;
    const { problem, selection } = hidden;
    const { version } = document;
    notify('information', t('The answers are hidden. The command "Solve {0} input" brings them back.', problem.name), {
      title: t('Show answers'),
      run: () =>
        this.inputs.assign(document, { problem, selection: document.version === version ? selection : undefined }),
    });
  }

  /** Replaces the text only if it holds nothing but the numbers. Otherwise the result is a new document. */
  async rewrite({ document, problem, reading, selection }: Analysis): Promise<void> {
    const text = problem.format.print(valuesOf(reading));
    const isWritable = document.isUntitled || vscode.workspace.fs.isWritableFileSystem(document.uri.scheme);
    if (selection || reading.skipped.length > 0 || !isWritable) return openInput(this.inputs, problem, text);
    await vscode.workspace.applyEdit(replacement(document, text));
  }

  /** The document with all its answers. If that cannot be had, the user has been told why. */
  async solved(document: vscode.TextDocument): Promise<Analysis | undefined> {
    const current = this.inputs.analyze(document);
    if (!current) {
      const problem = (await this.recognize(document)) ?? (await pickProblem());
      if (problem) this.inputs.assign(document, { problem });
    } else if (current.status === 'stopped') {
      this.inputs.restart(document);
    }
    const analysis = await this.inputs.finished(document);
    if (analysis?.status === 'invalid') reportInvalid();
    return analysis?.status === 'solved' ? analysis : undefined;
  }

  private async recognize(document: vscode.TextDocument): Promise<Problem | undefined> {
    if (lengthOf(document) > MAX_TEXT_LENGTH) return undefined;
    const ids = await this.threads.run('possibleFits', { text: document.getText() });
    return ids.length === 1 ? problemById(ids[0]) : undefined;
  }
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
