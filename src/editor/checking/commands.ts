import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import which from 'which';
import { type Report, counterexampleOf } from '../../judge/report';
import { hasAnyFile, isHelper, namesakeOf, onlyFormatBeside, stemBeside, stemOf } from '../../own/files';
import { ownProblemOf, recognizeProblem } from '../../own/recognize';
import { problemOfSolution } from '../../problems/recognize';
import { findProblem } from '../../problems/registry';
import { readText } from '../../runner/sources';
import { targetDocument } from '../documents';
import { notify } from '../notifications';
import { describeInput } from '../own/next-steps';
import type { Panel } from '../panel/panel';
import { pickProblemFor } from '../prompts';
import { solutionBehind } from '../views';
import type { Checker, Part } from './checker';
import { isSourceFile, mayRun, toolchainsFor } from './environment';
import { isKeptFor } from './kept-inputs';
import { kindOf } from './problem-kinds';
import type { SolutionStore } from './solution-store';
import { readCurrent } from './source-watcher';

/** The commands about a solution. Without an address, they take the one that the user has before them. */
export class CheckCommands {
  constructor(
    private readonly store: SolutionStore,
    private readonly checker: Checker,
    private readonly panel: Panel,
  ) {}

  async check(named?: vscode.Uri, chosenId?: string, part?: Part): Promise<Report | undefined> {
    const solution = mayRun() ? await this.solutionWithProblem(named, chosenId) : undefined;
    if (!solution) return undefined;
    const { uri, problemId } = solution;
    const { files } = kindOf(solution);
    // With nothing to check against, the view asks for a sample.
    const checking =
      files && !hasAnyFile(files) ? void this.store.add(uri, problemId) : this.checker.check(uri, problemId, part);
    await this.showResult(uri);
    return (await checking)?.report;
  }

  /** The problem is the one chosen, remembered or recognized. Only failing those is the user asked. */
  async solutionWithProblem(
    named?: vscode.Uri,
    chosenId?: string,
  ): Promise<{ uri: vscode.Uri; problemId: string } | undefined> {
    const uri = await this.runnableSolution(named);
    if (!uri) return undefined;
    const source = await readText(uri.fsPath, readCurrent).catch(() => '');
    const id =
      chosenId ??
      this.store.get(uri)?.problemId ??
      recognizeProblem(uri.fsPath, source, toolchainsFor(uri)) ??
      unclaimedProblemBeside(uri) ??
      (await pickProblemFor(uri));
    const builtIn = findProblem(id);
    return id === undefined
      ? undefined
      : { uri, problemId: (builtIn && problemOfSolution(uri.fsPath, source, builtIn)?.id) ?? id };
  }

  async describeInput(named?: vscode.Uri): Promise<void> {
    const uri = await this.runnableSolution(named);
    if (uri) await describeInput(ownProblemOf(uri.fsPath, this.store.get(uri)?.problemId, toolchainsFor(uri)));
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
    const solution = this.store.get(solutionBehind(document.uri));
    const failure = solution?.result && counterexampleOf(solution.result.report);
    if (!solution || !document.uri.path.includes('.failing.'))
      return notify('information', t('Open the failing input of a check first.'));
    const input = document.getText();
    const kept = await kindOf(solution).keep({
      input,
      expected: failure?.input === input ? failure.expected : undefined,
    });
    const viewColumn = vscode.window.visibleTextEditors.find((editor) => editor.document === document)?.viewColumn;
    if (kept) await vscode.window.showTextDocument(kept, { viewColumn, preview: false });
  }

  private async runnableSolution(named?: vscode.Uri): Promise<vscode.Uri | undefined> {
    const uri = await this.solutionAt(named);
    if (!uri) return void notify('information', t('Open your solution first.'));
    return mayRun(uri) ? uri : undefined;
  }

  /** The solution that a kept input, a sample, a format or a helper belongs to. */
  private ownerOf(file: vscode.Uri): vscode.Uri | undefined {
    const stem = stemOf(file.fsPath);
    const checked = this.store
      .all()
      .findLast((solution) => isKeptFor(solution.uri, file) || kindOf(solution).files?.stem === stem);
    const namesake = namesakeOf(stem, toolchainsFor(file));
    return checked?.uri ?? (namesake === undefined ? undefined : vscode.Uri.file(namesake));
  }

  /** The file itself if it can be a solution, or else the solution that it, or the result on show, belongs to. */
  private async solutionAt(named?: vscode.Uri): Promise<vscode.Uri | undefined> {
    const editor = vscode.window.activeTextEditor;
    const uri = named ?? editor?.document.uri;
    const behind = uri && solutionBehind(uri);
    if (behind) return behind;
    const isUnsavedCode = uri?.scheme === 'untitled' && editor?.document.languageId !== 'plaintext';
    if (uri && (this.store.get(uri) || (isSourceFile(uri) && !isHelper(uri.path)) || isUnsavedCode)) return uri;

    const owner = uri && this.ownerOf(uri);
    if (owner) return owner;
    // On some drives every file is executable.
    if (
      uri?.scheme === 'file' &&
      !/\.(in|out|ans|txt|md|format)$/i.test(uri.path) &&
      !isHelper(uri.path) &&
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

/** The folder's only format, unless a solution has its name: beside a.cpp and a.format, b.cpp is likely the next problem. */
function unclaimedProblemBeside(solution: vscode.Uri): string | undefined {
  const id = onlyFormatBeside(solution.fsPath);
  return id && !namesakeOf(stemBeside(solution.fsPath, id), toolchainsFor(solution)) ? id : undefined;
}
