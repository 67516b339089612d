import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { type Report, counterexampleOf } from '../../judge/report';
import { progressText } from '../../judge/wording';
import { isProblemFile } from '../../own/files';
import { isOwnProblem } from '../../own/problem-id';
import { debugFamilyOf } from '../../runner/toolchains';
import { nameOf } from '../../setup/identify';
import {
  type Action,
  type ResultContent,
  isProblemAction,
  isReportAction,
  isSampleAction,
} from '../../webview/messages';
import { chooseCompiler, keptInputsFor, reportUnsaved, setCompiler } from '../checking/environment';
import type { Solution } from '../checking/solution-store';
import { afterMove } from '../file-moves';
import type { Screen } from '../panel/panel';
import type { Parts } from '../parts';
import { Observable } from '../subscriber';
import { baseName } from '../views';
import { actOnProblem } from './problem-actions';
import { actOnReport } from './report-actions';
import { excerptOf } from './result-excerpt';
import { actOnSample } from './sample-actions';
import { ownContentOf } from './sample-cards';
import { ShownSolution } from './shown-solution';

/** Draws the result of one solution, and passes the page's actions on. */
export class ResultScreen extends Observable implements Screen {
  private shown: ShownSolution;
  /** What has been worked out for the report on show. `kept` is the file that holds its failing input. */
  private prepared: { report: Report; excerpt: ReturnType<typeof excerptOf>; kept?: string } | undefined;

  constructor(uri: vscode.Uri, parts: Parts) {
    super();
    this.shown = new ShownSolution(uri, parts);
    this.subscriptions.push(
      parts.sampleFiles.onDidChange(() => this.changed.fire()),
      parts.sources.onDidChange(({ path }) => isProblemFile(path) && this.changed.fire()),
      parts.store.onDidChange((changed) => changed.toString() === this.shown.uri.toString() && this.changed.fire()),
      parts.fileMoves.onDidMove((move) => {
        this.shown = new ShownSolution(afterMove(this.shown.uri, move) ?? this.shown.uri, parts);
        this.prepared = undefined;
        this.changed.fire();
      }),
    );
  }

  get title(): string {
    return t('Result: {0}', baseName(this.shown.uri));
  }

  content(): ResultContent {
    const { uri, solution, report, problem, sampleRuns, parts } = this.shown;
    if (report && this.prepared?.report !== report) this.prepare(report);
    const prepared = report && this.prepared;
    const isThere = solution !== undefined || existsSync(uri.fsPath);
    const replay = report && counterexampleOf(report)?.replay;
    const files = problem?.files;
    return {
      kind: 'result',
      name: baseName(uri),
      problemName: problem && nameOf(problem),
      testsName: solution?.tests && basename(solution.tests),
      own: files && ownContentOf(files, sampleRuns, parts.sampleFiles.trash.latestOf(files.stem)),
      ...(prepared?.excerpt ?? { cut: [] }),
      progress: solution?.progress && progressText(solution.progress),
      notice: isThere ? noticeOn(solution) : t('This solution has been deleted.'),
      isStale:
        report !== undefined &&
        report === solution?.result?.report &&
        (solution.isStale === true || solution.progress !== undefined),
      canCheck: isThere,
      canDebug: solution !== undefined && debugFamilyOf(uri.path) !== undefined,
      keptAs: prepared?.kept && basename(prepared.kept),
      game: report && replay && { problemId: report.problemId, ...replay },
    };
  }

  async act(action: Action): Promise<void> {
    const { shown } = this;
    if (isSampleAction(action)) return actOnSample(shown, action).catch(reportUnsaved);
    if (isProblemAction(action)) return actOnProblem(shown, action);
    if (isReportAction(action)) return actOnReport(shown, action);
    const { report, uri, parts } = shown;
    switch (action.type) {
      case 'checkAgain':
        return shown.checkAgain();
      case 'cancel':
        return parts.checker.cancel(uri);
      case 'showLog':
        return vscode.commands.executeCommand('blocksJudge.showLog');
      case 'chooseCompiler':
        if (report?.verdict === 'inconclusive' && (await chooseCompiler(report.missingLanguage, report.sharedCompiler)))
          await shown.checkAgain();
        return;
      case 'usePyPy':
        if (report?.pypy) await setCompiler('python', report.pypy);
        return shown.checkAgain();
      case 'dropTests':
        parts.store.setTests(uri, undefined);
        return shown.checkAgain();
      case 'keep':
        return this.keep();
      case 'callLegal':
        // As a sample it is legal whatever the format lacks, and the next check starts with it.
        await this.keep();
        return this.prepared?.kept === undefined ? undefined : shown.checkAgain();
    }
  }

  saved(): { solution: string } {
    return { solution: this.shown.uri.toString() };
  }

  private prepare(report: Report): void {
    this.prepared = { report, excerpt: excerptOf(report) };
    const [failure, { solution }] = [counterexampleOf(report), this.shown];
    if (failure && solution)
      void keptInputsFor(solution)
        .find(failure.input)
        .then((kept) => this.setKept(report, kept));
  }

  private async keep(): Promise<void> {
    const { report, solution } = this.shown;
    const failure = report && counterexampleOf(report);
    if (failure && solution)
      this.setKept(report, await keptInputsFor(solution).keep(failure.input, failure.expected).catch(reportUnsaved));
  }

  private setKept(report: Report, kept: string | undefined): void {
    if (this.prepared?.report !== report || !kept) return;
    this.prepared.kept = kept;
    this.changed.fire();
  }
}

function noticeOn(solution: Solution | undefined): string | undefined {
  if (!solution) return t('This file has not been checked yet.');
  if (solution.progress) return undefined;
  if (solution.isStale)
    return isOwnProblem(solution.problemId)
      ? t('The source, or a file of its problem, has changed since this result.')
      : t('The source has changed since this result.');
  if (solution.wasCancelled)
    return solution.result
      ? t('The check was cancelled. This is the result before it.')
      : t('The check was cancelled.');
  return solution.result ? undefined : t('This file has not been checked yet.');
}
