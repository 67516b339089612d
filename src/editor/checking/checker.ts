import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { StageId } from '../../core/exam';
import { freshSeed } from '../../core/random';
import { type CheckRequest, check, inconclusive } from '../../judge/check';
import type { Progress, Report } from '../../judge/report';
import { progressText } from '../../judge/wording';
import type { SolverPool } from '../../worker/solver-pool';
import { settingsFor } from './environment';
import { afterPartialRun } from './merge-results';
import { type Given, kindOf } from './problem-kinds';
import type { Result } from './result-files';
import { RunQueue } from './run-queue';
import type { SolutionStore } from './solution-store';
import { readingInto } from './source-watcher';

const REDRAW_MS = 200;

/** What to run, where that is less than a whole check. */
export interface Part {
  readonly stageIds?: readonly StageId[];
  /** Runs alone, in place of the stages. */
  readonly given?: Given;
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
      const {
        subject,
        userStages,
        remarks = [],
        absent = [],
      } = await kindOf({ uri, problemId }).prepare(part?.given, this.solvers, signal);
      for (const path of absent) snapshot[path] = '';
      report = await check({
        ...settingsFor(uri),
        path: uri.fsPath,
        subject,
        userStages,
        readSource: readingInto(snapshot),
        seed,
        only: part?.onTrial ? ['own'] : part?.stageIds,
        shrinks: !part?.onTrial,
        signal,
        onProgress: progress.report,
        onTrial: part?.onTrial,
      });
      report = { ...report, remarks: [...remarks, ...report.remarks] };
    } catch (error) {
      report = inconclusive(error, problemId, seed);
    }
    progress.stop();
    return signal.aborted ? undefined : { report, snapshot };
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
