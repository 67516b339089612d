import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import which from 'which';
import type { Part } from '../../judge/plan';
import { type Report, counterexampleOf } from '../../judge/report';
import { type ProblemFiles, hasAnyFile, isHelper, isProblemFile, namesakeOf, stemOf } from '../../own/files';
import { isOwnProblem } from '../../own/problem-id';
import { type ProblemRef, ownProblemOf } from '../../setup/identify';
import { failurePrefix } from '../../setup/kept-inputs';
import { notify } from '../notifications';
import type { Panel } from '../panel/panel';
import { pickFolder, pickProblemFor } from '../prompts';
import { solutionBehind } from '../views';
import type { CheckRunner } from './check-runner';
import {
  identifyCurrent,
  isSourceFile,
  keptInputsFor,
  mayRun,
  problemFor,
  reportUnsaved,
  toolchainsFor,
} from './environment';
import type { Solution, SolutionStore } from './solution-store';

/** The commands about a solution. Without an address, they take the one that the user has before them. */
export class CheckCommands {
  constructor(
    private readonly store: SolutionStore,
    private readonly checker: CheckRunner,
    private readonly panel: Panel,
  ) {}

  async check(named?: vscode.Uri, chosenId?: string, part?: Part): Promise<Report | undefined> {
    const { uri, problem } = await this.withProblem(named, chosenId);
    if (!uri || !problem) return undefined;

    const { id: problemId, files } = problem;
    // With nothing to check against, the view asks for a sample.
    const checking =
      files && !hasAnyFile(files) && !this.store.get(uri)?.tests
        ? void this.store.add(uri, problemId)
        : this.checker.check(uri, problemId, part);
    await this.showResult(uri);
    return (await checking)?.result.report;
  }

  /** The folder is remembered for later checks. */
  async checkWithTests(named?: vscode.Uri): Promise<void> {
    const { uri, problem } = await this.withProblem(named);
    if (!uri || !problem) return;
    const folder = await pickFolder(t("Which folder has the judge's tests?"), vscode.Uri.joinPath(uri, '..'));
    if (!folder) return;
    this.store.add(uri, problem.id);
    this.store.setTests(uri, folder.fsPath);
    await this.check(uri);
  }

  /** The solution that the user has before them, once its problem is known. */
  async solutionToRun(named?: vscode.Uri): Promise<Solution | undefined> {
    const { uri, problem } = await this.withProblem(named);
    if (uri && problem && !this.store.get(uri)) this.store.add(uri, problem.id);
    return problem && this.store.get(uri);
  }

  /** The files of the problem that the user has before them. There may be none yet. */
  async withOwnFiles(
    named: vscode.Uri | undefined,
    use: (files: ProblemFiles, file: vscode.Uri) => Promise<void>,
  ): Promise<void> {
    const file = named ?? vscode.window.activeTextEditor?.document.uri;
    const uri = file?.scheme === 'file' && isOwnProblem(file.path) ? file : await this.runnableSolution(named);
    if (!uri) return;
    const known = this.store.get(uri);
    await use((known && problemFor(known).files) ?? ownProblemOf(uri.fsPath, toolchainsFor(uri)).files, uri);
  }

  async showResult(named?: vscode.Uri): Promise<void> {
    const solution = this.store.get(await this.solutionAt(named));
    if (solution) await this.panel.show({ solution: solution.uri.toString() }, true);
    else notify('information', t('This file has not been checked yet.'));
  }

  /** Puts the result of the solution that this file is, or belongs to, in place of another result. */
  async follow(file: vscode.Uri): Promise<void> {
    const shown = this.panel.solution;
    if (!shown || file.scheme !== 'file') return;
    // A module or a sample of the solution on show is no reason to leave it.
    const isPart =
      !this.store.get(file) && this.store.dependingOn(file.fsPath).some(({ uri }) => uri.toString() === shown);
    const isSolution = this.store.get(file) ?? (isSourceFile(file) && !isHelper(file.path));
    const uri = isSolution ? file : isProblemFile(file.path) ? this.ownerOf(file) : undefined;
    if (isPart || !uri || uri.toString() === shown) return;
    this.panel.replace({ solution: uri.toString() });
    await this.recognize(uri);
  }

  /** Shows the samples of a solution that has not been checked yet. */
  async introduce(uri: vscode.Uri): Promise<void> {
    await this.recognize(uri);
    await this.showResult(uri);
  }

  async forget(named?: vscode.Uri): Promise<void> {
    const solution = this.store.get(await this.solutionAt(named));
    if (solution) this.store.remove(solution.uri);
  }

  /** Keeps the failing input that is open as a document. */
  async keepOpenInput(document: vscode.TextDocument): Promise<void> {
    const solution = this.store.get(solutionBehind(document.uri));
    const failure = solution?.result && counterexampleOf(solution.result.report);
    if (!solution || !document.uri.path.includes('.failing.'))
      return notify('information', t('Open the failing input of a check first.'));
    const input = document.getText();
    const answer = failure?.input === input ? failure.expected : undefined;
    const kept = await keptInputsFor(solution).keep(input, answer).catch(reportUnsaved);
    const viewColumn = vscode.window.visibleTextEditors.find((editor) => editor.document === document)?.viewColumn;
    if (kept) await vscode.window.showTextDocument(vscode.Uri.file(kept), { viewColumn, preview: false });
  }

  private async recognize(uri: vscode.Uri): Promise<void> {
    const problem = await identifyCurrent(uri);
    if (problem && !this.store.get(uri)) this.store.add(uri, problem.id);
  }

  /** A solution that may be run, and its problem: the one chosen, remembered or recognized. Only failing those is the user asked. */
  private async withProblem(
    named?: vscode.Uri,
    chosenId?: string,
  ): Promise<{ uri?: vscode.Uri; problem?: ProblemRef }> {
    const uri = mayRun() ? await this.runnableSolution(named) : undefined;
    if (!uri) return {};
    const known = await identifyCurrent(uri, chosenId ?? this.store.get(uri)?.problemId);
    const picked = known ? undefined : await pickProblemFor(uri);
    return { uri, problem: picked === undefined ? known : await identifyCurrent(uri, picked) };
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
      .findLast(
        (solution) =>
          file.fsPath.startsWith(failurePrefix(solution.uri.fsPath)) || problemFor(solution).files?.stem === stem,
      );
    const namesake = namesakeOf(stem, toolchainsFor(file));
    return checked?.uri ?? (namesake === undefined ? undefined : vscode.Uri.file(namesake));
  }

  /** The file itself if it can be a solution, or else the solution that it, or the result on show, belongs to. */
  private async solutionAt(named?: vscode.Uri): Promise<vscode.Uri | undefined> {
    const editor = vscode.window.activeTextEditor;
    const uri = named ?? editor?.document.uri;
    const behind = solutionBehind(uri);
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
    const shown = this.panel.visibleSolution;
    if (shown) return vscode.Uri.parse(shown);
    const visible = vscode.window.visibleTextEditors.map(
      ({ document }) => solutionBehind(document.uri) ?? document.uri,
    );
    return visible.find(isSourceFile) ?? (uri?.scheme === 'untitled' ? uri : undefined);
  }
}
