import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import which from 'which';
import type { Report } from '../../judge/report';
import type { Problem } from '../../problems/problem';
import { problemOfSolution } from '../../problems/recognize';
import { findProblem, problemOfFileName } from '../../problems/registry';
import { readText } from '../../runner/sources';
import { targetDocument } from '../documents';
import { notify } from '../notifications';
import type { Panel } from '../panel/panel';
import { pickProblem } from '../prompts';
import { solutionBehind } from '../views';
import type { Checker, Part } from './checker';
import { isSourceFile, mayRun } from './environment';
import { isKeptFor, keepInput } from './kept-inputs';
import type { SolutionStore } from './solution-store';
import { readCurrent } from './source-watcher';

/** The commands about a solution. Without an address, they take the one that the user has before them. */
export class CheckCommands {
  constructor(
    private readonly store: SolutionStore,
    private readonly checker: Checker,
    private readonly panel: Panel,
  ) {}

  /** Without a problem, it uses the one remembered for the file, and asks only if it cannot tell. */
  async check(named?: vscode.Uri, chosen?: Problem, part?: Part): Promise<Report | undefined> {
    if (!mayRun()) return undefined;
    const uri = await this.solutionAt(named);
    if (!uri) return void notify('information', t('Open your solution first.'));
    if (!mayRun(uri)) return undefined;
    const source = await readText(uri.fsPath, readCurrent).catch(() => '');
    const recognized = (known?: Problem): Problem | undefined => problemOfSolution(uri.fsPath, source, known);
    const problem =
      recognized(chosen ?? findProblem(this.store.get(uri)?.problemId)) ?? recognized(await pickProblem());
    if (!problem) return undefined;
    const checking = this.checker.check(uri, problem.id, part);
    await this.showResult(uri);
    return (await checking)?.report;
  }

  async showResult(named?: vscode.Uri): Promise<void> {
    const solution = this.store.get(await this.solutionAt(named));
    if (solution) await this.panel.show({ solution: solution.uri.toString() }, true);
    else notify('information', t('This file has not been checked yet.'));
  }

  async forget(named?: vscode.Uri): Promise<void> {
    const solution = this.store.get(await this.solutionAt(named));
    if (solution) this.store.remove(solution.uri);
  }

  /** Keeps the failing input that is open as a document. */
  async keepOpenInput(named?: vscode.Uri): Promise<void> {
    const document = await targetDocument(named);
    if (!document) return;
    const [solution, problem] = [solutionBehind(document.uri), problemOfFileName(document.uri.path)];
    if (!solution || !problem) return notify('information', t('Open the failing input of a check first.'));
    const kept = await keepInput(solution, problem, document.getText());
    const viewColumn = vscode.window.visibleTextEditors.find((editor) => editor.document === document)?.viewColumn;
    if (kept) await vscode.window.showTextDocument(kept, { viewColumn, preview: false });
  }

  /** The file itself if it can be a solution, or else the solution that it, or the result on show, belongs to. */
  private async solutionAt(named?: vscode.Uri): Promise<vscode.Uri | undefined> {
    const editor = vscode.window.activeTextEditor;
    const uri = named ?? editor?.document.uri;
    const behind = uri && solutionBehind(uri);
    if (behind) return behind;
    const isUnsavedCode = uri?.scheme === 'untitled' && editor?.document.languageId !== 'plaintext';
    if (uri && (this.store.get(uri) || isSourceFile(uri) || isUnsavedCode)) return uri;

    const owner = uri && this.store.all().findLast((solution) => isKeptFor(solution.uri, uri));
    if (owner) return owner.uri;
    // On some drives every file is executable.
    if (
      uri?.scheme === 'file' &&
      !/\.(in|out|ans|txt|md)$/i.test(uri.path) &&
      (await which(uri.fsPath, { nothrow: true }))
    )
      return uri;
    const shown = this.panel.visibleScreen;
    if (shown && 'solution' in shown) return vscode.Uri.parse(shown.solution);
    const visible = vscode.window.visibleTextEditors.map(
      ({ document }) => solutionBehind(document.uri) ?? document.uri,
    );
    return visible.find(isSourceFile) ?? (uri?.scheme === 'untitled' ? uri : undefined);
  }
}
