import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { printOutput } from '../core/output';
import type { Problem } from '../core/problem';
import { MAX_TEXT_LENGTH, valuesOf } from '../core/read';
import type { Solver } from '../worker/solver';
import type { Analysis } from './analysis';
import { lengthOf } from './assignments';
import { commandFor, runCommand } from './command-ids';
import type { Inputs } from './inputs';
import { notify } from './notifications';
import { pickProblem, targetDocument } from './prompts';
import { outputView } from './views';

/** The commands that answer an input document. */
export class Solving {
  constructor(
    private readonly inputs: Inputs,
    private readonly solver: Solver,
  ) {}

  async solve(problem: Problem, uri?: unknown): Promise<void> {
    const document = await targetDocument(uri);
    if (!document) return;
    // A lens keeps the part that was solved; the palette takes the selection as it is now.
    const current = this.inputs.analysisOf(document);
    const chosen = uri instanceof vscode.Uri ? undefined : vscode.window.activeTextEditor?.selection;
    let selection = !chosen && current?.isSelection ? current.span : undefined;
    if (chosen && !chosen.isEmpty)
      selection = { start: document.offsetAt(chosen.start), end: document.offsetAt(chosen.end) };
    if (selection?.start === 0 && selection.end === lengthOf(document)) selection = undefined;
    this.inputs.assign(document, { problem, selection });

    const analysis = await this.inputs.finished(document);
    if (analysis?.betterFit) {
      const { betterFit } = analysis;
      notify('warning', t('This looks like {0} input.', betterFit.name), {
        title: t('Solve as {0}', betterFit.name),
        run: () => runCommand(commandFor('solve', betterFit), document.uri),
      });
    } else if (analysis?.status === 'invalid') {
      reportInvalid();
    } else if (
      analysis?.status === 'solved' &&
      !vscode.workspace.getConfiguration('editor', document).get('codeLens')
    ) {
      await this.openOutput(document.uri);
    }
  }

  async hide(uri?: unknown): Promise<void> {
    const document = await targetDocument(uri);
    if (document) this.inputs.assign(document, undefined);
  }

  async copyOutput(uri?: unknown): Promise<void> {
    const analysis = await this.solved(uri);
    if (!analysis) return;
    await vscode.env.clipboard.writeText(printOutput(analysis.answers()));
    vscode.window.setStatusBarMessage(t('Copied the expected output.'), 3000);
  }

  async openOutput(uri?: unknown): Promise<void> {
    const analysis = await this.solved(uri);
    if (!analysis) return;
    await vscode.window.showTextDocument(outputView(analysis.document.uri), {
      viewColumn: vscode.ViewColumn.Beside,
      preserveFocus: true,
    });
  }

  async rewrite(uri?: unknown): Promise<void> {
    const analysis = await this.solved(uri);
    if (!analysis) return;
    const { document, problem, reading, span } = analysis;
    const edit = new vscode.WorkspaceEdit();
    edit.replace(
      document.uri,
      analysis.range({ start: 0, end: span.end - span.start }),
      problem.format.print(valuesOf(reading)),
    );
    await vscode.workspace.applyEdit(edit);
  }

  /** The document with all its answers. If that cannot be had, the user has been told why. */
  async solved(uri?: unknown): Promise<Analysis | undefined> {
    const document = await targetDocument(uri);
    if (!document) return undefined;
    const current = this.inputs.analysisOf(document);
    if (!current) {
      const problem = await pickProblem(await this.recognize(document));
      if (problem) this.inputs.assign(document, { problem });
    } else if (current.status === 'stopped') {
      this.inputs.restart(document);
    }
    const analysis = await this.inputs.finished(document);
    if (analysis?.status === 'invalid') reportInvalid();
    return analysis?.status === 'solved' ? analysis : undefined;
  }

  private async recognize(document: vscode.TextDocument): Promise<string | undefined> {
    if (lengthOf(document) > MAX_TEXT_LENGTH) return undefined;
    const ids = await this.solver.run('possibleFits', { text: document.getText() }, new AbortController().signal);
    return ids.length === 1 ? ids[0] : undefined;
  }
}

function reportInvalid(): void {
  notify('warning', t('The input has an error, so it has no answers.'), {
    title: t('Show problems'),
    run: () => vscode.commands.executeCommand('workbench.actions.view.problems'),
  });
}
