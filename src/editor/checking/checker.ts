import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { StageId } from '../../core/exam';
import type { NamedFile } from '../../core/game';
import { freshSeed } from '../../core/random';
import { type CheckRequest, check, inconclusive } from '../../judge/check';
import type { Progress, Report } from '../../judge/report';
import { progressText } from '../../judge/wording';
import { type GameSolver, subjectOf } from '../../problems/exam';
import { problemById } from '../../problems/registry';
import type { SolverPool } from '../../worker/solver-pool';
import { settingsFor } from './environment';
import { loadKeptInputs } from './kept-inputs';
import { afterPartialRun } from './merge-results';
import type { Result } from './result-files';
import { RunQueue } from './run-queue';
import type { SolutionStore } from './solution-store';
import { readingInto } from './source-watcher';

const REDRAW_MS = 200;

/** What to run, where that is less than a whole check. */
export interface Part {
  readonly stageIds?: readonly StageId[];
  /** Runs alone, in place of the stages. */
  readonly file?: NamedFile;
  /** Only sets the program's answers beside ours: nothing is shrunk, and a verdict that stands is left alone. */
  readonly onTrial?: CheckRequest['onTrial'];
}

/** The one path by which the editor runs a solution. What comes of it goes into the store. */
export class Checker implements vscode.Disposable {
  private readonly queue: RunQueue = new RunQueue();
  private readonly status: vscode.StatusBarItem = vscode.window.createStatusBarItem(
    'check',
    vscode.StatusBarAlignment.Left,
  );
  private readonly listener: vscode.Disposable;

  constructor(
    private readonly store: SolutionStore,
    private readonly solvers: SolverPool,
  ) {
    this.status.name = 'Blocks Judge';
    this.listener = store.onDidChange((uri) => {
      if (!store.get(uri)) this.cancel(uri);
      this.drawStatus();
    });
  }

  /** Undefined if it was cancelled, or overtaken by a newer check of the same file. */
  check(uri: vscode.Uri, problemId: string, part?: Part): Promise<Result | undefined> {
    const key = uri.toString();
    this.store.add(uri, problemId);
    this.store.setProgress(uri, { phase: 'waiting' });
    return this.queue.add(key, async (signal) => {
      const result = await this.run(uri, problemId, part, signal);
      if (!this.queue.isLatest(key, signal)) return undefined;
      const { result: previous, isStale } = this.store.get(uri) ?? {};
      const standing = isStale ? undefined : previous;
      if (!result) await this.store.setResult(uri, standing, true);
      else await this.store.setResult(uri, part ? afterPartialRun(standing, result, !part.onTrial) : result);
      return result;
    });
  }

  cancel(uri: vscode.Uri): void {
    this.queue.cancel(uri.toString());
  }

  dispose(): void {
    this.queue.cancelAll();
    this.listener.dispose();
    this.status.dispose();
  }

  private async run(
    uri: vscode.Uri,
    problemId: string,
    part: Part | undefined,
    signal: AbortSignal,
  ): Promise<Result | undefined> {
    const snapshot: Record<string, string> = {};
    // Passing with other cases would not undo a failure, so a stage is repeated as it was.
    const seed = (part && this.store.get(uri)?.result?.report.seed) ?? freshSeed();
    const progress = throttled((latest) => signal.aborted || this.store.setProgress(uri, latest));
    let report: Report;
    try {
      signal.throwIfAborted();
      const problem = problemById(problemId);
      const kept = part?.file ? undefined : await loadKeptInputs(uri, problem, this.solvers, signal);
      report = await check({
        ...settingsFor(uri),
        path: uri.fsPath,
        subject: subjectOf(problem, this.solverFor(problemId, signal), part?.file),
        readSource: readingInto(snapshot),
        seed,
        userStages: kept
          ? [
              { id: 'saved', core: kept.saved },
              { id: 'own', core: [], more: kept.own },
            ]
          : [],
        only: part?.onTrial ? ['own'] : part?.stageIds,
        shrinks: !part?.onTrial,
        signal,
        onProgress: progress.report,
        onTrial: part?.onTrial,
      });
      report = { ...report, remarks: [...(kept?.skipped ?? []), ...report.remarks] };
    } catch (error) {
      report = inconclusive(error, problemId, seed);
    }
    progress.stop();
    return signal.aborted ? undefined : { report, snapshot };
  }

  /** It takes the whole check's signal, since ending a thread for each dropped run would cost more than its answer. */
  private solverFor(problemId: string, signal: AbortSignal): GameSolver {
    // In turn, or each run that asked at the same moment would start a thread of its own.
    let last: Promise<unknown> = Promise.resolve();
    return {
      answers: (cases) => {
        const turn = last.then(() => this.solvers.run('answer', { problemId, cases }, signal));
        last = Promise.allSettled([turn]);
        return turn;
      },
      bestPlay: (testCase) => this.solvers.run('bestPlay', { problemId, testCase, played: [] }, signal),
    };
  }

  private drawStatus(): void {
    const running = this.store.all().find(({ progress }) => progress && progress.phase !== 'waiting');
    if (!running?.progress) return this.status.hide();
    this.status.text = `$(sync~spin) ${progressText(running.progress)}`;
    this.status.command = { title: t('Show result'), command: 'blocksJudge.showResult', arguments: [running.uri] };
    this.status.show();
  }
}

/** Passes on a new phase or stage at once, and a mere count a few times a second. */
function throttled(show: (progress: Progress) => void): { report: (progress: Progress) => void; stop: () => void } {
  let timer: NodeJS.Timeout | undefined;
  let latest: Progress | undefined;
  const stepOf = (progress?: Progress): string =>
    `${progress?.phase} ${progress && 'stages' in progress ? progress.stages.length : 0}`;
  return {
    report(progress) {
      const isNewStep = stepOf(progress) !== stepOf(latest);
      latest = progress;
      if (isNewStep) return show(progress);
      timer ??= setTimeout(() => {
        timer = undefined;
        show(latest ?? progress);
      }, REDRAW_MS);
    },
    stop: () => clearTimeout(timer),
  };
}
